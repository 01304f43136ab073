"""A QR code, as large as its room allows."""

from collections.abc import Sequence

import segno
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.slides.half_blocks import half_blocks

# True black on true white. The terminal's own colours may be too close for a camera.
INK = Style(color="color(16)", bgcolor="color(231)")
MARGIN = 3  # In modules.


def qr_rows(text: str, columns: int, rows: int) -> list[str]:
    """None at all where it would not fit. A cell is two modules tall."""
    code = segno.make_qr(text, error="l")
    side, _ = code.symbol_size(border=MARGIN)
    if not (scale := int(min(columns, 2 * rows) // side)):
        return []
    return half_blocks([list(row) for row in code.matrix_iter(scale, MARGIN)])


class QrCode(Widget):
    rows: Sequence[str] = ()

    def show(self, text: str, columns: int, rows: int) -> None:
        if (drawn := qr_rows(text, columns, rows)) != self.rows or not drawn:
            self.rows, self.display = drawn, bool(drawn)
            self.styles.width, self.styles.height = len(drawn[0]) if drawn else 0, len(drawn)
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip([Segment("".join(self.rows[y : y + 1]), INK)])
