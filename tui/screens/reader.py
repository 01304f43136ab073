"""What is only read: progress, help, and the lecturer's notes."""

from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from sessions.reader import Reader
from tui.keys import HELP
from tui.screens.page import Page
from tui.widgets.lines import Pane, Prose
from tui.widgets.tabs import Tabs


class ReaderScreen(Page):
    session: Reader
    _turns = 0

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "scroll_page(1)"),
        Binding("pageup", "scroll_page(-1)"),
        Binding("left,V,shift+tab", "turn(-1)", "page", key_display="Left/Right"),
        Binding("right,v,tab", "turn(1)"),
        Binding("enter", "back"),
        Binding(HELP, "help", "keys"),
        Binding(HELP, "back"),  # In help itself.
    ]

    def compose_body(self) -> ComposeResult:
        self.tabs, self.text = Tabs(), Prose()
        self.pane = Pane(self.text, id="text")
        yield from (self.tabs, self.pane)

    async def show(self) -> None:
        reader = self.session
        if self._turns != reader.turns:
            self._turns = reader.turns
            self.pane.rewind()
        self.header.show(reader.title, status=reader.status)
        self.tabs.display = len(reader.pages) > 1
        self.tabs.show({heading: heading for heading in reader.pages}, reader.heading)
        self.text.show(reader.pages[reader.heading])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {"turn": len(self.session.pages) > 1, "help": not self.stop.is_aside}
        return applies.get(action, True) and super().check_action(action, parameters)

    @on(Tabs.Chosen)
    async def _look(self, message: Tabs.Chosen) -> None:
        await self.attempt(partial(self.session.look, message.id))

    async def action_turn(self, by: int) -> None:
        await self.attempt(partial(self.session.turn, by))

    def action_scroll_page(self, pages: int) -> None:
        self.action_scroll_text(pages * (self.pane.size.height - 1))
