"""A lab's inputs. Like a DataTable, it is one widget with a cursor, since there may be hundreds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message

from display.spans import Line, Span, clip, pad, width_of
from labs.framework.controls import Control, Group
from labs.framework.inputs import Choice, Number
from notation.number_words import WORDS
from tui.keys import COMMAND_KEYS
from tui.widgets.entry import one_line
from tui.widgets.lab.control_drawing import draw_cell, scale
from tui.widgets.lab.control_layout import Arrangement, Cell, arrange, is_slider
from tui.widgets.lines import Lines, SameWithFocus


def has_list(control: Control) -> bool:
    return isinstance(control.item_kind, Choice)


class Controls(Lines, SameWithFocus, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        # With priority, a slider's key need not first bubble through every widget to the app.
        Binding("left", "adjust(-1)", "adjust", key_display="Left/Right", priority=True),
        Binding("right", "adjust(1)", priority=True),
        Binding("0", "type_hint", "type", key_display="0-9"),
        Binding("space", "list", "list"),
        Binding("space", "press", "press"),
        Binding("left,right,backspace", "edit"),
        Binding("left", "pass_button(-1)"),
        Binding("right", "pass_button(1)"),
    ]

    @dataclass
    class Put(Message):
        target: Control
        value: Any
        sliding: bool = False

    @dataclass
    class Edit(Message):
        text: str

    class Pick(Message):
        pass

    @dataclass
    class Clicked(Message):
        index: int

    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[Group] = ()
        self.index = 0
        self._commands = ""  # The latest letters that were taken as commands.
        self.note: Line = ()  # In the last row, where a slider's scale would be.

    def show(self, groups: Sequence[Group], note: Line) -> None:
        self.groups, self.note = groups, note
        self.index = min(self.index, max(self.count - 1, 0))
        self.redraw()

    def regroup(self, groups: Sequence[Group]) -> None:
        """Add or take away controls. The cursor keeps to its own, or else goes to the first."""
        before, self.groups = self.current, groups
        same = [
            at
            for at, control in enumerate(self._every)
            if before and (control.input, control.label) == (before.input, before.label)
        ]
        self.index = min(same, key=lambda at: abs(at - self.index), default=0)

    @property
    def _every(self) -> list[Control]:
        return [control for group in self.groups for control in group.controls]

    @property
    def count(self) -> int:
        return len(self._every)

    @property
    def current(self) -> Control | None:
        return controls[self.index] if (controls := self._every) else None

    @property
    def arrangement(self) -> Arrangement:
        return arrange(self.groups, self.size.width or self.app.size.width)

    def field_of(self, cell: Cell) -> Region:
        return Region(cell.x + cell.widths.start, cell.y, cell.widths.field, 1)

    def draw(self, width: int, room: int) -> list[Line]:
        arrangement = arrange(self.groups, width)
        parts = [(y, x, clip(Span(text, "faint"), size)) for x, y, size, text in arrangement.titles]
        for at, cell in enumerate(arrangement.cells):
            parts.append((cell.y, cell.x, list(draw_cell(cell, at == self.index))))
        lines: list[Line] = [[] for _ in range(arrangement.height)]
        for y, row in groupby(sorted(parts, key=lambda part: part[:2]), key=lambda part: part[0]):
            for _, x, text in row:
                lines[y] = [*pad(lines[y], x), *text]
        return [*lines, clip(self.note or self._about(arrangement), width)]

    def _about(self, arrangement: Arrangement) -> Line:
        """The scale of the slider under the cursor, or a value or label that had to be cut."""
        if not arrangement.cells:
            return []
        cell = arrangement.cells[self.index]
        control, widths = cell.control, cell.widths
        cut = width_of(control.shown) > widths.field or width_of(control.label) > widths.label > 0
        if cut and control.kind:
            return [Span(f"  {control.label}: {control.shown}", "faint")]
        last_row = (each for each in arrangement.cells if each.y == arrangement.height - 1)
        fits_above = any((each.x, each.control.kind) == (cell.x, control.kind) for each in last_row)
        return scale(cell, named=not fits_above)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (control := self.current) is None:
            return False
        typed = control.kind is not None and not has_list(control)
        is_button = control.kind is None
        return {
            "adjust": isinstance(control.kind, Number | Choice),
            "type_hint": typed,
            "edit": typed,
            "list": has_list(control),
            "press": is_button,
            "pass_button": is_button,
        }.get(action, False)

    def action_adjust(self, by: int) -> None:
        if (control := self.current) and isinstance(kind := control.kind, Number | Choice):
            self.post_message(self.Put(control, kind.step(control.value, by), sliding=True))

    def action_list(self) -> None:
        self.post_message(self.Pick())

    def action_press(self) -> None:
        if self.current:
            self.post_message(self.Put(self.current, None))

    def action_pass_button(self, by: int) -> None:
        self.post_message(self.Clicked((self.index + by) % self.count))

    def action_edit(self) -> None:
        if control := self.current:
            self.post_message(self.Edit("" if control.value is None else control.shown))

    def on_key(self, event: events.Key) -> None:
        """Any character that is not a command begins a new value."""
        before, self._commands = self._commands, ""
        if not (event.is_printable and event.character and self.check_action("edit", ())):
            return
        if event.key in COMMAND_KEYS:
            self._commands = (before + event.character)[-5:]
        elif text := self._begun(before, event.character).lstrip():
            event.stop()
            self.post_message(self.Edit(text))

    def _begun(self, commands: str, character: str) -> str:
        """The first letters of 'half' and 'a third' are commands too, but they belong to it."""
        typed = commands + character
        if commands and self.current and isinstance(self.current.kind, Number):
            for start in (typed[at:] for at in range(len(commands))):
                if any(f"{word} ".startswith(start) for word in WORDS):
                    return start
        return character

    def on_paste(self, event: events.Paste) -> None:
        if event.text.strip() and self.check_action("edit", ()):
            self.post_message(self.Edit(one_line(event.text)))

    def on_click(self, event: events.Click) -> None:
        for at, cell in enumerate(self.arrangement.cells):
            if cell.y == event.y and 0 <= event.x - cell.x < cell.widths.total:
                self.post_message(self.Clicked(at))
                self._click_in(cell, event.x - self.field_of(cell).x)

    def _click_in(self, cell: Cell, x: int) -> None:
        control, cells = cell.control, cell.widths.slider
        if control.kind is None:
            self.post_message(self.Put(control, None))
        elif has_list(control):
            self.post_message(self.Pick())
        elif is_slider(control) and isinstance(control.kind, Number) and 0 <= x < cells:
            ladder = control.kind.ladder
            value = ladder[round(x / (cells - 1) * (len(ladder) - 1))]
            self.post_message(self.Put(control, value, sliding=True))
