"""A lab on screen, or printed. Its inputs are flags."""

from collections.abc import Iterator
from typing import Any

from baserate.grammar.command import Argument, Command, switch, word
from labs.catalogue import LABS
from labs.framework.inputs import Choice, Entry, Input, Number, Several
from labs.framework.lab import Lab, Setup
from plain.console import Console

LISTED_OPTIONS = 6


def _input_options(input: Input) -> dict[str, Any]:
    if input.bare:
        return {"nargs": "?", "const": input.bare}
    if isinstance(input.kind, Several):
        nested = isinstance(input.kind.item, Several)
        return {"nargs": "*", "action": "append" if nested else "extend"}
    return {}


def input_arguments(lab: Lab[Setup]) -> Iterator[Argument[object]]:
    for name, input in lab.inputs.items():
        help = input.help
        if isinstance(input.kind, Choice) and len(input.kind.options) <= LISTED_OPTIONS:
            help += f" ({', '.join(input.kind.options)})"
        flag, options = f"--{lab.flag_of(name)}", _input_options(input)
        yield Argument(flag, "VALUE", help.replace("%", "%%"), dest=f"input:{name}", **options)


class LabCommand(Command):
    name = word("NAME", f"one of: {', '.join(LABS)}")

    @classmethod
    def lab_arguments(cls, lab: Lab[Setup]) -> list[Argument[object]]:
        """Those, besides the inputs, that can be described only once the lab is loaded."""
        return [Argument("--view", help=f"the view to show, one of: {', '.join(lab.views)}")]

    @property
    def view(self) -> str | None:
        view: str | None = self.given["view"]
        return view

    def entries(self, lab: Lab[Setup]) -> dict[str, Entry]:
        entries = {}
        for name, input in lab.inputs.items():
            if (entry := self.given[f"input:{name}"]) is not None:
                # "150 50" in quotes is a list too.
                listed = isinstance(input.kind, Several) and isinstance(input.kind.item, Number)
                entries[name] = entry[0] if listed and len(entry) == 1 else entry
        return entries


class OpenLab(LabCommand):
    path = "lab"
    help = "open a lab"
    example = "screening --prevalence 2%"

    def run(self, console: Console) -> int:
        from baserate.commands.labs import lab

        return lab(self, console)


class PrintLab(LabCommand):
    path = "calc"
    help = "print a lab's result with its working"
    example = "screening --prevalence 2%"

    json = switch("--json", "print JSON")

    def run(self, console: Console) -> None:
        from baserate.commands.labs import calc

        calc(self, console)


COMMANDS = (OpenLab, PrintLab)
