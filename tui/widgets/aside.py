"""An outline at the foot of a tall window, in whatever rows nothing else wants."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from display.layout import lay_out
from display.spans import Line, Span
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from course.lessons.outline import Outline

FEWEST_ROWS = 5


class Aside(Panel):
    def __init__(self, outline: Callable[[], "Outline"]) -> None:
        super().__init__()
        self.outline = outline
        self._laid_out: tuple[object, list[Line]] = None, []

    def draw(self, width: int, room: int) -> list[Line]:
        if (rows := room - 3) < FEWEST_ROWS:  # Two blank rows and the title go above them.
            return []
        title, table, at = self.outline()
        if (table, width) != self._laid_out[0]:
            self._laid_out = (table, width), lay_out(table, width, room)
        lines = self._laid_out[1]
        top = max(min(at - rows // 2, len(lines) - rows), 0)
        return [[Span(f"── {title} ──", "faint")], *lines[top : top + rows]]
