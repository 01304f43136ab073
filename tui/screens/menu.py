"""Home, the list of labs, and the menu at the end of a lesson."""

from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.widgets import OptionList

from course.places import Place
from display.blocks import Words
from display.spans import Span
from sessions.menus import Menu
from tui.screens.page import Page
from tui.widgets.lines import Pane, Prose
from tui.widgets.menu_list import MenuList


class MenuScreen(Page):
    session: Menu
    _listed: object = None
    _left_for: Place | None = None

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,shift+tab,left,right", "other_column", "column", key_display="Left/Right"),
    ]

    def compose_body(self) -> ComposeResult:
        self.main, self.side, self.about = MenuList(id="main"), MenuList(id="side"), Prose("about")
        shape = "-split" if self.session.side else "-with-recap" if self.session.recap else ""
        with Horizontal(id="menu", classes=shape):
            yield self.main
            with Container(id="aside"):
                yield from (self.side, self.about)
        if self.session.recap:
            (recap := Prose()).show(self.session.recap)
            yield Pane(recap, id="recap")

    @property
    def _split(self) -> bool:
        return bool(self.session.side) and not self.has_class("-narrow")

    async def show(self) -> None:
        menu = self.session
        self.header.show(menu.title, status=menu.status)
        headed_rows = sum(len(items) + 2 for items in menu.main.values())
        bracketed = self._split and headed_rows > self.app.size.height - 1
        if (listed := (menu, self._split, bracketed)) != self._listed:
            self._listed, self.side.display = listed, self._split
            self.main.fill(menu.main if self._split else {**menu.main, **menu.side}, bracketed)
            self.side.fill(menu.side)
            self.app.draw_soon().add_done_callback(self._drawn)
        if self._left_for and self._left_for.kind == "lesson" and self.is_active:
            self._left_for = None
            self.main.action_first()  # Continue is what Enter should do again.
        if self.focused is None or not self.focused.display:
            self.set_focus(self.main, scroll_visible=False)
        self._moved()

    def _drawn(self, _: object) -> None:
        """A menu is drawn first, and then told what takes longer to know."""
        self.app.between_keys(lambda: self.call_later(self._complete))

    async def _complete(self) -> None:
        if self.stop.session is self.session and (menu := self.session.in_full()) != self.session:
            self.stop.session = menu
            await self.sync()

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _moved(self) -> None:
        if isinstance(self.focused, MenuList) and (item := self.focused.current):
            part = [Words(self.focused.part)] if self.focused.part else []
            self.about.show([*part, Words(Span(item.about, "faint"))])

    @on(OptionList.OptionSelected)
    async def _open(self) -> None:
        if isinstance(self.focused, MenuList) and (item := self.focused.current):
            self._left_for = item.place
            await self.attempt(partial(self.app.trail.go, item.place))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._split if action == "other_column" else super().check_action(action, parameters)

    def action_other_column(self) -> None:
        self.set_focus(self.side if self.focused is self.main else self.main, scroll_visible=False)
