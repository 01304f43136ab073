"""Choosing from a long list by typing part of a name, or completing the path of a file."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import takewhile
from typing import Any, Literal, Self

from display.blocks import View, Words
from display.live import Live
from errors import BadInput
from labs.framework.controls import Control
from labs.framework.inputs import Choice, Several
from labs.framework.lab_session import LabSession

MOST_LISTED = 300  # Typing finds the rest.


class Picking(Live):
    kind: Literal["picking"] = "picking"

    def __init__(
        self,
        title: str,
        choice: Choice,
        put: Callable[[Any], None],
        present: str = "",
        ticked: Collection[str] | None = None,
    ) -> None:
        """With `ticked`, any number may be chosen, and they are put when it is left."""
        self.title, self.choice, self._put = title, choice, put
        self.takes_several, self.ticked = ticked is not None, {*(ticked or ())}
        self.type("")
        if present in self.listed:
            self.at = self.listed.index(present)

    @classmethod
    def of(cls, lab: LabSession, control: Control) -> Self:
        choice, put = control.item_kind, partial(lab.put, control)
        assert isinstance(choice, Choice)
        if isinstance(control.kind, Several):
            return cls(control.label, choice, put, ticked=control.value)
        return cls(control.label, choice, put, control.value)

    @property
    def asking(self) -> str:
        if self.choice.suggest:
            return "Type a name or a path:"
        return "Type to narrow the list:" if self.listed else "No name has that in it. Change it:"

    @property
    def status(self) -> str:
        counts = len(self.ticked), len(self.choice.options)
        return "{} of {} ticked".format(*counts) if self.takes_several else ""

    def type(self, text: str) -> None:
        choice, wanted = self.choice, text.strip().casefold()
        every = dict.fromkeys([*choice.options, *(choice.also.values() if text else ())])
        found = (name for name in every if wanted in name.casefold())
        names = choice.suggest(text) if choice.suggest else found
        self._found = sorted(names, key=lambda name: name.casefold() != wanted)
        self.typed, self.listed, self.at = text, self._found[:MOST_LISTED], 0

    def move(self, by: int) -> None:
        self.at = max(min(self.at + by, len(self.listed) - 1), 0)

    def complete(self) -> None:
        """As far as the names found all agree."""
        places = zip(*self._found, strict=False)
        alike = takewhile(lambda letters: len(set(letters)) == 1, places)
        self.type("".join(letters[0] for letters in alike) or self.typed)

    def _tick(self, names: Collection[str]) -> None:
        self.ticked = self.ticked - {*names} if {*names} <= self.ticked else self.ticked | {*names}

    def tick_all(self) -> None:
        self._tick(self._found)

    def choose(self) -> None:
        """Tick the marked name, or go into it if it is a folder, or else take it."""
        marked = self.listed[self.at : self.at + 1]
        if self.takes_several:
            self._tick(marked)
        elif self.choice.suggest and marked and marked[0].endswith("/"):
            self.type(marked[0])
        else:
            self._put(self.choice.read(marked[0] if marked else self.typed))
            self.is_over = True

    # Line by line, as a form

    @property
    def view(self) -> View:
        names = [Words(f"{name} ({self.choice.details[name]})") for name in self.choice.options]
        return [*names, Words("Type a number from the list, or part of a name:")]

    def enter(self, line: str) -> None:
        if wanted := line.strip():
            self.type(wanted)
            exact = [name for name in self._found if wanted in (name, name.split()[0])]
            if len(found := exact or self._found) != 1:
                raise BadInput("That does not name exactly one of them. Type its number.")
            self._put(found[0])
        self.is_over = True

    def leave(self) -> None:
        if self.takes_several:
            self._put(tuple(name for name in self.choice.options if name in self.ticked))
