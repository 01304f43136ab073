"""A lesson, practice or an exam, one step at a time."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from course.lessons.exercise import Exercise
from course.lessons.stepping import Stepping
from course.lessons.task import Task
from tui.keys import act
from tui.screens.page import Page
from tui.widgets.question import QuestionView

if TYPE_CHECKING:
    from tui.widgets.lab.task_view import TaskView

ASK_AGAIN = "To see the solution, press the same key again."


class StepsScreen(Page):
    session: Stepping
    view: "QuestionView | TaskView"
    questions: QuestionView | None = None
    tasks: "TaskView | None" = None
    _exercise: Exercise | None = None

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", act("onward")),
        Binding("enter", "not_yet"),
    ]

    def compose_body(self) -> ComposeResult:
        yield self._turn()

    def _turn(self) -> "QuestionView | TaskView":
        """Each of the two views is made when first wanted, and then kept."""
        exercise = self._exercise = self.session.exercise
        if not isinstance(exercise, Task):
            self.view = self.questions = self.questions or QuestionView()
            self.questions.turn_to(exercise)
        else:
            self.view = self._task_view()
            self.view.turn_to(exercise)
        for view in filter(None, (self.questions, self.tasks)):
            view.display = view is self.view
        return self.view

    def _task_view(self) -> "TaskView":
        from tui.widgets.lab.task_view import TaskView  # Late, for an early first frame.

        self.tasks = self.tasks or TaskView(self.app.executor)
        return self.tasks

    async def show(self) -> None:
        session, exercise = self.session, self.session.exercise
        if exercise is not self._exercise:
            self.complain("")  # It was about the last question.
            self.app.turn_page()
            if not self._turn().is_attached:
                await self.mount(self.view, after=self.header)
        if session.live and not self.tasks:  # Or a whole room would build it on the same slide.
            self._task_view().display = False
            await self.mount(self._task_view(), after=self.header)
        await self.view.show()
        titles = [session.title] if self.view.shows_title else [session.title, exercise.step.title]
        self.header.show(*titles, status=session.status, reached=session.reached)

    async def action_act(self, id: str) -> None:
        # At a slider, letters are commands. Typing 'about 2%' there must not give the task up.
        stray = id == "show_answer" and self.view is self.tasks
        if stray and self.last_complaint != ASK_AGAIN:
            self.complain(ASK_AGAIN)
            return
        await super().action_act(id)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "not_yet":
            return not self.session.exercise.settled
        return super().check_action(action, parameters)

    def action_not_yet(self) -> None:
        self.complain("The goal is not met yet.")
