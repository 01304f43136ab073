"""A lab's controls, and the text box that opens over whichever is being typed into."""

from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from labs.framework.lab_session import LabSession
from sessions.cursor import Cursor
from tui.keys import CHOICE_KEYS, MORE_INPUTS, OFFER
from tui.widgets.entry import Entry
from tui.widgets.lab.controls import Controls
from tui.widgets.lines import Pane


class Inputs(Pane):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "set", "set"),
        Binding("escape", "cancel", "cancel"),
        Binding("right", "take_way", "take", priority=True),
        Binding("ctrl+f", "next_way", "other"),
        Binding("left", "example(-1)", "examples", key_display="Left/Right", priority=True),
        Binding("right", "example(1)", priority=True),
        Binding(CHOICE_KEYS[0], "choose(0)", "choose", key_display="F1-F9"),
        *(Binding(key, f"choose({at})") for at, key in enumerate(CHOICE_KEYS) if at),
        Binding(OFFER, "accept", "accept"),
        Binding(OFFER, "to_choices", "to choices"),  # There a digit chooses, as an F key would.
        Binding("up", "move(-1)", "move", key_display="Up/Down"),
        Binding("down", "move(1)"),
        Binding("shift+tab", "across(-1)"),
        Binding("tab", "across(1)"),
        Binding(MORE_INPUTS, "extras(True)", "more inputs"),
        Binding(MORE_INPUTS, "extras(False)", "fewer inputs"),
    ]

    def __init__(self) -> None:
        super().__init__(classes="follows-cursor")
        self.controls = Controls()
        self.entry: Entry | None = None  # Mounted when first wanted, to keep the first frame early.

    def compose(self) -> ComposeResult:
        yield self.controls

    def take_up(self, session: LabSession) -> None:
        self.cursor = self.controls.cursor = Cursor(session)
        self._arrivals, self._draft = -1, session.draft
        self.rewind()

    async def show(self) -> None:
        cursor, draft = self.cursor, self.cursor.session.draft
        if cursor.catch_up():
            self.call_after_refresh(self._scroll_to_choices)
        self.controls.redraw()
        has_moved = self._arrivals != cursor.arrivals
        await self._show_box(afresh=has_moved)
        if has_moved and cursor.arrivals:
            self._scroll_to_cursor()
        if has_moved or draft is not self._draft:
            self._arrivals, self._draft = cursor.arrivals, draft
            self.refresh_bindings()

    async def _show_box(self, afresh: bool) -> None:
        control, text = self.cursor.current, self.cursor.box
        if control is None or text is None:
            self.screen.set_focus(self.controls, scroll_visible=False)
            if self.entry:
                self.entry.display = False
            return
        if self.entry is None:
            self.entry = Entry()
            await self.mount(self.entry)
        entry = self.entry
        entry.longest = control.longest
        is_new = entry.hold(text) or afresh or not entry.display
        if is_new and (self.cursor.session.draft or control.is_live):
            entry.action_end()
        elif is_new:
            entry.select_all()
        entry.display = True
        self.on_resize()
        self.screen.set_focus(entry, scroll_visible=False)

    def on_resize(self) -> None:
        if self.entry and self.entry.display and self.cursor.current:
            field = self.controls.field_at(self.cursor.index)
            self.entry.styles.offset, self.entry.styles.width = field.offset, field.width

    def _scroll_to_choices(self) -> None:
        """As many of them as can be in sight along with the cursor."""
        self.scroll_end(animate=False, immediate=True, x_axis=False)
        self._scroll_to_cursor()

    def _scroll_to_cursor(self) -> None:
        field = self.controls.field_at(self.cursor.index)
        self.scroll_to_region(field.grow((1, 0, 2, 0)), animate=False, immediate=True, x_axis=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        cursor, entry, session = self.cursor, self.entry, self.cursor.session
        control, choices, draft = cursor.current, cursor.choices, session.draft
        match action:
            case "extras":
                return parameters[0] != session.with_extras and session.has_extras
            case "take_way" | "next_way":
                ways = draft.ways_on if draft and entry and entry.cursor_at_end else ()
                return len(ways) > (action == "next_way")
            case "example":  # Once the text is being edited, the arrows move within it.
                is_untouched = entry and entry.selected_text and not draft
                return bool(control and control.has_examples and is_untouched)
            case "choose":  # A lone offer has its own key.
                is_asked = cursor.has_doubt or len(choices) > 1
                return is_asked and parameters[0] in range(len(choices))
            case "accept" | "to_choices":
                applies = len(choices) == 1 if action == "accept" else len(choices) > 1
                return applies and not (cursor.is_at_a_choice or draft)
            case "set" | "cancel":
                return bool(draft and not draft.control.is_live)
        return len(cursor.controls) > 1

    @on(Input.Changed)
    def _typed(self, message: Input.Changed) -> None:
        self.controls.attempt(self.cursor.type, message.value)

    def action_set(self) -> None:
        self.controls.attempt(self.cursor.enter)

    def action_cancel(self) -> None:
        self.controls.attempt(self.cursor.cancel)

    def action_take_way(self) -> None:
        self.controls.attempt(self.cursor.take_way)

    def action_next_way(self) -> None:
        self.controls.attempt(self.cursor.mark_next_way)

    def action_example(self, by: int) -> None:
        self.controls.attempt(self.cursor.step, by)

    def action_choose(self, at: int) -> None:
        self.controls.attempt(self.cursor.choose, at)

    def action_accept(self) -> None:
        self.action_choose(0)

    def action_to_choices(self) -> None:
        self.controls.attempt(self.cursor.to_choices)

    def action_extras(self, shown: bool) -> None:
        self.controls.attempt(self.cursor.show_extras, shown)

    def action_move(self, by: int) -> None:
        self.controls.attempt(self.cursor.move, by)

    def action_across(self, by: int) -> None:
        self.controls.attempt(self.cursor.across, by)
