"""A step with a lab, as it is projected: the key number is large."""

from concurrent.futures import Executor

from classroom.lecture.poll_result import KeyFigure
from course.lessons.task import Task
from display.spans import Line
from labs.framework.lab_session import LabSession
from tui.terminal.abilities import has_blocks
from tui.widgets.lab.task_view import TaskView
from tui.widgets.lines import Lines
from tui.widgets.slides.large_numbers import draw_figures

ROWS = 4


class KeyNumbers(Lines):
    session: LabSession

    def draw(self, width: int, room: int) -> list[Line]:
        figures = [KeyFigure(each.shown, each.label) for each in self.session.headline[:1]]
        lines = draw_figures(figures, width, ROWS, has_blocks(self.app))
        return [[], *lines, []] if len(lines) == ROWS else []  # Small, it is in the headline.


class TaskSlide(TaskView):
    def __init__(self, executor: Executor) -> None:
        super().__init__(executor)
        self.number = KeyNumbers()

    def on_mount(self) -> None:
        self.query_one("#desk").mount(self.number, after=self.band)

    def turn_to(self, task: Task) -> None:
        super().turn_to(task)
        self.number.session = task.session

    async def show(self) -> None:
        await super().show()
        # In a short window, the chart needs the rows more.
        self.number.display = self.screen.has_class("-tall")
        self.number.redraw()
