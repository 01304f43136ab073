"""Running a class, and joining one."""

from baserate.grammar.command import Command, Group, option, optional_word, switch, word
from plain.console import Console


class ClassActions(Group):
    path = "class"
    help = "run or join a class on this server"
    example = "join /srv/bayes"


class NewClass(Command):
    path = "class new"
    help = "make a class folder"
    example = "/srv/bayes"

    dir = word("DIR")

    def run(self, console: Console) -> None:
        from baserate.commands.classes import new

        new(self, console)


class JoinClass(Command):
    path = "class join"
    help = "share your answers with a class"
    example = "/srv/bayes"

    dir = word("DIR")

    def run(self, console: Console) -> None:
        from baserate.commands.hand_in import join

        join(self, console)


class LeaveClass(Command):
    path = "class leave"
    help = "stop sharing with one class, or with all"
    example = "/srv/bayes"

    dir = optional_word("DIR")

    def run(self, console: Console) -> None:
        from baserate.commands.hand_in import leave

        leave(self, console)


class ShareLogin(Command):
    path = "class shared"
    help = "give a vote to each student on a shared login"
    example = "/srv/bayes lab"

    dir = word("DIR")
    account = word("ACCOUNT")
    undo = switch("--undo", "take this back")

    def run(self, console: Console) -> None:
        from baserate.commands.classes import shared

        shared(self, console)


class RemoveStudent(Command):
    path = "class remove"
    help = "set a student's work aside, deleting nothing"
    example = "/srv/bayes lab/ann"

    dir = word("DIR")
    student = word("STUDENT")
    undo = switch("--undo", "take this back")

    def run(self, console: Console) -> None:
        from baserate.commands.classes import remove

        remove(self, console)


class ReportClass(Command):
    path = "class report"
    help = "see what a class understood"
    example = "/srv/bayes --csv marks.csv"

    dir = word("DIR")
    csv = option("--csv", "FILE", "also write a gradebook")

    def run(self, console: Console) -> None:
        from baserate.commands.classes import report

        report(self, console)


COMMANDS = (ClassActions, NewClass, JoinClass, LeaveClass, ShareLogin, RemoveStudent, ReportClass)
