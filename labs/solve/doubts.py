"""Solve every reading of a problem. If they do not agree, ask which is meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from errors import BadInput, Doubt, Reading, quoted
from labs.solve.reading.language import read_fact
from labs.solve.reading.likeness import Merges, are_contrary, core_of
from labs.solve.reading.problem import ReadProblem, readings_of
from labs.solve.solution import Solution, refuse_unread_words, solved
from model.solver.answers import Determined
from notation.events import Atom, Not, atoms, in_words
from notation.grammar.entries import doubt

MOST_TRIED = 16
MOST_CHOICES = 6
MOST_FACTS_COMPARED = 20  # With more, solving each reading would be slow, so the lab just asks.


@dataclass(frozen=True)
class _Attempt:
    reading: ReadProblem
    merges: Merges = field(default_factory=dict)  # Names that it takes to be one.
    solution: Solution | None = None

    @property
    def is_determined(self) -> bool:
        return bool(self.solution and isinstance(self.solution.answer, Determined))

    @property
    def outcome(self) -> object:
        if self.solution and self.solution.answer:
            return self.solution.answer
        return self.reading.with_names(self.merges).read_as

    @property
    def only_opposes(self) -> bool:
        """'Women' may be 'not men'. The lab offers that as a partition, and does not ask."""
        asked = self.reading.only_asked  # There the range would be no answer at all.
        return all(
            name not in asked
            and isinstance(event, Not)
            and are_contrary(core_of(name), core_of(atoms(event)[0]))
            for name, event in self.merges.items()
        )


@dataclass
class _Search:
    typed: Sequence[str]  # The facts, and then the question.
    readings: Sequence[ReadProblem]
    faults: list[BadInput]

    def _attempt(self, reading: ReadProblem, merges: Merges) -> Iterator[_Attempt]:
        """Nothing, if it makes the facts contradict each other."""
        problem = reading.with_names(merges) if merges else reading
        is_slow = len(self.typed) > MOST_FACTS_COMPARED and (merges or self.readings[1:])
        if is_slow or problem.is_too_large:
            yield _Attempt(reading, merges)
            return
        try:
            yield _Attempt(reading, merges, solved(self.typed, problem))
        except BadInput as fault:
            self.faults.append(fault)

    def _attempts(self) -> Iterator[_Attempt]:
        """Like names are tried as one only where the answer is left open."""
        for reading in self.readings:
            for as_typed in self._attempt(reading, {}):
                yield as_typed
                if reading.is_too_large or (self.typed[-1] and not as_typed.is_determined):
                    for merges in reading.merges()[: MOST_TRIED // len(self.readings)]:
                        yield from self._attempt(reading, merges)

    def choices(self) -> list[_Attempt]:
        """One for each outcome. Those with an answer come first; what was typed comes last."""
        attempts = sorted(self._attempts(), key=lambda each: len(each.merges))
        answered = [each for each in attempts if each.is_determined]
        merged = [] if answered else [each for each in attempts if each.merges]
        found: list[_Attempt] = []
        as_typed = [each for each in attempts if not each.merges and not each.is_determined]
        for each in (*answered, *as_typed, *merged):
            if each.outcome not in (other.outcome for other in found):
                found.append(each)
        found.sort(key=lambda each: not each.is_determined and not each.merges)
        return [*found[:-1][: MOST_CHOICES - 1], *found[-1:]]

    def _unclear(self, readings: Sequence[ReadProblem]) -> list[int]:
        places = range(len(self.typed))
        return [at for at in places if len({each.read_as[at] for each in readings}) > 1]

    def _choice(self, attempt: _Attempt, doubted: Sequence[str]) -> Reading:
        """The entries that it settles are put in symbols, with the student's own names."""
        kept = [name for name in doubted if name not in attempt.merges]
        in_quotes = {name: Atom('"' + name.strip('"') + '"') for name in kept}
        settled = attempt.reading.with_names({**attempt.merges, **in_quotes}).read_as
        unclear = self._unclear(self.readings)
        *given, find = (
            settled[at] if at in unclear or settled[at] != attempt.reading.read_as[at] else entry
            for at, entry in enumerate(self.typed)
        )
        same = [f"'{name}' is '{in_words(event)}'" for name, event in attempt.merges.items()]
        apart = [f"'{name}' is an event of its own" for name in kept]
        label = "; ".join([*same, *apart, *(settled[at] for at in unclear)])
        return Reading(label, {"given": given, "find": find})

    def doubt(self, choices: Sequence[_Attempt]) -> Doubt:
        doubted = {name: event for each in choices[::-1] for name, event in each.merges.items()}
        readings = [self._choice(each, [*doubted]) for each in choices]
        if not doubted:
            return doubt(self.typed[self._unclear([each.reading for each in choices])[0]], readings)
        name, event = next(iter(doubted.items()))
        question = f"Is {quoted(name)} the same event as {quoted(in_words(event))}?"
        repair = "Use one name for each event, or put it in double quotes."
        return Doubt(f"{question} {repair}", question, readings)


def _without_a_question(given: Sequence[str], readings: Sequence[ReadProblem]) -> list[ReadProblem]:
    """Later facts may settle the rest, so ask only of an entry that is unclear by itself."""
    unclear = [at for at, text in enumerate(given) if read_fact(text)[1:]]
    firsts: dict[tuple[str, ...], ReadProblem] = {}
    for reading in readings:
        firsts.setdefault(tuple(reading.read_as[at] for at in unclear), reading)
    return list(firsts.values())


def solve(given: Sequence[str], find: str) -> Solution:
    found = list(islice(readings_of(given, find), MOST_TRIED + 1))
    readings = [each for each in found[:MOST_TRIED] if isinstance(each, ReadProblem)]
    faults = [each for each in found if isinstance(each, BadInput)]
    typed = [*given, find]
    search = _Search(typed, readings if find else _without_a_question(given, readings), faults)
    if not (choices := search.choices()):
        raise faults[0]
    as_typed = [each for each in choices if not each.merges]
    if len(as_typed) != 1 or not all(each.only_opposes for each in choices):
        raise search.doubt(choices)
    if find and found[MOST_TRIED:]:
        raise BadInput("These entries can be read in too many ways. Write some as P(A | B) = 0.3.")
    solution = as_typed[0].solution or solved(typed, as_typed[0].reading)
    refuse_unread_words(solution)
    return solution
