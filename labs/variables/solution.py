"""A typed problem about random variables, with its answer. If its readings differ, ask."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice, product
from typing import Any, TypeVar

from display.blocks import View, Words
from display.spans import Span
from errors import BadInput, Reading
from labs.framework.controls import swapped
from labs.framework.lab import Readout
from labs.variables.pictures import picture
from labs.variables.reading.facts import Facts
from labs.variables.reading.formulas import THE_VARIABLE
from labs.variables.reading.language import read_fact, read_question
from labs.variables.readings import fact_as_read, question_as_read
from labs.variables.reasons import FAULTS, OPEN, reason_for
from labs.variables.tables import tables
from labs.variables.working import working
from labs.variables.writing import Writer, decimal
from model.variables.answers import WorkedAnswer, solve
from model.variables.expressions import (
    ZERO,
    Expr,
    Expression,
    Unanswered,
    is_a,
    letters,
    of,
    replaced,
    within,
)
from model.variables.outlines import outlines
from model.variables.sorting import declared
from model.variables.statements import (
    DistributionOf,
    IndependentVariables,
    Partition,
    Question,
    Value,
)
from notation.grammar.entries import doubt
from notation.writing import Amount
from work.reporting import report

MOST_TRIED, MOST_CHOICES = 16, 6
HOW_TO_ASK = (
    "Type what the exercise asks, such as P(X > 3), E(X), Var(2X + 1), or a letter to find."
)
T = TypeVar("T")


@dataclass(frozen=True)
class VariableSolution:
    question: Question | None
    worked: WorkedAnswer
    write: Writer
    read_as: Sequence[str]  # The facts, and then the question.

    @property
    def names(self) -> list[str]:
        return sorted(each.name for each in self.worked.world.problem.variables)

    @property
    def status(self) -> str | None:
        if gap := self.worked.gap:
            return "undetermined" if gap.reason in OPEN else "beyond"
        return None if self.question is None else "determined"

    @property
    def _asked(self) -> Expr:
        if isinstance(self.question, DistributionOf):
            return of("E", self.question.subject)
        return self.question.formula if isinstance(self.question, Value) else ZERO

    def _figure(self, value: Expr | bool | None) -> object:
        if isinstance(value, Expression):
            return self._distribution(value)
        return (
            Amount(value) if isinstance(value, Fraction) and not is_a(self._asked, "P") else value
        )

    def _distribution(self, found: Expression) -> str:
        return (
            ", ".join(map(self.write, found.parts)) if found.name == "table" else self.write(found)
        )

    def figures(self) -> dict[str, Any]:
        answer, beside = self.worked.answer, self.worked.beside
        is_number = isinstance(answer, Fraction)
        low, high = self.worked.ends or ((answer, answer) if is_number else (None, None))
        return {
            "status": self.status,
            "answer": self._figure(answer),
            "low": self._figure(low),
            "high": self._figure(high),
            "reaches_low": True if is_number else None,
            "reaches_high": True if is_number else None,
            "approximate": self.worked.is_approximate,
            "beside": beside and beside.answer,
            "read_as": {"given": self.read_as[:-1], "find": self.read_as[-1] or None},
        }

    def headline(self) -> list[Readout]:
        if self.question is None:
            return []
        worked, write = self.worked, self.write
        label = write(self._asked) if isinstance(self.question, Value) else self.read_as[-1]
        match worked.answer:
            case bool():
                shown = "yes" if worked.answer else "no"
            case Fraction():
                shown = write.result(worked.answer)
            case Expression():
                shown = (
                    self._distribution(worked.answer)
                    if len(worked.answer.parts) < 7
                    else "the table below"
                )
            case None if worked.ends:
                shown = "not fixed: between {} and {}".format(*map(write, worked.ends))
            case None if worked.gap and worked.gap.reason in ("several", "modes"):
                shown = " or ".join(map(write, worked.gap.about[:4]))
            case None if worked.gap and worked.gap.reason == "perhaps more":
                shown = f"{write(worked.gap.about[0])}, and perhaps others"
            case None:
                shown = "beyond this lab" if self.status == "beyond" else "not fixed"
        readouts = [
            Readout(
                "answer",
                label,
                shown + (" (approximate)" if worked.is_approximate and not worked.gap else ""),
            )
        ]
        if (other := worked.beside) and isinstance(other.answer, Fraction):
            name = "By approximation" if other.is_approximate else "Without approximation"
            readouts.append(Readout("beside", name, decimal(other.answer)))
        return readouts

    def working(self) -> View:
        view = working(self.worked, self.write)
        if gap := self.worked.gap:
            view.append(Words(reason_for(gap, self.write)))
        if ends := self.worked.ends:
            between = f" ≤ {self.write(self._asked)} ≤ ".join(map(self.write, ends))
            view.append(
                Words([Span("The facts do show that "), Span(between, "strong"), Span(".")])
            )
        if (problem := self.worked.world.problem).cases and (problem.independent or problem.copies):
            view.append(Words(Span("Independence is taken to hold within each case.", "faint")))
        if copies := [each.name for each in self.worked.world.problem.copies]:
            view.append(
                Words(Span(f"Taken to be independent copies: {', '.join(copies)}.", "faint"))
            )
        return [*view, Words(HOW_TO_ASK)] if self.question is None else view

    def picture(self) -> View:
        with suppress(Unanswered):
            if found := outlines(self.worked.world, self._asked):
                return picture(found, self.write)
        return [Words("There is no picture, because no one distribution is known here.")]

    def table(self) -> View:
        return tables(self.worked.world.anew(), self.write)

    @property
    def settling_facts(self) -> list[str]:
        """What an exercise often says in passing."""
        gap, facts = self.worked.gap, []
        both = [
            each.parts
            for part in (gap.about if gap else ())
            for each in within(part)
            if is_a(each, "Cov")
        ]
        if gap and (gap.reason == "dependent" or both):
            facts = [
                IndependentVariables(
                    tuple(
                        letters(*(p for each in both for p in each), *(() if both else gap.about))
                    )
                )
            ]
        if gap and gap.reason == "priors":
            return [fact_as_read([Partition(gap.about)], self.write)]
        return [fact_as_read(facts, self.write)] if facts else []


def _with_the_variable(item: T, variables: set[Expression]) -> T:
    """'The mean' and F(2) are about the one variable that there is."""
    for name, value in vars(item).items():
        if isinstance(value, Expression) and THE_VARIABLE in letters(value):
            if len(variables) != 1:
                raise BadInput(
                    "There is more than one variable. Say which you mean, as in E(X) or P(X <= 2)."
                )
            return replace(item, **{name: replaced(value, {THE_VARIABLE: next(iter(variables))})})  # type: ignore[type-var]
    return item


def _solved(entries: Sequence[Facts], question: Question | None, write: Writer) -> VariableSolution:
    variables = {each for entry in entries for fact in entry for each in declared(fact)}
    entries = [tuple(_with_the_variable(fact, variables) for fact in entry) for entry in entries]
    question = question and _with_the_variable(question, variables)
    facts = [fact for entry in entries for fact in entry]
    worked = solve(facts, question, partial(report, "Solving", 0))
    if worked.gap and worked.gap.reason in FAULTS:
        raise worked.gap
    read_as = [
        *(fact_as_read(each, write) for each in entries),
        question_as_read(question, write) if question else "",
    ]
    return VariableSolution(question, worked, write, read_as)


def solve_typed(given: Sequence[str], find: str) -> VariableSolution:
    typed, text = [*given, find], " ".join(given)
    write = Writer(prefers_fractions="/" in text and not re.search(r"\d\.\d|%", text))
    readings: list[Sequence[Any]] = [
        *map(read_fact, given),
        read_question(find) if find else [None],
    ]
    outcomes: dict[object, VariableSolution] = {}
    faults = []
    for *entries, question in islice(product(*readings), MOST_TRIED + 1):
        try:
            each = _solved(entries, question, write)
        except Unanswered as gap:
            faults.append(BadInput(reason_for(gap, write)))
            continue
        answer = each.worked.answer
        outcomes.setdefault(tuple(each.read_as) if answer is None and find else answer, each)
    if not outcomes:
        raise faults[0]
    unclear = [at for at, each in enumerate(readings) if each[1:]]
    is_cut_short = math.prod(map(len, readings)) > MOST_TRIED
    if len(outcomes) == 1 and not is_cut_short and (find or not unclear):
        return next(iter(outcomes.values()))
    at = next(
        (at for at in unclear if len({s.read_as[at] for s in outcomes.values()}) > 1), unclear[0]
    )
    say = question_as_read if at == len(given) else fact_as_read
    choices = []
    for words in dict.fromkeys(
        say(each, Writer(exactly=True)) for each in readings[at][:MOST_CHOICES]
    ):
        *facts, asked = swapped(typed, at, words)
        choices.append(Reading(words, {"given": facts, "find": asked}))
    raise doubt(typed[at], choices)
