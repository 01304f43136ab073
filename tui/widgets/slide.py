"""Steps as they are projected: nothing is answered here, and the key number is large."""

from concurrent.futures import Executor

from textual.widgets import Digits

from course.lessons.exercise import Exercise
from course.lessons.questions import Calculate, Choose
from course.lessons.task import Task
from tui.widgets.question import Question
from tui.widgets.task_view import TaskView

LARGE = frozenset("0123456789.,%+-")


class KeyNumber(Digits):
    def show(self, text: str) -> None:
        self.display = bool(text) and LARGE.issuperset(text)
        if self.display and text != self.value:
            self.update(text)


class QuestionSlide(Question):
    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise)
        self.number = KeyNumber()

    def _box(self) -> None:
        """The room answers, on its own screens."""

    def on_mount(self) -> None:
        self.column.mount(self.number, after=self.feedback)

    async def show(self) -> None:
        await super().show()
        question, settled = self.exercise.question, self.exercise.settled
        if isinstance(question, Choose) and not settled:
            self.reveal.show(question.listed())
        known = ""
        if isinstance(question, Calculate) and settled and question.answer is not None:
            known = question.unit.show(question.answer)
        self.number.show(known)


class TaskSlide(TaskView):
    def __init__(self, task: Task, executor: Executor) -> None:
        super().__init__(task, executor)
        self.number = KeyNumber()

    def on_mount(self) -> None:
        self.query_one("#desk").mount(self.number, after=self.band)

    async def show(self) -> None:
        await super().show()
        headline = self.session.headline
        # In a short window, the chart needs the rows more.
        self.number.show(headline[0].shown if headline and self.screen.has_class("-tall") else "")
