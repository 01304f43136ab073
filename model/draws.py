"""Drawing from a collection, with or without replacement.

A collection has so many items of each type. A test is something that the draws pass or fail. It
puts a mark on each type, and types with the same marks are counted together, as one lot.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from model.draw_matches import Repeats, Run
from model.draw_totals import MarkProduct, MarkSum, Parity, Sum, product_is, sum_is
from model.inexact import HELD_DIGITS, inexact_chance, magnitude

__all__ = ["MarkSum", "Parity", "Repeats", "Run", "product_is", "sum_is"]  # Beside those made here.


@dataclass(frozen=True)
class At:
    """The draw in this place, counted from 0, is of a type that is marked 1."""

    marks: tuple[int, ...]
    place: int

    @property
    def places(self) -> tuple[int, ...]:
        return (self.place,)

    def allows(self, marks: tuple[int, ...]) -> bool:
        return bool(marks[0])


@dataclass(frozen=True)
class Joint:
    """The marks of the draws in these places are one of those allowed."""

    marks: tuple[int, ...]
    places: tuple[int, ...]
    allowed: frozenset[tuple[int, ...]]

    def allows(self, marks: tuple[int, ...]) -> bool:
        return marks in self.allowed


Placed = At | Joint  # The other tests take no notice of order.
Match = Repeats | Run
Test = Placed | Match | MarkSum | Sum | MarkProduct
Lot = tuple[int, ...]  # The types in it.
Verdicts = tuple[bool, ...]  # One for each test.


@dataclass(frozen=True)
class Drawing:
    sizes: tuple[int, ...]  # How many items there are of each type.
    draws: int
    replace: bool
    pools: tuple[tuple[int, ...], ...] = ()  # For unlike dice: the sizes for each draw in turn.
    rounded: bool = False  # The sizes only stand for inexact chances.

    def share(self, ways: int, outcomes: int) -> Fraction:
        chance = Fraction(ways, outcomes)
        return inexact_chance(chance) if self.rounded else chance

    def pool(self, place: int) -> tuple[int, ...]:
        return self.pools[place] if self.pools else self.sizes

    def size(self, lot: Lot, place: int | None = None) -> int:
        sizes = self.sizes if place is None else self.pool(place)
        return sum(sizes[each] for each in lot)

    def left(self, size: int, taken: int) -> int:
        return size if self.replace else size - taken

    def outcomes(self, places: int, others: int) -> int:
        """The equally likely ways to fill some places in order, and make some other draws.

        >>> Drawing((4, 48), 5, replace=False).outcomes(0, 5)
        2598960
        """
        total = sum(self.sizes)
        if self.pools:
            return math.prod(map(sum, self.pools[: places + others]))
        if self.replace:
            return int(total ** (places + others))
        return math.perm(total, places) * math.comb(total - places, others)

    def lots(self, tests: Sequence[Test]) -> list[Lot]:
        lots: dict[Hashable, list[int]] = {}
        for each, size in enumerate(self.sizes):
            if size:
                lots.setdefault(tuple(test.marks[each] for test in tests), []).append(each)
        return [tuple(lot) for lot in lots.values()]

    def picks(self, size: int, most: int) -> list[int]:
        """The ways to take 0, 1, 2... of `size` items."""
        ways = [1]  # Each comes from the last, which is quicker than math.comb.
        for taken in range(most if self.replace else min(most, size)):
            more = ways[-1] * self.left(size, taken)
            ways.append(more if self.replace else more // (taken + 1))
        return ways


def rounded_sizes(chances: Sequence[Fraction | int]) -> tuple[int, ...]:
    """Whole numbers in proportion to inexact chances, with all the digits of even the smallest."""
    smallest = min((magnitude(chance) for chance in chances if chance), default=0)
    scale = Fraction(10) ** (HELD_DIGITS - math.floor(smallest))
    return tuple(round(Fraction(chance) * scale) for chance in chances)


def named_places(tests: Sequence[Test]) -> list[int]:
    return sorted({place for test in tests if isinstance(test, Placed) for place in test.places})


def verdicts(tests: Sequence[Test], placed: dict[int, int], counts: dict[int, int]) -> Verdicts:
    """On one outcome, given the type in each named place and how many of each type in all."""

    def passes(test: Test) -> bool:
        if isinstance(test, Placed):
            return test.allows(tuple(test.marks[placed[place]] for place in test.places))
        drawn = sorted((test.marks[each], n) for each, n in counts.items())
        memory: Any = test.start
        for at, (mark, count) in enumerate(drawn, 1):
            later = (drawn[at][0], drawn[-1][0]) if at < len(drawn) else ()
            memory = test.after(memory, mark, count, later)
        return test.passes(memory)

    return tuple(map(passes, tests))
