"""What surrounds a plot: the name of its x axis, and the marked part of that axis."""

from display.blocks import Axis
from display.grid import Grid
from display.spans import Line, Span, Tone, centred, width_of
from tui.widgets.canvas import AXIS_ROWS

ROOMY = 13  # From this height, the name of the x axis has a row of its own.


def foot_rows(height: int) -> int:
    return AXIS_ROWS + 1 if height >= ROOMY else AXIS_ROWS


def underline(grid: Grid, columns: range, tone: Tone) -> None:
    """Thicken a stretch of the x axis, so that it can be seen without colour."""
    axis_row = len(grid.glyphs) - AXIS_ROWS
    for x in columns:
        glyph = grid.glyphs[axis_row][x]
        grid.put(x, axis_row, "━" if glyph == "─" else glyph, tone)


def with_x_label(grid: Grid, axis: Axis, left: int, height: int, aside: str = "") -> list[Line]:
    """In a low room, the name is set into the axis line."""
    label = f"{axis.label}, on a log scale" if axis.log else axis.label
    if height >= ROOMY:
        longer = f"{label}   ({aside})"
        label = longer if aside and width_of(longer) <= grid.width - left else label
        indent = left if width_of(label) <= grid.width - left else 0
        below = centred(Span(label, "faint"), grid.width - indent)
        return [*grid.lines(), [Span(" " * indent), *below]]
    x = left + (grid.width - left - width_of(label) - 2) // 2
    grid.write(x, len(grid.glyphs) - AXIS_ROWS, Span(f" {label} ", "faint"))
    return grid.lines()
