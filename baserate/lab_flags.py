"""A lab's inputs as flags."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from baserate.command import option, word
from baserate.parser import HELP, Argument, CommandParser, offering, unmarked
from labs.catalogue import LABS, load_lab
from labs.framework.inputs import Choice, Entry, Input, Number, Several
from labs.framework.lab import Lab, Setup

LISTED_OPTIONS = 6

LabName = Annotated[str, word("NAME", f"one of: {', '.join(LABS)}", completer=offering(LABS))]


def _how_many(input: Input) -> dict[str, Any]:
    if input.bare:
        return {"nargs": "?", "const": input.bare}
    if isinstance(input.kind, Several):
        nested = isinstance(input.kind.item, Several)
        return {"nargs": "*", "action": "append" if nested else "extend"}
    return {}


def _input_flags(lab: Lab[Setup]) -> Iterator[Argument]:
    for name, input in lab.inputs.items():
        help = input.help.replace("%", "%%")
        options = {"dest": f"input:{name}", **_how_many(input)}
        if isinstance(input.kind, Choice):
            options["completer"] = offering(input.kind.options)
            if len(input.kind.options) <= LISTED_OPTIONS:
                help += f" ({', '.join(input.kind.options)})"
        yield option(f"--{lab.flag_of(name)}", "VALUE", help, **options)


def add_lab_flags(parser: CommandParser, words: Sequence[str]) -> None:
    """Only the lab that is named is loaded, and only its inputs are flags."""
    values = [word for word in words if not word.startswith("-")]
    if values and values[0] != words[0]:  # Flags come first, perhaps with their values.
        values.sort(key=lambda word: word not in LABS)
    if not values and not HELP & {*words}:
        parser.error(f"Name a lab, one of: {', '.join(LABS)}")
    if not values:
        return
    lab = load_lab(unmarked(values[0]))
    parser.epilog = f"example:\n  {parser.prog} {lab.name} {lab.example}"
    parser.add(_input_flags(lab), f"{lab.name} inputs")
    help = f"the view to show, one of: {', '.join(lab.views)}"
    parser.add([option("--view", "VIEW", help, completer=offering(lab.views))])


def entries_of(lab: Lab[Setup], flags: Mapping[str, Entry | None]) -> dict[str, Entry]:
    entries = {}
    for name, input in lab.inputs.items():
        if (entry := flags[f"input:{name}"]) is not None:
            # "150 50" in quotes is a list too.
            listed = isinstance(input.kind, Several) and isinstance(input.kind.item, Number)
            entries[name] = entry[0] if listed and len(entry) == 1 else entry
    return entries
