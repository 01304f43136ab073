"""The base of every widget here: it draws lines of spans, and repaints only those that changed."""

from collections.abc import Sequence

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from display.ascii import to_ascii
from display.spans import Line, Span, safe
from tui.widgets.styles import STYLES


class Panel(Widget):
    ascii = False

    least = 0  # The fewest rows that it can scroll within; 0 if it must be shown whole.
    spaced = True  # Whether it likes a blank row above.

    def __init__(self) -> None:
        super().__init__()
        self.styles.height = 0
        self.active = True
        self.in_sight: int | None = None  # A line that must stay in sight.
        self.hidden_lines = 0
        self._rows: Sequence[Line] = ()
        self._top = self._page = self._margin = 0

    def draw(self, width: int, room: int) -> list[Line]:
        """All its lines. `room` is the most rows that it could get."""
        raise NotImplementedError

    def forget(self) -> None:
        """A key has been pressed, so a message about the last one can go."""

    def window(self, lines: list[Line], room: int, more_key: str) -> list[Line]:
        """The lines that fit, with word of the rest."""
        if len(lines) <= room or room < 2:
            self._top = self.hidden_lines = 0
            return lines[: max(room, 0)]
        self._page, self.hidden_lines = room - 1, len(lines) - room + 1
        if self.in_sight is not None:
            self._top = min(max(self._top, self.in_sight - self._page + 1), self.in_sight)
        self._top = min(self._top, self.hidden_lines)
        parts = [
            f"{n} more {way}"
            for n, way in ((self._top, "above"), (self.hidden_lines - self._top, "below"))
            if n
        ]
        how = "Up/Down" if self.in_sight is not None else more_key
        return [
            *lines[self._top : self._top + self._page],
            [Span(f"… {', '.join(parts)}: ", "faint"), Span(how, "accent")],
        ]

    def turn_page(self) -> None:
        """On, and from the end back to the start."""
        self._top = 0 if self._top >= self.hidden_lines else self._top + self._page

    def nudge(self, lines: int) -> None:
        self._top = max(self._top + lines, 0)

    def rewind(self) -> None:
        self._top = 0

    def show(self, rows: Sequence[Line], margin: int) -> bool:
        """Whether the screen must be laid out again."""
        old, self._rows = self._rows, rows
        if len(rows) != len(old) or margin != self._margin:
            self._margin, self.styles.height = margin, len(rows)
            self.refresh()
            return True
        width = self.size.width
        if changed := [Region(0, y, width, 1) for y, row in enumerate(rows) if row != old[y]]:
            self.refresh(*changed)
        return False

    def render_lines(self, crop: Region) -> list[Strip]:
        # Panels have no borders, padding or CSS colours, so Textual's styling pass is skipped.
        self._dirty_regions.clear()
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        segments = [Segment(" " * self._margin)]
        for text, tone in self._rows[y] if y < len(self._rows) else ():
            style = STYLES[tone].without_color if self.app.no_color else STYLES[tone]
            segments.append(Segment(to_ascii(safe(text)) if self.ascii else safe(text), style))
        return Strip(segments)
