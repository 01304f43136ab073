"""Filled curves and crossing lines, each with its name beside it."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache

from display.blocks import Axis, Curves, Series
from display.grid import Grid, Place
from display.spans import Line, Span, width_of
from tui.widgets.canvas import Mark, gutter, plot
from tui.widgets.charts.axes import cell, cell_at, share, ticks
from tui.widgets.charts.frame import foot_rows, underline, with_x_label
from tui.widgets.charts.marks import DASH, column, line

Y_LABELS = 4  # At least so wide, so that the plot holds still when its labels change.
UNSEEN = 1e-3  # A tail lower than this would otherwise run along the whole axis.


@lru_cache(maxsize=64)
def _heights(series: Series, x: Axis, y: Axis, columns: int) -> Mapping[int, float]:
    """For each column that the series crosses, its share of the y axis at the column's middle."""
    across = [share(x, at) for at, _ in series.points]
    up = [share(y, value) for _, value in series.points]
    if not across:
        return {}
    heights = {}
    for at in range(cell_at(across[0], columns), cell_at(across[-1], columns) + 1):
        middle = min(max((at + 0.5) / columns, across[0]), across[-1])
        after = bisect_left(across, middle)
        before = max(after - 1, 0)
        along = (middle - across[before]) / ((across[after] - across[before]) or 1)
        heights[at] = up[before] + along * (up[after] - up[before])
    if not series.filled:
        heights[max(heights)] = up[-1]  # A line ends on the value that is read out.
    return heights


def _shaded(chart: Curves, columns: int) -> range:
    if not (shade := chart.shade):
        return range(columns)
    low, high = (share(chart.x, end) * columns for end in (shade.low, shade.high))
    first = min(round(low), columns - 1)
    return range(first, max(round(high), first + 1)) if high > low else range(0)


def _marks(series: Series, chart: Curves, columns: int, rows: int) -> Iterator[Mark]:
    heights = _heights(series, chart.x, chart.y, columns)
    if series.filled:
        shaded = _shaded(chart, columns)
        for x, height in heights.items():
            if height > UNSEEN:
                yield column(x, height, rows, series.tone if x in shaded else "faint")
    elif series.is_level:
        yield from (Mark(x, cell_at(y, rows), DASH, series.tone) for x, y in heights.items())
    elif series.joined:
        yield from line({x: cell_at(y, rows) for x, y in heights.items()}, series.tone)
    else:
        for at, value in series.points:
            x, y = cell(chart.x, at, columns), cell(chart.y, value, rows)
            yield Mark(x, y, series.marker, series.tone)


def _beside(heights: Mapping[int, float], size: int, rows: int, peak: bool) -> Iterator[Place]:
    """Places that touch a series: from its right end leftward, or from its peak outward."""
    order = sorted(heights, key=heights.__getitem__, reverse=True) if peak else [*heights][::-1]
    for away in (1, 2):
        for x in order:
            y = rows - cell_at(heights[x], rows)
            yield from ((x - size + 1, y - away), (x - size + 1, y + away), (x, y - away))


def _name(grid: Grid, series: Series, chart: Curves, left: int, rows: int) -> None:
    heights = _heights(series, chart.x, chart.y, grid.width - left)
    name = Span(f" {series.label} ", series.tone)
    places = _beside(heights, width_of(name), rows, series.filled)
    inside = ((left + x, y) for x, y in places if x >= 0 and y <= rows)
    if heights and not grid.place(name, inside):
        grid.write(grid.width, rows - cell_at(heights[max(heights)], rows), name)


def _point(grid: Grid, mark: Series, chart: Curves, left: int, rows: int) -> None:
    """On a filled curve a point is a bright column, and on a line a dot."""
    ((at, value),) = mark.points
    x, height = left + cell(chart.x, at, grid.width - left), share(chart.y, value)
    y = rows - cell_at(height, rows)
    if any(series.filled for series in chart.series):
        top = column(x, height, rows, "strong")
        y = rows - top.y
        grid.put_down(x, range(1, y), " ", "plain")
        grid.put(x, y, top.glyph, top.tone)
        grid.put_down(x, range(y + 1, rows + 1), top.under, top.tone)
    else:
        grid.put(x, y, mark.marker, mark.tone)
    size = width_of(mark.label) + 1
    for above in (y - 1, y - 2):
        if x - size >= left and grid.place(Span(f"{mark.label} ↓", "strong"), [(x - size, above)]):
            return
        if grid.place(Span(f"↓ {mark.label}", "strong"), [(x, above)]):
            return
    below = min(y + 1, rows)
    if x - size - 2 >= left:
        grid.write(x - size - 2, below, Span(f" {mark.label} →", "strong"))
    else:
        grid.write(x + 1, below, Span(f"← {mark.label} ", "strong"))


def draw_curves(chart: Curves, width: int, height: int) -> list[Line]:
    rows = max(height - foot_rows(height) - 1, 2)
    y_ticks = tuple((y, text.rjust(Y_LABELS)) for y, text in ticks(chart.y, rows, upright=True))
    left = gutter(y_ticks)
    columns = max(width - left, 2)
    behind_first = sorted(chart.series, key=lambda series: (not series.filled, not series.is_level))
    marks = [mark for series in behind_first for mark in _marks(series, chart, columns, rows)]
    grid = plot(columns, rows, marks, ticks(chart.x, columns), y_ticks).with_top_row()
    alone = chart.series[0] if len(chart.series) == 1 else None
    grid.write(0, 0, Span(chart.y.label, alone.tone if alone else "faint"))
    if chart.shade:
        shaded = _shaded(chart, columns)
        tone = next((series.tone for series in chart.series if series.filled), "first")
        underline(grid, range(left + shaded.start, left + shaded.stop), tone)
        label = Span(f" {chart.shade.label}", tone)
        grid.place(label, ((width - width_of(label), y) for y in range(rows)))
    for mark in chart.marks:
        if mark.points:
            _point(grid, mark, chart, left, rows)
    for series in () if alone else chart.series[::-1]:
        _name(grid, series, chart, left, rows)
    return with_x_label(grid, chart.x, left, height)
