"""Lessons as slides, and their teaching notes."""

from baserate.grammar.command import Argument, Command, option, switch
from plain.console import Console


class Present(Command):
    path = "present"
    help = "show lessons as slides"
    example = "--route short"

    lessons = Argument[list[str]]("", "LESSON", "these lessons, in this order", nargs="*")
    route = Argument[str | None](
        "--route", "NAME", "short, or whole (the default)", choices=("short", "whole")
    )
    step = option("--step", "ID", "start at this step of the first lesson, or at LESSON/ID")
    optional = switch("--optional", "show the optional steps too")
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
