"""Events as sets of combinations. A set is an int, with one bit for each combination in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations
from operator import and_, or_


def members(event: int) -> list[int]:
    """
    >>> members(0b1010)
    [1, 3]
    """
    return [at for at in range(event.bit_length()) if event >> at & 1]


def union(events: Iterable[int]) -> int:
    return reduce(or_, events, 0)


def subsets(events: Sequence[int], fewest: int = 1) -> Iterator[tuple[int, ...]]:
    """The smallest first."""
    for size in range(fewest, len(events) + 1):
        yield from combinations(events, size)


@dataclass(frozen=True)
class Space:
    """Every way for some named events to happen or not. In the first, all of them happen.

    >>> [f"{event:04b}" for event in Space(2).named]
    ['0011', '0101']
    """

    count: int

    @cached_property
    def size(self) -> int:
        return 1 << self.count

    @cached_property
    def everything(self) -> int:
        return (1 << self.size) - 1

    @cached_property
    def named(self) -> tuple[int, ...]:
        strides = [self.size >> at + 1 for at in range(self.count)]
        return tuple(sum(1 << c for c in range(self.size) if not c & stride) for stride in strides)

    def opposite(self, event: int) -> int:
        return self.everything ^ event

    def intersection(self, events: Iterable[int]) -> int:
        return reduce(and_, events, self.everything)

    def cases(self, events: Iterable[int]) -> list[int]:
        """Each way for these events to happen or not."""
        cases = [self.everything]
        for event in events:
            cases = [part for case in cases for part in (case & event, case & ~event) if part]
        return cases

    def ignoring(self, event: int, names: Iterable[int]) -> int:
        """What an event says about the other named events. Ignoring B, 'A and B' is A."""
        for name in names:
            stride = self.size >> self.named.index(name) + 1
            event |= (event & name) << stride | (event & ~name) >> stride
        return event

    def names_in(self, event: int) -> list[int]:
        """The named events that this one depends on."""
        return [name for name in self.named if self.ignoring(event, [name]) != event]

    def factors(self, event: int) -> Iterator[tuple[int, int]]:
        """The ways to write an event as 'this and that', with no name on both sides."""
        names = self.names_in(event)
        for some in subsets(names):
            if 2 * len(some) > len(names):
                return
            this = self.ignoring(event, (name for name in names if name not in some))
            that = self.ignoring(event, some)
            if this & that == event:
                yield this, that

    def overlaps(self, event: int) -> list[tuple[int, int]]:
        """Inclusion and exclusion: how many times to count each intersection of named events.

        >>> a, b = Space(2).named
        >>> Space(2).overlaps(a | b) == [(1, a), (1, b), (-1, a & b)]
        True
        """
        counted: list[tuple[int, int]] = []
        for some in subsets(self.names_in(event), 0):
            overlap = self.intersection(some)
            alone = 1 << overlap.bit_length() - 1  # Where these happen, and no others do.
            times = bool(event & alone) - sum(n for n, wider in counted if wider & alone)
            if times:
                counted.append((times, overlap))
        return counted
