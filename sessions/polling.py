"""A lecture before a class: which polls are open, and what the room has said."""

from typing import Literal

from msgspec.structs import replace

from classroom.lecture.plan import Plan
from classroom.lecture.poll import Poll, polled_step
from classroom.lecture.poll_result import PollResult
from classroom.lecture.presentation import Presentation
from classroom.lecture.rounds import Rounds
from classroom.lecture.slide import Unplanned
from classroom.lecture.unplanned import step_for
from course.authoring.schema import Step
from course.lessons.ballot import POLLED_KINDS
from course.lessons.exercise import Exercise
from course.lessons.step_questions import question_of
from course.progress.learner import Learner
from course.progress.storage import StepLog
from sessions.lecture import AT_ROUTE, Lecture

Stage = Literal["hidden", "votes", "truth"]


class PolledLecture(Lecture):
    def __init__(
        self, learner: Learner, lesson_id: str, step_id: str | None, presentation: Presentation
    ) -> None:
        """Without a step, a lecture of several lessons opens with its route."""
        self.presentation, self.rounds = presentation, Rounds(presentation.id)
        self._asked = 0
        plan = presentation.plan or Plan(learner.course, [lesson_id])
        if step_id:
            at = plan.position(lesson_id, step_id)
        elif len(plan.lessons) > 1:
            at = AT_ROUTE
        else:
            at = plan.after(AT_ROUTE) or 0  # Every step may be optional.
        super().__init__(learner, plan, at, with_class=presentation.folder is not None)

    def go(self, at: int) -> None:
        super().go(at)
        self.stage: Stage = "hidden"
        self.unplanned: Unplanned | None = None
        self.explanation = ""  # A student's, while it is on show.
        self.rounds.close_before(at)
        self.announce()

    def announce(self) -> None:
        """Tell the room and the notes how things stand."""
        unplanned = self.unplanned
        if unplanned:
            unplanned = replace(unplanned, round=self.rounds.ids(*self._polled)[-1])
        elif self._takes_votes and not (self.exercise.settled or self.stage == "truth"):
            self.rounds.open(*self._polled, self.at)
        elif self.at_step and self.exercise.step.asks and self.exercise.settled:
            self.rounds.tell(*self._polled)
        if self.stage == "truth" and (poll := self.poll):  # It may be that of an earlier step.
            self.rounds.tell(poll.lesson, poll.step.id)
        if self.presentation.scanned.is_set():
            self.rounds.note_room(self.presentation.room)
        if self.explanation not in self.explanations:  # Its writer has taken it back.
            self.explanation = ""
        self.presentation.show(self.lesson.id, self._step_id, self.rounds.now_open, unplanned)
        self.presentation.cue(self.cue(self.explanations))

    @property
    def _takes_votes(self) -> bool:
        is_pollable = self.at_step and self.lesson.steps[self.index].kind in POLLED_KINDS
        return self.with_class and (is_pollable or self.unplanned is not None)

    @property
    def _polled(self) -> tuple[str, str]:
        return ("", str(self._asked)) if self.unplanned else (self.lesson.id, self._step_id)

    def _poll_of(self, step: Step) -> Poll:
        key = self._polled if self.unplanned else (self.lesson.id, step.id)
        ids, at_close = self.rounds.ids(*key), self.rounds.room_at_close(*key)
        return Poll(key[0], step, self.presentation.room, ids, at_close)

    def _poll_here(self) -> Poll:
        return self._poll_of(self.exercise.step)

    @property
    def poll(self) -> Poll | None:
        if self.unplanned:
            return self._poll_here()
        has_poll = self.with_class and self.at_step
        step = polled_step(self.lesson.steps, self.index) if has_poll else None
        return self._poll_of(step) if step else None

    @property
    def result(self) -> PollResult | None:
        """While the poll is on show."""
        poll = self.poll if self.stage != "hidden" else None
        return poll.result(told=self.stage == "truth") if poll else None

    def set_stage(self, stage: Stage) -> None:
        self.stage, self.explanation = stage, ""
        self.announce()

    def _new_round(self) -> None:
        """The votes are hidden again, so that no one just follows the crowd."""
        self.rounds.add(*self._polled)
        self.exercise.again()
        self.set_stage("hidden")

    def _ask(self, question: Unplanned) -> None:
        step = step_for(question)
        self.exercise = Exercise(step, StepLog.unsaved(), question_of(step))
        self.unplanned, self._asked = question, self._asked + 1
        self.rounds.add(*self._polled)
        self.set_stage("hidden")

    @property
    def explanations(self) -> tuple[str, ...]:
        return self.presentation.room.explanations(self.lesson.id, self._step_id)

    def _show_explanation(self, text: str) -> None:
        self.stage, self.explanation = "hidden", text
