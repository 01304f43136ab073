"""How a score is made. A student's screen and the lecturer's report both use this."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from classroom.homework.assignments import Address, Assignment
from course.authoring.course_folder import Course
from course.progress.log import Event, Log, first_try

HOW = (
    "Each marked question, and each part of a problem, is worth 1 point if it is right at the first"
    " try without help, and half a point if it is right after help or another try. It is worth"
    " nothing once its answer is shown. The score is the percentage of the points."
)

Status = Literal["done", "late", "missing", "started", "not started"]


class Mark(NamedTuple):
    points: float = 0
    tried: float = math.inf  # When it was first answered or given up.
    earned: float = math.inf  # When it got its points.


def mark_of(events: Sequence[Event]) -> Mark:
    tried = math.inf
    for event in events:
        if event.kind in ("answer", "shown"):
            tried = min(tried, event.clock)
            if event.kind == "shown":
                break
            if event.outcome == "right":
                return Mark(1 if first_try(events) else 0.5, tried, event.clock)
    return Mark(0, tried)


def _finishing(events: Sequence[Event]) -> Mark:
    """A lesson with nothing to mark is worth one point, for reaching its end."""
    moment = next((event.clock for event in events if event.kind == "finish"), None)
    return Mark(1, moment, moment) if moment else Mark()


def marks_at(log: Log, addresses: Iterable[Address]) -> list[Mark]:
    return [(mark_of if step else _finishing)(log.of(lesson, step)) for lesson, step in addresses]


def in_lesson(assignment: Assignment, course: Course, lesson: str) -> list[Address]:
    if lesson not in course.order:
        return []
    return assignment.questions(course, lesson) or [(lesson, "")]


def to_do(assignment: Assignment, course: Course) -> list[Address]:
    lessons = (in_lesson(assignment, course, lesson) for lesson in assignment.lessons)
    return [address for each in (*lessons, assignment.parts) for address in each]


@dataclass(frozen=True)
class Result:
    """One student's, in one assignment or a part of it."""

    marks: Sequence[Mark]
    deadline: float
    now: float

    @property
    def tried(self) -> int:
        return sum(mark.tried < math.inf for mark in self.marks)

    @property
    def finished(self) -> float | None:
        """When the last question was tried, if all have been."""
        moment = max((mark.tried for mark in self.marks), default=0)
        return moment if moment < math.inf else None

    @property
    def is_open(self) -> bool:
        return self.now < self.deadline

    @property
    def status(self) -> Status:
        if (finished := self.finished) is not None:
            return "done" if finished < self.deadline else "late"
        if not self.is_open:
            return "missing"
        return "started" if self.tried else "not started"

    def _percent(self, before: float) -> float:
        points = sum(mark.points for mark in self.marks if mark.earned < before)
        return round(100 * points / (len(self.marks) or 1), 1)

    @property
    def score(self) -> float:
        return self._percent(math.inf)

    @property
    def score_on_time(self) -> float:
        return self._percent(self.deadline)
