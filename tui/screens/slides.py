"""A lesson for the back row: the question, its picture, and the key number large."""

from textual.app import ComposeResult

from course.lessons.exercise import Exercise
from course.lessons.task import Task
from display.spans import Span
from routing.slides import Slides
from tui.screens.steps import StepsScreen
from tui.widgets.frame import Hint
from tui.widgets.lines import Pane, Picture, Prose
from tui.widgets.question import Question
from tui.widgets.slide import QuestionSlide, TaskSlide
from tui.widgets.task_view import TaskView

ROOM_SECONDS = 0.2


class SlidesScreen(StepsScreen):
    session: Slides
    asks_twice = False

    def compose_body(self) -> ComposeResult:
        self.asked, self.chart = Prose("asked"), Picture()
        self.poll = Pane(self.chart, id="poll")
        yield from (self.body, self.asked, self.poll)

    def view_for(self, exercise: Exercise) -> Question | TaskView:
        return (
            TaskSlide(exercise, self.executor)
            if isinstance(exercise, Task)
            else QuestionSlide(exercise)
        )

    async def on_mount(self) -> None:
        self.set_interval(ROOM_SECONDS, self._show_room)

    async def show(self) -> None:
        self.body.display = self.session.stage == "hidden"
        await super().show()
        if not self.body.display:
            self.set_focus(None)
        self._show_room()

    def _show_room(self) -> None:
        session = self.session
        view = session.poll_view
        self.poll.display = bool(view)
        self.chart.show(view)
        self.asked.show(session.polled_question if view else ())
        self.key_bar.remark(
            [Span(session.address, "faint"), Span(f"  {session.room}".rstrip(), "strong")]
        )

    def footer_hints(self) -> list[Hint]:
        return [hint for hint in self.hints() if hint.spare < 0]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "not_yet" and super().check_action(action, parameters)

    async def action_back(self) -> None:  # type: ignore[override]
        self.session.set_stage("hidden")
        await self.sync()
