"""One reading of a whole problem, as the model's facts and question."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from errors import BadInput
from labs.solve.reading.choices import Way, every_way
from labs.solve.reading.language import read_fact, read_question
from labs.solve.reading.leaves import Name
from labs.solve.reading.likeness import Merges, core_of, possible_merges
from labs.solve.reading.meanings import Meanings
from labs.solve.reading.named_events import MOST_EVENTS, NamedEvents
from labs.solve.reading.names import typed_leaves
from labs.solve.reading.resolving import Entry, resolved
from labs.solve.reading.spelling import Words, key
from labs.solve.reading.statements import (
    Asked,
    Probability,
    Statement,
    Structure,
    events_in,
    mapped,
    written,
)
from model.solver.answers import Question
from model.solver.facts import Fact
from notation.events import Event, atoms, substituted
from work.reporting import report


@dataclass(frozen=True)
class ReadProblem:
    statements: Sequence[Entry]  # What each entry says. The question is last, and may be empty.
    in_quotes: Collection[Words] = ()  # The names that were typed so.

    @cached_property
    def read_as(self) -> list[str]:
        return [", ".join(map(written, entry)) for entry in self.statements]

    @cached_property
    def _names_by_entry(self) -> list[list[str]]:
        return [
            [n for s in entry for e in events_in(s) for n in atoms(e)] for entry in self.statements
        ]

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name for entry in self._names_by_entry for name in entry))

    def with_names(self, meanings: Merges) -> "ReadProblem":
        def changed(event: Event) -> Event:
            return substituted(event, lambda leaf: meanings.get(leaf.text, leaf))

        def chance(old: Probability) -> Probability:
            return Probability(changed(old.event), old.given and changed(old.given))

        statements = [[mapped(each, chance) for each in entry] for entry in self.statements]
        return ReadProblem(statements, self.in_quotes)

    @property
    def is_too_large(self) -> bool:
        return len(self.names) > MOST_EVENTS

    def merges(self) -> list[Merges]:
        loose = [name for name in self.names if core_of(name) not in self.in_quotes]
        return possible_merges(loose, self._names_by_entry)

    def _refuse_unrelated_values(self) -> None:
        """X > 3 and X > 5 are only names here. An answer that forgot their link would mislead."""
        structures = (s for entry in self.statements for s in entry if isinstance(s, Structure))
        related = {
            n for s in structures if s.kind != "independent" for e in s.events for n in atoms(e)
        }
        firsts: dict[str, str] = {}
        for name in self.names:
            variable, *value = re.split(r" ?[<>=]", name)
            first = firsts.setdefault(variable, name) if value else name
            if first != name and not {first, name} <= related:
                raise BadInput(
                    f"The lab reads {first} and {name} only as names. Say how they are related, as"
                    " in 'A implies B' or 'A and B are exclusive'."
                )

    @cached_property
    def events(self) -> NamedEvents:
        self._refuse_unrelated_values()
        typed = [event for entry in self.statements for each in entry for event in events_in(each)]
        return NamedEvents(self.names, typed)

    @property
    def _stated(self) -> Sequence[Sequence[Statement]]:
        return cast(Sequence[Sequence[Statement]], self.statements[:-1])

    @cached_property
    def _meanings(self) -> Meanings:
        return Meanings(self.events, [each for entry in self._stated for each in entry])

    @cached_property
    def entries(self) -> list[list[Fact]]:
        return [[self._meanings.fact(each) for each in entry] for entry in self._stated]

    @cached_property
    def question(self) -> Question | None:
        return next(map(self._meanings.question, cast(Sequence[Asked], self.statements[-1])), None)

    @property
    def facts(self) -> list[Fact]:
        return [fact for entry in self.entries for fact in entry]

    @property
    def only_asked(self) -> list[str]:
        """The names that the question has, and no fact."""
        *told, asked = self._names_by_entry
        known = {name for entry in told for name in entry}
        return [name for name in dict.fromkeys(asked) if name not in known] if known else []

    def entry_of(self, number: int) -> int:
        """Where one of `facts` was typed. After the last of them comes the question."""
        places = [at for at, entry in enumerate(self.entries) for _ in entry]
        return [*places, len(self.entries)][number]


def readings_of(given: Sequence[str], find: str) -> Iterator[ReadProblem | BadInput]:
    """Each way to read a problem, or why that way comes to nothing. The likeliest is first."""
    readings: list[Sequence[Entry]] = []
    for at, text in enumerate(given):
        report("Reading the facts", at / len(given))
        readings.append(read_fact(text))
    readings.append(read_question(find) if find else [()])
    events = (e for each in readings for s in each[0] for e in events_in(s))
    in_quotes = {
        key(n.words).core for n in typed_leaves(events) if isinstance(n, Name) and n.quoted
    }

    def attempt(way: Way) -> ReadProblem | BadInput:
        try:
            return ReadProblem(resolved(readings, way), in_quotes)
        except BadInput as fault:
            return fault

    return every_way(attempt)
