"""The uses of the rules that could bear on one problem."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, islice

from model.solver import rules
from model.solver.combinations import Space, union
from model.solver.deduction import Knowledge
from model.solver.facts import (
    Chance,
    Exclusive,
    Fact,
    Independent,
    Relation,
    as_independence,
    chances_in,
    ruled_out,
)
from model.solver.rules import Rule

MOST_PAIRS = 120  # Those nearest the question come first.
Pair = tuple[int, int, int]  # Two events, and a condition.


class Rulebook:
    def __init__(self, known: Knowledge, facts: Sequence[Fact], wanted: Sequence[Chance]) -> None:
        self.region, self.space, self.facts = known.region, known.space, facts
        self.names_in = cache(self.space.names_in)
        self.is_positive = cache(known.region.surely_positive)
        stated = [as_independence(f) if isinstance(f, Relation) else f for f in facts]
        self.independent = [fact for fact in stated if isinstance(fact, Independent)]
        self.exclusive = [fact for fact in facts if isinstance(fact, Exclusive)]
        self.empty = union(ruled_out(fact, self.space) for fact in self.exclusive)
        self.partitions = [
            fact.events
            for fact in self.exclusive
            if self.region.value(Chance(union(fact.events), self.space.everything)) == 1
        ]
        self.wanted = self._with_parts(wanted)
        given = [chance for fact in facts for chance in chances_in(fact, self.space)]
        self.chances = self._with_parts([*wanted, *given])

    def _with_parts(self, chances: Sequence[Chance]) -> list[Chance]:
        """These, what defines them, and the same where an independence holds."""
        events = [part for event, given in chances for part in (event, given, event & given)]
        parts = [Chance(event, self.space.everything) for event in events]
        parts += [
            Chance(event, fact.given)
            for fact in self.independent
            for event in events
            if {*self.names_in(event)} <= {*fact.events}
        ]
        return list(dict.fromkeys([*chances, *parts]))

    def _inner_pairs(self, event: int, given: int, seen: set[Chance]) -> Iterator[Pair]:
        """The ways to take an event apart, and then its parts."""
        if Chance(event, given) in seen:
            return
        seen.add(Chance(event, given))
        if len(names := self.names_in(event)) == 2:
            yield names[0], names[1], given
            return
        sides = event, self.space.opposite(event)
        factors = [pair for side in sides for pair in islice(self.space.factors(side), 3)]
        yield from ((this, that, given) for this, that in factors)
        for pair in factors:
            for part in pair:
                yield from self._inner_pairs(part, given, seen)

    def _pairs(self) -> Iterator[Pair]:
        space = self.space
        seen: set[Chance] = set()
        for chance in self.chances:
            event, given = chance
            yield event, given, space.everything
            for this, that in islice(space.factors(given), 3):
                yield from ((event, this, that), (event, that, this))
            yield from self._inner_pairs(event, given, seen)
            if chance in self.wanted:
                used = [*self.names_in(event), *self.names_in(given)]
                yield from ((event, name, given) for name in space.named if name not in used)
        for fact in self.independent:
            yield from ((a, b, fact.given) for a, b in combinations(fact.events, 2))
        yield from ((a, b, space.everything) for a, b in combinations(space.named, 2))

    def _are_independent(self, first: int, second: int, given: int) -> bool:
        names = [*self.names_in(first), *self.names_in(second)]
        for fact in self.independent:
            events = {_plain_side(event, self.space) for event in fact.events}
            apart = len(names) == len({*names}) and {*names} <= events
            if fact.given == given and (apart or (first != second and {first, second} <= events)):
                return True
        return False

    def _of_pairs(self) -> Iterator[Rule]:
        space = self.space
        pairs: dict[tuple[frozenset[int], int], Pair] = {}
        for first, second, given in self._pairs():
            a, b = sorted(_plain_side(event, space) for event in (first, second))
            if a != b and space.everything not in (a, b):
                pairs.setdefault((frozenset((a, b)), given), (a, b, given))
            if len(pairs) == MOST_PAIRS:
                break
        for pair in pairs.values():
            self.region.pause()
            if self._are_independent(*pair):
                yield from rules.of_independent(*pair, space)
            yield from rules.of_pair(*pair, space, self.empty)

    def _of_many(self, chance: Chance) -> Iterator[Rule]:
        space, names = self.space, self.names_in(chance.event)
        is_one_of_two = len(names) == 2 and 2 * chance.event.bit_count() == space.size
        if len(names) > 2 or is_one_of_two:
            yield from rules.of_compound(chance, space)
        for group in self.independent:
            if len(names) > 2 and group.given == chance.given and {*names} <= {*group.events}:
                cases = space.cases(names)
                yield from (rules.multiplied(case, names, chance.given, space) for case in cases)
        for fact in self.exclusive:
            for event in (chance.event, space.opposite(chance.event)):
                yield from rules.of_exclusive(Chance(event, chance.given), fact.events)
        for causes in self.partitions:
            yield from rules.of_partition(chance, causes)

    def _equally_likely(self, causes: Sequence[int]) -> Iterator[Rule]:
        chances = [Chance(cause, self.space.everything) for cause in causes]
        share = Fraction(1, len(causes))
        stated = (chances_in(fact, self.space) for fact in self.facts if isinstance(fact, Relation))
        links = [pair for pair in stated if len(pair) == 2 and {*pair} <= {*chances}]
        if len(links) >= len(causes) - 1 and {*map(self.region.value, chances)} == {share}:
            yield from (rules.constant("alike", chance, share) for chance in chances)

    def _of_one(self, chance: Chance) -> Iterator[Rule]:
        event, given = chance
        yield rules.complement(Chance(_plain_side(event, self.space), given), self.space)
        if not given & event & ~self.empty:
            yield rules.constant("exclusive" if given & event else "logic", chance, 0)
        if not given & ~event & ~self.empty:
            yield rules.constant("implied" if given & ~event else "logic", chance, 1)

    def _is_usable(self, rule: Rule) -> bool:
        """A rule says nothing where its chances fall together, or where one may be undefined."""
        chances = rule.chances
        distinct = len({*chances}) == len(chances)
        return distinct and all(self.is_positive(given) for _, given in chances)

    def rules(self) -> list[Rule]:
        equations = [f for f in self.facts if isinstance(f, Relation) and f.sign == "="]
        found = [Rule("given", tuple(t for t in fact.terms if t.times)) for fact in equations]
        found += self._of_pairs()
        found += (rule for causes in self.partitions for rule in self._equally_likely(causes))
        for chance in self.chances:
            self.region.pause()
            found += self._of_many(chance)
        found = list(filter(self._is_usable, dict.fromkeys(found)))
        chances = dict.fromkeys([*self.wanted, *(c for rule in found for c in rule.chances)])
        simple = (rule for chance in chances for rule in self._of_one(chance))
        return [*found, *dict.fromkeys(simple)]


def _plain_side(event: int, space: Space) -> int:
    """The event or its opposite: whichever holds when every named event happens."""
    return event if event & 1 else space.opposite(event)
