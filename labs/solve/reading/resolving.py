"""Give every entry of a problem one reading, in which each atom is the name of an event."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from errors import BadInput, quoted
from labs.solve.reading.choices import Way
from labs.solve.reading.counts import UnlistedCounts
from labs.solve.reading.groups import Groups
from labs.solve.reading.leaves import Counted, Letters, Name, Only
from labs.solve.reading.names import Names, typed_leaves
from labs.solve.reading.pointing import EarlierFacts, both
from labs.solve.reading.spelling import Words, gist
from labs.solve.reading.statements import (
    Asked,
    Comparison,
    Probability,
    Statement,
    Structure,
    chances_in,
    events_in,
    listing,
    mapped,
)
from notation.events import Atom, Event, Or, atoms, leaves, opposite, substituted

Entry = Sequence[Statement | Asked]  # The question is the last entry, and may be empty.
_APART = ("exclusive", "partition")


def _chances(entries: Sequence[Entry], kind: type = object) -> list[Probability]:
    statements = (each for entry in entries for each in entry if isinstance(each, kind))
    return [chance for each in statements for chance in chances_in(each)]


def _names(entries: Sequence[Entry], everyone: frozenset[str] = frozenset()) -> Names:
    statements = [each for entry in entries for each in entry]
    lists = [s.events for s in statements if isinstance(s, Structure) and s.kind in _APART]
    listed = typed_leaves(event for events in lists if events[2:] for event in events)
    typed = typed_leaves(event for each in statements for event in events_in(each))
    return Names([*typed], [*listed], everyone)


def _conditions_perhaps(entry: Entry) -> list[Words]:
    groups = (g for chance in _chances([entry]) for g in chance.among if g.role == "perhaps")
    found = typed_leaves(group.event for group in groups if group.event)
    return [each.words if isinstance(each, Name) else ("",) for each in found]


def _likeliest(at: int, readings: Sequence[Sequence[Entry]]) -> Sequence[Entry]:
    """A^C is 'not A', unless C is an event. No reading is kept that only adds unknown names."""
    if not readings[at][1:]:
        return readings[at]
    others = _names([each[0] for place, each in enumerate(readings) if place != at])
    doubtful = {entry: _conditions_perhaps(entry) for entry in readings[at]}
    gists = [gist(others.key(words).core) for words in others.known]
    kept = [
        e for e, names in doubtful.items() if all(gist(others.key(n).core) in gists for n in names)
    ]
    if any(doubtful[entry] for entry in kept):
        return sorted(kept, key=lambda entry: not doubtful[entry])
    clear = _names([first for first, *others in readings if not others])

    def unknown(entry: Entry) -> set[object]:
        names = (each.words for each in _names([entry]).typed if isinstance(each, Name))
        return {clear.key(words) for words in names if not clear.knows(words)}

    added = {entry: unknown(entry) for entry in kept or readings[at]}
    return [entry for entry in added if not any(less < added[entry] for less in added.values())]


@dataclass
class _Resolver:
    entries: Sequence[Entry]
    names: Names
    way: Way
    earlier: EarlierFacts

    def _named(self, leaf: Atom) -> Event:
        if isinstance(leaf.meaning, Letters):
            return self.names.of_letters(leaf.meaning, self.way)
        assert isinstance(leaf.meaning, Name)
        return self.names.of_name(leaf.meaning, self.way)

    def _plain(self, *events: Event | None) -> list[str]:
        """The events that these name outside their counts."""
        every = (leaf for event in filter(None, events) for leaf in leaves(event))
        named = (self._named(leaf) for leaf in every if isinstance(leaf.meaning, Name | Letters))
        return [name for event in named for name in atoms(event)]

    @cached_property
    def _counts(self) -> UnlistedCounts:
        facts = _chances(self.entries[:-1], Comparison)
        events = self._plain(*(e for c in _chances(self.entries) for e in (c.event, c.given)))
        alone = (part for only in self.names.typed if isinstance(only, Only) for part in only.parts)
        events += [name for name in self._plain(*alone) if not name.islower()]
        typed = typed_leaves(e for c in facts for e in (c.event, c.given) if e)
        return UnlistedCounts(
            self.names,
            self.way,
            events=list(dict.fromkeys(events)),
            conditions=self._plain(*(chance.given for chance in facts)),
            free=self._plain(*(chance.event for chance in facts if not chance.given)),
            labels={each.label for each in typed if isinstance(each, Counted)},
        )

    def _event(self, event: Event, beside: Event | None) -> Event:
        """`beside` is what stands on the other side of the bar."""

        def meaning(leaf: Atom) -> Event:
            if isinstance(leaf.meaning, Counted):
                return self._counts.counted(leaf.meaning, self._plain(beside))
            if isinstance(leaf.meaning, Only):
                inner = partial(self._event, beside=beside)
                return self._counts.only(leaf.meaning, self._plain(beside), inner)
            return self._named(leaf)

        return substituted(event, meaning)

    def _chance(self, chance: Probability) -> Probability:
        given = chance.given and self._event(chance.given, chance.event)
        for group in chance.among:
            given = both(self.earlier.meant_by(group.role), given)
        event = self._event(chance.event, chance.given)
        # "Is positive" and "tests positive" are one name, but no one means that to be certain.
        if given and chance.given and len({*atoms(event), *atoms(given)}) == 1:
            typed = typed_leaves([chance.event, chance.given])
            if len({each.words for each in typed if isinstance(each, Name)}) > 1:
                raise BadInput(
                    f"The lab reads both sides of that condition as {quoted(atoms(event)[0])}."
                    " Give the two events different names."
                )
        return Probability(event, given)

    def _same(self, first: Event, second: Event) -> Structure:
        """S is the sample space, unless something else is said of it."""
        uses = sum(isinstance(each, Name) and each.words == ("S",) for each in self.names.typed)
        everything = [Atom("Ω"), *[Atom("S")] * (uses == 1)]
        for whole, other in ((first, second), (second, first)):
            if whole in everything and isinstance(other, Or):
                return Structure("exhaustive", listing(other.parts))
        return Structure("partition", listing((first, opposite(second))))

    def _structure(self, fact: Structure) -> Structure:
        events, given = fact.events, fact.chance.given
        if fact.kind == "conditional":
            if not given:
                raise BadInput("Give the condition, as in 'A and B are independent given C'.")
            fact = replace(fact, kind="independent")
        if given and fact.kind != "independent":
            raise BadInput("That fact cannot have a condition. Write it like P(A and B | C) = 0.")
        if fact.kind == "rest":
            return Structure("partition", listing((*self.earlier.before_the_rest(), *events)))
        if fact.kind == "same":
            return self._same(*events)
        if not events:
            stated = _chances(self.entries[:-1])
            names = self._plain(*(e for chance in stated for e in (chance.event, chance.given)))
            conditions = atoms(given) if given else []
            events = tuple(Atom(name) for name in dict.fromkeys(names) if name not in conditions)
        if len(events) < 2:
            raise BadInput("Say which events are meant, as in 'A and B are independent'.")
        return Structure(fact.kind, listing(events, given))

    def statement(self, typed: Statement | Asked) -> Statement | Asked:
        statement = mapped(typed, self._chance)
        if isinstance(statement, Structure):
            return self._structure(statement)
        if len(chances := chances_in(statement)) == 1:
            self.earlier.chances += chances
            self.earlier.last_pointed = any(g.role != "unsaid" for g in chances_in(typed)[0].among)
        return statement


def resolved(readings: Sequence[Sequence[Entry]], way: Way) -> list[Entry]:
    """From every reading of each entry, and a way through the choices."""
    entries = [way.choose(("entry", at), _likeliest(at, readings)) for at in range(len(readings))]
    structures = [chance for chance in _chances(entries[:-1], Structure) if chance.among]
    facts = [*_chances(entries[:-1], Comparison), *structures]
    groups = Groups(facts, _chances(entries[-1:]), _names(entries), way)
    entries = [tuple(mapped(each, groups.applied) for each in entry) for entry in entries]
    resolver = _Resolver(entries, _names(entries, groups.everyone), way, EarlierFacts(way))
    return [tuple(map(resolver.statement, entry)) for entry in entries]
