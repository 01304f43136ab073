"""What one draw can be: 'red', 'a face card or an ace', 'an even number greater than 2'.

A description is an event whose atoms mean some types, some numbers, or another description.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from labs.draws.collection import RANKS, SUITS
from model.whole_numbers import Between, Factors, Multiples, Primes, Squares
from notation.events import And, Atom, Event, Not, Or, all_of, amount_in_words, any_of, opposite
from notation.grammar import logic
from notation.grammar.logic import Form, Phrasing


@dataclass(frozen=True)
class Described:
    description: Event
    article: str = ""
    denies: bool = False  # It starts with "not", which may be about an "all" before it.


def name_of(description: Event) -> str:
    """Written so that it has one reading."""

    def mark(part: Event) -> str:
        name = name_of(part)
        is_kind = isinstance(part, Atom) and isinstance(part.meaning, frozenset)
        return name if is_kind or isinstance(part, Not) or name.isalnum() else f"({name})"

    match description:
        case Not(part):
            return f"non-{mark(part)}"
        case And([Atom(rank), Atom(suit)]) if rank in RANKS and suit in SUITS:
            return f"{rank} of {suit}s"
        case And(parts):
            return " ".join(sorted(map(mark, parts), key=lambda name: name[-1].isdigit()))
        case Or(parts):
            return (" or " if all(map(is_numeral, parts)) else "/").join(map(name_of, parts))
    assert isinstance(description, Atom)
    return description.text


def is_numeral(mark: Event) -> bool:
    return isinstance(mark, Atom) and mark.text.isdigit()


def face(face: int) -> Event:
    return Atom(str(face), Between(face, face))


def non(mark: Event) -> Event:
    return opposite(mark)


def numbers(word: str, counts: Sequence[int] = (), joins: Sequence[str] = ()) -> Iterator[Event]:
    if word in ("even", "odd"):
        yield Atom(word, Multiples(2, remainder=int(word == "odd")))
    elif word == "prime":
        yield Atom(word, Primes())
    elif word.endswith("square"):
        yield Atom("square", Squares())
    elif all(counts):
        is_factor = word.startswith(("factor", "divisor"))
        name, kind = ("factor", Factors) if is_factor else ("multiple", Multiples)
        each = [Atom(f"{name} of {count}", kind(count)) for count in counts]
        yield _slashed(each) if joins == ("or",) else all_of(each)


def comparison(counts: Sequence[int] = (), bound: str = "", low: int = 0, high: int = 0) -> Event:
    amount = logic.amount(counts, bound) if counts else logic.between(low, high)
    words = f"{bound} {counts[0]}" if counts else amount_in_words(amount.ranges)
    return Atom(words.removeprefix("exactly ").replace("fewer", "less"), amount.ranges[0])


def narrow(marks: Sequence[Event], article: str = "") -> Described:
    return Described(all_of(marks), article.casefold())


def spreads(kinds: Sequence[Described]) -> Iterator[list[Event]]:
    """The 'red' of 'red king or queen' may be said of both, as may the 'hearts' at the end."""
    plain = [each.description for each in kinds]
    yield plain
    first, last = plain[0], plain[-1]
    if sum(isinstance(each, And) for each in plain) != 1:
        return
    if isinstance(first, And) and not any(each.article for each in kinds[1:]):
        yield [first, *(all_of([*first.parts[:-1], each]) for each in plain[1:])]
    is_like_the_first = " of " in name_of(last) and (kinds[0].article == "the") == (
        kinds[-1].article == "the"
    )
    if isinstance(last, And) and (not kinds[-1].article or is_like_the_first):
        yield [*(all_of([each, *last.parts[1:]]) for each in plain[:-1]), last]


def _slashed(parts: Sequence[Event]) -> Event:
    """A slash makes one kind, which 'all' cannot be about part by part."""
    return Atom(name_of(any_of(parts)), any_of(parts))


def kinds(kinds: Sequence[Described], signs: Sequence[str] = ()) -> Iterator[Described]:
    if not signs:
        yield kinds[0]
    elif {*signs} == {"/"}:
        yield Described(_slashed([each.description for each in kinds]), kinds[0].article)
    # In "2 aces or a king", the king is another event.
    elif signs[-1] == "or" and (kinds[0].article or not any(each.article for each in kinds)):
        yield from (Described(any_of(parts), kinds[0].article) for parts in spreads(kinds))


def trait(narrow: Described, denied: str = "") -> tuple[Described, bool]:
    return narrow, bool(denied)


def description(
    traits: Sequence[tuple[Described, bool]], joins: Sequence[str] = ()
) -> Iterator[Described]:
    """After 'is', a 'not' goes on to the end of a list: 'is not red or blue'."""
    each, denials = [kind for kind, _ in traits], [denied for _, denied in traits]
    if {*joins} == {"/"} and not any(denials[1:]):
        whole = _slashed([kind.description for kind in each])
        yield Described(opposite(whole) if denials[0] else whole, denies=denials[0])
        return
    words = ["or" if join == "/" else join for join in joins]
    if "," in words:
        if words[-1] != "or":
            return
        words = ["or" if join == "," else join for join in words]
    if "and" in words and sum(is_numeral(kind.description) for kind in each) > 1 + sum(denials):
        return
    plain = [kind.description for kind in each]
    for spread in spreads(each) if {*words} == {"or"} else [plain]:
        parts = [
            Phrasing(opposite(kind), Form.LACKS) if denied else Phrasing(kind, Form.BARE)
            for kind, denied in zip(spread, denials, strict=True)
        ]
        yield from (Described(event, denies=denials[0]) for event in logic.joined(parts, words))


def neither_kind(traits: Sequence[tuple[Described, bool]]) -> Iterator[Described]:
    if not any(denied for _, denied in traits):
        yield Described(opposite(_slashed([kind.description for kind, _ in traits])))


def bracketed(description: Described) -> Event:
    inner = description.description
    return _slashed(inner.parts) if isinstance(inner, Or) else inner
