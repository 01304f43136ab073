"""A fact or a question as it was typed, before its names have a meaning."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from model.solver.facts import Sign
from notation.events import Event


@dataclass(frozen=True)
class Probability:
    event: Event
    given: Event | None = None


@dataclass(frozen=True)
class Product:
    times: Fraction
    factors: tuple[Probability | str, ...] = ()  # A string is a letter for an unknown, such as x.


@dataclass(frozen=True)
class Comparison:
    left: tuple[Product, ...]
    sign: Sign
    right: tuple[Product, ...]


@dataclass(frozen=True)
class Share:
    """'30% of students are late', where the students may be everyone, or an event."""

    value: Fraction
    typed: str  # The value, as it was written.
    whole: str  # Empty where none is named.
    part: Probability


@dataclass(frozen=True)
class Structure:
    kind: Literal["independent", "exclusive", "exhaustive", "partition"]
    events: tuple[Event, ...]  # With none, it is about all the named events.
    given: Event | None = None


@dataclass(frozen=True)
class Expression:
    terms: tuple[Product, ...]
    over: tuple[Product, ...] = ()  # What they are divided by, if anything.


Statement = Comparison | Share | Structure
Asked = Probability | Expression | Share | Structure  # A share that is asked for has any value.


def equal(probability: Probability, value: Fraction) -> Comparison:
    return Comparison((Product(Fraction(1), (probability,)),), "=", (Product(value),))


def events_in(statement: Statement | Asked | str) -> Iterator[Event]:
    match statement:
        case Probability(event, given):
            yield from filter(None, (event, given))
        case Share(part=part):
            yield from events_in(part)
        case Structure(events=events, given=given):
            yield from filter(None, (*events, given))
        case Comparison(left, _, right):
            yield from events_in(Expression((*left, *right)))
        case Expression(terms, over):
            for term in (*terms, *over):
                yield from (event for factor in term.factors for event in events_in(factor))
