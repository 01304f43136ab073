"""Count the outcomes of a drawing without listing them, so that a bridge hand is no more work
than a pair of socks."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from typing import Any

from model.draws import Drawing, Lot, Match, Placed, Test, Verdicts, named_places

Memories = tuple[Any, ...]  # One for each test.
# With the lots that went to the named places, in order, and how many draws are still to be made.
State = tuple[Memories, tuple[int, ...], int]
Spend = Callable[[int], None]


def _placed(test: Test, memory: Any, place: int, lot: Lot) -> Any:
    """A test on places remembers their marks, until it has them all and can give its verdict."""
    if not isinstance(test, Placed) or place not in test.places:
        return memory
    seen = (*memory, (place, test.marks[lot[0]]))
    if place < max(test.places):
        return seen
    return test.allows(tuple(dict(seen)[each] for each in test.places))


@dataclass(frozen=True)
class _Count:
    """Fills the named places first, since any place is like any other, and then goes by lots.

    Outcomes that fail every test of matches are left out, for they are many and need no count.
    """

    drawing: Drawing
    tests: Sequence[Test]
    spend: Spend

    @cached_property
    def matches(self) -> dict[int, Match]:
        return {at: test for at, test in enumerate(self.tests) if isinstance(test, Match)}

    @cached_property
    def lots(self) -> list[Lot]:
        lots = self.drawing.lots(self.tests)
        if self.matches:
            finest = max((test.marks for test in self.matches.values()), key=max)
            lots.sort(key=lambda lot: finest[lot[0]])  # So that its marks finish one by one.
        return lots

    @cached_property
    def later(self) -> list[list[tuple[int, ...]]]:
        """For each test, the least and the greatest of its marks after each lot."""
        backwards = ([test.marks[lot[0]] for lot in self.lots[:0:-1]] for test in self.tests)
        ends = (zip(accumulate(m, min), accumulate(m, max), strict=True) for m in backwards)
        return [[(), *each][::-1] for each in ends]

    @cached_property
    def picks(self) -> Callable[[int], list[int]]:
        draws = self.drawing.draws
        most = max((test.most_alike(draws) for test in self.matches.values()), default=draws)
        return cache(lambda size: self.drawing.picks(size, most))

    def fill(self, states: Counter[State], place: int, keep: bool) -> Iterator[tuple[State, int]]:
        """Without `keep`, nothing later depends on which lots are taken."""
        self.spend(len(states) * len(self.lots) * 2)
        sizes = [self.drawing.size(lot, place) for lot in self.lots]
        for (memories, taken, others), ways in states.items():
            for at, lot in enumerate(self.lots):
                if left := self.drawing.left(sizes[at], taken.count(at)):
                    pairs = zip(self.tests, memories, strict=True)
                    now = tuple(_placed(test, was, place, lot) for test, was in pairs)
                    yield (now, tuple(sorted((*taken, at))) if keep else (), others), ways * left

    def _after(self, memories: Memories, at: int, drawn: int) -> Memories | None:
        each = self.lots[at][0]
        now = tuple(
            was if isinstance(test, Placed) else test.after(was, test.marks[each], drawn, later[at])
            for test, was, later in zip(self.tests, memories, self.later, strict=True)
        )
        return None if self.matches and all(now[n] is None for n in self.matches) else now

    def take(self, states: Counter[State], at: int) -> Iterator[tuple[State, int]]:
        drawing, is_last = self.drawing, at == len(self.lots) - 1
        size = drawing.size(self.lots[at])
        longest = len(self.picks(size))
        self.spend(len(states) if is_last else sum(min(n + 1, longest) for _, _, n in states))
        known: dict[Hashable, Memories | None] = {}
        for (memories, taken, others), ways in states.items():
            placed = taken.count(at)
            choices, rest = self.picks(drawing.left(size, placed)), taken[placed:]
            for count in range(others if is_last else 0, min(len(choices), others + 1)):
                if (key := (memories, placed + count)) not in known:
                    known[key] = self._after(memories, at, placed + count)
                if (now := known[key]) is not None:
                    orders = math.comb(others, count) if drawing.replace else 1
                    yield (now, rest, others - count), ways * choices[count] * orders

    def _gathered(self, pairs: Iterator[tuple[State, int]]) -> Counter[State]:
        states: Counter[State] = Counter()
        for done, (state, ways) in enumerate(pairs, 1):
            states[state] = states.get(state, 0) + ways
            if not done % 500:
                self.spend(0)
        return states

    def outcomes(self) -> Counter[Verdicts]:
        drawing, tests = self.drawing, self.tests
        places = range(drawing.draws) if drawing.pools else named_places(tests)
        others, by_lots = drawing.draws - len(places), not all(isinstance(t, Placed) for t in tests)
        start = tuple(() if isinstance(test, Placed) else test.start for test in tests)
        unread = drawing.outcomes(len(places), others) // drawing.outcomes(len(places), 0)
        states: Counter[State] = Counter({(start, (), others): 1 if by_lots else unread})
        for place in places:
            keep = by_lots or (not drawing.replace and place != places[-1])
            states = self._gathered(self.fill(states, place, keep))
        for at in range(len(self.lots) if by_lots else 0):
            states = self._gathered(self.take(states, at))
        outcomes: Counter[Verdicts] = Counter()
        for (memories, _, _), ways in states.items():
            ends = zip(tests, memories, strict=True)
            outcomes[tuple(m if isinstance(t, Placed) else t.passes(m) for t, m in ends)] += ways
        return outcomes


def count_outcomes(
    drawing: Drawing, tests: Sequence[Test], spend: Spend = lambda _: None
) -> Counter[Verdicts]:
    """How many of the equally likely outcomes get each list of verdicts.

    `spend` is told the number of steps before they are taken, and may raise to stop them.

    >>> from model.draws import MarkSum
    >>> count_outcomes(Drawing((5, 3), 2, replace=False), [MarkSum((1, 0), 2)])
    Counter({(False,): 18, (True,): 10})
    """
    count = _Count(drawing, tests, spend)
    if not count.matches:
        return count.outcomes()

    def among_all(others: Verdicts) -> Verdicts:
        rest = iter(others)
        return tuple(at not in count.matches and next(rest) for at in range(len(tests)))

    def unmatched(passed: Verdicts) -> Verdicts:
        return tuple(verdict and at not in count.matches for at, verdict in enumerate(passed))

    # Those that match nothing are all the outcomes, less those that match something.
    others = [test for test in tests if not isinstance(test, Match)]
    every = _Count(drawing, others, spend).outcomes()
    outcomes = Counter({among_all(passed): ways for passed, ways in every.items()})
    for passed, ways in count.outcomes().items():
        outcomes[unmatched(passed)] -= ways
        outcomes[passed] += ways
    return +outcomes
