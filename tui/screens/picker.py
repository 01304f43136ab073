"""A long list, under the box that narrows it."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widgets import Input, OptionList

from display.blocks import Words
from display.spans import Line, Span, clip, pad, plain, width_of
from sessions.picking import Picking
from tui.screens.page import Page
from tui.widgets.entry import Entry
from tui.widgets.lines import Prose
from tui.widgets.options import Options

PAGE = 15


class Picks(Options, can_focus=False):
    rows: Sequence[Line] = ()

    def show(self, picking: Picking) -> None:
        longest = min(max(map(width_of, picking.listed), default=0), self.app.size.width * 3 // 4)

        def row(name: str) -> Line:
            box = f"[{'x' if name in picking.ticked else ' '}] " if picking.takes_several else ""
            detail = Span(f"  {picking.choice.details.get(name, '')}", "faint")
            return [Span(box), *pad(name, longest), detail]

        if (rows := [*map(row, picking.listed)]) != self.rows:
            self.rows = rows
            self.relist(len(rows))
        self.highlighted = picking.at

    def draw_option(self, at: int, chosen: bool) -> Sequence[Line]:
        row = self.rows[at]
        line = [Span(f" > {plain(row)}", "accent")] if chosen else [Span("   "), *row]
        return [clip(line, self.room)]


class TickingEntry(Entry):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "screen.choose(True)", "tick", priority=True)
    ]


class Picker(Page):
    session: Picking

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "choose"),
        Binding("enter", "back", "done"),
        Binding("up", "move(-1)", "move", key_display="Up/Down"),
        Binding("down", "move(1)"),
        Binding("pageup", f"move(-{PAGE})"),
        Binding("pagedown", f"move({PAGE})"),
        Binding("tab", "tick_all", "tick all"),
        Binding("tab", "complete", "complete"),
    ]

    def compose_body(self) -> ComposeResult:
        self.filter, self.list = TickingEntry() if self.session.takes_several else Entry(), Picks()
        self.asking = Prose("asking")
        yield from (self.asking, VerticalGroup(self.filter, classes="typed-in"), self.list)

    async def show(self) -> None:
        self.header.show(self.session.title, status=self.session.status)
        self.asking.show([Words(Span(self.session.asking, "faint"))])
        self.filter.hold(self.session.typed)
        self.list.show(self.session)
        self.set_focus(self.filter)

    @on(Input.Changed)
    async def _narrow(self, message: Input.Changed) -> None:
        await self.attempt(partial(self.session.type, message.value))

    @on(OptionList.OptionSelected)
    async def _clicked(self, message: OptionList.OptionSelected) -> None:
        self.session.at = message.option_index
        await self.action_choose()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "choose": bool(parameters) == self.session.takes_several,
            "tick_all": self.session.takes_several,
            "complete": bool(self.session.choice.suggest),
        }
        return applies.get(action, True) and super().check_action(action, parameters)

    async def action_choose(self, is_tick: bool = False) -> None:
        await self.attempt(self.session.choose)

    async def action_move(self, by: int) -> None:
        await self.attempt(partial(self.session.move, by))

    async def action_tick_all(self) -> None:
        await self.attempt(self.session.tick_all)

    async def action_complete(self) -> None:
        await self.attempt(self.session.complete)
