"""A lecture for the back row: the question, its picture, and the key number large."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from course.lessons.task import Task
from display.spans import Span, join, width_of
from sessions.slides import Slides
from tui.keys import SLIDE_KEYS, act
from tui.screens.hints import SPARE
from tui.screens.page import Page
from tui.widgets.entry import Entry
from tui.widgets.key_bar import Hint
from tui.widgets.lines import Holder, Pane
from tui.widgets.slides.board import Board
from tui.widgets.slides.task_slide import TaskSlide

KEYS_ROOM = 14  # Columns of the footer that its remark leaves alone.


class SlidesScreen(Page):
    session: Slides
    view: TaskSlide | None = None
    _drawn: object = None

    BINDINGS: ClassVar[list[BindingType]] = [
        # Ahead of a lab's inputs, where any other letter begins an entry.
        Binding(key, act(id), priority=True)
        for id, key in SLIDE_KEYS.items()
    ]

    def compose_body(self) -> ComposeResult:
        self.body, self.board = Holder(), Board(self.session)
        self.pane = Pane(self.board, id="projected")
        yield from (self.body, self.pane)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_typing = isinstance(self.focused, Entry)
        if is_typing and action == "act" and parameters[0] in SLIDE_KEYS:
            return False
        return super().check_action(action, parameters)

    async def show(self) -> None:
        session, exercise = self.session, self.session.exercise
        await self._show_lab(session.task_on_show)
        self.pane.display = not self.body.display
        if self.pane.display:
            self.set_focus(None)
            self.board.redraw()
            self._scroll_to_news()
        reached = session.reached if session.at_step else None
        self.header.show(session.title, exercise.step.title, reached=reached)
        self._show_footer()

    async def _show_lab(self, task: Task | None) -> None:
        self.body.display = task is not None
        if not task:
            return
        self.view = self.view or TaskSlide(self.app.executor)
        if not self.view.is_attached or self.view.exercise is not task:
            self.view.turn_to(task)
        if not self.view.is_attached:
            await self.body.mount(self.view)
        await self.view.show()

    def _scroll_to_news(self) -> None:
        """On a slide that does not fit, what was just revealed is at the end."""
        session, exercise = self.session, self.session.exercise
        drawn = exercise, exercise.revealed, session.stage, session.explanation
        if drawn != self._drawn:
            self._drawn = drawn
            has_news = (exercise.revealed or session.explanation) and session.stage == "hidden"
            (self.pane.scroll_end if has_news else self.pane.scroll_home)(animate=False)

    def _show_footer(self) -> None:
        session = self.session
        said = filter(None, (str(session.timer or ""), session.headcount))
        news = [Span(each, "strong") for each in said]
        address = session.address
        whole = join([Span(address, "faint"), *news] if address else news)
        self.key_bar.remark(whole if width_of(whole) <= self.size.width - KEYS_ROOM else join(news))

    def footer_hints(self) -> list[Hint]:
        return [hint for hint in self.hints() if hint.spare <= SPARE["more_text"]]
