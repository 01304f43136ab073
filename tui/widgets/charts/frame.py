"""What surrounds a plot: the name of its x axis, and the marked part of that axis."""

from collections.abc import Iterable, Sequence

from display.blocks import Axis
from display.grid import Grid
from display.scales import name_of
from display.spans import Line, Span, Tone, centred, width_of, wrap
from tui.widgets.canvas import AXIS_ROWS

ROOMY = 13  # From this height, the name of the x axis has a row of its own.
IN_LINE = 8  # Columns that a name in the axis line leaves to the axis.


def _name_rows(axis: Axis, width: int, height: int) -> list[Line]:
    """None in a low room, where the name is set into the axis line if it fits there."""
    fits_in_line = width_of(name_of(axis)) + IN_LINE <= width
    return [] if height < ROOMY and fits_in_line else wrap(Span(name_of(axis), "faint"), width)


def foot_rows(axis: Axis, width: int, height: int) -> int:
    return AXIS_ROWS + len(_name_rows(axis, width, height))


def shared_out(rows: int, needs: Sequence[float], fewest: int) -> list[int]:
    """The rows of stacked plots, in proportion to need after each has had its fewest."""
    given = [max(min(fewest, rows // len(needs)), 1)] * len(needs)
    for _ in range(rows - sum(given)):
        given[max(range(len(needs)), key=lambda at: needs[at] / given[at])] += 1
    return given


def underline(grid: Grid, columns: Iterable[int], tone: Tone) -> None:
    """Thicken a stretch of the x axis, so that it can be seen without colour."""
    axis_row = len(grid.glyphs) - AXIS_ROWS
    for x in columns:
        glyph = grid.glyphs[axis_row][x]
        grid.put(x, axis_row, "━" if glyph in "─▔" else glyph, tone)


def with_x_label(grid: Grid, axis: Axis, left: int, height: int, aside: str = "") -> list[Line]:
    name, room = name_of(axis), grid.width - left
    if not (rows := _name_rows(axis, grid.width, height)):
        x = left + (room - width_of(name) - 2) // 2
        grid.write(x, len(grid.glyphs) - AXIS_ROWS, Span(f" {name} ", "faint"))
    elif aside and width_of(longer := f"{name}   ({aside})") <= room:
        rows = [[Span(longer, "faint")]]
    indent = left if all(width_of(row) <= room for row in rows) else 0
    below = ([Span(" " * indent), *centred(row, grid.width - indent)] for row in rows)
    return [*grid.lines(), *below]
