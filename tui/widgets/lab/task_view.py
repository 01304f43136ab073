"""A step with a lab: what to do, above the lab that it is done in."""

from concurrent.futures import Executor

from course.lessons.task import Task
from display.blocks import Words
from tui.widgets.lab.workbench import Workbench
from tui.widgets.lines import Pane, Prose


class TaskView(Workbench):
    shows_title = False  # Beside a lab every row counts, so it moves up into the header.

    def __init__(self, executor: Executor) -> None:
        self.prose, self.remark = Prose(), Prose("remark")
        self.brief = Pane(self.prose, id="brief")
        super().__init__(executor, self.brief, self.remark)

    def turn_to(self, task: Task) -> None:
        self.exercise = task
        self.take_up(task.session)
        self.brief.rewind()

    async def show(self) -> None:
        await super().show()  # First, because its result may meet the goal.
        task = self.exercise
        self.prose.show(task.reveal or [*task.prompt, *task.aid])
        self.remark.show([Words(task.remark)])
