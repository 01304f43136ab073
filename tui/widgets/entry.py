"""Text boxes. While one has the focus, every printable key is text."""

from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widgets import Input

from display.spans import number_around, safe
from tui.terminal.lean import Lean


def one_line(text: str) -> str:
    return safe(" ".join(text.splitlines()))


class Entry(Input, Lean, inherit_bindings=False, inherit_css=False):
    """The stock Input, with a cursor that sends nothing when idle and fewer keys of its own."""

    COMPONENT_CLASSES = Input.COMPONENT_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "cursor_left"),
        Binding("right", "cursor_right"),
        Binding("ctrl+left", "cursor_left_word"),
        Binding("ctrl+right", "cursor_right_word"),
        Binding("home,ctrl+a", "home"),
        Binding("end,ctrl+e", "end"),
        Binding("backspace,ctrl+h", "delete_left"),
        Binding("delete", "delete_right"),
        Binding("ctrl+w,ctrl+backspace,alt+backspace", "delete_left_word"),
        Binding("ctrl+u", "clear"),
    ]

    def __init__(self, longest: int = 2000) -> None:
        super().__init__(select_on_focus=False, validate_on=())
        self.cursor_blink, self.longest = False, longest

    def hold(self, text: str) -> bool:
        """Text that was not just typed. Whether it is new."""
        if is_new := (text := safe(text)) != self.value:
            with self.prevent(self.Changed):
                self.value = text
            self.cursor_position = len(text)
        return is_new

    def replace(self, text: str, start: int, end: int) -> None:
        room = self.longest - len(self.value) + abs(end - start)
        super().replace(text[: max(room, 0)], start, end)

    def render_line(self, y: int) -> Strip:
        """An end that has scrolled out of sight is marked, and takes a cut number with it."""
        strip, text = super().render_line(y), self.value
        left, width = self.scroll_offset.x, self.scrollable_content_region.width
        if y or not (left or cell_len(text) > width):
            return strip
        cursor = cell_len(text[: self.cursor_position]) - left
        start, stop = 0, width
        if left:
            end = number_around(text, self._cell_offset_to_index(1)).stop
            start = min(cell_len(text[:end]) - left, cursor)
        if cell_len(text) > left + width:
            begin = number_around(text, self._cell_offset_to_index(width - 1)).start
            stop = max(cell_len(text[:begin]) - left, cursor + 1)
        before, after = "…".ljust(start)[:start], "…".rjust(width - stop)[: width - stop]
        marks = [Strip([Segment(mark, self.rich_style)]) for mark in (before, after)]
        return Strip.join([marks[0], strip.crop(start, stop), marks[1]])

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # The stock Input would keep only the first line.
        event.stop()
        self.replace(one_line(event.text), *self.selection)

    def action_clear(self) -> None:
        self.clear()
