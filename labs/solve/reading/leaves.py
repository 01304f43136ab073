"""The meanings of an event's atoms, as they are typed. Each depends on the rest of the problem."""

from dataclasses import dataclass

from labs.solve.reading.spelling import Words
from notation.events import Event
from notation.grammar.logic import Extent


@dataclass(frozen=True)
class Name:
    words: Words
    also: tuple[Words, ...] = ()  # What it may be short for: the 'B' of 'machine A or B'.
    quoted: bool = False  # It was typed in quotes, so it is like no other name.


@dataclass(frozen=True)
class Letters:
    """AB is 'A and B' where A and B are events, and otherwise a name, as HIV is."""

    text: str
    primed: bool = False  # AB'
    signed: bool = False  # ¬AB


@dataclass(frozen=True)
class Counted:
    """'Exactly one' and 'both pass' count events that they do not list, or else are names."""

    amount: Extent
    about: Words
    denied: bool = False
    label: Words = ()  # All of its words.
    is_led: bool = False  # Words stand before the number, so a denial may be about them alone.


@dataclass(frozen=True)
class Only:
    parts: tuple[Event, ...]
    label: Words = ()  # As in "only child".
    apart: Event | None = None  # What was typed, should one of the parts be such a name.
