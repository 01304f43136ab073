"""The kinds of value that labs take: how each is read, shown and stepped.

An entry is a value as text, the same on a command line, in a lesson file and in saved progress.
"""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from msgspec import Struct

from errors import BadInput, find, quoted
from notation.lists import split_numbers
from notation.reading import read_count, read_number, read_probability
from notation.writing import as_entry, number, percent
from work.reporting import expect

Entry = str | Sequence["Entry"]

# Exact arithmetic slows with the square of the digits, so a problem has a budget of them.
MAX_EXACT_BITS = 150_000
SECONDS_AT_THE_LIMIT = 0.03  # To reduce one fraction.


def begin_exact_work(bits: int, operations: int, repair: str) -> None:
    """Call this before so many operations on fractions of this size."""
    if bits > MAX_EXACT_BITS:
        raise BadInput(f"The exact answer would have more than 45,000 digits. {repair}")
    expect(operations * SECONDS_AT_THE_LIMIT * (bits / MAX_EXACT_BITS) ** 2)


_READERS = {"probability": read_probability, "whole": read_count, "real": read_number}


def _single(entry: Entry) -> str:
    if not isinstance(entry, str):
        raise BadInput(f"{quoted(list(entry))} is a list. Give one value.")
    return entry


@dataclass(frozen=True, eq=False)
class Number:
    """Arrow keys climb the `ladder` of round values or, without one, go by `stride`."""

    style: Literal["probability", "whole", "real"]
    low: Fraction | int = -(10**12)
    high: Fraction | int = 10**12
    ladder: Sequence[Fraction | int] = ()
    stride: Fraction | int = 1
    start: Fraction | int = 0  # Where the arrow keys begin when there is no value yet.

    def read(self, entry: Entry) -> Fraction | int:
        text = _single(entry)
        value = _READERS[self.style](text)
        if self.style == "whole" and value.denominator != 1:
            raise BadInput(f"{quoted(text)} is not a whole number.")
        if not self.low <= value <= self.high:
            limits = f"{self.show(self.low)} to {self.show(self.high)}"
            raise BadInput(f"{quoted(text)} is out of range. Give a value from {limits}.")
        return int(value) if self.style == "whole" else value

    def write(self, value: Fraction | int) -> str:
        return as_entry(value)

    def show(self, value: Fraction | int) -> str:
        if 1 < value.denominator < 20 and 1000 % value.denominator:
            return str(value)
        return percent(value) if self.style == "probability" else number(value)

    def step(self, value: Fraction | int | None, by: int) -> Fraction | int:
        if value is None:
            return self.start
        if self.ladder:
            at = bisect_right(self.ladder, value) if by > 0 else bisect_left(self.ladder, value) - 1
            return self.ladder[at] if 0 <= at < len(self.ladder) else value
        rung = (math.floor if by > 0 else math.ceil)(Fraction(value) / self.stride) + by
        return min(max(rung * self.stride, self.low), self.high)

    def position(self, value: Fraction | int) -> float:
        """How far along its slider a value sits, from 0 to 1."""
        return min(bisect_left(self.ladder, value) / (len(self.ladder) - 1), 1)


_RARE = (0, 1, 2, 5, 10, 20, 50, 100, 200, 300, 400, 500, 1000, 2000, 3000, 4000)
_LOWER = [Fraction(n, 100_000) for n in (*_RARE, *range(5000, 50_000, 5000))]
CHANCES = (*_LOWER, Fraction(1, 2), *(1 - chance for chance in reversed(_LOWER)))
PROBABILITY = Number("probability", 0, 1, CHANCES, start=Fraction(1, 2))
SEED = Number("whole", 0, 10**9)


def counts(low: int, high: int, *also: int, fine: bool = False) -> Number:
    """Whole numbers that step 1, 2, 5, 10, 20 and so on, or more finely, and through `also`."""
    heads = (10, 15, 20, 25, 30, 40, 50, 60, 80) if fine else (10, 20, 50)
    rungs = {head * 10**power // 10 for head in heads for power in range(10)} | {low, high, *also}
    return Number("whole", low, high, sorted(rung for rung in rungs if low <= rung <= high))


def _stepped(options: Sequence[str], value: str | None, by: int) -> str:
    at = options.index(value) + by if value in options else 0
    return options[at % len(options)]


@dataclass(frozen=True)
class Choice:
    """One of `options`. `also` maps further accepted entries to their values."""

    options: Sequence[str]
    also: Mapping[str, str] = field(default_factory=dict)
    details: Mapping[str, str] = field(default_factory=dict)
    # With this, any entry is accepted, and the function suggests endings for what is typed.
    suggest: Callable[[str], list[str]] | None = None

    def read(self, entry: Entry) -> str:
        if self.suggest:
            return _single(entry)
        name = find("choice", _single(entry), [*self.options, *self.also])
        return self.also.get(name, name)

    def write(self, value: str) -> str:
        return value

    show = write

    def step(self, value: str | None, by: int) -> str:
        return _stepped(self.options, value, by)


SWITCH = Choice(("no", "yes"), also={"false": "no", "true": "yes"})


@dataclass(frozen=True)
class Phrase:
    """Free text. A live one takes effect as it is typed."""

    longest: int = 200
    live: bool = False
    examples: Sequence[str] = ()  # To step through, for someone who would rather not type.

    def step(self, value: str | None, by: int) -> str:
        return _stepped(self.examples, value, by)

    def read(self, entry: Entry) -> str:
        if len(text := _single(entry)) > self.longest:
            raise BadInput(f"{quoted(text)} is too long. Use at most {self.longest:,} characters.")
        return text if self.live else text.strip()

    def write(self, value: str) -> str:
        return value

    show = write


@dataclass(frozen=True)
class Several:
    """A list. Typed as one text, numbers are parted by spaces and words by commas."""

    item: "Kind"
    fewest: int
    most: int

    def read(self, entry: Entry) -> tuple[Any, ...]:
        if isinstance(entry, str):
            parts = (
                split_numbers(entry) if isinstance(self.item, Number) else re.split("[,;]", entry)
            )
            entry = [part.strip() for part in parts if part.strip()]
        odds = entry[0].split(":") if len(entry) == 1 and isinstance(entry[0], str) else ()
        if isinstance(self.item, Number) and self.item.style == "probability" and odds[1:]:
            entry = [f"({part}) / ({'+'.join(odds)})" for part in odds]
        if not self.fewest <= len(entry) <= self.most:
            wanted = f"{self.fewest} to {self.most:,}" if self.fewest < self.most else self.most
            raise BadInput(f"Give {wanted} values, not {len(entry):,}.")
        return tuple(self.item.read(part) for part in entry)

    def write(self, values: Sequence[Any]) -> Entry:
        return [self.item.write(value) for value in values]

    def show(self, values: Sequence[Any]) -> str:
        return ", ".join(self.item.show(value) for value in values)


Kind = Number | Choice | Phrase | Several


class Input(Struct, frozen=True):
    """Annotates a field of a lab's dataclass."""

    label: str
    kind: Kind
    help: str
    bare: str | None = None  # The entry that the flag gives when it has no value.
    unset: str = "automatic"  # How a value of None reads.
    extra: bool = False  # As in Control.
    flag: str = ""  # What users call it, where Python reserves that word.


Seed = Input("Seed", SEED, "the same seed gives the same sample", extra=True)
