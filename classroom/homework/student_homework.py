"""One assignment, as one student sees it."""

from collections.abc import Iterable
from dataclasses import dataclass

from classroom.cards import Card
from classroom.homework.assignments import Address, Assignment
from classroom.homework.scores import Result, marks_at, to_do
from classroom.students import own_id
from course.progress.learner import Learner


@dataclass(frozen=True)
class Homework:
    learner: Learner
    card: Card
    assignment: Assignment
    now: float

    @property
    def student(self) -> str:
        """Their problems' numbers come from this, so another's answers do not fit."""
        return own_id(self.learner.name, self.card.served)

    def result_in(self, addresses: Iterable[Address]) -> Result:
        marks = marks_at(self.learner.progress, addresses)
        return Result(marks, self.assignment.due.end, self.now)

    @property
    def result(self) -> Result:
        return self.result_in(to_do(self.assignment, self.learner.course))

    def untried(self, addresses: Iterable[Address]) -> list[Address]:
        return [address for address in addresses if not self.result_in([address]).tried]
