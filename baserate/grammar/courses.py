"""Listing, writing, checking and printing courses."""

from baserate.grammar.command import Argument, Command, CommandGroup, optional_word, switch, word
from plain.console import Console


class CourseActions(CommandGroup):
    path = "course"
    help = "list, write, check and print courses"
    example = "list"


class ListLessons(Command):
    path = "course list"
    help = "list the lessons"
    example = "--json"

    json = switch("--json", "print JSON")

    def run(self, console: Console) -> None:
        from baserate.commands.courses import listing

        listing(self, console)


class NewCourse(Command):
    path = "course new"
    help = "write a small course to start from"
    example = "mine"

    dir = word("DIR")

    def run(self, console: Console) -> None:
        from baserate.commands.courses import new

        new(self, console)


class CopyLessons(Command):
    path = "course copy"
    help = "copy built-in lessons, to edit them"
    example = "sacks screening mine"

    lessons = Argument[list[str]]("", "LESSON", nargs="+")
    dir = word("DIR", "a new folder, or a course of your own")

    def run(self, console: Console) -> None:
        from baserate.commands.courses import copy

        copy(self, console)


class CheckCourse(Command):
    path = "course check"
    help = "report every fault in a course"
    example = "mine"

    dir = optional_word("DIR")

    def run(self, console: Console) -> int:
        from baserate.commands.courses import check

        return check(self, console)


class PrintHandout(Command):
    path = "course handout"
    help = "print a lesson as a worksheet"
    example = "sacks"

    lesson = word("LESSON")
    answers = switch("--answers", "print the key instead")
    html = switch("--html", "as one web page, to print from a browser")

    def run(self, console: Console) -> None:
        from baserate.commands.courses import handout

        handout(self, console)


class PrintFormulas(Command):
    path = "formulas"
    help = "print the formula sheet"
    example = "--html"

    html = switch("--html", "as one web page, to print from a browser")

    def run(self, console: Console) -> None:
        from baserate.commands.courses import formulas

        formulas(self, console)


COMMANDS = (
    PrintFormulas,
    CourseActions,
    ListLessons,
    NewCourse,
    CopyLessons,
    CheckCourse,
    PrintHandout,
)
