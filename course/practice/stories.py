"""The stories that problems are told in, and the ways of putting a rate."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import msgspec

from labs.framework.inference import Wording
from notation.writing import number, percent

T = TypeVar("T")


class Trait(NamedTuple):
    label: str
    plural: str
    singular: str


class ScreeningStory(msgspec.Struct, frozen=True):
    setting: str
    unit: str
    one: str
    this: str
    groups: tuple[str, str]
    condition: Trait
    healthy: Trait
    positive: Trait
    negative: Trait
    second: Trait
    second_absent: Trait
    both: Trait
    first_only: Trait

    def wording(self, seen: Trait, unseen: Trait) -> Wording:
        names = self.condition.label, self.healthy.label
        return Wording(
            self.unit, names, self.groups, seen.label, unseen.label, seen.plural, unseen.plural
        )

    def question(self, seen: Trait, cause: Trait) -> str:
        return (
            f"{self.one} {seen.singular}. What is the probability that {self.this}"
            f" {cause.singular}?"
        )


class Source(NamedTuple):
    label: str
    name: str
    group: str


class SourcesStory(msgspec.Struct, frozen=True):
    setting: str
    unit: str
    one: str
    sources: tuple[Source, ...]
    seen: Trait
    unseen: Trait


class PayoffStory(msgspec.Struct, frozen=True):
    text: str
    question: str
    values: tuple[int, ...]


class BatchStory(msgspec.Struct, frozen=True):
    setting: str
    at_least: str
    more_than: str
    chances: tuple[str, ...]


class Stories(msgspec.Struct, frozen=True):
    screening: tuple[ScreeningStory, ...]
    sources: tuple[SourcesStory, ...]
    payoff: tuple[PayoffStory, ...]
    batch: tuple[BatchStory, ...]


@cache
def stories() -> Stories:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Stories)


class Draw:
    """Seeded choices. Only `random()` is promised to repeat on every Python, so only it is used.

    An open problem resumes from its seed, so the number and order of a topic's draws must stay.
    """

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def one(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def some(self, items: Sequence[T], count: int) -> list[T]:
        return sorted(items, key=lambda _: self._random())[:count]

    def rarely(self) -> bool:
        return self._random() < 0.12

    def percent(self, *percents: float) -> Fraction:
        return Fraction(str(self.one(percents))) / 100

    def shares(self, count: int) -> list[Fraction]:
        """Multiples of 5% that make 100%."""
        cuts = [0, *sorted(self.some(range(1, 20), count - 1)), 20]
        return [Fraction(b - a, 20) for a, b in pairwise(cuts)]

    def screening(self) -> ScreeningStory:
        return self.one(stories().screening)

    def rate(self, share: Fraction, group: str, does: Trait, does_not: Trait | None = None) -> str:
        """A sentence that gives a rate, or sometimes its complement."""
        if does_not and self._random() < 0.35:
            share, does = 1 - share, does_not
        every = next(
            n for n in (10, 100, 1000, 10_000) if (share * n).denominator == 1 and share * n > 1
        )
        return self.one(
            (
                f"Of all {group}, {percent(share)} {does.plural}.",
                f"{percent(share)} of {group} {does.plural}.",
                f"Out of every {every:,} {group}, {number(share * every)} {does.plural}.",
                f"The proportion of {group} that {does.plural} is {number(share)}.",
            )
        )
