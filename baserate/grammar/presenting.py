"""A lesson as slides, and its teaching notes."""

from baserate.grammar.command import Command, option, word
from plain.console import Console


class Present(Command):
    path = "present"
    help = "show a lesson as slides"
    example = "sacks"

    lesson = word("LESSON")
    step = option("--step", "ID", "start at this step")
    dir = option("--class", "DIR", "poll this class")

    def run(self, console: Console) -> int:
        from baserate.commands.presenting import present

        return present(self, console)


class FollowNotes(Command):
    path = "notes"
    help = "follow the slides with the teaching notes"

    def run(self, console: Console) -> int:
        from baserate.commands.presenting import notes

        return notes(self, console)


COMMANDS = (Present, FollowNotes)
