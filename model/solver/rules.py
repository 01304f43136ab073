"""The rules of a first course, each as an equation between chances."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from model.solver.combinations import Space, union
from model.solver.facts import Chance, Term

RuleName = Literal[
    "given", "complement", "addition", "product", "conditional", "total", "bayes", "cases",
    "overlaps", "independence", "exclusive", "implied", "partition", "alike", "logic",
]  # fmt: skip
MOST_TERMS = 10


class Rule(NamedTuple):
    """Terms that add up to 0. The first is the left side, as the rule is usually written."""

    name: RuleName
    terms: tuple[Term, ...]

    @property
    def chances(self) -> list[Chance]:
        return [chance for term in self.terms for chance in term.chances]


def sum_of(name: RuleName, left: Chance, *products: Sequence[Chance]) -> Rule:
    return Rule(name, (Term(1, (left,)), *(Term(-1, tuple(each)) for each in products)))


def constant(name: RuleName, chance: Chance, value: Fraction | int) -> Rule:
    return Rule(name, (Term(1, (chance,)), Term(-value)))


def complement(chance: Chance, space: Space) -> Rule:
    opposite = Chance(space.opposite(chance.event), chance.given)
    return Rule("complement", (Term(1, (chance,)), Term(-1), Term(1, (opposite,))))


def _signed(first: int, second: int, space: Space) -> Iterable[tuple[int, int]]:
    return product((first, space.opposite(first)), (second, space.opposite(second)))


def of_pair(first: int, second: int, given: int, space: Space, empty: int) -> Iterator[Rule]:
    """The rules about two events and their opposites, all under one condition."""

    def p(event: int, also: int = space.everything) -> Chance:
        return Chance(event, given & also)

    for a, b in _signed(first, second, space):
        if a & b & ~empty:
            added = sum_of("addition", p(a | b), [p(a)], [p(b)])
            yield Rule("addition", (*added.terms, Term(1, (p(a & b),))))
        else:
            yield sum_of("exclusive", p(a | b), [p(a)], [p(b)])
        yield Rule("bayes", (Term(1, (p(a, b), p(b))), Term(-1, (p(a), p(b, a)))))
        for x, y in ((a, b), (b, a)):
            yield sum_of("product", p(x & y), [p(x), p(y, x)])
            if y in (first, second):
                no = space.opposite(y)
                yield sum_of("total", p(x), [p(x & y)], [p(x & no)])
                yield sum_of("total", p(x), [p(y), p(x, y)], [p(no), p(x, no)])
    one = first ^ second
    yield sum_of("cases", p(one), [p(first & ~second)], [p(second & ~first)])
    yield sum_of("cases", p(first | second), [p(one)], [p(first & second)])


def of_independent(first: int, second: int, given: int, space: Space) -> Iterator[Rule]:
    for a, b in _signed(first, second, space):
        chances = Chance(a, given), Chance(b, given)
        yield sum_of("independence", Chance(a & b, given), chances)
        yield sum_of("independence", Chance(a, b & given), chances[:1])
        yield sum_of("independence", Chance(b, a & given), chances[1:])


def multiplied(case: int, events: Sequence[int], given: int, space: Space) -> Rule:
    """One way for independent events to happen or not."""
    sides = [event if case & event else space.opposite(event) for event in events]
    return sum_of("independence", Chance(case, given), [Chance(side, given) for side in sides])


def of_compound(chance: Chance, space: Space) -> Iterator[Rule]:
    """An event as a sum of simpler ones."""
    event, given = chance
    cases = [case for case in space.cases(space.names_in(event)) if case & event]
    if 1 < len(cases) <= MOST_TERMS:
        yield sum_of("cases", chance, *([Chance(case, given)] for case in cases))
    if 1 < len(overlaps := space.overlaps(event)) <= MOST_TERMS:
        terms = [
            Term(-times, () if part == space.everything else (Chance(part, given),))
            for times, part in overlaps
        ]
        yield Rule("overlaps", (Term(1, (chance,)), *terms))


def of_exclusive(chance: Chance, events: Sequence[int]) -> Iterator[Rule]:
    parts = [event for event in events if not event & ~chance.event]
    if len(parts) > 2 and union(parts) == chance.event:
        yield sum_of("exclusive", chance, *([Chance(part, chance.given)] for part in parts))


def of_partition(chance: Chance, causes: Sequence[int]) -> Iterator[Rule]:
    event, given = chance
    yield Rule("partition", (*(Term(1, (Chance(cause, given),)) for cause in causes), Term(-1)))
    yield sum_of("total", chance, *([Chance(event & cause, given)] for cause in causes))
    branches = ([Chance(cause, given), Chance(event, cause & given)] for cause in causes)
    yield sum_of("total", chance, *branches)
