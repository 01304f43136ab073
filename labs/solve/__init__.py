"""Type what an exercise gives and what it asks: the exact answer, with its working."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

from display.blocks import View
from errors import BadInput, Doubt, Reading, closest, quoted
from labs.framework.controls import Control, Group, swapped
from labs.framework.inputs import Input
from labs.framework.lab import Lab, LabView, Readout, chance_readout
from labs.solve.doubts import MOST_TRIED, solve
from labs.solve.explanation import explanation
from labs.solve.presets import PRESETS
from labs.solve.reading.entries import MOST_FACTS, FactList, FactText, QuestionText, facts_in
from labs.solve.reading.language import ways_on
from labs.solve.reading.problem import ReadProblem, readings_of
from labs.solve.solution import Solution
from labs.solve.table import table
from labs.solve.venn import venn
from labs.variables.signs import is_about_variables, may_be_about_variables
from model.solver.answers import Beyond, Determined, EitherWay, Range
from model.solver.facts import Chance

if TYPE_CHECKING:
    from labs.variables.solution import VariableSolution

FACT = FactText()
FACTS = FactList(FACT, 0, MOST_FACTS)
STATUS: Mapping[type, str] = {
    Determined: "determined",
    Range: "undetermined",
    EitherWay: "undetermined",
    Beyond: "beyond",
}


@dataclass(frozen=True)
class Solve:
    given: Annotated[
        tuple[str, ...], Input("Given", FACTS, "each fact in quotes, such as 'P(B | A) = 50%'")
    ]
    find: Annotated[str, Input("Find", QuestionText(), "what is asked, such as 'P(A | not B)'")]
    preset: str

    @cached_property
    def solution(self) -> Solution:
        return solve(self.given, self.find)

    @cached_property
    def variables(self) -> "VariableSolution | None":
        """None, for a problem about events. There, P(X = 1) is the chance of one named event."""
        if not is_about_variables(self.given):
            return None
        from labs.variables.solution import solve_typed

        try:
            found = solve_typed(self.given, self.find)
        except BadInput as fault:
            if isinstance(fault, Doubt) or not self._is_settled_by_events:
                raise
            return None
        return None if found.worked.gap and self._is_settled_by_events else found

    @property
    def _is_settled_by_events(self) -> bool:
        with suppress(BadInput):
            return isinstance(self.solution.answer, Determined)
        return False

    @cached_property
    def so_far(self) -> tuple[Sequence[str], Sequence[str]]:
        """The reading of each entry, and the names. With a fault, only what is beyond doubt."""
        try:
            problem = self.variables or self.solution.problem
            return problem.read_as, problem.names
        except BadInput:
            problems: list[ReadProblem] = []
        with suppress(BadInput):  # An entry may be one that only the rules for variables read.
            found = islice(readings_of(self.given, self.find), MOST_TRIED)
            if not is_about_variables(self.given):
                problems = [each for each in found if isinstance(each, ReadProblem)]
        each = [{p.read_as[at] for p in problems} for at in range(len(self.given) + 1)]
        names = problems[0].names if problems else []
        return [texts.pop() if len(texts) == 1 else "" for texts in each], names

    def figures(self) -> dict[str, Any]:
        if self.variables:
            return self.variables.figures()
        answer = self.solution.answer
        figures: dict[str, Any] = {"status": STATUS.get(type(answer)), "answer": None}
        ends: tuple[object, ...] = (None,) * 4
        match answer:
            case Determined(value):
                figures["answer"] = value
                ends = (value, value, True, True) if isinstance(value, Fraction) else ends
            case Range(low, high, reaches_low, reaches_high):
                ends = low, high, reaches_low, reaches_high
        names = "low", "high", "reaches_low", "reaches_high"
        *given, find = self.solution.problem.read_as
        read_as = {"given": given, "find": find or None}
        return figures | dict(zip(names, ends, strict=True)) | {"read_as": read_as}

    def headline(self) -> list[Readout]:
        if self.variables:
            return self.variables.headline()
        question, symbols = self.solution.problem.question, self.solution.symbols
        if question is None:
            return []
        label = symbols.question(question)
        match self.solution.answer:
            case Determined(Fraction() as value) if not isinstance(question, Chance):
                shown = symbols.result(value)
            case Determined(Fraction() as value):
                return [
                    chance_readout("answer", label, value)._replace(working=symbols.exact(value))
                ]
            case Determined(holds):
                shown = "yes" if holds else "no"
            case Range(low, high):
                shown = f"not fixed: between {symbols.exact(low)} and {symbols.exact(high)}"
            case EitherWay():
                shown = "not fixed"
            case _:
                shown = "beyond this lab"
        return [Readout("answer", label, shown)]


def _notes(setup: Solve) -> list[str]:
    """Where there is no answer, names that may be misspelt."""
    if setup.variables:
        return []
    solution = setup.solution
    events = solution.problem.events
    notes = []
    if isinstance(solution.answer, Range | EitherWay | Beyond):
        words = [name for name in events.names if len(name) > 3 and name[-1].isalpha()]
        for at, name in enumerate(words):
            if like := closest(name, words[:at]):
                notes.append(f"{quoted(like)} and {quoted(name)} are read as two different events.")
        notes += (f"No fact is about {quoted(name)}." for name in solution.problem.only_asked)
    return notes


def _offers(setup: Solve) -> list[Reading]:
    if setup.variables:
        facts = setup.variables.settling_facts
    else:
        facts = [fact for fact, _ in setup.solution.settling_facts]
    return [Reading(f"Add the fact {fact}", {"given": [*setup.given, fact]}) for fact in facts]


def _ways_on(setup: Solve, rule: str, names: Sequence[str], entry: str) -> list[str]:
    if is_about_variables(setup.given) or may_be_about_variables(entry):
        from labs.variables.reading.language import ways_on as with_variables

        return with_variables(f"variable_{rule}", names, entry) or ways_on(rule, (), entry)
    return ways_on(rule, names, entry)


def _view(
    label: str,
    of_events: Callable[[Solution], View],
    of_variables: Callable[["VariableSolution"], View],
) -> LabView[Solve]:
    return LabView(
        label, lambda s: of_variables(s.variables) if s.variables else of_events(s.solution)
    )


def _boxes(setup: Solve, read_as: Sequence[str], names: Sequence[str]) -> list[Group]:
    def put(at: int, text: str) -> Solve:
        return replace(setup, given=facts_in(swapped(setup.given, at, text)))

    def fact(at: int, label: str, text: str, reading: str) -> Control:
        suggest = partial(_ways_on, setup, "facts", names)
        return Control(
            "given",
            label,
            FACT,
            text,
            partial(put, at),
            part=str(at),
            reading=reading,
            ways_on=suggest,
        )

    *readings, asked = read_as
    pairs = enumerate(zip(setup.given, readings, strict=True))
    facts = [fact(at, f"Fact {at + 1}", *pair) for at, pair in pairs]
    if len(facts) < MOST_FACTS:
        facts.append(fact(len(facts), "New fact", "", ""))
    find = replace(
        LAB.control(setup, "find"),
        reading=asked,
        ways_on=partial(_ways_on, setup, "question", names),
    )
    return [Group([*facts, find, LAB.control(setup, "preset")])]


def _imply(given: dict[str, Any]) -> dict[str, Any]:
    """A story's question is not asked of other facts."""
    return {"preset": "blank"} | given if "given" in given else given


LAB: Lab[Solve] = Lab(
    "solve",
    Solve,
    PRESETS,
    views={
        "working": _view("Working", explanation, lambda found: found.working()),
        "table": _view("Table", table, lambda found: found.table()),
        "venn": _view("Diagram", venn, lambda found: found.picture()),
    },
    example="--given 'P(A) = 0.3' 'P(B | A) = 0.5' 'P(A or B) = 0.6' --find 'P(A | not B)'",
    panel=lambda setup: _boxes(setup, *setup.so_far),
    quick_panel=lambda setup: _boxes(setup, [""] * (len(setup.given) + 1), ()),
    imply=_imply,
    notes=_notes,
    offers=_offers,
)
