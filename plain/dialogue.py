"""Asking for lines, and running the commands that they name."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from classroom.membership import Courier
from course.menus import Place
from course.progress.learner import Learner
from display.blocks import Words
from notation.errors import BadInput
from plain.console import Console

MAX_LINE = 50_000


class Quit(Exception):
    """The learner quit, or the input ended."""


class Done(Exception):
    """Ends the present conversation, so that whatever started it carries on."""


class Go(Exception):
    """Ends every conversation, for another place."""

    def __init__(self, place: Place) -> None:
        self.place = place


def done() -> NoReturn:
    raise Done


def go(place: Place) -> NoReturn:
    raise Go(place)


class Command(NamedTuple):
    does: str  # Empty keeps it out of the list.
    action: Callable[[], object]
    then: Callable[[], object] = lambda: None


Commands = Mapping[str, Command]  # By the words that name it, parted by spaces.


def offer(commands: Commands) -> str:
    named = (f"{names.split()[0]} {each.does}" for names, each in commands.items() if each.does)
    return f"Commands: {', '.join([*named, '? help', 'q quit'])}."


@dataclass(frozen=True)
class Dialogue:
    console: Console
    learner: Learner
    courier: Courier | None

    def talk(
        self,
        commands: Callable[[], Commands],
        enter: Callable[[str], None],
        after: Callable[[], None] = lambda: None,
    ) -> None:
        """`enter` takes each line that is not a command, and `after` follows every line."""
        self.console.show([Words(offer({**commands(), **self._general}))])
        while True:
            if warning := self.learner.take_warning():
                self.console.warn(warning)
            line = self._ask()
            try:
                self._obey({**commands(), **self._general}, line, enter)
                after()
            except BadInput as error:
                self.console.show([Words(str(error))])
            except Done:
                return

    def _ask(self) -> str:
        self.console.say("> ", end="")
        line = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        if not line or not sys.stdin.isatty():
            self.console.say(line.strip())  # So that a transcript shows what was asked for.
        if not line or line.strip().lower() in ("q", "quit"):
            raise Quit
        return line.strip()

    def _obey(self, commands: Commands, line: str, enter: Callable[[str], None]) -> None:
        named = {name: each for names, each in commands.items() for name in names.split()}
        if line.lower() in ("?", "help"):
            self._help(commands)
        elif command := named.get(line.lower()):
            command.action()
            command.then()
        else:
            enter(line)

    @property
    def _general(self) -> Commands:
        commands = {
            "home": Command("menu", lambda: go(Place("home"))),
            "glossary": Command("", self._glossary),
        }
        if courier := self.courier:
            commands["g"] = Command("go to class", lambda: go(courier.presented()))
        return commands

    def _help(self, commands: Commands) -> None:
        from course.authoring.glossary import NUMBERS

        more = "Type 'glossary' for the terms, or 'home' for the menu."
        self.console.show([Words(offer(commands)), Words(NUMBERS), Words(more)])

    def _glossary(self) -> None:
        from course.authoring.glossary import glossary

        self.console.show(glossary(self.learner.course))
