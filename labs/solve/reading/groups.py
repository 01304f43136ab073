"""'30% of men smoke' is a conditional chance, and '30% of people smoke' is not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from labs.solve.reading.choices import Way
from labs.solve.reading.leaves import Name
from labs.solve.reading.likeness import are_alike, are_contrary, are_opposites
from labs.solve.reading.names import Names, typed_leaves
from labs.solve.reading.renaming import named, renamed, with_owner
from labs.solve.reading.spelling import PERSONS, Words, essence, gist, is_verb, key, listed
from labs.solve.reading.statements import Probability, Whom
from notation.events import Atom, Event, all_of
from notation.grammar.rules import words_of
from notation.grammar.words import singular

Standing = Literal["everyone", "condition", "name"]


def _words(group: Whom) -> Words:
    """Empty for a group with logic in it, which can only be a condition."""
    event = group.event
    return (
        event.meaning.words if isinstance(event, Atom) and isinstance(event.meaning, Name) else ()
    )


def _core(group: Whom) -> Words:
    return key(_words(group)).core


def _is_generic(group: Whom) -> bool:
    nouns = listed("_things") | listed("_anyone") if group.role == "noun" else listed("_places")
    small = {*words_of("_preposition"), "this", "our"}
    return group.role in ("noun", "place") and all(
        singular(word) in nouns | listed("_anyone") or word in small
        for word in essence(_words(group))
    )


def _is_anyone(group: Whom) -> bool:
    return group.role == "noun" and _core(group)[-1] in listed("_anyone")


def _cores(*events: Event | None) -> set[Words]:
    found = typed_leaves(filter(None, events))
    return {key(each.words).core for each in found if isinstance(each, Name)}


def _subject(words: Words) -> str:
    """The noun in 'a student is late'."""
    noun, *rest = essence(words) or [""]
    is_subject = words[0].casefold() in ("a", "an") and rest and is_verb(rest[0])
    return singular(noun) if is_subject and singular(noun) in listed("_things") else ""


@dataclass(frozen=True)
class Groups:
    facts: Sequence[Probability]
    asked: Sequence[Probability]
    names: Names  # Those outside any group.
    way: Way

    def _joined(self, chance: Probability) -> list[Whom]:
        """'Heavy smokers' is one group, unless 'heavy' or 'smokers' is known by itself."""
        groups = list(chance.among)
        for at, (first, noun) in enumerate(pairwise(groups)):
            if (first.role, noun.role) == ("modifier", "noun") and _words(first) and _words(noun):
                both = (*_words(first), *_words(noun))
                is_apart = _is_generic(noun) or any(
                    self.names.knows(_words(g)) for g in (first, noun)
                )
                if self.names.knows(both) or not is_apart:
                    return [*groups[:at], replace(noun, event=named(both)), *groups[at + 2 :]]
        return groups

    def _has(self, chance: Probability, group: Whom) -> bool:
        return _core(group) in map(_core, self._joined(chance))

    def _has_rival(self, group: Whom) -> bool:
        """Whether another noun, or another place, could stand for everyone too."""

        def is_rival(other: Whom, is_fact: bool) -> bool:
            if other.role != group.role or self._narrows(other) or _core(other) == _core(group):
                return False
            is_all_people = is_fact and not other.singular and _core(other)[-1] in PERSONS
            return is_all_people or not _is_anyone(other)

        chances = (*self.facts, *self.asked)
        return any(is_rival(g, c in self.facts) for c in chances for g in self._joined(c))

    def _is_event(self, group: Whom) -> bool:
        """Or so like one, as 'smokers' is like 'smoke', that it cannot be everyone."""
        if self.names.knows(_words(group)):
            return True
        core = _core(group)
        if _is_generic(group) or group.role == "owner":
            return any(are_contrary(core, key(each).core) for each in self.names.known)
        return any(
            are_opposites(core, other) or (are_alike(core, other) and gist(core) >= gist(other))
            for other in (key(each).core for each in self.names.known)
        )

    def _is_one_of_several(self, group: Whom) -> bool:
        """As 'adults' is, where another fact says the same thing of children."""
        said = _cores(*(chance.event for chance in self.facts if self._has(chance, group)))
        for other in self.facts:
            groups = (
                each.event for each in other.among if not (_words(each) and _is_generic(each))
            )
            conditions = _cores(other.given, *groups)
            is_parallel = _cores(other.event) & said and not self._has(other, group)
            if is_parallel and conditions and not conditions & said:
                return True
        return False

    def _is_in_every_share(self, group: Whom) -> bool:
        free = [c for c in self.facts if not c.given and not any(map(self._narrows, c.among))]
        return len(free) > 1 and all(self._has(chance, group) for chance in free)

    def _options(self, group: Whom) -> Sequence[Standing]:
        if self._narrows(group):
            return ["condition"]
        if group.role == "owner":
            return ["name"]
        if _is_anyone(group):
            return ["everyone"]
        is_generic, is_one_of_several = _is_generic(group), self._is_one_of_several(group)
        if is_one_of_several and not is_generic and not group.singular:
            return ["condition"]
        could_be_all = is_generic or self._is_in_every_share(group)
        if could_be_all and not is_one_of_several and not self._has_rival(group):
            return ["everyone"]
        if is_generic:
            return ["everyone", "condition"]
        is_subject = group.singular and group.role == "noun"
        return ["condition", "everyone", "name"] if is_subject else ["condition", "everyone"]

    def _narrows(self, group: Whom) -> bool:
        return group.role in ("clause", "perhaps") or not _words(group) or self._is_event(group)

    def standing(self, group: Whom) -> Standing:
        return self.way.choose((group.role, key(_words(group))), self._options(group))

    @cached_property
    def everyone(self) -> frozenset[str]:
        """The nouns for whoever is picked, which a name may have or not."""
        groups = (g for chance in (*self.facts, *self.asked) for g in self._joined(chance))
        nouns = {
            _core(group)[-1]
            for group in groups
            if group.role == "noun" and self.standing(group) == "everyone" and not _is_anyone(group)
        }
        subjects = {_subject(each.words) for each in self.names.typed if isinstance(each, Name)}
        subjects = {noun for noun in subjects if noun and not self.names.knows((noun,))}
        return frozenset(nouns | subjects if len(nouns | subjects) == 1 else nouns)

    def applied(self, chance: Probability) -> Probability:
        """With only the groups left that point back."""
        event, conditions, back = chance.event, [*filter(None, [chance.given])], []
        groups = self._joined(chance)
        for group in groups:
            if group.event is None:
                back.append(group)
            elif (standing := self.standing(group)) == "condition":
                conditions.insert(len(conditions) - bool(chance.given), group.event)
            elif standing == "name":
                event = with_owner(event, _words(group))
        given = all_of(conditions) if conditions else None
        names = (each.words for each in typed_leaves(conditions) if isinstance(each, Name))
        if any(group.singular for group in groups) or any(
            _subject(w) or PERSONS & {*w[:2]} for w in names
        ):
            event, given = (
                renamed(event, _without_pronoun),
                given and renamed(given, _without_pronoun),
            )
        return Probability(event, given, tuple(back))


def _without_pronoun(name: Name) -> Name:
    """After 'a student', 'she' is that student."""
    is_pronoun = name.words[0].casefold() in ("he", "she") and name.words[1:] and not name.quoted
    return replace(name, words=name.words[1:]) if is_pronoun else name
