"""Split an event into the parts that a person would add up: patterns, or else cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from labs.draws.factors import ReasonedFactor, all_outcomes, product, value_of
from labs.draws.methods import Method, by_counting
from labs.draws.patterns import Hand, alike, name_of
from labs.draws.setup import Draws
from labs.draws.straights import straight, straight_flush
from labs.draws.views import lot_name
from labs.draws.wording import counted, ordinal
from model.draw_cases import Case, cases
from model.draws import Lot, Placed, Repeats, Run, Test, Verdicts, named_places, verdicts
from notation.events import Event, atoms, holds
from notation.writing import fraction
from work.reporting import report

MAX_CASES = 1100  # Enough for every count of one kind.
MAX_LOTS = 60
FOLLOWED = 3  # Up to this draw, all the draws before a named one are followed too.
LONG = 10**12


class EventPart(NamedTuple):
    label: str
    working: str
    value: str
    factors: Sequence[ReasonedFactor] = ()  # With their reasons, where those are not plain to see.
    sign: int = 1  # -1 where it is taken away.


@dataclass(frozen=True)
class Parts:
    setup: Draws
    event: Event
    method: Method

    @cached_property
    def tests(self) -> list[Test]:
        return [self.setup.reader.tests[name] for name in atoms(self.event)]

    def _holds(self, passed: Verdicts) -> bool:
        return holds(self.event, dict(zip(atoms(self.event), passed, strict=True)).__getitem__)

    def holds_in_order(self, *types: int) -> bool:
        case = Case(self.setup.drawing, {at: (each,) for at, each in enumerate(types)}, {})
        return self._holds(case.verdicts(self.tests))

    def _value(self, chance: Fraction, outcomes: int) -> str:
        if self.method is by_counting and outcomes < LONG:
            return f"{int(chance * outcomes):,}/{outcomes:,}"
        return fraction(chance)

    def cases(self) -> tuple[list[Case], list[Case]] | None:
        """Those in which it happens, and those in which it does not, unless they are too many."""
        drawing, tests = self.setup.drawing, self.tests
        lots, places = drawing.lots(tests), named_places(tests)
        is_all_placed = all(isinstance(test, Placed) for test in tests)
        if drawing.pools and not is_all_placed:
            places = list(range(drawing.draws))
        elif places and (drawing.pools or places[-1] < FOLLOWED):
            places = list(range(places[-1] + 1))
        others = 0 if is_all_placed else drawing.draws - len(places)
        if len(lots) ** len(places) > MAX_CASES or (others and len(lots) > MAX_LOTS):
            return None
        every = list(islice(cases(drawing, lots, places, others), MAX_CASES + 1))
        if len(every) > MAX_CASES:
            return None
        split: dict[bool, list[Case]] = {True: [], False: []}
        for done, case in enumerate(every):
            report("Listing the cases", done / len(every))
            split[self._holds(case.verdicts(tests))].append(case)
        return split[True], split[False]

    def of_case(self, case: Case) -> EventPart:
        def name(lot: Lot, count: int = 1) -> str:
            return counted(lot_name(self.setup, lot, atoms(self.event)), count)

        placed = ", ".join(f"{ordinal(at)} {name(lot)}" for at, lot in case.placed.items())
        if len(case.placed) == self.setup.draw > FOLLOWED:
            placed = ", ".join(map(name, case.order))
        others = ", ".join(f"{n} {name(lot, n)}" for lot, n in case.others.items())
        label = f"{placed}, and {others} in the rest" if placed and others else placed or others
        return EventPart(label, self.method(case), self._value(case.chance, case.outcomes))

    def _noun(self, marks: Sequence[int]) -> str:
        for noun, kinds in self.setup.collection.sorts.items():
            if all(marks[each] == at for at, kind in enumerate(kinds.values()) for each in kind):
                return "number" if self.setup.collection.values else noun
        return "kind"

    def _of_hand(self, name: str, hand: Hand) -> tuple[Fraction, EventPart]:
        outcomes = all_outcomes(self.setup.drawing)
        if self.method is by_counting:
            factors = hand.counted
            chance = value_of(factors) / outcomes.value
            working, factors = f"{product(factors)} / {outcomes.written}", [*factors, outcomes]
        else:
            factors = hand.chained
            chance, working = value_of(factors), product(factors)
        value = self._value(chance, int(outcomes.value))
        return chance, EventPart(name, working, value, factors)

    def patterns(self, chance: Fraction) -> tuple[list[EventPart], bool] | None:
        """For an event about matches alone: its patterns, or with True those in which it fails."""
        tests = [test for test in self.tests if isinstance(test, Repeats)]
        if len(tests) < len(self.tests) or len({test.marks for test in tests}) != 1:
            return None
        kinds = alike(self.setup.drawing, tests[0].marks, self._noun(tests[0].marks))
        if not kinds or not 0 < chance < 1:
            return None
        split: dict[bool, list[tuple[Fraction, EventPart]]] = {True: [], False: []}
        for pattern in reversed(kinds.candidates(tests)):
            happens = self._holds(verdicts(tests, {}, kinds.example(pattern)))
            split[happens].append(self._of_hand(name_of(pattern), kinds.hand(pattern)))
        # Of many draws only some patterns are tried, so a side may be incomplete.
        complete = [
            ([part for _, part in split[happens]], not happens)
            for happens, total in ((True, chance), (False, 1 - chance))
            if sum(share for share, _ in split[happens]) == total
        ]
        return min(complete, key=lambda side: len(side[0]), default=None)

    def straights(self, chance: Fraction) -> tuple[list[EventPart], bool] | None:
        """As `patterns`, for an event about a straight and perhaps a flush."""
        drawing = self.setup.drawing
        match sorted(self.tests, key=lambda test: not isinstance(test, Run)):
            case [Run() as run]:
                suits = None
            case [Run() as run, Repeats(marks, None)] if marks != run.marks:
                suits = alike(drawing, marks, self._noun(marks))
            case _:
                return None
        if not (ranks := alike(drawing, run.marks, self._noun(run.marks))):
            return None
        neither, only_straight, only_flush, both = (
            self._holds(tuple(is_straight if test is run else is_flush for test in self.tests))
            for is_flush in (False, True)
            for is_straight in (False, True)
        )
        # Inclusion and exclusion: how many times to count each, in the event or in its opposite.
        hands = [("straights", straight(ranks, run), only_straight - neither)]
        if suits:
            overlap = both - only_straight - only_flush + neither
            hands.append(("flushes", suits.hand((drawing.draws,)), only_flush - neither))
            hands.append(("straight flushes", straight_flush(ranks, suits, run), overlap))
        parts, total = [], Fraction(neither)
        for name, hand, times in hands:
            share, part = self._of_hand(name, hand)
            is_added = (times > 0) != neither
            parts += [part._replace(sign=1 if is_added else -1)] * abs(times)
            total += times * share
        # The factors take each rank to come once in each suit, as it does in a deck.
        return (parts, neither) if total == chance else None

    def total(self, chance: Fraction) -> list[str]:
        """Where the cases are too many to list, as a count of all the outcomes."""
        places = len(named_places(self.tests))
        total = self.setup.drawing.outcomes(places, self.setup.draw - places)
        return [f"{int(chance * total):,}/{total:,}"] if total < LONG else []
