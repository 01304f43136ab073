"""Bells stacked on one x axis, drawn to one scale, and cut by one line."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import NormalDist

from display.blocks import Bell, Bells
from display.grid import Grid
from display.scales import cell, ticks
from display.spans import Line, Span, width_of
from tui.widgets.canvas import Mark, plot
from tui.widgets.charts.frame import foot_rows, shared_out, underline, with_x_label
from tui.widgets.charts.marks import column

WIDE = 60  # From this width, the words stand beside the bells. In less, they have rows.
FEWEST_ROWS = 2
EIGHTH = 1 / 8
HEADROOM = 3 * EIGHTH  # Of a row, so that a bell does not touch the one above it.


def _profile(bell: Bell, chart: Bells, columns: int) -> list[float]:
    """The area in each column, so that even a bell thinner than a column is seen."""
    step = (chart.x.high - chart.x.low) / columns
    curve = NormalDist(bell.mean, bell.sd)
    below = [curve.cdf(chart.x.low + step * x) for x in range(columns + 1)]
    return [(b - a) * bell.area for a, b in pairwise(below)]


def _scale(peaks: Sequence[float], rows: int) -> tuple[list[int], float]:
    """The rows of each bell, and the height that one row stands for."""
    given = shared_out(rows, peaks, FEWEST_ROWS)
    return given, max(peak / (n - HEADROOM) for peak, n in zip(peaks, given, strict=True))


def _marks(bell: Bell, heights: Sequence[float], rows: int, lit: range, cut: int) -> list[Mark]:
    least = min(EIGHTH, max(heights)) / 3  # Else a tail would run on for ever.
    return [
        column(x, height / rows, rows, "strong" if x == cut else bell.tone if x in lit else "faint")
        for x, height in enumerate(heights)
        if height > least
    ]


def _beside(grid: Grid, name: Span, left: Span, right: Span) -> Grid | None:
    """With the words in the upper corners, if the bell leaves room there."""
    end = grid.width - width_of(right)
    in_two_rows = (name, 0, 0), (left, 0, 1), (right, end, 1)
    in_one_row = (name, 0, 0), (left, width_of(name) + 2, 0), (right, end, 0)
    for spots in (in_two_rows, in_one_row):
        trial = Grid.thawed(grid.frozen())
        if all(trial.place(text, [(x, y)]) for text, x, y in spots):
            return trial
    return None


def _heading(chart: Bells, width: int, cut: int) -> Line:
    """The threshold over its line, and what a reading on each side of it is called."""
    grid, (left, right) = Grid.blank(width, 1), chart.in_order("negative", "positive")
    label = Span(f" {chart.cut_label} ", "chosen")
    size = width_of(label)
    start = max(min(cut - size // 2, width - size), 0)
    grid.write(start, 0, label)
    before, after = Span(f"← {left} ", "accent"), Span(f" {right} →", "accent")
    grid.place(before, [(start - width_of(before), 0)])
    grid.place(after, [(start + size, 0)])
    return grid.lines()[0]


def _draw(chart: Bells, width: int, height: int, titled: bool) -> list[Line] | None:
    """With `titled`, each bell has its words in a row above it. Without, they may not fit."""
    count, cut = len(chart.bells), cell(chart.x, chart.cut, width)
    lit = range(cut, width) if chart.positive_above else range(cut + 1)
    profiles = [_profile(bell, chart, width) for bell in chart.bells]
    free = height - foot_rows(chart.x, width, height) - 1 - count * titled
    given, row_height = _scale([max(each) for each in profiles], free)
    lines = [_heading(chart, width, cut)]
    for at, (bell, rows) in enumerate(zip(chart.bells, given, strict=True)):
        heights = [each / row_height for each in profiles[at]]
        x_ticks = ticks(chart.x, width) if at == count - 1 else None
        grid = plot(width, rows, _marks(bell, heights, rows, lit, cut), x_ticks, None)
        is_thin = 0 < max(heights) < EIGHTH / 2
        name = Span(f"{bell.name}, thinner than drawn" if is_thin else bell.name, bell.tone)
        left, right = chart.in_order(Span(bell.negative), Span(bell.positive, bell.tone))
        if titled:
            grid = grid.with_top_row()
            grid.write(0, 0, left)
            grid.write(width, 0, right)
            size = width_of(name)
            corners = ((x, y) for y in range(1, rows + 1) for x in (0, width - size))
            if not grid.place(name, corners):
                grid.squeeze_in(name, (0, 1), 0, rows + 1)
        elif rows >= FEWEST_ROWS and (worded := _beside(grid, name, left, right)):
            grid = worded
        else:
            return None
        for y in range(titled + rows):
            around = "".join(grid.glyphs[y][max(cut - 1, 0) : cut + 2])
            if grid.glyphs[y][cut] == " " and not any(map(str.isalnum, around)):
                grid.put(cut, y, "│", "accent")
        if x_ticks is None:
            lines += grid.lines()
    underline(grid, lit, "accent")
    return [*lines, *with_x_label(grid, chart.x, 0, height)]


def draw_bells(chart: Bells, width: int, height: int) -> list[Line]:
    beside = _draw(chart, width, height, titled=False) if width >= WIDE else None
    return beside or _draw(chart, width, height, titled=True) or []
