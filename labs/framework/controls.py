"""What a learner can reach for in a lab: one editable value, or a button."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from errors import BadInput
from labs.framework.inputs import Choice, Kind, Number, Phrase, Several

T = TypeVar("T")

LONGEST_TEXT = 2000  # That a box takes.


@dataclass(frozen=True)
class Control:
    input: str  # The input that it edits, by which lessons allow or withhold it.
    label: str
    kind: Kind | None  # None is a button.
    value: Any
    put: Callable[[Any], Any]  # The lab's setup with this value in place.
    unset: str = ""
    slide: Callable[[Any], Any] | None = None  # In place of `put`, for the arrow keys.
    extra: bool = False  # The idea does not need it, so a screen keeps it behind one key.
    part: str = ""  # Tells it from the other controls of its input, whatever their labels.
    reading: str = ""  # How its entry was understood.
    # From the text so far to a few longer texts that it could become, the likeliest first.
    ways_on: Callable[[str], Sequence[str]] | None = None

    @property
    def id(self) -> str:
        """The same from one setup to the next, and no other control of the lab has it."""
        return f"{self.input}.{self.part}" if self.part else self.input

    @property
    def paraphrase(self) -> str:
        """Its reading, unless that only repeats the entry."""
        return "" if self.reading.replace(" ", "") == self.shown.replace(" ", "") else self.reading

    @property
    def item_kind(self) -> Kind | None:
        """The kind of each item, if it holds a list, and otherwise its own."""
        return self.kind.item if isinstance(self.kind, Several) else self.kind

    @cached_property
    def shown(self) -> str:
        return self.unset if self.kind is None or self.value is None else self.kind.show(self.value)

    @property
    def entry(self) -> str:
        """What its box holds before anything is typed."""
        return "" if self.value is None else self.shown

    @property
    def is_text(self) -> bool:
        return isinstance(self.item_kind, Phrase)

    @property
    def is_live(self) -> bool:
        """Whether the lab follows it letter by letter."""
        return isinstance(self.kind, Phrase) and self.kind.live

    @property
    def longest(self) -> int:
        """The most that its box takes. A live one must never hold what the lab would refuse."""
        return self.kind.longest if isinstance(self.kind, Phrase) and self.is_live else LONGEST_TEXT

    @property
    def has_list(self) -> bool:
        return isinstance(self.item_kind, Choice)

    @property
    def has_examples(self) -> bool:
        return isinstance(self.kind, Phrase) and bool(self.kind.examples)

    @property
    def has_slider(self) -> bool:
        return isinstance(self.kind, Number) and bool(self.kind.ladder)

    @property
    def takes_typing(self) -> bool:
        return self.kind is not None and not self.has_list

    @property
    def takes_steps(self) -> bool:
        """Whether it has a next value and one before."""
        return isinstance(self.kind, Number | Choice) or self.has_examples

    def echo(self, entry: str) -> str:
        """How an entry would be read."""
        return replace(self, value=self.kind.read(entry)).shown if self.kind else ""


class Draft(NamedTuple):
    """What is typed in a control's box, and has not been given to the lab."""

    control: Control
    text: str
    ways_on: Sequence[str] = ()

    @property
    def echo(self) -> str:
        """How a number is being read, or nothing if it cannot be yet."""
        with suppress(BadInput):
            return "" if self.control.is_text else self.control.echo(self.text)
        return ""


@dataclass(frozen=True)
class Group:
    controls: Sequence[Control]
    title: str = ""
    tabular: bool = False  # A column of a table, whose first column names the rows.
    # Numbered buttons that a result has put up. A doubt must be answered, and an offer need not.
    asks: Literal["doubt", "offer"] | None = None


def button(input: str, label: str, press: Callable[[], Any], part: str = "") -> Control:
    return Control(input, label, None, None, lambda _: press(), part=part)


def addition(text: str, way: str) -> str:
    """What a way to go on adds to the text. A word that it finishes is given whole.

    >>> addition("P(cat)", "P(cat) ="), addition("P(ca", "P(cat"), addition("at ", "at most")
    ('=', 'cat', 'most')
    """
    if not way.startswith(text):
        return way
    added = way[len(text) :]
    return re.split(r"\W", text)[-1] + added if added[:1].isalnum() else added.strip()


def swapped(items: Sequence[T], at: int, item: T) -> tuple[T, ...]:
    return (*items[:at], item, *items[at + 1 :])


def item_controls(
    input: str,
    labels: Sequence[str],
    kind: Kind,
    values: Sequence[T],
    put: Callable[[tuple[T, ...]], Any],
) -> list[Control]:
    """A control for each item of a list."""

    def item(at: int, label: str, value: T) -> Control:
        return Control(
            input, label, kind, value, lambda new: put(swapped(values, at, new)), part=str(at)
        )

    return [item(at, *pair) for at, pair in enumerate(zip(labels, values, strict=True))]
