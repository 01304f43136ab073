"""A lesson as slides, with the room's answers. Nothing is saved, and no notes are shown."""

from functools import partial
from typing import Literal

from classroom.poll import Poll, polled_step
from classroom.presentation import Presentation
from course.authoring.figures import Figures
from course.authoring.prose import render
from course.lessons.lesson_session import LessonSession
from course.progress.learner import Learner
from display.actions import Action
from display.blocks import View, Words
from display.spans import Span
from notation.errors import BadInput

PollStage = Literal["hidden", "votes", "truth"]
NEXT_STAGE: dict[PollStage, tuple[str, PollStage]] = {
    "hidden": ("show poll", "votes"),
    "votes": ("true value", "truth"),
    "truth": ("hide poll", "hidden"),
}


class Slides(LessonSession):
    projected = True

    def __init__(
        self, learner: Learner, lesson_id: str, step_id: str | None, presentation: Presentation
    ) -> None:
        self.presentation = presentation
        super().__init__(learner, lesson_id, step_id)

    def _visit(self, index: int) -> None:
        super()._visit(index)
        self.stage: PollStage = "hidden"
        self.presentation.show(self.lesson.id, self.exercise.step.id)

    def forward(self) -> None:
        if super().forward():
            raise BadInput("That was the last step. Press q to close the slides.")

    @property
    def poll(self) -> Poll | None:
        step = polled_step(self.lesson.steps, self.index) if self.presentation.folder else None
        return Poll(self.lesson.id, step, self.presentation.students.values()) if step else None

    @property
    def poll_view(self) -> View:
        poll = self.poll
        return poll.view(told=self.stage == "truth") if poll and self.stage != "hidden" else []

    @property
    def polled_question(self) -> View:
        """It stays on screen while the room votes."""
        if (poll := self.poll) is None:
            return []
        prompt = (
            [] if poll.step.shows_lab else render(Figures(poll.step).fill(poll.step.prose.text))
        )
        return [
            Words(Span(poll.step.title, "strong")),
            *(block for block in prompt if block != Words()),
        ]

    @property
    def room(self) -> str:
        """How many have answered, or else how many are in the class."""
        presentation, step = self.presentation, self.exercise.step
        if not presentation.folder:
            return ""
        count = f"{len(presentation.students)} in the class"
        if self.stage != "hidden" and (poll := self.poll):
            count = poll.count
        elif step.asks:
            count = Poll(self.lesson.id, step, presentation.students.values()).count
        return " · ".join(filter(None, (presentation.trouble, count)))

    def set_stage(self, stage: PollStage) -> None:
        self.stage = stage

    def _reveal(self) -> None:
        self.stage = "hidden"
        if self.exercise.settled:
            self.exercise.show_more()
        else:
            self.exercise.give_up()

    def actions(self) -> list[Action]:
        exercise = self.exercise
        # A prediction's result belongs to a later step, so Enter does not give it away.
        if exercise.has_more or exercise.can_give_up:
            actions = [Action("onward", "reveal", self._reveal)]
        else:
            actions = [Action("onward", "go on", self.forward)]
        if self.poll:
            label, stage = NEXT_STAGE[self.stage]
            actions.append(Action("poll", label, partial(self.set_stage, stage)))
        if not exercise.settled:
            actions.append(Action("show_answer", "show answer", self._reveal))
        replaced = ("onward", "show_answer", "redo", "lab")
        return [*actions, *(each for each in super().actions() if each.id not in replaced)]
