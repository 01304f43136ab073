"""Count the outcomes of a drawing without listing them, so that a bridge hand is no more work
than a pair of socks."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from model.draws import At, Drawing, Lot, Repeats, Test, Verdicts, named_places

# What each test remembers; how many of each lot still to come went to the named places; and how
# many of the other draws are still to be made.
State = tuple[tuple[Any, ...], tuple[int, ...], int]


@dataclass(frozen=True)
class _Count:
    """Fills the named places first, since any place is like any other, and then goes by lots."""

    drawing: Drawing
    tests: Sequence[Test]
    lots: Sequence[Lot]
    spend: Callable[[int], None]

    def fill(self, states: Counter[State], place: int) -> Iterator[tuple[State, int]]:
        self.spend(len(states) * len(self.lots) * 2)
        for (memories, taken, others), ways in states.items():
            for at, lot in enumerate(self.lots):
                if left := self.drawing.left(self.drawing.size(lot), taken[at]):
                    now = tuple(
                        test.marks[lot[0]] if isinstance(test, At) and test.place == place else was
                        for test, was in zip(self.tests, memories, strict=True)
                    )
                    yield (now, (*taken[:at], taken[at] + 1, *taken[at + 1 :]), others), ways * left

    def take(self, states: Counter[State], at: int) -> Iterator[tuple[State, int]]:
        drawing, lot, is_last = self.drawing, self.lots[at], at == len(self.lots) - 1
        size = drawing.size(lot)
        picks = {
            placed: drawing.picks(drawing.left(size, placed), drawing.draws)
            for placed in {taken[0] for _, taken, _ in states}
        }
        self.spend(sum(1 if is_last else min(n + 1, len(picks[t[0]])) for _, t, n in states))
        later = [[test.marks[each[0]] for each in self.lots[at + 1 :]] for test in self.tests]
        known: dict[Hashable, tuple[Any, ...]] = {}
        for (memories, taken, others), ways in states.items():
            choices = picks[taken[0]][: others + 1]
            for count in range(others if is_last else 0, len(choices)):
                drawn = taken[0] + count
                if (now := known.get((memories, drawn))) is None:
                    now = known[memories, drawn] = tuple(
                        was if isinstance(t, At) else t.after(was, t.marks[lot[0]], drawn, marks)
                        for t, was, marks in zip(self.tests, memories, later, strict=True)
                    )
                orders = math.comb(others, count) if drawing.replace else 1
                yield (now, taken[1:], others - count), ways * choices[count] * orders


def _gathered(pairs: Iterator[tuple[State, int]], spend: Callable[[int], None]) -> Counter[State]:
    states: Counter[State] = Counter()
    for done, (state, ways) in enumerate(pairs, 1):
        states[state] += ways
        if not done % 500:
            spend(0)
    return states


def count_outcomes(
    drawing: Drawing, tests: Sequence[Test], spend: Callable[[int], None] = lambda _: None
) -> Counter[Verdicts]:
    """How many of the equally likely outcomes get each list of verdicts.

    `spend` is told the number of steps before they are taken, and may raise to stop them.

    >>> from model.draws import Tally
    >>> count_outcomes(Drawing((5, 3), 2, replace=False), [Tally((1, 0), 2)])
    Counter({(False,): 18, (True,): 10})
    """
    lots, places = drawing.lots(tests), named_places(tests)
    if repeats := [test.marks for test in tests if isinstance(test, Repeats)]:
        finest = max(repeats, key=max)
        lots.sort(key=lambda lot: finest[lot[0]])  # So that its marks finish one by one.
    start = tuple(0 if isinstance(test, At) else test.start for test in tests)
    states: Counter[State] = Counter({(start, (0,) * len(lots), drawing.draws - len(places)): 1})
    count = _Count(drawing, tests, lots, spend)
    for place in places:
        states = _gathered(count.fill(states, place), spend)
    for at in range(len(lots)):
        states = _gathered(count.take(states, at), spend)
    outcomes: Counter[Verdicts] = Counter()
    for (memories, _, _), ways in states.items():
        ends = zip(tests, memories, strict=True)
        outcomes[tuple(bool(m) if isinstance(t, At) else t.passes(m) for t, m in ends)] += ways
    return outcomes
