"""The lines at the top and bottom of every screen."""

from collections.abc import Sequence

from display.spans import Line, Span, Text, flow, join, plain, spread, wrap
from tui.widgets.keys import Keys, offered, spelling
from tui.widgets.panel import Panel

GENERAL = 3  # Back, help and quit.


class Header(Panel):
    spaced = False
    left: Text = ""
    right: str = ""

    def draw(self, width: int, room: int) -> list[Line]:
        return [
            spread(join([Span("baserate", "accent"), self.left]), Span(self.right, "faint"), width)
        ]


class Notice(Panel):
    """A message that stays until the next key."""

    spaced = False
    text = ""

    def forget(self) -> None:
        self.text = ""

    def draw(self, width: int, room: int) -> list[Line]:
        return wrap(Span(self.text, "wrong"), width)[:3] if self.text else []


class Footer(Panel):
    keys: Keys = ()
    _items: Sequence[tuple[str, Line]] = ()
    _lines: Sequence[Line] = ()
    _width = 0

    def draw(self, width: int, room: int) -> list[Line]:
        items = [
            (names[-1], [Span("/".join(map(spelling, names)), "accent"), Span(f" {does}")])
            for names, does in offered(self.keys)
        ]
        if (items, width) != (self._items, self._width):
            self._items, self._width = items, width
            lines = [line for _, line in items]
            self._lines = flow(lines, width, "  ")
            if len(self._lines) == 2:  # The keys that always work stay together.
                tidy = flow([*lines[:-GENERAL], join(lines[-GENERAL:])], width, "  ")
                self._lines = tidy if len(tidy) == 2 else self._lines
        return list(self._lines)

    def key_at(self, x: int, y: int) -> str | None:
        """For a mouse click."""
        row = plain(self._rows[y]) if 0 <= y < len(self._rows) else ""
        for name, line in self._items:
            if 0 <= (start := row.find(plain(line))) <= x - self._margin < start + len(plain(line)):
                return name
        return None
