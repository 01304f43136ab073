"""Working for poker hands, birthdays and their kin, where every kind is as common as any other."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from labs.draws.factors import WRITTEN_OUT, ReasonedFactor, arrange, choose, times
from model.draw_patterns import Pattern, orders, patterns
from model.draws import Drawing, Repeats
from notation.writing import counted

EVERY_PATTERN = 13  # Up to so many draws, all the patterns are few enough to try.
NAMES = {
    (): "all different", (2,): "one pair", (2, 2): "two pairs", (2, 2, 2): "three pairs",
    (3,): "three of a kind", (4,): "four of a kind",
}  # fmt: skip


def name_of(pattern: Pattern) -> str:
    if len(pattern) == 1:
        return "all the same"
    if pattern == (3, 2):
        return "a full house"
    repeated = tuple(count for count in pattern if count > 1)
    return NAMES.get(repeated) or "groups of " + ", ".join(map(str, pattern))


class Hand(NamedTuple):
    counted: Sequence[ReasonedFactor]  # These multiply to its number of outcomes.
    chained: Sequence[ReasonedFactor]  # And these to its chance.


@dataclass(frozen=True)
class Alike:
    """A collection that is sorted into kinds of one size, as a deck is into 13 ranks of 4."""

    drawing: Drawing
    types: Sequence[int]  # One of each kind.
    size: int
    noun: str  # For a kind, such as "rank".

    def candidates(self, tests: Sequence[Repeats]) -> list[Pattern]:
        """Patterns that can be drawn: all of them or, of many draws, those that the tests name."""
        draws = self.drawing.draws
        most = draws if self.drawing.replace else self.size
        if draws <= EVERY_PATTERN:
            found = list(patterns(draws, most))
        else:
            shapes = [(), (2,), (draws,), *(test.shape[::-1] for test in tests if test.shape)]
            found = [(*each, *[1] * (draws - sum(each))) for each in dict.fromkeys(shapes)]
        return [p for p in found if len(p) <= len(self.types) and p[0] <= most and sum(p) == draws]

    def example(self, pattern: Pattern) -> dict[int, int]:
        """How many of each type, in one outcome with this pattern."""
        return dict(zip(self.types, pattern, strict=False))

    def hand(self, pattern: Pattern) -> Hand:
        return Hand(self.counted(pattern), self.chained(pattern))

    def _which(self, count: int, groups: int) -> str:
        often = {1: "once", 2: "twice"}.get(count, f"{count} times")
        one, many = (
            "choose the {noun} that comes {often}",
            "choose the {n} {noun}s that come {often}",
        )
        return counted(groups, one, many, noun=self.noun, often=often)

    def _within(self, count: int, groups: int) -> str:
        one = "choose {times} of the {size} of that {noun}"
        many = "choose {times} of the {size} of each of those {noun}s"
        return counted(groups, one, many, noun=self.noun, times=count, size=self.size)

    def _all_different(self) -> ReasonedFactor:
        kinds, draws = len(self.types), self.drawing.draws
        falling = times([str(kinds - at) for at in range(draws)])
        reason = f"each draw has one {self.noun} fewer to choose from"
        if draws > WRITTEN_OUT:
            return ReasonedFactor(
                f"P({kinds}, {draws})", math.perm(kinds, draws), f"{falling}: {reason}"
            )
        return ReasonedFactor(falling, math.perm(kinds, draws), reason)

    def _chosen(self, pattern: Pattern) -> Iterator[ReasonedFactor]:
        left = len(self.types)
        for count, groups in Counter(pattern).items():
            yield choose(left, groups, self._which(count, groups))
            if not self.drawing.replace and self.size > 1:
                yield choose(self.size, count, self._within(count, groups), groups)
            left -= groups

    def counted(self, pattern: Pattern) -> list[ReasonedFactor]:
        """The number of outcomes with a pattern. They are in order, if draws are put back."""
        if not self.drawing.replace:
            return list(self._chosen(pattern))
        factors = [self._all_different()] if pattern[0] == 1 else list(self._chosen(pattern))
        if pattern[0] > 1 and pattern[1:]:
            factors.append(arrange(pattern, "the distinct orders in which they can come"))
        if self.size > 1:
            reason = f"each draw is any of the {self.size} of its {self.noun}"
            factors.append(choose(self.size, 1, reason, sum(pattern)))
        return factors

    def chained(self, pattern: Pattern) -> list[ReasonedFactor]:
        """The chance of a pattern: of one order, draw by draw, times the number of orders."""
        drawing, total = self.drawing, sum(self.drawing.sizes)
        steps = [
            (drawing.left(self.size, at) if at else total - group * self.size)
            for group, count in enumerate(pattern)
            for at in range(count)
        ]
        chances = [(good, drawing.left(total, at)) for at, good in enumerate(steps)]

        def run(start: int, length: int, reason: str) -> ReasonedFactor:
            part = chances[start : start + length]
            value = Fraction(*map(math.prod, zip(*part, strict=True)))
            return ReasonedFactor(times([f"{good}/{left}" for good, left in part]), value, reason)

        factors, start = [], 0
        for count in (count for count in pattern if count > 1):
            first, later = "any {noun}, then {n} more of it", "a new {noun}, then {n} more of it"
            reason = (later if start else first).format(noun=self.noun, n=count - 1)
            factors.append(run(start, count, reason))
            start += count
        if singles := pattern.count(1):
            reason = counted(singles, "a new {noun}", "a new {noun} each time", noun=self.noun)
            factors.append(run(start, singles, reason))
        swaps = math.prod(map(math.factorial, Counter(pattern).values()))
        if (groupings := orders(pattern) // swaps) > 1:
            factors.append(
                ReasonedFactor(str(groupings), groupings, "the ways to pick which draws match")
            )
        return factors


def alike(drawing: Drawing, marks: Sequence[int], noun: str) -> Alike | None:
    """None unless the kinds that these marks stand for have one whole size, at every draw."""
    sizes: Counter[int] = Counter()
    for mark, size in zip(marks, drawing.sizes, strict=True):
        sizes[mark] += size
    sizes = +sizes
    if drawing.pools or drawing.rounded or len({*sizes.values()}) > 1:
        return None
    types = {mark: each for each, mark in enumerate(marks) if drawing.sizes[each]}
    return Alike(drawing, [*types.values()], max(sizes.values()), noun)
