"""Home, lessons, practice and progress."""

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

    topics = repeated("--topic", "NAME", "only this topic, such as ppv; may be repeated")
    seed = option("--seed", "N", "the same seed gives the same problems")
    sheet = option("--sheet", "COUNT", "print this many problems, then a key")
    json = switch("--json", "print JSON")

    def run(self, console: Console) -> int:
        from baserate.commands.study import practice

        return practice(self, console)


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


COMMANDS = (TakeLesson, Practise, ShowProgress, ExportProgress, ResetProgress)
