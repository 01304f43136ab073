"""A lesson, practice or an exam, one step at a time."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.timer import Timer

from course.lessons.exercise import Exercise
from course.lessons.stepping import Stepping
from course.lessons.task import Task
from display.actions import NEWS_SECONDS, Action
from tui.keys import act
from tui.screens.lab import LabPage
from tui.widgets.answer import Submitted
from tui.widgets.lab.task_view import TaskView
from tui.widgets.lines import Box
from tui.widgets.question import QuestionView

ASK_AGAIN = "To see the solution, press the same key again."


class StepsScreen(LabPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", act("onward")),
        Binding("enter", "not_yet"),
    ]

    def __init__(self, session: Stepping) -> None:
        super().__init__()
        self.session = session
        self.body = Box()
        self.view: QuestionView | TaskView | None = None
        self._alarm: Timer | None = None
        self._watch: Timer | None = None

    def compose_body(self) -> ComposeResult:
        yield self.body

    def session_actions(self) -> Sequence[Action]:
        return self.session.actions()

    def _view_for(self, exercise: Exercise) -> QuestionView | TaskView:
        if isinstance(exercise, Task):
            return TaskView(exercise, self.app.executor)
        return QuestionView(exercise)

    async def show(self) -> None:
        session, exercise = self.session, self.session.exercise
        if self.view is None or self.view.exercise is not exercise:
            self.set_focus(None)
            if isinstance(self.view, QuestionView) and not isinstance(exercise, Task):
                await self.view.turn_to(exercise)
            else:
                await self.body.remove_children()
                self.view = self._view_for(exercise)
                await self.body.mount(self.view)
        await self.view.show()
        titles = [session.title] if self.view.shows_title else [session.title, exercise.step.title]
        self.header.show(*titles, status=session.status, reached=session.reached)
        if session.live and self._watch is None:
            self._watch = self.set_interval(NEWS_SECONDS, self._follow)
        if self._alarm is None and (seconds := session.ticks_in):
            self._alarm = self.set_timer(seconds, self._tick)

    async def _follow(self) -> None:
        if self.session.has_news():
            self.leave()
            self.session.catch_up()
            self.complain("")  # It was about the last question.
            await self.sync()
        if self._watch and not self.session.live:
            self._watch.stop()
            self._watch = None

    async def _tick(self) -> None:
        self._alarm = None
        self.leave()  # If the time is up, what is half typed still counts.
        await self.sync()

    def leave(self) -> None:
        if self.view:
            self.view.leave()
        self.session.tick()

    @on(Submitted)
    async def _submitted(self, message: Submitted) -> None:
        await self.sync()
        if message.refusal:
            self.complain(message.refusal)

    async def action_act(self, id: str) -> None:
        # At a slider, letters are commands. Typing 'about 2%' there must not give the task up.
        stray = id == "show_answer" and isinstance(self.view, TaskView)
        if stray and self.last_complaint != ASK_AGAIN:
            self.complain(ASK_AGAIN)
            return
        if self.view and id in ("next", "previous", "onward"):
            self.view.leave()
        await super().action_act(id)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "not_yet":
            return not self.session.exercise.settled
        return super().check_action(action, parameters)

    def action_not_yet(self) -> None:
        self.complain("The goal is not met yet.")
