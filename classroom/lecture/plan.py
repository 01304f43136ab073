"""A lecture's route through lessons, and how long it should take."""

from collections.abc import Sequence
from typing import NamedTuple

from course.authoring.course_folder import Course
from course.authoring.schema import Lesson, Step
from display.blocks import Table
from display.spans import Span, Text


class Stop(NamedTuple):
    lesson: Lesson
    number: int  # Of the step in its lesson, from 0.
    planned: bool  # Otherwise it is passed over.

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]


class Plan:
    def __init__(self, course: Course, names: Sequence[str], with_optional: bool = False) -> None:
        self.course = course
        self.lessons = list({each.id: each for each in map(course.lesson, names)}.values())
        self.stops = [
            Stop(lesson, number, with_optional or not step.optional)
            for lesson in self.lessons
            for number, step in enumerate(lesson.steps)
        ]

    def position(self, lesson_id: str, step_id: str) -> int:
        lesson = self.course.lesson(lesson_id)
        wanted = lesson.id, lesson.index(step_id)
        return [(stop.lesson.id, stop.number) for stop in self.stops].index(wanted)

    def after(self, at: int) -> int | None:
        """The next stop that is planned."""
        return next((n for n in range(at + 1, len(self.stops)) if self.stops[n].planned), None)

    def minutes(self, start: int = 0, stop: int | None = None) -> float:
        return sum(each.step.minutes for each in self.stops[start:stop] if each.planned)

    def reached(self, at: int) -> tuple[int, int]:
        """The number of this slide and of the last. An optional one shares the number before it."""
        planned = [stop.planned for stop in self.stops]
        return sum(planned[: at + 1]), sum(planned)

    def whole_minutes(self, lesson: Lesson) -> int:
        own = (stop for stop in self.stops if stop.lesson is lesson and stop.planned)
        return round(sum(stop.step.minutes for stop in own))

    def table(self) -> Table:
        rows: list[list[Text]] = []
        for lesson in self.lessons:
            title = Span(f"{self.course.number(lesson.id):>2} {lesson.title}", "strong")
            rows.append([title, lesson.topic, str(self.whole_minutes(lesson))])
        narrower = Table(("lesson", "minutes"), [[row[0], row[2]] for row in rows])
        return Table(("lesson", "topic", "minutes"), rows, worded=2, narrower=narrower)
