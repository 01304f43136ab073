"""A QR code, as large as its room allows."""

from collections.abc import Sequence

import segno
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

# True black on true white. The terminal's own colours may be too close for a camera.
INK = Style(color="color(16)", bgcolor="color(231)")
MARGIN = 3  # In modules.
_HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_rows(text: str, columns: int, rows: int) -> list[str]:
    """None at all where it would not fit. A cell is two modules tall."""
    code = segno.make_qr(text, error="l")
    side, _ = code.symbol_size(border=MARGIN)
    if not (scale := int(min(columns, 2 * rows) // side)):
        return []
    dots = [list(row) for row in code.matrix_iter(scale, MARGIN)]
    dots.append([0] * len(dots[0]))
    pairs = (zip(dots[y], dots[y + 1], strict=True) for y in range(0, len(dots) - 1, 2))
    return ["".join(_HALVES[halves] for halves in pair) for pair in pairs]


class QrCode(Widget):
    rows: Sequence[str] = ()

    def show(self, text: str, columns: int, rows: int) -> None:
        if (drawn := qr_rows(text, columns, rows)) != self.rows or not drawn:
            self.rows, self.display = drawn, bool(drawn)
            self.styles.width, self.styles.height = len(drawn[0]) if drawn else 0, len(drawn)
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip([Segment("".join(self.rows[y : y + 1]), INK)])
