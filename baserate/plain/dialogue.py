"""Asking for a line, and running the command that it names."""

import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple

from baserate.console import Console

MAX_LINE = 50_000


class Quit(Exception):
    """The learner quit, or the input ended."""


class Command(NamedTuple):
    does: str
    action: Callable[[], object]
    then: Callable[[], object] = lambda: None


Commands = Mapping[str, Command]  # By the words that name it, parted by spaces.


def ask(console: Console) -> str:
    console.say("> ", end="")
    line = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        console.say(line.strip())  # So that a transcript shows what was asked for.
    if not line or line.strip().lower() in ("q", "quit"):
        raise Quit
    return line.strip()


def offer(commands: Commands) -> str:
    named = (
        f"{names.split()[0]} {command.does}" for names, command in commands.items() if command.does
    )
    return f"Commands: {', '.join([*named, '? help', 'q quit'])}."


def obey(commands: Commands, line: str) -> bool:
    """Whether the line was a command."""
    for names, command in commands.items():
        if line.lower() in names.split():
            command.action()
            command.then()
            return True
    return False
