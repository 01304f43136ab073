"""A fact or a question as a tree. Its events are as they were typed, until `problem` names them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal, TypeVar

from model.solver.facts import Sign
from notation.events import Count, Event, in_words
from notation.writing import as_entry

Role = Literal[
    "noun",
    "modifier",
    "place",
    "clause",
    "owner",
    "those",
    "them",
    "rest",
    "otherwise",
    "unsaid",
    "perhaps",
]


@dataclass(frozen=True)
class Whom:
    """Part of whom a chance is about. It may be a condition, or only a word for everyone."""

    role: Role
    event: Event | None = None  # None where it points back, as "those" does.
    singular: bool = False  # "A bus is late" may also be the name of one event.


@dataclass(frozen=True)
class Probability:
    event: Event
    given: Event | None = None
    among: tuple[Whom, ...] = ()


@dataclass(frozen=True)
class Product:
    times: Fraction
    factors: tuple[Probability | str, ...] = ()  # A string is a letter for an unknown, such as x.
    typed: str = field(default="", compare=False)  # The number, where it stands as it was typed.


Sum = tuple[Product, ...]


@dataclass(frozen=True)
class Comparison:
    left: Sum
    sign: Sign
    right: Sum


@dataclass(frozen=True)
class Structure:
    """Its events are the parts of a count. With none, it is about all the named events."""

    kind: Literal[
        "independent", "conditional", "exclusive", "exhaustive", "partition", "implies", "same",
        "rest",
    ]  # fmt: skip
    chance: Probability

    @property
    def events(self) -> tuple[Event, ...]:
        assert isinstance(self.chance.event, Count)
        return self.chance.event.parts


@dataclass(frozen=True)
class TypedSum:
    terms: Sum
    over: Sum = ()  # What they are divided by, if anything.


Statement = Comparison | Structure
Asked = Probability | TypedSum | Structure
S = TypeVar("S", bound=Statement | Asked)


def alone(chance: Probability) -> Sum:
    return (Product(Fraction(1), (chance,)),)


def listing(events: tuple[Event, ...], given: Event | None = None) -> Probability:
    return Probability(Count(events, ()), given)


def _sums(statement: Comparison | TypedSum) -> tuple[Sum, Sum]:
    if isinstance(statement, Comparison):
        return statement.left, statement.right
    return statement.terms, statement.over


def factors_in(statement: Statement | Asked) -> Iterator[Probability | str]:
    if isinstance(statement, Probability):
        yield statement
    elif isinstance(statement, Structure):
        yield statement.chance
    else:
        yield from (each for terms in _sums(statement) for term in terms for each in term.factors)


def chances_in(statement: Statement | Asked) -> list[Probability]:
    return [each for each in factors_in(statement) if isinstance(each, Probability)]


def events_in(statement: Statement | Asked) -> Iterator[Event]:
    for chance in chances_in(statement):
        yield from statement.events if isinstance(statement, Structure) else [chance.event]
        yield from filter(None, [chance.given])


def mapped(statement: S, change: Callable[[Probability], Probability]) -> S:
    def changed(terms: Sum) -> Sum:
        return tuple(
            replace(t, factors=tuple(f if isinstance(f, str) else change(f) for f in t.factors))
            for t in terms
        )

    each: Statement | Asked = statement
    match each:
        case Probability():
            each = change(each)
        case Structure(kind, chance):
            each = Structure(kind, change(chance))
        case Comparison(left, sign, right):
            each = Comparison(changed(left), sign, changed(right))
        case TypedSum(terms, over):
            each = TypedSum(changed(terms), changed(over))
    return each  # type: ignore[return-value]


def _written_sum(terms: Sum) -> str:
    def size(term: Product) -> str:
        factors = [each if isinstance(each, str) else written(each) for each in term.factors]
        number = (term.times >= 0 and term.typed) or as_entry(abs(term.times))
        return " ".join(factors if factors and abs(term.times) == 1 else [number, *factors])

    text = " ".join(f"{'-' if term.times < 0 else '+'} {size(term)}" for term in terms)
    return text.removeprefix("+ ") or "0"


def written(statement: Statement | Asked) -> str:
    """As it can be typed, with one reading."""
    match statement:
        case Probability(event, given):
            return f"P({' | '.join(map(in_words, filter(None, (event, given))))})"
        case Comparison(left, sign, right) if sign != "=" and not any(t.factors for t in left):
            return f"{_written_sum(right)} {sign.replace('>', '<')} {_written_sum(left)}"
        case Comparison(left, sign, right):
            return f"{_written_sum(left)} {sign} {_written_sum(right)}"
        case TypedSum(terms, over):
            sums = [_written_sum(each) for each in (terms, over) if each]
            is_simple = not over or all(
                len(s) == 1 and len(s[0].factors) == 1 for s in (terms, over)
            )
            return " / ".join(sums if is_simple else [f"({each})" for each in sums])
    events = [in_words(event) for event in statement.events]
    if statement.kind == "implies":
        return " implies ".join(events)
    given = statement.chance.given
    return f"{statement.kind}({', '.join(events)}{f' | {in_words(given)}' if given else ''})"
