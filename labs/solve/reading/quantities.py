"""What the rules for counts, 'only' and lists of named events mean."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from errors import BadInput
from labs.solve.reading.leaves import Counted, Only
from labs.solve.reading.phrases import PRONOUNS, denies_all_of_it, negated
from labs.solve.reading.renaming import borrowing, name_in, renamed, with_words
from labs.solve.reading.spelling import Words, essence, is_verb
from labs.solve.reading.terminals import LETTERS
from notation.events import And, Atom, Event, Not, all_of, atoms, leaves, opposite
from notation.grammar import logic
from notation.grammar.logic import Extent, Form, Phrasing
from notation.grammar.numerals import is_numeral

_SOMETHING = ("it",)  # Stands for the words of a count, beside a denial.


def listed_events(
    quantity: Extent,
    items: Sequence[Event],
    before: Words = (),
    denial: str = "",
    after: Words = (),
    count: int | None = None,
    noun: str = "events",
) -> Iterator[Phrasing]:
    """'At least one of A and B does not occur' says the same thing of each."""
    if denial and not denies_all_of_it(denial, before or _SOMETHING, after):
        return
    if noun != "events":  # As in "of the machines A, B and C".
        items = [renamed(e, lambda name: replace(name, also=((noun, *name.words),))) for e in items]
    each = [with_words(event, after=(*before, *after)) for event in borrowing(items)]
    if denial and quantity.word == "all":
        yield Phrasing(opposite(all_of(each)))
    amount = replace(quantity, among=count or quantity.among)
    yield from logic.count_of(amount, [opposite(event) if denial else event for event in each])


def together(items: Sequence[Event], after: Words, denied: str = "") -> Phrasing:
    event = all_of(with_words(event, after=after) for event in borrowing(items))
    return Phrasing(opposite(event) if denied else event)


def counted(
    quantity: Extent,
    typed: str,
    before: Words = (),
    denial: str = "",
    after: Words = (),
    count: int | None = None,
    of: str = "",
) -> Iterator[Phrasing]:
    """Other rules read 'no rain', 'two heads', the number in 'all three', and a list."""
    is_count = quantity.word != "no" and (quantity.word or of)
    takes_the_number = bool(before) and is_numeral(before[0]) and (of or quantity.word == "all")
    starts_a_list = before[:1] == ("of",) or (
        of and any(re.fullmatch(LETTERS, w) for w in before[:2])
    )
    if not is_count or "other" in before or takes_the_number or starts_a_list:
        return
    if not denial or denies_all_of_it(denial, before or _SOMETHING, after):
        amount = replace(quantity, among=count or quantity.among)
        yield Phrasing(
            Atom("count", Counted(amount, (*before, *after), bool(denial), (*typed.split(),)))
        )


def only(part: Phrasing, typed: str) -> Iterator[Phrasing]:
    """'Only one' is a count."""
    if not ((name := name_in(part.event)) and is_numeral(name.words[0])):
        yield Phrasing(Atom("only", Only((part.event,), (*typed.split(),))), Form.ONLY)


def all_but(items: Sequence[Event]) -> Iterator[Phrasing]:
    names = map(name_in, items)
    if not any(name and is_numeral(name.words[0]) for name in names):
        yield Phrasing(Atom("only", Only(tuple(map(opposite, items)))))


def all_but_some(count: int) -> Phrasing:
    return Phrasing(Atom("count", Counted(logic.amount([count], "exactly"), (), denied=True)))


def _can_lead(words: Words) -> bool:
    """A verb, perhaps with one more word, as in 'goes to'; or a subject that needs no name."""
    return not essence(words) or any(map(is_verb, words[-2:])) or words[-1] in PRONOUNS


def _is_said_of(lead: Words, word: str) -> bool:
    has_subject = not all(map(is_verb, essence(lead)))
    return has_subject and (is_verb(word) or not essence((word,)))


def led(part: Phrasing, lead: Words = (), denial: str = "", more: Words = ()) -> Iterator[Phrasing]:
    """The verb, and any subject, that come before 'both', 'neither', a count or 'only'."""
    words = (*lead, *more)
    if denial and not denies_all_of_it(denial, lead, more or _SOMETHING):
        return
    match part.event:
        case Atom(_, Counted(Extent(word="all"), [first, *_])) if _is_said_of(words, first):
            return  # As in "A and B both occur", which another rule reads.
        case Atom(text, Counted() as count):
            event: Event = Atom(
                text,
                replace(
                    count, about=(*words, *count.about), label=(*words, *count.label), is_led=True
                ),
            )
        case Atom(text, Only(parts, label)):
            each = tuple(with_words(each, words) for each in parts)
            event = Atom(text, Only(each, (*words, *label)))
        case _ if _can_lead(words):
            event = with_words(part.event, words)
        case _:
            return
    yield from negated(Phrasing(event)) if denial else [Phrasing(event, part.form)]


def _only_together(parts: Sequence[Phrasing], event: Event) -> Event:
    """'Only A and B' is these two and no others."""
    marked = [Form.ONLY in part.form for part in parts]
    if not any(marked) or (all(marked) and not isinstance(event, And)):
        return event
    is_denied = any(isinstance(part.event, Not) for part in parts if Form.ONLY in part.form)
    is_denied = is_denied or any(part.form & (Form.DENIES_ALL | Form.DENIES_SOME) for part in parts)
    if is_denied or not isinstance(event, And) or len(event.parts) != len(parts):
        raise BadInput(
            "It is not clear how far 'only' reaches. Say what does not happen, with 'not'."
        )
    happening: list[Event] = []
    for part in event.parts:
        match part:
            case Atom(_, Only(inner)):
                happening += inner
            case _:
                happening.append(part)
    return Atom("only", Only(tuple(borrowing(happening)), apart=event))


def _is_read_elsewhere(part: Phrasing, join: str, following: Phrasing) -> bool:
    """'Both A and B' is no count of some A's, and 'all but C' is not 'all, and C'."""
    count = next(leaves(part.event)).meaning
    if not isinstance(count, Counted):
        return False
    openers = {"and": {"both", "neither"}, "or": {"either", "neither"}}.get(join, set())
    excepts = join == "but" and not count.about and not isinstance(following.event, Not)
    return excepts or bool(openers & {*count.label[:-1]})


def _with_the_last_verb(parts: Sequence[Phrasing]) -> list[Event]:
    """In 'neither A nor B fails', the verb is said of A too."""
    events, last = [part.event for part in parts], parts[-1].event
    name = name_in(last) if isinstance(last, Atom) else None
    if not name or not all(Form.BARE in part.form for part in parts[:-1]):
        return events
    kept = essence(name.words)
    verb = next((kept[at:] for at in range(1, len(kept)) if is_verb(kept[at])), ())
    is_subject = not is_verb(kept[0]) and not any(is_verb(a) for e in events[:-1] for a in atoms(e))
    return [*(with_words(e, after=verb) for e in events[:-1]), last] if is_subject else events


def joined(
    parts: Sequence[Phrasing], joins: Sequence[str] = (), paired: bool = False
) -> Iterator[Event]:
    if not any(map(_is_read_elsewhere, parts, joins, parts[1:])):
        events = borrowing(_with_the_last_verb(parts) if paired else [part.event for part in parts])
        shared = [replace(part, event=event) for part, event in zip(parts, events, strict=True)]
        yield from (_only_together(parts, event) for event in logic.joined(shared, joins))
