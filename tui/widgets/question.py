"""A step without a lab: its story, its answer box, and what the learner is told."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widget import Widget

from course.lessons.exercise import Exercise
from course.lessons.questions import MAX_EXPLANATION, Calculate, Choose, Explain
from display.blocks import Heading, parted
from display.spans import Line, Span
from notation.reading import MAX_LENGTH
from tui.widgets.answer import ChoiceBox
from tui.widgets.entry import Entry
from tui.widgets.lines import Holder, Illustration, Pane, Prose
from tui.widgets.typed_box import TypedBox

MARKS = {"right": Span("✓ ", "right"), "wrong": Span("✗ ", "wrong")}


class Feedback(Prose):
    """A panel that is marked and coloured by how the latest entry went."""

    outcome = ""

    def judge(self, outcome: str) -> None:
        if outcome != self.outcome:
            self.outcome = outcome
            self.set_classes(f"-{outcome}" if outcome else "")
            self.redraw()

    def draw(self, width: int, room: int) -> list[Line]:
        mark = MARKS.get(self.outcome, Span("  "))
        lines = super().draw(width - 2, room)
        return [[Span("  ") if y else mark, *line] for y, line in enumerate(lines)]


def _number_box() -> TypedBox:
    return TypedBox(Entry(longest=MAX_LENGTH + 1))


def _essay_box() -> TypedBox:
    from tui.widgets.essay import Essay

    return TypedBox(Essay(MAX_EXPLANATION))


BOXES: dict[type, Callable[[], ChoiceBox | TypedBox]] = {
    Choose: ChoiceBox,
    Calculate: _number_box,
    Explain: _essay_box,
}


class QuestionView(Holder):
    """It is kept from step to step, with each kind of answer box that has been wanted so far.

    In a wide window, a hint or the tree of counts stands beside the story.
    """

    exercise: Exercise

    def __init__(self) -> None:
        super().__init__()
        self.prompt, self.side = Prose(), Illustration("aid")
        self.feedback, self.reveal = Feedback(), Prose()
        self.column = Pane(self.prompt, self.feedback, self.reveal, id="story")
        self.box: ChoiceBox | TypedBox | None = None
        self._boxes: dict[type, ChoiceBox | TypedBox] = {}
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield from (self.column, self.side)

    def turn_to(self, exercise: Exercise) -> None:
        self.exercise, self._shown = exercise, None
        self.column.rewind()

    @property
    def shows_title(self) -> bool:
        """A tree of counts needs the rows, so the title then moves up into the header."""
        return self.exercise.tree is None or self.screen.has_class("-tall")

    async def show(self) -> None:
        exercise, aid = self.exercise, self.exercise.aid
        title = [Heading(exercise.step.title)] if self.shows_title else []
        beside = self.screen.has_class("-wide") and exercise.tree is not None
        self.prompt.show(parted(title, exercise.prompt, [] if beside else aid))
        self.side.show(aid if beside else [])
        self.feedback.show(exercise.feedback)
        self.feedback.judge(exercise.outcome)
        self.reveal.show(exercise.reveal)
        await self._show_box()
        before, self._shown = self._shown, (self.feedback.view, self.reveal.view, aid)
        if before not in (None, self._shown):
            self.call_after_refresh(self._scroll_to_news)

    async def _show_box(self) -> None:
        exercise, kind = self.exercise, type(self.exercise.question)
        is_wanted = exercise.question is not None and not exercise.settled
        if is_wanted and kind not in self._boxes:
            self._boxes[kind] = BOXES[kind]()
        before, box = self.box, self._boxes[kind] if is_wanted else None
        self.box = box
        for each in self._boxes.values():
            each.display = each is box
        if box is None:
            self.screen.set_focus(None)
            return
        if is_new := self._shown is None or box is not before:
            box.turn_to(exercise)
        if not box.is_attached:
            await self.column.mount(box, after=self.prompt)
        box.show()
        if is_new or self.screen.focused is None:
            self.screen.set_focus(box.target, scroll_visible=False)

    def _scroll_to_news(self) -> None:
        """As far down as keeps the first new part in sight."""
        parts: list[Widget | None] = [self.box, self.feedback, self.reveal]
        if first := next((part for part in parts if part and part.display), None):
            self.column.scroll_to(y=first.virtual_region.y, animate=False, immediate=True)
