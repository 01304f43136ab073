"""A lecture as slides, with the room's answers. Nothing is saved, and no notes are shown."""

from functools import partial

from classroom.lecture.poll_result import KeyFigure
from classroom.lecture.presentation import Presentation
from classroom.lecture.timer import USUAL_MINUTES, Timer, minutes_and_seconds
from course.lessons.questions import Calculate
from course.lessons.task import Task
from course.progress.learner import Learner
from display.actions import Action
from sessions.joining import Joining
from sessions.polling import PolledLecture
from sessions.slide_forms import AskForm, ExplanationForm, steps_to_jump_to

ROOM_SECONDS = 0.2


class Slides(PolledLecture):
    projected = True

    def __init__(
        self, learner: Learner, lesson_id: str, step_id: str | None, presentation: Presentation
    ) -> None:
        super().__init__(learner, lesson_id, step_id, presentation)
        self._joining = Joining(presentation)
        self.opening = self._joining if self._joining.door else None  # In front of the first.
        self._heard: object = None

    def go(self, at: int) -> None:
        super().go(at)
        self.timer: Timer | None = None

    # The room and the timer

    @property
    def news_in(self) -> float | None:
        return ROOM_SECONDS if self.with_class or self.timer else None

    @property
    def _news(self) -> object:
        presentation = self.presentation
        return presentation.room, presentation.trouble, str(self.timer), self.exercise.settled

    def has_news(self) -> bool:
        return self._news != self._heard

    def catch_up(self) -> None:
        self._heard = self._news
        self.announce()

    # What is shown

    @property
    def address(self) -> str:
        """A typed question is in no lesson, and served students have no shell."""
        return "" if self.unplanned or self._joining.was_ever_served else super().address

    @property
    def task_on_show(self) -> Task | None:
        """A lab gives way to its poll."""
        return self.exercise if isinstance(self.exercise, Task) and self.stage == "hidden" else None

    @property
    def headcount(self) -> str:
        """How many have answered, or else how many are here."""
        if not self.with_class:
            return ""
        parts = [self.presentation.trouble]
        if self.stage != "hidden" and (poll := self.poll):
            parts.append(poll.count)
        elif self.exercise.step.asks:
            parts.append(self._poll_here().count)
        else:
            parts.append(f"{len(self.presentation.room.here)} here")
        if shared := len(self.explanations):
            parts.append(f"{shared} shared")
        return " · ".join(filter(None, parts))

    @property
    def figures(self) -> list[KeyFigure]:
        """The answer once it is shown. Until then the time left, and the votes so far."""
        exercise, question, figures = self.exercise, self.exercise.question, []
        if isinstance(question, Calculate) and exercise.settled and question.answer is not None:
            return [KeyFigure(question.unit.show(question.answer), "the answer", True)]
        if self.timer:
            left = self.timer.seconds_left
            figures.append(KeyFigure(minutes_and_seconds(left), "left" if left else "time is up"))
        elif exercise.step.timer and not exercise.revealed:
            figures.append(KeyFigure(minutes_and_seconds(60 * exercise.step.timer), "in pairs"))
        if self._takes_votes and not (exercise.settled or self.rounds.was_told(*self._polled)):
            answered, here = self._poll_here().turnout
            again = len(self.rounds.ids(*self._polled)) > 1
            # As a fraction, it could be taken for the answer.
            caption = f"of {here} voted again" if again else f"of {here} voted"
            figures.append(KeyFigure(str(answered), caption))
        return figures

    # Actions

    def _reveal(self) -> None:
        self.timer = None
        if self.exercise.settled:
            self.exercise.show_more()
        else:
            self.exercise.give_up()
        self.set_stage("hidden")

    def _switch_timer(self) -> None:
        self.timer = None if self.timer else Timer(self.exercise.step.timer or USUAL_MINUTES)

    def _onward(self) -> Action:
        if self.unplanned:
            return Action("onward", "back to the slide", partial(self.go, self.at))
        # A prediction's result belongs to a later step, so Enter does not give it away.
        if self.exercise.has_more or self.exercise.can_give_up:
            return Action("onward", "reveal", self._reveal)
        return Action("onward", "go on", self.forward)

    def _poll_action(self) -> Action:
        if self.stage == "hidden":
            return Action("poll", "show poll", partial(self.set_stage, "votes"))
        if self.stage == "votes" and not self.unplanned:
            return Action("poll", "true value", partial(self.set_stage, "truth"))
        return Action("poll", "hide poll", partial(self.set_stage, "hidden"))

    def actions(self) -> list[Action]:
        has_answer = not (self.exercise.settled or self.unplanned)
        shared = ExplanationForm(self.explanations, self._show_explanation)
        is_covered = self.stage != "hidden" or self.explanation
        uncover, joining = partial(self.set_stage, "hidden"), self._joining
        jump = partial(steps_to_jump_to, self.plan, self.at, self.go)
        offers = (
            (True, self._onward()),
            (self.poll, self._poll_action()),
            (is_covered, Action("come_back", "back to the slide", uncover, minor=True)),
            (self._takes_votes, Action("round", "new round", self._new_round)),
            (has_answer, Action("show_answer", "show answer", self._reveal)),
            (shared.explanations, Action("shared", "explanation", lambda: shared)),
            (self.with_class, Action("ask", "write a question", partial(AskForm, self._ask))),
            (True, Action("timer", "stop timer" if self.timer else "timer", self._switch_timer)),
            (True, Action("jump", "jump to a step", jump)),
            (self.passed_over, Action("optional", "optional step", partial(self.go, self.at + 1))),
            (joining.was_ever_served, Action("joining", "how to join", lambda: joining)),
        )
        own = [action for offered, action in offers if offered]
        replaced = ("onward", "show_answer", "redo", "lab")
        return [*own, *(each for each in super().actions() if each.id not in replaced)]
