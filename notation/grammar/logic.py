"""What the rules of logic and amounts mean. Each public function is an action of the grammar."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import TypeVar

from errors import BadInput
from model.whole_numbers import Between
from notation.events import Count, Event, Not, Or, all_of, any_of, opposite

T = TypeVar("T")


class Form(Flag):
    """How a part was put. It tells what the words round it can be about."""

    PLAIN = 0
    SYMBOLS = auto()  # Letters or brackets, which signs such as + and ^ can join.
    BARE = auto()  # No more than a name or a kind: "a cat".
    CLAUSE = auto()  # It has a verb of its own, so nothing before it reaches into it.
    LACKS = auto()  # "has no dog", where the denial goes on to a bare "or cat".
    DENIES = auto()  # "no dog", where it may.
    DENIES_ALL = auto()  # "do not occur", which is also said of the bare parts before it.
    DENIES_SOME = auto()  # "will not occur", which may be.
    DENIES_EITHER = auto()  # "does not occur", which may be after an "or".
    DESCRIBES = auto()  # "first is red", where a bare "or blue" is about the same draw.
    ONLY = auto()


@dataclass(frozen=True)
class Phrasing:
    event: Event
    form: Form = Form.PLAIN


@dataclass(frozen=True)
class Extent:
    """How many. `word` is how it was put: 'all', 'both', 'at least', or empty for a bare number."""

    ranges: tuple[Between, ...]
    word: str = ""
    among: int | None = None  # As in "both" and "all three".

    def of(self, total: int) -> tuple[Between, ...]:
        return self.ranges or (Between(total, total),)


def amount(counts: Sequence[int | str], bound: str = "") -> Extent:
    def bounded(count: int) -> Between:
        return {
            "at least": Between(count),
            "at most": Between(0, count),
            "more than": Between(count + 1),
            "fewer than": Between(0, count - 1),
        }.get(bound, Between(count, count))

    return Extent(tuple(bounded(int(count)) for count in counts), bound)


def between(low: int, high: int) -> Extent:
    return Extent((Between(*sorted((low, high))),), "between")


def quantity(word: str, count: int | None = None) -> Extent:
    if word in ("all", "every", "each", "both"):
        return Extent((), "all", 2 if word == "both" else count)
    return Extent((Between(0, 0) if word in ("no", "none", "neither") else Between(1),), word)


def count_of(quantity: Extent, events: Sequence[Event]) -> Iterator[Phrasing]:
    if quantity.among not in (None, len(events)):
        raise BadInput(f"That speaks of {quantity.among} events, but lists {len(events)}.")
    ranges = quantity.of(len(events))
    simpler: dict[tuple[Between, ...], Event] = {
        (Between(0, 0),): all_of(map(opposite, events)),
        (Between(1),): any_of(events),
        (Between(len(events), len(events)),): all_of(events),
    }
    yield Phrasing(simpler.get(ranges, Count(tuple(events), ranges)))
    if not quantity.word and ranges == (Between(1, 1),):  # "One of them" may mean at least one.
        yield Phrasing(any_of(events))


def grouped(event: Event) -> Phrasing:
    return Phrasing(event, Form.SYMBOLS)


def primed(part: Phrasing, primes: Sequence[str] = ()) -> Phrasing:
    is_symbols = Form.SYMBOLS in part.form
    flipped = Phrasing(opposite(part.event), part.form if is_symbols else Form.PLAIN)
    return flipped if len(primes) % 2 else part


def negated(part: Phrasing) -> Phrasing:
    return Phrasing(opposite(part.event), part.form & Form.BARE)


def signed(part: Phrasing) -> Phrasing:
    return Phrasing(opposite(part.event), part.form & Form.SYMBOLS)


def complement_of(part: Phrasing) -> Phrasing:
    """It may be of all that follows, as in 'the complement of A union B'."""
    is_closed = Form.BARE not in part.form and Form.SYMBOLS in part.form
    return Phrasing(opposite(part.event), Form.SYMBOLS if is_closed else Form.DENIES | Form.LACKS)


def runs_between(parts: Sequence[T], joins: Sequence[str], loosest: str) -> list[list[T]]:
    runs = [[parts[0]]]
    for join, part in zip(joins, parts[1:], strict=True):
        if join == loosest:
            runs.append([])
        runs[-1].append(part)
    return runs


def _without_commas(joins: Sequence[str]) -> Iterator[list[str]]:
    """A comma means 'and'. In a list that ends in 'or', it may mean that too."""
    if "," in joins and "or" in joins[joins.index(",") :]:
        yield ["or" if join == "," else join for join in joins]
    yield ["and" if join == "," else join for join in joins]


def groupings(parts: Sequence[Event], joins: Sequence[str]) -> Iterator[Event]:
    """Where 'and' and 'or' are mixed, either may be applied first."""
    if "xor" in joins:
        if joins[1:]:
            raise BadInput("Put brackets round the two events that 'xor' joins.")
        yield Count(tuple(parts), (Between(1, 1),))
        return
    for words in _without_commas(joins):
        plain = ["and" if join == "but" else join for join in words]
        # In "A or B but not C" and in "A, B or C", only one grouping is natural.
        is_afterthought = "but" in words and "or" not in words[words.index("but") :]
        if not is_afterthought and "," not in joins[:1]:
            yield any_of(map(all_of, runs_between(parts, plain, "or")))
        yield all_of(map(any_of, runs_between(parts, plain, "and")))


def _in_words(
    parts: Sequence[Phrasing], joins: Sequence[str]
) -> tuple[list[Phrasing], list[str]] | None:
    """None where a sign of arithmetic stands between words."""
    meant = {"^": "and", "*": "and", ".": "and", "+": "or", "-": "and", "without": "and"}
    parts = list(parts)
    for at, join in enumerate(joins):
        if (
            len(join) == 1
            and join != ","
            and not (parts[at].form & parts[at + 1].form & Form.SYMBOLS)
        ):
            return None
        if join == "without" and isinstance(parts[at].event, Not):
            return None  # "Never A without B" denies the two together.
        is_denied = isinstance(parts[at + 1].event, Not) and joins[at + 1 : at + 2] == ("or",)
        if join in ("and", "but") and is_denied:  # As in "A but not B or C".
            parts[at + 1] = Phrasing(parts[at + 1].event, parts[at + 1].form | Form.DENIES)
        if join in ("-", "without"):
            goes_on = joins[at + 1 : at + 2] == ("and",)  # As in "A without B and C".
            form = Form.LACKS if goes_on else Form.DENIES
            parts[at + 1] = Phrasing(opposite(parts[at + 1].event), form)
    return parts, [meant.get(join, join) for join in joins]


def _reaches(
    parts: Sequence[Phrasing], joins: Sequence[str]
) -> Iterator[tuple[list[Event], list[str]]]:
    """Each way in which the denials can reach the parts beside them."""
    events = [part.event for part in parts]

    def merged(start: int, end: int, event: Event) -> Iterator[tuple[list[Event], list[str]]]:
        shorter = [*parts[:start], Phrasing(event, Form.CLAUSE), *parts[end:]]
        return _reaches(shorter, [*joins[:start], *joins[end - 1 :]])

    for at, part in enumerate(parts):
        end = start = at
        while part.form & (Form.LACKS | Form.DENIES) and _goes_on(parts, joins, at, end):
            end += 1
        if end > at:
            within = [opposite(events[at]), *events[at + 1 : end + 1]]
            is_list = joins[end - 1] == "or"
            yield from merged(at, end + 1, opposite((any_of if is_list else all_of)(within)))
            all_bare = all(Form.BARE in each.form for each in parts[at + 1 : end + 1])
            if not is_list and Form.DENIES not in part.form:  # "Not on Monday and Tuesday".
                yield from merged(at, end + 1, all_of(map(opposite, within)))
            if not (is_list and all_bare) or Form.DENIES in part.form:
                yield from merged(at, at + 1, part.event)
            return
        follows_or = at and joins[at - 1] == "or" and Form.DENIES_EITHER in part.form
        shared = follows_or or part.form & (Form.DENIES_ALL | Form.DENIES_SOME)
        while shared and start and Form.BARE in parts[start - 1].form and joins[start - 1] != "but":
            start -= 1
        if start < at:
            within = [*events[start:at], opposite(events[at])]
            yield from merged(start, at + 1, all_of(map(opposite, within)))
            yield from merged(start, at + 1, opposite(all_of(within)))
            if Form.DENIES_SOME in part.form or joins[at - 1] == "or":
                yield from merged(at, at + 1, part.event)
            return
    yield events, list(joins)


def _goes_on(parts: Sequence[Phrasing], joins: Sequence[str], start: int, end: int) -> bool:
    """Whether a denial that has come as far as `end` can take in one more part."""
    if end == len(joins) or parts[end + 1].form & ~(Form.BARE | Form.SYMBOLS):
        return False
    if end > start and joins[end - 1] not in (",", joins[end]):
        return False
    if joins[end] == ",":
        return "or" in joins[end:]
    return joins[end] == "or" or (joins[end] == "and" and Form.LACKS in parts[start].form)


def joined(parts: Sequence[Phrasing], joins: Sequence[str] = ()) -> Iterator[Event]:
    if worded := _in_words(parts, joins):
        for events, rest in _reaches(*worded):
            yield from groupings(events, rest)


def _pair(joined: Event) -> tuple[Event, ...]:
    return joined.parts if isinstance(joined, Or) and len(joined.parts) == 2 else ()


def not_both(joined: Event) -> Iterator[Event]:
    if pair := _pair(joined):
        yield Count(pair, (Between(1, 1),))


def or_both(joined: Event) -> Iterator[Event]:
    if _pair(joined):
        yield joined


def paired_by(join: Callable[..., Iterator[Event]]) -> dict[str, Callable[..., object]]:
    """The actions for 'both', 'either' and 'neither', given a lab's own way to join parts."""

    def all_joined(word: str, parts: Sequence[Phrasing]) -> Iterator[Phrasing]:
        return (Phrasing(event) for event in join(parts, (word,) * (len(parts) - 1), paired=True))

    def neither(parts: Sequence[Phrasing]) -> Iterator[Phrasing]:
        for either in all_joined("or", parts):
            each = either.event.parts if isinstance(either.event, Or) else [either.event]
            yield Phrasing(all_of(map(opposite, each)))

    return {
        "joined": join,
        "both": lambda parts: all_joined("and", parts),
        "either": lambda parts: all_joined("or", parts),
        "neither": neither,
    }
