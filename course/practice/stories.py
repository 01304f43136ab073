"""The stories that problems are told in, and the ways of putting a rate."""

import tomllib
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from labs.framework.inference import Wording
from notation.writing import number, percent

T = TypeVar("T")


class Trait(NamedTuple):
    label: str
    plural: str
    singular: str


class ScreeningStory(NamedTuple):
    setting: str
    unit: str
    one: str
    groups: Sequence[str]
    condition: Trait
    healthy: Trait
    positive: Trait
    negative: Trait
    second: Trait
    second_absent: Trait

    def wording(self, seen: Trait, unseen: Trait) -> Wording:
        names = self.condition.label, self.healthy.label
        return Wording(
            self.unit, names, self.groups, seen.label, unseen.label, seen.plural, unseen.plural
        )

    @property
    def this(self) -> str:
        return "this " + self.one.split()[1]


@cache
def _stories() -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


class Draw:
    """Seeded choices. Only `random()` is promised to repeat on every Python, so only it is used."""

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

    def story(self, kind: str) -> dict[str, Any]:
        return self.one(_stories()[kind])

    def screening(self) -> ScreeningStory:
        fields = self.story("screening")
        traits: dict[str, Any] = {name: Trait(*fields[name]) for name in ScreeningStory._fields[4:]}
        return ScreeningStory(**fields | traits)

    def rate(self, share: Fraction, group: str, does: Trait, does_not: Trait | None = None) -> str:
        """A sentence that gives a rate, or sometimes its complement."""
        if does_not and self._random() < 0.35:
            share, does = 1 - share, does_not
        every = next(
            n for n in (10, 100, 1000, 10_000) if (share * n).denominator == 1 and share * n > 1
        )
        return self.one(
            (
                f"Records show that {percent(share)} of {group} {does.plural}.",
                f"{percent(share)} of {group} {does.plural}.",
                f"Out of every {every:,} {group}, {number(share * every)} {does.plural}.",
                f"The proportion of {group} that {does.plural} is {number(share)}.",
            )
        )
