"""Typed statements as the model's facts and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from errors import BadInput, quoted
from labs.solve.reading.algebra import opposite_sum, product_of
from labs.solve.reading.named_events import NamedEvents
from labs.solve.reading.statements import (
    Comparison,
    Probability,
    Product,
    Structure,
    Sum,
    TypedSum,
)
from model.solver.answers import Question, Total
from model.solver.combinations import union
from model.solver.facts import Chance, Exclusive, Fact, Independent, Relation, Term, has_value


def _difference(comparison: Comparison) -> Sum:
    return (*comparison.left, *opposite_sum(comparison.right))


@dataclass(frozen=True)
class Meanings:
    events: NamedEvents
    statements: Sequence[Comparison | Structure]

    @cached_property
    def _letters(self) -> dict[str, Sum]:
        """What each letter stands for, by its simplest fact. P(A) = 2x makes x half of P(A)."""
        letters: dict[str, Sum] = {}
        equations = [
            _difference(each)
            for each in self.statements
            if isinstance(each, Comparison) and each.sign == "="
        ]
        for terms in sorted(
            equations, key=lambda terms: sum(abs(t.times) != 1 for t in terms) + len(terms)
        ):
            match [term for term in terms if any(isinstance(each, str) for each in term.factors)]:
                case [Product(times, (str(letter),)) as own] if times:
                    rest = tuple(term for term in terms if term is not own)
                    letters.setdefault(letter, product_of(rest, (Product(-1 / times),)))
        return letters

    def _chance(self, probability: Probability) -> Chance:
        return Chance(self.events.set_of(probability.event), self.events.set_of(probability.given))

    def _spelt_out(self, factor: Probability | str) -> Sum:
        if isinstance(factor, Probability):
            return (Product(Fraction(1), (factor,)),)
        if factor not in self._letters:
            raise BadInput(f"Say what {quoted(factor)} stands for, in a fact like P(A) = {factor}.")
        return self._letters[factor]

    def _terms(self, products: Sum) -> tuple[Term, ...]:
        """Like terms are gathered. One that cancels is kept, since its condition was stated."""
        gathered: dict[tuple[Chance, ...], Fraction] = {}
        for product in products:
            expanded: Sum = (Product(product.times),)
            for factor in product.factors:
                expanded = product_of(expanded, self._spelt_out(factor))
            for each in expanded:
                chances = tuple(self._chance(f) for f in each.factors if isinstance(f, Probability))
                gathered[chances] = gathered.get(chances, 0) + each.times
        return tuple(Term(times, chances) for chances, times in gathered.items())

    def fact(self, statement: Comparison | Structure) -> Fact:
        if isinstance(statement, Comparison):
            return Relation(self._terms(_difference(statement)), statement.sign)
        space, given = self.events.space, self.events.set_of(statement.chance.given)
        events = tuple(map(self.events.set_of, statement.events))
        if statement.kind == "implies":
            return Exclusive((events[0], space.opposite(events[1])))
        if statement.kind == "independent":
            return Independent(events, given)
        if statement.kind == "exhaustive":
            return has_value(Chance(union(events), space.everything), 1)
        return Exclusive(events, exhaustive=statement.kind == "partition")

    def question(self, asked: Probability | TypedSum | Structure) -> Question:
        if isinstance(asked, Probability):
            return self._chance(asked)
        if isinstance(asked, TypedSum) and asked.over:
            return Total(self._terms(asked.terms), self._terms(asked.over))
        if isinstance(asked, TypedSum):
            match self._terms(asked.terms):
                case [Term(1, [chance])]:
                    return chance
                case terms:
                    return Total(terms)
        if isinstance(claim := self.fact(asked), Relation):
            raise BadInput("Ask for a probability such as P(A or B), and see whether it is 1.")
        return claim
