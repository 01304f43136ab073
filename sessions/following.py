"""A lesson for someone in a class. During a lecture it moves with the slides, and takes votes."""

import time
from collections.abc import Callable
from contextlib import suppress

from classroom.lecture.attendance import RESTART_SECONDS, Attendance
from classroom.lecture.slide import Slide
from classroom.lecture.unplanned import step_for
from course.authoring.passage import Passage
from course.authoring.schema import Step
from course.lessons.ballot import POLLED_KINDS, Ballot
from course.lessons.exercise import Exercise
from course.lessons.guarded import Guarded
from course.lessons.lesson_session import LessonSession
from course.lessons.sharing import Shareable
from course.places import Place
from course.progress.storage import StepLog
from display.actions import Action
from errors import BadInput

BEFORE_THE_START = Step(
    "start",
    "The lecture is about to begin",
    prose=Passage("Your screen will move with the slides, and polls will appear here."),
)

# To arrive just after a poll opens is like arriving just before: any entry looks again.
ARRIVAL_SECONDS = 0.3

LESSON_DONE = "That was the last step of this lesson. Your screen will move on with the slides."
TOO_LATE = "That poll has closed."


class _Pollable(Guarded):
    """An entry is a vote if the poll is open at that moment, and an answer if it is not."""

    def __init__(self, own: Exercise, ballot_now: Callable[[], Ballot | None]) -> None:
        super().__init__(own, lambda: not ballot_now())
        self._ballot_now = ballot_now

    def submit(self, entry: str) -> None:
        if not (ballot := self._ballot_now()):
            Exercise.submit(self, entry)
        # An entry in a tree of counts is no vote, nor is one for another question.
        elif ballot.step is self.step and not (self.tree or ballot.settled):
            ballot.submit(entry)


class _Waiting(Exercise):
    held = True


class ClassLesson(LessonSession):
    """Following begins at the presented step or an open poll. It ends on leaving the lessons."""

    def __init__(
        self, attendance: Attendance, lesson_id: str, step_id: str | None, opens_files: bool
    ) -> None:
        self.attendance = attendance
        self._followed: Slide | None = None
        self._waits_until = 0.0  # For slides that have stopped to start again.
        super().__init__(attendance.learner, lesson_id, step_id, opens_files)
        slide = self._followed or attendance.look()
        if attendance.is_resuming:
            attendance.is_resuming = False
            self.catch_up()
        elif slide and (self._followed or self._is_at(slide)):
            self._follow(slide)
        else:
            attendance.sign_out()

    def _is_at(self, slide: Slide) -> bool:
        step = slide.step or self.lesson.steps[0].id
        return (slide.lesson, step) == (self.lesson.id, self._step_id)

    def _visit(self, index: int) -> None:
        super()._visit(index)
        own, kind = self.exercise, self.lesson.steps[index].kind
        is_pollable = kind in POLLED_KINDS and own.question is not None
        if is_pollable:
            own = _Pollable(own, self._ballot_now)
        elif kind == "explain":
            own = Shareable(own.step, own.record, own.question)
        self._own = self.exercise = own
        if is_pollable and not self._followed:
            self._ballot_now(unless_within=ARRIVAL_SECONDS)
        self._follow(self._followed)

    def _ballot_now(self, unless_within: float = 0) -> Ballot | None:
        slide = self.attendance.look(unless_within)
        if not (slide and slide.round_of(self.lesson.id, self._step_id)):
            return None
        self._follow(slide)
        return self.exercise if isinstance(self.exercise, Ballot) else None

    def _is_in_time(self, ballot: Ballot, entry: str) -> bool:
        """A screen may be behind the slides. An entry that is too late to vote is an answer."""
        slide = self.attendance.look()
        if slide and slide.is_open(ballot.round_id):
            return True
        self.attendance.mark_closed_polls()
        is_polled_again = slide and slide.round_of(self.lesson.id, self._step_id)
        if ballot.step is not self._own.step or (self._own.settled and not is_polled_again):
            raise BadInput(TOO_LATE)
        self._own.submit(entry)
        return False

    def _follow(self, slide: Slide | None) -> None:
        self._followed, heading = slide, self.learner.course.heading(self.lesson)
        self.title = f"In class: {heading}" if slide else heading
        if slide:
            self.attendance.sign_in(slide)
        self.exercise = self._exercise_under(slide) if slide else self._own

    def _exercise_under(self, slide: Slide) -> Exercise:
        if slide.unplanned:
            asked = slide.unplanned
            return self._ballot("", step_for(asked), asked.round, asked.text)
        if not slide.step:
            return _Waiting(BEFORE_THE_START, StepLog.unsaved(), None)
        round_id = slide.round_of(self.lesson.id, self._step_id)
        if round_id and isinstance(self._own, _Pollable):
            return self._ballot(self.lesson.id, self._own.step, round_id)
        return self._own

    def _ballot(self, lesson_id: str, step: Step, round_id: str, typed: str = "") -> Ballot:
        if isinstance(self.exercise, Ballot) and self.exercise.round_id == round_id:
            return self.exercise  # With whatever is half typed.
        record = StepLog(self.learner.progress, lesson_id, step.id)
        return Ballot(step, record, round_id, typed, self._is_in_time)

    @property
    def live(self) -> bool:
        return self._followed is not None or time.monotonic() < self._waits_until

    def has_news(self) -> bool:
        return self.live and self.attendance.glance() != self._followed

    def catch_up(self) -> None:
        self.attendance.mark_closed_polls()
        self._followed = slide = self.attendance.slide
        self._waits_until = time.monotonic() + RESTART_SECONDS
        if slide and not self._is_at(slide):
            with suppress(BadInput):  # The lecturer's copy of the course may be newer.
                lesson = self.learner.course.lesson(slide.lesson)
                index = lesson.index(slide.step) if slide.step else 0
                self.lesson = lesson
                self._visit(index)
        self._follow(slide)

    def forward(self) -> Place | None:
        """The end of a lesson is not the end of the lecture."""
        if (place := super().forward()) and self._followed:
            raise BadInput(LESSON_DONE)
        return place

    def actions(self) -> list[Action]:
        # Not even another step, since the next one may give the answer away.
        return [] if self.exercise.held else super().actions()
