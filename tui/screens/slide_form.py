"""Where a lecturer types an unplanned question, or another short reply."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup

from sessions.slide_forms import SlideForm
from tui.screens.page import Page
from tui.widgets.entry import Entry
from tui.widgets.lines import Prose


class FormScreen(Page):
    session: SlideForm

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "enter", "next")]

    def compose_body(self) -> ComposeResult:
        self.asking, self.entry = Prose("asking"), Entry()
        yield from (self.asking, VerticalGroup(self.entry, classes="typed-in"))

    async def show(self) -> None:
        self.header.show(self.session.title)
        self.asking.show(self.session.view)
        self.set_focus(self.entry)

    async def action_enter(self) -> None:
        def enter() -> None:
            self.session.enter(self.entry.value)
            self.entry.clear()

        await self.attempt(enter)
