"""A lesson's step that draws a practice problem, with other numbers for each learner."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from course.authoring.course_folder import BUILT_IN
from course.authoring.figures import Figures
from course.authoring.passage import Passage
from course.authoring.prose import render
from course.authoring.schema import PracticeStep
from course.lessons.questions import Calculate
from course.practice.part_exercise import PartExercise
from course.problems.bank import Bank
from course.problems.generator import deal, generate, shapes_of
from course.problems.problem import Problem, Shape
from course.problems.problem_id import ProblemId
from course.progress.storage import StepLog
from display.blocks import View, parted
from errors import BadInput

MOST_TRIES = 100


def problem_for(step: PracticeStep, seed: str) -> tuple[ProblemId, Problem]:
    """A step takes one answer, so the problem is one that asks for a single number.

    Of a course's own problem, the first part is asked.
    """
    bank = Bank(Path(step.folder or BUILT_IN))
    topic = bank.find(step.topic, noun="practice topic")

    def shapes(topic: str) -> Mapping[str, Shape]:
        """Not our own files: one more shape would change the problem that a saved answer is to."""
        return {**shapes_of(topic), **bank.own.get(topic, {})}

    for id in islice(deal([topic], f"{step.id} {seed}", shapes), MOST_TRIES):
        if step.level in (0, id.level):
            first, *rest = (problem := generate(id)).parts
            if id.source:
                return id, Problem(problem.facts, [first], problem.given)
            if not rest and isinstance(first.question, Calculate):
                return id, problem
    raise BadInput(f"The topic {topic} has no short problem at level {step.level}. Try another.")


def _seed(record: StepLog) -> str:
    """From the log, so that coming back finds the same problem and only a redo draws another."""
    history = record.history
    redone = sum(event.kind == "again" for event in history)
    return f"{history[0].time if history else ''} {redone}"


class FreshProblem(PartExercise):
    def __init__(self, step: PracticeStep, record: StepLog) -> None:
        self._written = step
        self._draw(record)

    def _draw(self, record: StepLog) -> None:
        written = self._written
        super().__init__(*problem_for(written, _seed(record)), 0, written.title, record.progress)

        def joined(own: Passage, drawn: Passage) -> Passage:
            return Passage(f"{Figures(written).fill(own.text)}\n\n{drawn.text}".strip())

        prose, hint = joined(written.prose, self.step.prose), joined(written.hint, self.step.hint)
        self.step, self.record = replace(self.step, id=written.id, prose=prose, hint=hint), record

    def again(self) -> None:
        super().again()
        self._draw(self.record)

    @property
    def reveal(self) -> View:
        own = Figures(self._written).fill(self._written.reveal.text) if self.revealed else ""
        return parted(super().reveal, render(own))
