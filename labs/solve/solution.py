"""A problem with its answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from errors import BadInput, quoted
from labs.solve.reading.problem import ReadProblem
from labs.solve.reading.statements import factors_in
from labs.solve.symbols import Symbols
from model.solver.answers import Answer, Determined, Range, answer, conditions, for_question
from model.solver.deduction import Knowledge, clash, deduce
from model.solver.facts import Chance, Fact, Relation
from model.solver.region import Impossible
from model.solver.settling import missing_words
from work.reporting import report

_ROUNDED = r"\d*\.\d*(?:33|66|67)\b%?|\b(?:33|66|67|16)(?:\.\d+)?%"  # Thirds and sixths.


@dataclass(frozen=True)
class Solution:
    typed: Sequence[str]  # The facts, and then the question.
    problem: ReadProblem
    known: Knowledge  # From the facts alone.
    asking: Knowledge  # And with the question's condition taken to be possible.
    answer: Answer | None  # None until something is asked.
    symbols: Symbols

    @cached_property
    def settling_facts(self) -> list[tuple[str, Fraction]]:
        """Facts with no number in them that would give an answer, each with that answer."""
        if not isinstance(self.problem.question, Chance) or not isinstance(self.answer, Range):
            return []
        found = missing_words(self.asking, self.problem.facts, self.problem.question)
        return [
            (self.symbols.structure(f), value) for f, value in found if not isinstance(f, Relation)
        ]


def _pause() -> None:
    report("Solving", 0)


def listed(texts: Sequence[str]) -> str:
    return "; ".join(f"'{text}'" for text in texts)


def _only_names(fact: Fact) -> bool:
    return isinstance(fact, Relation) and not any(term.times for term in fact.terms)


def _knowledge(problem: ReadProblem, given: Sequence[str]) -> Knowledge:
    space = problem.events.space
    try:
        return deduce(space, problem.facts, _pause)
    except Impossible:
        places = clash(space, problem.entries, _pause)
    # A fact like P(A) = x adds no equation of its own, but the others that use x lean on it.
    own = [
        {f for s in entry for f in factors_in(s) if isinstance(f, str)}
        for entry in problem.statements
    ]
    letters = {letter for at in places for letter in own[at]}
    blamed = [
        text
        for at, (text, entry) in enumerate(zip(given, problem.entries, strict=True))
        if at in places or (any(map(_only_names, entry)) and letters & own[at])
    ]
    if len(blamed) == 1:
        raise BadInput(f"This fact cannot be true: {listed(blamed)}. Check it.")
    repair = "Check each of them."
    if rounded := re.search(_ROUNDED, " ".join(blamed)):
        repair = f"If {rounded[0]} is rounded, type its exact fraction."
    raise BadInput(f"These facts contradict each other: {listed(blamed)}. {repair}")


def refuse_unread_words(solution: Solution) -> None:
    """Other words for a known event would pass for a new one, whose chance cannot be determined."""
    problem = solution.problem
    is_settled = isinstance(solution.answer, Determined) or problem.in_quotes
    new = [] if is_settled else problem.only_asked
    known = [name for name in problem.events.names if name not in new]
    words = {word for name in known for word in name.split()}
    if unread := [name for name in new if " " in name or name in words]:
        raise BadInput(
            f"No fact is about {quoted(unread[0])}. Write the question with the names that the"
            f" facts use: {listed(known)}."
        )


def solved(typed: Sequence[str], problem: ReadProblem) -> Solution:
    given = typed[:-1]
    question, known = problem.question, _knowledge(problem, given)
    values = " ".join(given)
    symbols = Symbols(problem.events, "/" in values and not re.search(r"\.\d|%", values))
    if question is None:
        return Solution(typed, problem, known, known, None, symbols)
    try:
        asking = for_question(known, question)
    except Impossible:
        chances = (Chance(each, known.space.everything) for each in conditions(question))
        condition = " or ".join(problem.events.chance(c) for c in chances if c.event != c.given)
        raise BadInput(
            f"The answer is undefined, because these facts make {condition} = 0."
            " A condition must be able to happen."
        ) from None
    try:
        found = answer(asking, problem.facts, question)
    except Impossible:
        raise BadInput("The answer is undefined: these facts make it divide by 0.") from None
    return Solution(typed, problem, known, asking, found, symbols)
