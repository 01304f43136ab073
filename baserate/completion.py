"""Answer a shell that asks how a command line can go on. An ordinary start never loads this."""

import os
from collections.abc import Sequence
from contextlib import suppress

import argcomplete

from baserate.arguments import take_command, take_general
from baserate.catalogue import COMMANDS, commands_under, load_command
from baserate.command import General, arguments_of
from baserate.parser import Argument, CommandParser
from errors import BadInput


def _parser_after(typed: Sequence[str]) -> CommandParser:
    """argcomplete parses the whole line, so the words that name the command are arguments here."""
    _, words = take_general([*typed, ""])  # The last flag may still be waiting for its value.
    path, words = take_command([word for word in words if word])
    command = load_command(path)
    parser = CommandParser(prog="baserate")
    parser.add(Argument(f"word {name}", {}) for name in path.split())
    parser.add(arguments_of(General))
    if below := commands_under(path):
        summaries = {name: COMMANDS[each].summary for name, each in below.items()}
        parser.add([Argument("command", {"completer": lambda **_: summaries})])
    if command.run:
        parser.add(arguments_of(command.run))
    if command.add_flags:
        with suppress(BadInput):  # No lab is named yet.
            command.add_flags(parser, words)
    return parser


def complete() -> None:
    """The shell's script gives the line in the environment. argcomplete answers, and exits."""
    line, cursor = os.environ["COMP_LINE"], int(os.environ["COMP_POINT"])
    _, _, _, finished, _ = argcomplete.split_line(line, cursor)
    naming_the_program = int(os.environ["_ARGCOMPLETE"])
    parser = _parser_after(finished[naming_the_program:])
    argcomplete.autocomplete(parser, always_complete_options=False)
