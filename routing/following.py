"""A lesson for someone in a class. During a lecture it moves with the slides, and takes votes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Unpack

from classroom.attendance import Attendance
from classroom.slide import Slide
from classroom.unplanned import step_for
from course.authoring.schema import Passage, Step
from course.lessons.ballot import POLLED_KINDS, Ballot
from course.lessons.exercise import Exercise
from course.lessons.lesson_session import LessonSession
from course.lessons.sharing import Shareable
from course.progress.log import HELPED, Details, Kind
from course.progress.storage import Progress, Record
from display.actions import Action
from notation.errors import BadInput

TELLING = HELPED | {"answer", "node"}  # After these, a student knows more about the answer.
BEFORE_THE_START = Step(
    "start",
    "The lecture is about to begin",
    prose=Passage("Your screen will move with the slides, and polls will appear here."),
)


@dataclass(frozen=True)
class _Guarded(Record):
    """For a student who was at a question before its poll opened, and is not watching."""

    ballot_now: Callable[[], Ballot | None]

    def add(self, kind: Kind, **fields: Unpack[Details]) -> None:
        if kind not in TELLING or not (ballot := self.ballot_now()):
            super().add(kind, **fields)
        elif kind == "answer":
            ballot.submit(fields["text"])


class _Waiting(Exercise):
    held = True


class ClassLesson(LessonSession):
    """Following begins at the presented step or an open poll. It ends on leaving the lessons."""

    def __init__(
        self, attendance: Attendance, lesson_id: str, step_id: str | None, opens_files: bool
    ) -> None:
        self.attendance = attendance
        self._followed: Slide | None = None
        super().__init__(attendance.learner, lesson_id, step_id, opens_files)
        if not self._followed and (slide := attendance.look()) and self._is_at(slide):
            self._follow(slide)

    def _is_at(self, slide: Slide) -> bool:
        step = slide.step or self.lesson.steps[0].id
        return (slide.lesson, step) == (self.lesson.id, self._own.step.id)

    def _visit(self, index: int) -> None:
        super()._visit(index)
        own = self.exercise
        if own.step.kind == "explain":
            own = Shareable(own.step, own.record, own.question)
        self._own = self.exercise = own
        if own.step.kind in POLLED_KINDS:
            record = own.record
            own.record = _Guarded(record.progress, record.lesson, record.step, self._ballot_now)
            self._ballot_now()
        self._follow(self._followed)

    def _ballot_now(self) -> Ballot | None:
        slide = self._followed or self.attendance.look()
        if slide and slide.round_of(self.lesson.id, self._own.step.id):
            self._follow(slide)
        return self.exercise if isinstance(self.exercise, Ballot) else None

    def _follow(self, slide: Slide | None) -> None:
        self._followed, heading = slide, self.learner.course.heading(self.lesson)
        self.title = f"In class: {heading}" if slide else heading
        if slide:
            self.attendance.sign_in(slide)
        self.exercise = self._exercise_under(slide) if slide else self._own

    def _exercise_under(self, slide: Slide) -> Exercise:
        step = self._own.step
        if slide.unplanned:
            return self._ballot("", step_for(slide.unplanned), slide.unplanned.round)
        if not slide.step:
            return _Waiting(BEFORE_THE_START, Record(Progress(None), "", ""), None)
        if step.kind in POLLED_KINDS and (round_id := slide.round_of(self.lesson.id, step.id)):
            return self._ballot(self.lesson.id, step, round_id)
        return self._own

    def _ballot(self, lesson_id: str, step: Step, round_id: str) -> Ballot:
        if isinstance(self.exercise, Ballot) and self.exercise.round_id == round_id:
            return self.exercise  # With whatever is half typed.
        return Ballot(step, Record(self.learner.progress, lesson_id, step.id), round_id)

    @property
    def live(self) -> bool:
        return self._followed is not None

    def has_news(self) -> bool:
        return self.live and self.attendance.glance() != self._followed

    def catch_up(self) -> None:
        self.attendance.mark_closed_polls()
        self._followed = slide = self.attendance.slide
        if slide and not self._is_at(slide):
            with suppress(BadInput):  # The lecturer's copy of the course may be newer.
                lesson = self.learner.course.lesson(slide.lesson)
                index = lesson.index(slide.step) if slide.step else 0
                self.lesson = lesson
                self._visit(index)
        self._follow(slide)

    def actions(self) -> list[Action]:
        # Not even another step, since the next one may give the answer away.
        return [] if self.exercise.held else super().actions()
