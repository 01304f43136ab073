"""What the rules for whom a chance is about mean: 'of the men who smoke', 'a defective item'."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from labs.solve.reading.renaming import name_in, named
from labs.solve.reading.spelling import Words, essence, is_aux, is_verb, key, listed
from labs.solve.reading.statements import Probability, Role, Whom
from notation.events import Event, leaves, opposite
from notation.grammar.words import is_plural, singular

Whole = tuple[Whom, ...]


def _noun_of(whole: Whole) -> str:
    names = (name_in(group.event) for group in whole if group.role == "noun" and group.event)
    return next((name.words[-1] for name in names if name), "")


def _first_words(event: Event) -> Words:
    name = name_in(next(leaves(event)))
    return name.words if name and not name.quoted else ()


def is_a_sentence(whole: Whole, predicate: Event, of_many: bool = False) -> bool:
    """'Online orders arrive late' does not say that 'online' orders anything."""
    noun, words = _noun_of(whole), _first_words(predicate)
    if of_many:
        return is_plural(noun) and not is_plural(words[0] if words else noun)
    is_subject = is_plural(noun) or singular(noun) in listed("_things") | listed("_anyone")
    return not noun or is_subject or any(map(is_aux, words[:1]))


def predicate(event: Event) -> Iterator[Event]:
    """One that has a second verb has taken in the end of its subject: 'tested have flu'."""
    words = [word.casefold() for word in _first_words(event)]
    for before, word in pairwise(words):
        is_second = is_aux(word) and not is_aux(before) and before != "to" and essence((before,))
        is_participle = before == words[0] and (before.endswith("ed") or before == "made")
        if is_second or (
            is_participle
            and (word == "by" or (is_verb(word) and singular(before) in listed("_places")))
        ):
            return
    yield event


def chance(event: Event, condition: Event | None = None, whole: Whole = ()) -> Probability:
    return Probability(event, condition, whole)


def whole(
    noun: str = "",
    modifiers: Words = (),
    denied: str = "",
    non: str = "",
    qualifiers: Sequence[Whom] = (),
) -> Iterator[Whole]:
    if any(map(is_plural, modifiers[-1:])) and not modifiers[-1].endswith("'s") and is_verb(noun):
        return
    words = [*modifiers, noun]
    if {*map(singular, words)} <= listed("_places") - listed("_anyone") and not denied and not non:
        yield Whom("place", named(words)), *qualifiers
        return
    groups = []
    if modifiers:
        event = named([word.removesuffix("'s") for word in modifiers])
        groups.append(Whom("modifier", opposite(event) if denied else event))
    if noun:
        groups.append(Whom("noun", opposite(named([noun])) if non else named([noun])))
    yield (*groups, *qualifiers)


def someone(whole: Whole) -> Iterator[Whole]:
    if (noun := _noun_of(whole)) and not is_plural(noun):
        yield tuple(replace(group, singular=True) for group in whole)


def owner(words: Words) -> Iterator[Whole]:
    """'Smokers have a chance' is about a group, and 'James has a chance' is not."""
    *modifiers, noun = essence(words) or words
    is_a_group = is_plural(noun) and (noun.islower() or noun.endswith(("ers", "men", "ents")))
    if is_a_group and not any(map(is_aux, words)):
        yield from whole(noun, tuple(modifiers))
    else:
        yield (Whom("owner", named(words)),)


def pointing_back(back: str, noun: str = "") -> Whole:
    roles: dict[str, Role] = {
        "those": "those",
        "these": "those",
        "them": "them",
        "otherwise": "otherwise",
    }
    role = roles.get(back, "rest")
    return Whom(role), *([Whom("noun", named([noun]))] if noun else [])


def qualifier(event: Event) -> Whom:
    return Whom("clause", event)


def lacking(event: Event) -> Whom:
    return Whom("clause", opposite(event))


def placed(placed: Words, denied: str = "") -> Iterator[Whom]:
    if key(placed).core:
        yield Whom("place", opposite(named(placed)) if denied else named(placed))
