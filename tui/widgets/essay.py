"""A box for a few sentences."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from tui.terminal.lean import Lean
from tui.widgets.entry import one_line


class Essay(TextArea, Lean, inherit_bindings=False):
    """The stock TextArea, holding one paragraph. Enter is left for whatever holds it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(way, f"cursor_{way}") for way in ("left", "right", "up", "down")),
        Binding("ctrl+left", "cursor_word_left"),
        Binding("ctrl+right", "cursor_word_right"),
        Binding("home,ctrl+a", "cursor_line_start"),
        Binding("end,ctrl+e", "cursor_line_end"),
        Binding("backspace,ctrl+h", "delete_left"),
        Binding("delete", "delete_right"),
        Binding("ctrl+w,ctrl+backspace,alt+backspace", "delete_word_left"),
        Binding("ctrl+u", "delete_line"),
    ]

    def __init__(self, longest: int) -> None:
        super().__init__(highlight_cursor_line=False)
        self.cursor_blink, self.longest = False, longest

    def hold(self, text: str) -> None:
        """Text that was not just typed."""
        if text != self.text:
            with self.prevent(self.Changed):
                self.load_text(text)
            self.move_cursor(self.document.end)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.insert(one_line(event.text)[: max(self.longest - len(self.text), 0)])

    @property
    def value(self) -> str:
        return self.text
