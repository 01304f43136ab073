"""One part of a problem, being answered."""

from course.lessons.exercise import Exercise
from course.lessons.feedback import WRONG, you_said
from course.lessons.tree_filling import Blanks
from course.practice.pages import solution
from course.practice.stepwise import Stepwise
from course.problems.problem import Problem
from course.problems.problem_id import ProblemId
from course.progress.log import settled
from course.progress.storage import Progress, StepLog
from display.blocks import View, Words
from display.spans import Span

UNMATCHED = "answer", "wrong", ""


class PartExercise(Exercise):
    _more_label = "see the diagram"
    _pictured = False  # It waits to be asked for, since it can push the facts off a small screen.

    def __init__(self, id: ProblemId, problem: Problem, at: int, title: str, log: Progress) -> None:
        self.id, self.problem, self.at, self.part = id, problem, at, problem.parts[at]
        step = problem.step(at, id.step(at), title)
        super().__init__(step, StepLog(log, id.topic, step.id), self.part.question)
        self._stepwise = Stepwise(self.part.working) if self.part.working else None

    @property
    def _counting(self) -> Blanks | None:
        return super()._counting or self._stepwise

    def _is_done(self, at: int) -> bool:
        return settled(self.record.progress.of(self.id.topic, self.id.step(at)))

    @property
    def problem_is_done(self) -> bool:
        return all(map(self._is_done, range(len(self.problem.parts))))

    @property
    def prompt(self) -> View:
        """With the answers to earlier parts, which this one may need."""
        problem = self.problem
        found = [
            problem.label(at) + part.question.key
            for at, part in enumerate(problem.parts[: self.at])
            if self._is_done(at)
        ]
        if not found or self.settled:
            return super().prompt
        return [*super().prompt, Words(Span(f"So far: {'; '.join(found)}", "faint"))]

    @property
    def feedback(self) -> View:
        """An answer that matches no method is pointed to the steps, where there is no tree."""
        entry = self._latest_entry
        in_steps = self.tree is not None and self._counting is self._stepwise
        if in_steps and entry and (entry.kind, entry.outcome, entry.method) == UNMATCHED:
            return [Words([WRONG, you_said(entry), Span("Work it out one step at a time.")])]
        return super().feedback

    @property
    def aid(self) -> View:
        """The solution takes its place."""
        return [] if self.settled else super().aid

    @property
    def has_more(self) -> bool:
        return self.revealed and bool(self.part.picture) and not self._pictured

    def show_more(self) -> None:
        self._pictured = True

    @property
    def reveal(self) -> View:
        return solution(self.part, pictured=self._pictured) if self.revealed else []
