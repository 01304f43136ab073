"""The one language of events: not, and, or, brackets, and their symbols.

What lies between those is an atom, such as 'rain' or 'sum is at least 10'. Its meaning is the
caller's to give.
"""
# ruff: noqa: RUF001 (the signs of sets and logic are meant)

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Atom:
    text: str


@dataclass(frozen=True)
class Not:
    part: "Event"


@dataclass(frozen=True)
class And:
    parts: tuple["Event", ...]


@dataclass(frozen=True)
class Or:
    parts: tuple["Event", ...]


Event = Atom | Not | And | Or


def all_of(parts: Iterable[Event]) -> Event:
    flat = tuple(each for p in parts for each in (p.parts if isinstance(p, And) else [p]))
    return flat[0] if len(flat) == 1 else And(flat)


def any_of(parts: Iterable[Event]) -> Event:
    flat = tuple(each for p in parts for each in (p.parts if isinstance(p, Or) else [p]))
    return flat[0] if len(flat) == 1 else Or(flat)


def opposite(event: Event) -> Event:
    return event.part if isinstance(event, Not) else Not(event)


def atoms(event: Event) -> list[str]:
    """Each once, in the order of writing."""
    if isinstance(event, Atom):
        return [event.text]
    parts = [event.part] if isinstance(event, Not) else event.parts
    return list(dict.fromkeys(text for part in parts for text in atoms(part)))


def holds(event: Event, atom_holds: Callable[[str], bool]) -> bool:
    """
    >>> event = all_of([Atom("rain"), Not(Atom("late"))])
    >>> holds(event, {"rain": True, "late": False}.__getitem__)
    True
    """
    match event:
        case Atom(text):
            return atom_holds(text)
        case Not(part):
            return not holds(part, atom_holds)
        case And(parts):
            return all(holds(part, atom_holds) for part in parts)
        case Or(parts):
            return any(holds(part, atom_holds) for part in parts)


def substituted(event: Event, meaning: Callable[[str], Event]) -> Event:
    """With each atom replaced by what it means."""
    match event:
        case Atom(text):
            return meaning(text)
        case Not(part):
            return opposite(substituted(part, meaning))
        case And(parts):
            return all_of(substituted(part, meaning) for part in parts)
        case Or(parts):
            return any_of(substituted(part, meaning) for part in parts)


# Writing


def _written(event: Event, negated: str, both: str, either: str) -> str:
    def inner(part: Event) -> str:
        text = _written(part, negated, both, either)
        return f"({text})" if isinstance(part, And | Or) else text

    match event:
        case Atom(text):
            return text
        case Not(Atom(text)) if " " in text:
            return negated.format(f"({text})")
        case Not(part):
            return negated.format(inner(part))
        case And(parts):
            return both.join(map(inner, parts))
        case Or(parts):
            return either.join(map(inner, parts))


def in_words(event: Event) -> str:
    """
    >>> in_words(all_of([Not(all_of(map(Atom, "AB"))), Not(Atom("C"))]))
    'not (A and B) and not C'
    """
    return _written(event, "not {}", " and ", " or ")


def in_symbols(event: Event) -> str:
    """
    >>> in_symbols(all_of([Not(all_of(map(Atom, "AB"))), Not(Atom("C"))]))
    "(A ∩ B)' ∩ C'"
    """
    return _written(event, "{}'", " ∩ ", " ∪ ")
