"""Commands about the machine that baserate runs on."""

from baserate.grammar.command import Command
from plain.console import Console


class Doctor(Command):
    path = "doctor"
    help = "check this set-up, and say how to mend it"

    def run(self, console: Console) -> int:
        from baserate.commands.doctor import doctor

        return doctor(self, console)


COMMANDS = (Doctor,)
