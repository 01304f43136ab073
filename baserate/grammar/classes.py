"""Running a class, and joining one."""

from baserate.grammar.command import (
    Argument,
    Command,
    CommandGroup,
    option,
    optional_word,
    repeated,
    switch,
    word,
)
from plain.console import Console


class ClassActions(CommandGroup):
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


class SetRoster(Command):
    path = "class roster"
    help = "say who is in the class, from a CSV file or workbook"
    example = "/srv/bayes participants.csv"

    dir = word("DIR")
    file = word("FILE", "with a login, id or email, and maybe names and groups")
    columns = repeated(
        "--column", "FIELD=HEADING", "the column for login, id, email, name, first, last or group"
    )
    encoding = option("--encoding", "NAME", "the file's encoding")
    separator = option("--separator", "C", "what parts its cells")
    header = option("--header", "ROW", "the number of the header's row")

    def run(self, console: Console) -> None:
        from baserate.commands.class_setup import roster

        roster(self, console)


class MatchStudent(Command):
    path = "class match"
    help = "say who on the roster a student is"
    example = "/srv/bayes served/ana ana.silva"

    dir = word("DIR")
    student = word("STUDENT", "as the report names them")
    row = word("LOGIN", "their login, id, email or full name on the roster")
    undo = switch("--undo", "take this back")

    def run(self, console: Console) -> None:
        from baserate.commands.classes import match

        match(self, console)


class Assign(Command):
    path = "class assign"
    help = "set homework, or change its date"
    example = "/srv/bayes 'Week 1' --lessons sacks boxes --practice total=3 --due 2027-03-15"

    dir = word("DIR")
    name = word("NAME")
    lessons = Argument[list[str]](
        "--lessons", "ID", "lessons to take", nargs="+", action="extend", default=[]
    )
    practice = Argument[list[str]](
        "--practice", "TOPIC=COUNT", "problems to solve", nargs="+", action="extend", default=[]
    )
    due = Argument[list[str]](
        "--due", "DATE", "2027-03-15, and maybe a time and a time zone", nargs="+", default=[]
    )
    undo = switch("--undo", "withdraw it, deleting no work")

    def run(self, console: Console) -> None:
        from baserate.commands.class_setup import assign

        assign(self, console)


class SetStaff(Command):
    path = "class staff"
    help = "let an assistant present and read reports"
    example = "/srv/bayes add maria"

    dir = word("DIR")
    change = Argument[str]("", "add|remove", choices=("add", "remove"))
    account = word("ACCOUNT")

    def run(self, console: Console) -> None:
        from baserate.commands.class_setup import staff

        staff(self, console)


class ReportClass(Command):
    path = "class report"
    help = "see what a class understood, and who did their homework"
    example = "/srv/bayes --assignment 'Week 1'"

    dir = word("DIR", "a class folder, an archive, or a folder of exports")
    assignment = option("--assignment", "NAME", "each student's score in one assignment")
    group = option("--group", "NAME", "only one group of the roster")
    csv = option("--csv", "FILE", "also write it for a spreadsheet")
    json = switch("--json", "print JSON")

    def run(self, console: Console) -> None:
        from baserate.commands.class_reports import report

        report(self, console)


class WriteGrades(Command):
    path = "class grades"
    help = "write the homework scores for Moodle or Canvas"
    example = "/srv/bayes grades.csv"

    dir = word("DIR", "a class folder or an archive")
    file = word("FILE")
    on_time = switch("--on-time", "count only the points earned by each due date")

    def run(self, console: Console) -> None:
        from baserate.commands.class_reports import grades

        grades(self, console)


class ArchiveClass(Command):
    path = "class archive"
    help = "keep a term in one file"
    example = "/srv/bayes spring.zip"

    dir = word("DIR")
    file = word("FILE")

    def run(self, console: Console) -> None:
        from baserate.commands.class_reports import archive

        archive(self, console)


COMMANDS = (
    ClassActions, NewClass, JoinClass, LeaveClass, SetRoster, MatchStudent, Assign, ReportClass,
    WriteGrades, SetStaff, ShareLogin, RemoveStudent, ArchiveClass,
)  # fmt: skip
