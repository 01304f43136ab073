"""A lab's inputs. Like a DataTable, it is one widget with a cursor, since there may be hundreds."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region

from display.spans import Line, Span, clip
from labs.framework.controls import LONGEST_TEXT
from labs.framework.inputs import Number
from sessions.cursor import Cursor
from sessions.picking import Picking
from tui.keys import COMMAND_KEYS
from tui.widgets.entry import one_line
from tui.widgets.lab.control_drawing import draw_controls, entry_width, has_own_note
from tui.widgets.lab.control_layout import DIGITS, Cell, arrange
from tui.widgets.lines import Lines
from tui.widgets.messages import Open, outcome_of

PROGRESS_CELLS = 16


class Controls(Lines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, a slider's key need not first bubble through every widget to the app.
        Binding("left", "adjust(-1)", "adjust", key_display="Left/Right", priority=True),
        Binding("right", "adjust(1)", priority=True),
        Binding("0", "type_hint", "type", key_display="0-9"),
        Binding("1", "choice_hint", "choose", key_display="1-9"),
        Binding("space", "list", "list"),
        Binding("space", "press", "press"),
        Binding("left,right,backspace", "edit"),
        Binding("left", "pass_button(-1)"),
        Binding("right", "pass_button(1)"),
    ]

    cursor: Cursor
    _commands = ""  # The latest letters that were taken as commands.

    def attempt(self, change: Callable[..., object], *arguments: object) -> None:
        self.post_message(outcome_of(partial(change, *arguments)))

    def _drawn(self, width: int) -> tuple[list[Line], list[Cell]]:
        cursor = self.cursor
        arrangement = arrange(cursor.groups, width, by_digit=cursor.is_at_a_choice)
        return draw_controls(arrangement, cursor.index, cursor.session.draft)

    @property
    def cells(self) -> list[Cell]:
        return self._drawn(self.size.width or self.app.size.width)[1]

    def field_at(self, index: int) -> Region:
        cell = self.cells[index]
        width = cell.widths.field if self.cursor.session.draft else entry_width(cell)
        return Region(cell.x + cell.widths.start, cell.y, width, 1)

    @property
    def _note(self) -> Line:
        session = self.cursor.session
        if working := session.progress:
            filled = "█" * round(working.done * PROGRESS_CELLS)
            return [Span(f"  {filled:░<{PROGRESS_CELLS}} {working.doing}", "accent")]
        echo = session.draft and session.draft.echo
        return [Span(f"  reads as {echo}", "faint")] if echo else []

    def draw(self, width: int, room: int) -> list[Line]:
        """There is one row for a note, wherever it stands, so that the result holds still."""
        cursor, note = self.cursor, clip(self._note, width)
        lines, cells = self._drawn(width)
        if not (cells and has_own_note(cell := cells[cursor.index], cursor.session.draft)):
            return [*lines, note]
        if note:
            lines[cell.y + 1] = note
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (control := self.cursor.current) is None:
            return False
        return {
            "adjust": control.takes_steps,
            "type_hint": control.takes_typing,
            "choice_hint": self.cursor.is_at_a_choice,
            "edit": control.takes_typing,
            "list": control.has_list,
            "press": control.kind is None,
            "pass_button": control.kind is None,
        }.get(action, False)

    def action_adjust(self, by: int) -> None:
        self.attempt(self.cursor.step, by)

    def action_list(self) -> None:
        if control := self.cursor.current:
            self.post_message(Open(Picking.of(self.cursor.session, control)))

    def action_press(self) -> None:
        self.attempt(self.cursor.press)

    def action_pass_button(self, by: int) -> None:
        self.attempt(self.cursor.move, by)

    def action_edit(self) -> None:
        if control := self.cursor.current:
            self.attempt(self.cursor.type, control.entry)

    def on_key(self, event: events.Key) -> None:
        """Any character that is not a command begins a new value."""
        cursor, commands, self._commands = self.cursor, self._commands, ""
        if cursor.is_at_a_choice and event.key in [*DIGITS[: len(cursor.choices)]]:
            event.stop()
            self.attempt(cursor.choose, DIGITS.index(event.key))
        elif event.is_printable and event.character and self.check_action("edit", ()):
            if event.key in COMMAND_KEYS:
                self._commands = (commands + event.character)[-5:]
            elif text := cursor.begin(commands, event.character):
                event.stop()
                self.attempt(cursor.type, text)

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip() and self.check_action("edit", ()):
            self.attempt(self.cursor.type, one_line(event.text)[:LONGEST_TEXT])

    def on_click(self, event: events.Click) -> None:
        for at, cell in enumerate(self.cells):
            has_scale = at == self.cursor.index and has_own_note(cell, None)
            is_in_row = event.y == cell.y or (has_scale and event.y == cell.y + 1)
            if is_in_row and 0 <= event.x - cell.x < cell.widths.total:
                self.attempt(self._click_in, at, cell, event.x - cell.x - cell.widths.start)
                return

    def _click_in(self, at: int, cell: Cell, x: int) -> None:
        self.cursor.go_to(at)
        control, cells = self.cursor.controls[self.cursor.index], cell.widths.slider
        if control.kind is None:
            self.cursor.press()
        elif control.has_list:
            self.action_list()
        elif control.has_slider and isinstance(control.kind, Number) and 0 <= x < cells:
            ladder = control.kind.ladder
            value = ladder[round(x / (cells - 1) * (len(ladder) - 1))]
            self.cursor.session.put(control, value, sliding=True)
