"""Drawing from a collection, with or without replacement.

A collection has so many items of each type. A test is something that the draws pass or fail. It
puts a mark on each type, and types with the same marks are counted together, as one lot.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class At:
    """The draw in this place, counted from 0, is of a type that is marked 1."""

    marks: tuple[int, ...]
    place: int


@dataclass(frozen=True)
class Tally:
    """The marks of all the draws add up to between `low` and `high`."""

    marks: tuple[int, ...]
    low: int
    high: int | None = None

    start = 0

    def after(self, total: int, mark: int, count: int, later: Sequence[int]) -> int:
        """Totals that must end in the same verdict are made one, which keeps the states few."""
        total += mark * count
        if not any(later):
            return self.low if self.passes(total) else self.low - 1
        enough = self.low if self.high is None else self.high + 1
        return total if min(later) < 0 else min(total, enough)

    def passes(self, total: int) -> bool:
        return self.low <= total and (self.high is None or total <= self.high)


@dataclass(frozen=True)
class Parity(Tally):
    """The marks add up to an even number if `low` is 0, and to an odd one if it is 1."""

    def after(self, total: int, mark: int, count: int, later: Sequence[int]) -> int:
        return (total + mark * count) % 2

    def passes(self, total: int) -> bool:
        return total % 2 == self.low


@dataclass(frozen=True)
class Repeats:
    """How often marks, which run from 0, come more than once: (2, 3) is a full house and () is
    all different. None stands for all the same."""

    marks: tuple[int, ...]
    shape: tuple[int, ...] | None

    @property
    def start(self) -> tuple[int, ...]:
        return (0,) * (max(self.marks) + 1)

    def after(
        self, seen: Sequence[int], mark: int, count: int, later: Sequence[int]
    ) -> tuple[int, ...]:
        enough = 1 if self.shape is None else max(self.shape, default=1) + 1
        seen = [*seen[:mark], min(seen[mark] + count, enough), *seen[mark + 1 :]]
        finished = min(later, default=len(seen))
        return (*sorted(seen[:finished]), *seen[finished:])

    def passes(self, seen: Sequence[int]) -> bool:
        if self.shape is None:
            return sum(map(bool, seen)) == 1
        return tuple(sorted(count for count in seen if count > 1)) == self.shape


Test = At | Tally | Repeats
Lot = tuple[int, ...]  # The types in it.
Verdicts = tuple[bool, ...]  # One for each test.


@dataclass(frozen=True)
class Drawing:
    sizes: tuple[int, ...]  # How many items there are of each type.
    draws: int
    replace: bool

    def size(self, lot: Lot) -> int:
        return sum(self.sizes[each] for each in lot)

    def left(self, size: int, taken: int) -> int:
        return size if self.replace else size - taken

    def outcomes(self, places: int, others: int) -> int:
        """The equally likely ways to fill some places in order, and make some other draws.

        >>> Drawing((4, 48), 5, replace=False).outcomes(0, 5)
        2598960
        """
        total = sum(self.sizes)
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


def named_places(tests: Sequence[Test]) -> list[int]:
    return sorted({test.place for test in tests if isinstance(test, At)})


def verdicts(tests: Sequence[Test], placed: dict[int, int], counts: dict[int, int]) -> Verdicts:
    """On one outcome, given the type in each named place and how many of each type in all."""

    def passes(test: Test) -> bool:
        if isinstance(test, At):
            return bool(test.marks[placed[test.place]])
        if isinstance(test, Tally):
            return test.passes(sum(test.marks[each] * n for each, n in counts.items()))
        seen = [0] * len(test.start)
        for each, n in counts.items():
            seen[test.marks[each]] += n
        return test.passes(seen)

    return tuple(map(passes, tests))
