"""Counts that list no events: 'exactly one', 'both pass', 'only A'."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from errors import BadInput, quoted
from labs.solve.reading.choices import Way
from labs.solve.reading.leaves import Counted, Only
from labs.solve.reading.likeness import core_of, is_negative
from labs.solve.reading.names import Names
from labs.solve.reading.renaming import name_in
from labs.solve.reading.spelling import Words, gist, is_aux, is_symbol, is_verb
from notation.events import Atom, Event, Not, all_of, atoms, leaves, opposite
from notation.grammar import logic


@dataclass(frozen=True)
class UnlistedCounts:
    names: Names
    way: Way
    events: Sequence[str]  # All that the problem names outside its counts.
    conditions: Collection[str]  # Those that some fact takes as a condition.
    free: Collection[str]  # Those that some fact gives with no condition.
    labels: Collection[Words]  # Of the counts in the facts.

    def _pools(self, beside: Collection[str], kept: Collection[str] = ()) -> list[list[str]]:
        """A condition, as 'male' is in P(exactly one | male), may be none of those counted."""
        if not self.conditions and all(map(is_symbol, self.events)):
            return [[*self.events]]
        others = [name for name in self.events if name not in beside or name in kept]
        if len(others) > 1 and others != self.events:
            is_apart = all(n in self.conditions for n in beside) and not {*others} & {*self.free}
            return [others] if is_apart else [others, [*self.events]]
        signs = [name for name in self.events if name not in self.conditions or name in kept]
        are_signs = len(signs) > 1 and not {*signs} & {*self.free}
        return [signs, [*self.events]] if are_signs else [[*self.events]]

    def _sharing(self, wanted: Collection[str], verb: Words) -> list[str]:
        """The events whose names have these words or, with no words, this verb."""
        found = []
        for words in self.names.known:
            core, own_verb = self.names.key(words)
            if {*wanted} <= gist(core) if wanted else verb and own_verb == verb:
                found += atoms(self.names.event(words))
        return [name for name in dict.fromkeys(found) if name in self.events and name[0] != '"']

    def counted(self, count: Counted, beside: Collection[str]) -> Event:
        def counting(pool: Sequence[str], denied: bool = count.denied) -> list[Event]:
            if len(pool) < 2 or count.amount.among not in (None, len(pool)):
                return []
            events = [opposite(Atom(name)) if denied else Atom(name) for name in pool]
            return [part.event for part in logic.count_of(count.amount, events)]

        is_measure = any(sign in word for word in count.label for sign in "<>")
        if is_measure or self.names.is_labelled(count):
            return self.names.event(count.label)
        (*core, _), verb = self.names.key((*count.about, "_"))
        wanted = gist(tuple(core))
        used = wanted & {w for words in self.names.known for w in gist(self.names.key(words).core)}
        sharing = counting(self._sharing(used, verb))
        readings = sharing or [event for pool in self._pools(beside) for event in counting(pool)]
        if wanted and not (sharing and used == wanted):
            # Words that no name has may make it a name: "both girls", "has at least one child".
            has_verb = verb or any(is_verb(word) and not is_aux(word) for word in count.about)
            is_name = not sharing and not has_verb and count.label in self.labels
            if not sharing and (
                has_verb or is_negative(wanted)
            ):  # "Both fail" may be that neither happens.
                contrary = [
                    e for pool in self._pools(beside) for e in counting(pool, not count.denied)
                ]
                of_names = {word for name in self.events for word in gist(core_of(name))}
                is_contrary = is_negative(wanted) != is_negative(of_names)
                readings = [*contrary, *readings] if is_contrary else [*readings, *contrary]
            readings = [*([] if is_name else readings), self.names.event(count.label)]
        if not readings:
            typed = quoted(" ".join(count.label))
            raise BadInput(f"Say which events {typed} is about, as in 'both A and B'.")
        return self.way.choose((count, *beside), readings)

    def _is_name(self, only: Only) -> bool:
        """As 'only child' is, where the problem has no event called 'child'."""
        if not only.label or not (name := name_in(only.parts[0])):
            return False
        is_event = atoms(self.names.event(name.words))[0] in self.events
        return self.names.is_labelled(only) or (name.words[0].islower() and not is_event)

    def only(self, only: Only, beside: Collection[str], meaning: Callable[[Event], Event]) -> Event:
        if self._is_name(only):
            return self.names.event(only.label)
        inner = (leaf.meaning for leaf in leaves(only.apart)) if only.apart else ()
        if only.apart and any(isinstance(each, Only) and self._is_name(each) for each in inner):
            return meaning(only.apart)
        parts = [meaning(part) for part in only.parts]
        said = atoms(all_of(parts))
        # "Only A fails to happen" is that the others do.
        rest = (lambda event: event) if all(isinstance(p, Not) for p in only.parts) else opposite
        readings = [
            all_of([*parts, *(rest(Atom(name)) for name in pool if name not in said)])
            for pool in self._pools(beside, said)
        ]
        return self.way.choose((only, *beside), readings)
