"""A lesson as slides. Nothing is saved, and the notes are never on this screen."""

import asyncio
from contextlib import suppress

from classroom.poll import Poll, polled_step
from classroom.presentation import Presentation
from course.lessons.lesson_session import LessonSession
from course.lessons.outline import Outline, outline
from course.lessons.questions import Choose
from course.lessons.task import Task
from display.blocks import Words
from display.spans import Line, Span, spread
from tui.screens.lesson import LessonPage
from tui.widgets.keys import Key, Keys
from tui.widgets.lines import Lines
from tui.widgets.view import StagePanel

STAGES = ("show poll", "true value", "hide poll")  # What p does next.
HIDDEN, TRUTH = 0, 2


class PresenterPage(LessonPage):
    walk: LessonSession

    def __init__(self, walk: LessonSession, presentation: Presentation) -> None:
        self.presentation, self.poll_chart = presentation, StagePanel()
        super().__init__(walk, self.poll_chart, foot=[Lines(self._address)])

    def on_mount(self) -> None:
        loop = asyncio.get_running_loop()

        def changed() -> None:
            with suppress(RuntimeError):  # The app has closed meanwhile.
                loop.call_soon_threadsafe(self.call_later, self.paint)

        self.presentation.on_change = changed

    def arrive(self) -> None:
        super().arrive()
        self.stage = HIDDEN
        self.presentation.show(self.walk.lesson.id, self.walk.exercise.step.id)

    def outline(self) -> Outline:
        return outline(
            self.walk.lesson, self.walk.learner.progress, self.walk.index, presenting=True
        )

    def finish(self) -> None:
        self.complain("That was the last step. Press q to close the slides.")

    @property
    def _poll(self) -> Poll | None:
        step = (
            polled_step(self.walk.lesson.steps, self.walk.index)
            if self.presentation.folder
            else None
        )
        return (
            Poll(self.walk.lesson.id, step, self.presentation.students.values()) if step else None
        )

    def _address(self, width: int) -> list[Line]:
        exercise, presentation = self.walk.exercise, self.presentation
        count = f"{len(presentation.students)} in the class"
        if self.stage and (poll := self._poll):
            count = poll.count
        elif exercise.step.asks:
            count = Poll(self.walk.lesson.id, exercise.step, presentation.students.values()).count
        room = (
            " · ".join(filter(None, (presentation.trouble, count))) if presentation.folder else ""
        )
        return [spread(Span(self.walk.address, "accent"), Span(room, "strong"), width)]

    def _set_stage(self, stage: int) -> None:
        self.stage = stage

    def _reveal(self) -> None:
        exercise, self.stage = self.walk.exercise, HIDDEN
        if exercise.settled:
            exercise.show_more()
        else:
            exercise.give_up()

    def own_keys(self) -> Keys:
        exercise = self.walk.exercise
        lab = isinstance(exercise, Task) and self.stage == HIDDEN
        keys = [*self.bench.input_keys()] if lab else []
        # A prediction's result belongs to a later step, so Enter does not give it away.
        if exercise.has_more or exercise.can_give_up:
            keys.append(Key("enter", "reveal", self._reveal))
        else:
            keys.append(Key("enter", "go on", self.forward))
        if self._poll:
            following = (self.stage + 1) % len(STAGES)
            keys.append(Key("p", STAGES[self.stage], lambda: self._set_stage(following)))
        if not exercise.settled:
            keys.append(Key("a", "" if exercise.can_give_up else "show answer", self._reveal))
        keys += self.bench.command_keys() if lab else []
        if exercise.can_hint:
            keys.append(Key("h", "hint", exercise.hint))
        return [*keys, *self.step_keys(), Key("escape", "", lambda: self._set_stage(HIDDEN))]

    def update(self) -> None:
        super().update()
        exercise, poll = self.walk.exercise, self._poll if self.stage else None
        self.answer.active = False
        self.poll_chart.active = poll is not None
        self.aid.active = self.response.active = self.aside.active = poll is None
        if poll:
            self.poll_chart.view = poll.view(told=self.stage == TRUTH)
            title = Words(Span(poll.step.title, "strong"))
            self.prose.view = [] if poll.step.shows_lab else [title]
            for panel in self.bench.panels:
                panel.active = False
        elif isinstance(exercise.question, Choose) and not exercise.settled:
            self.response.view = exercise.question.listed()
