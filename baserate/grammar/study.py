"""Home, lessons, practice, the exam and progress."""

from baserate.grammar.command import Command, option, repeated, switch, word
from plain.console import Console


class Home(Command):
    """What runs when no command is named."""

    path = ""
    help = "A course in probability and Bayes' theorem."

    version = switch("--version", "print the version")

    def run(self, console: Console) -> int:
        if self.version:
            from importlib import metadata

            console.say(f"baserate {metadata.version('baserate')}")
            return 0
        from baserate.commands.study import home

        return home(self, console)


class TakeLesson(Command):
    path = "lesson"
    help = "take a lesson"
    example = "screening --step guess"

    lesson = word("LESSON")
    step = option("--step", "ID", "start at this step")

    def run(self, console: Console) -> int:
        from baserate.commands.study import lesson

        return lesson(self, console)


class Practise(Command):
    path = "practice"
    help = "fresh problems that adapt to you"
    example = "--sheet 20 --seed 7"

    topics = repeated("--topic", "NAME", "a topic, such as ppv, or all; may be repeated")
    seed = option("--seed", "N", "the same seed gives the same problems")
    sheet = option("--sheet", "COUNT", "print this many problems, then a key")
    json = switch("--json", "print JSON")
    html = switch("--html", "print the sheet as one web page, for paper")
    moodle = switch("--moodle", "print the sheet as Moodle XML, to import")

    def run(self, console: Console) -> int:
        from baserate.commands.study import practice

        return practice(self, console)


class SitExam(Command):
    path = "exam"
    help = "a timed mock exam, marked at the end"
    example = "--questions 5 --minutes 20"

    questions = option("--questions", "N", "how many; 10 if left out")
    minutes = option("--minutes", "N", "the time allowed; 4 for each question if left out")
    seed = option("--seed", "N", "the same seed gives the same paper")

    def run(self, console: Console) -> int:
        from baserate.commands.study import exam

        return exam(self, console)


class ShowProgress(Command):
    path = "progress"
    help = "what you have done and learnt"
    example = "--json"

    json = switch("--json", "print JSON")

    def run(self, console: Console) -> int:
        from baserate.commands.study import progress

        return progress(self, console)


class ExportProgress(Command):
    path = "progress export"
    help = "write your answers to a file for your lecturer"
    example = "ann.jsonl"

    file = word("FILE")
    name = option("--name", "NAME", "the name to put in the file")

    def run(self, console: Console) -> None:
        from baserate.commands.hand_in import export

        export(self, console)


class ResetProgress(Command):
    path = "progress reset"
    help = "start afresh, keeping a copy"

    def run(self, console: Console) -> None:
        from baserate.commands.study import reset

        reset(self, console)


COMMANDS = (TakeLesson, Practise, SitExam, ShowProgress, ExportProgress, ResetProgress)
