"""The one language of events: not, and, or, brackets, and their symbols.

What lies between those is an atom, such as 'rain' or 'sum is at least 10'. Its meaning is the
caller's to give.
"""
# ruff: noqa: RUF001 (the signs of sets and logic are meant)

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from notation.errors import BadInput, Doubt, Reading, quoted

MAX_LENGTH = 300
MAX_DEPTH = 30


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


class TwoReadings(Doubt):
    """An entry that could mean several things. Each rewording means just one of them."""

    def __init__(self, entry: str, rewordings: Sequence[str]) -> None:
        choices = " or ".join(f"'{each}'" for each in rewordings)
        question = f"{quoted(entry)} can be read in more than one way."
        super().__init__(f"{question} Write {choices}.", f"{question} Which do you mean?")
        self.entry, self.rewordings = entry, rewordings

    def __reduce__(self) -> tuple[type["TwoReadings"], tuple[str, Sequence[str]]]:
        return TwoReadings, (self.entry, self.rewordings)

    def about(self, input: str) -> Doubt:
        """The same doubt with answers to choose from, where the entry is all of a lab's input."""
        readings = [Reading(each, {input: each}) for each in self.rewordings]
        return Doubt(str(self), self.question, readings)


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
    >>> holds(read_event("rain and not late"), {"rain": True, "late": False}.__getitem__)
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
    >>> in_words(read_event("(A & B)' & ¬C"))
    'not (A and B) and not C'
    """
    return _written(event, "not {}", " and ", " or ")


def in_symbols(event: Event) -> str:
    """
    >>> in_symbols(read_event("not (A and B) and not C"))
    "(A ∩ B)' ∩ C'"
    """
    return _written(event, "{}'", " ∩ ", " ∪ ")


# Reading

_SIGNS = {
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    "and": r"\b(?:and|but)\b(?!/or)|&&?|[∩∧⋂]",
    # "10 or more" is one atom.
    "or": r"\b(?:and/)?or\b(?! (?:more|less|fewer|higher|lower|above|below|over|under)\b)|[∪∨⋃]",
    "nor": r"\bnor\b",
    # An apostrophe before a small letter is part of a word: "Peter's".
    "'": r"['’′](?!(?-i:[a-z]))|ᶜ|\^c\b|\^\{c\}",
}
_SIGN = re.compile(
    r"\bbetween \S+ and\b|" + "|".join(f"({_SIGNS[sign]})" for sign in _SIGNS), re.IGNORECASE
)
# These are signs only at the start of an atom, so that "sum is not 7" stays whole.
_OPENER = re.compile(r"(?:(not|neither|both|either)\b(?!-)|[¬~!](?!=))\s*", re.IGNORECASE)


def _stretch(text: str) -> list[str | Atom]:
    """What lies between two signs."""
    text = text.strip()
    if not (opener := _OPENER.match(text)):
        return [Atom(text)] if text else []
    return [(opener[1] or "not").lower(), *_stretch(text[opener.end() :])]


def _tokens(text: str) -> list[str | Atom]:
    tokens: list[str | Atom] = []
    at = 0
    for sign in _SIGN.finditer(text):
        if sign.lastindex:
            tokens += [*_stretch(text[at : sign.start()]), list(_SIGNS)[sign.lastindex - 1]]
            at = sign.end()
    return tokens + _stretch(text[at:])


@dataclass
class _Parser:
    entry: str
    tokens: list[str | Atom]  # Last first, so that the next one pops off the end.
    loosest: str  # Which of "and" and "or" is applied last, where brackets do not say.

    def take(self, sign: str) -> bool:
        return self.tokens[-1:] == [sign] and bool(self.tokens.pop())

    def fault(self, cause: str) -> BadInput:
        return BadInput(f"{quoted(self.entry)} {cause}")

    def series(self, sign: str, item: Callable[[], Event]) -> Event:
        parts = [item()]
        while self.take(sign):
            parts.append(item())
        return all_of(parts) if sign == "and" else any_of(parts)

    def whole(self) -> Event:
        event = self.expression()
        if self.take(")"):
            raise self.fault("closes a bracket that was not opened.")
        if self.tokens:
            raise self.fault("is not one event. Join its parts with 'and' or 'or'.")
        return event

    def expression(self) -> Event:
        tightest = "or" if self.loosest == "and" else "and"
        return self.series(self.loosest, lambda: self.series(tightest, self.factor))

    def factor(self) -> Event:
        if self.take("not"):
            return opposite(self.factor())
        if self.tokens[-1:] in (["both"], ["either"], ["neither"]) and not self.tokens[1:]:
            return Atom(str(self.tokens.pop()))
        if self.take("neither"):
            return self.negations()
        for opener, sign in (("both", "and"), ("either", "or")):
            if self.take(opener):
                return self.paired(opener, sign)
        event = self.primary()
        while self.take("'"):
            event = opposite(event)
        return event

    def paired(self, opener: str, sign: str) -> Event:
        """'both A and B' groups like brackets. In 'both are even', the word is the atom's own."""
        match self.tokens[-1:]:
            case [Atom(text)] if self.tokens[-2:-1] != [sign] or _OWN_WORD.match(text):
                self.tokens[-1] = Atom(f"{opener} {text}")
                return self.factor()
        return self.series(sign, self.factor)

    def negations(self) -> Event:
        match self.tokens[-1:]:
            case [Atom(text)] if self.tokens[-2:-1] not in (["nor"], ["or"], ["'"]):
                self.tokens[-1] = Atom(f"neither {text}")
                return self.factor()
        parts = [self.factor()]
        sign = "or" if self.tokens[-1:] == ["or"] else "nor"
        while self.take(sign):
            parts.append(self.factor())
        return all_of(map(opposite, parts))

    def primary(self) -> Event:
        if self.take("("):
            event = self.expression()
            if not self.take(")"):
                raise self.fault("has a bracket that is not closed.")
            return event
        if self.tokens and isinstance(token := self.tokens.pop(), Atom):
            return token
        raise self.fault("lacks an event. Put one on each side of 'and' and 'or', and after 'not'.")


_OWN_WORD = re.compile(r"(?:are|is|dice|die|show|shows|have|has)\b", re.IGNORECASE)


def read_event(text: str) -> Event:
    """Raises `TwoReadings` where 'and' and 'or' are mixed with no brackets.

    >>> read_event("sum is at least 10 and not doubles")
    And(parts=(Atom(text='sum is at least 10'), Not(part=Atom(text='doubles'))))
    """
    entry = " ".join(text.split())
    if not entry:
        raise BadInput("The event is empty. Write one.")
    if len(entry) > MAX_LENGTH:
        raise BadInput(f"{quoted(entry)} is too long. Use at most {MAX_LENGTH} characters.")
    tokens = _tokens(entry)
    if sum(token in ("(", "not", "both", "either", "neither") for token in tokens) > MAX_DEPTH:
        raise BadInput(f"{quoted(entry)} has more than {MAX_DEPTH} brackets and 'not's.")
    first, second = (_Parser(entry, tokens[::-1], loosest).whole() for loosest in ("or", "and"))
    if first != second:
        write = in_symbols if re.search("[∩∪]", entry) else in_words
        raise TwoReadings(entry, [write(first), write(second)])
    return first
