"""A panel whose few lines come from a function of the width."""

from collections.abc import Callable

from display.spans import Line
from tui.widgets.panel import Panel


class Lines(Panel):
    def __init__(
        self, lines: Callable[[int], list[Line]], least: int = 0, spaced: bool = True
    ) -> None:
        super().__init__()
        self.lines, self.least, self.spaced = lines, least, spaced

    def draw(self, width: int, room: int) -> list[Line]:
        return self.lines(width)
