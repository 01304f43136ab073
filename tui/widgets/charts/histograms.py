"""Histograms stacked on one x axis, and drawn to one scale."""

import math
from collections.abc import Sequence

from display.blocks import Axis, Histogram, Histograms
from display.grid import Grid
from display.scales import cell, round_top, share, ticks, upright
from display.spans import Line, Span, Tone, width_of
from notation.writing import percent
from tui.widgets.canvas import Mark, plot, plot_upright
from tui.widgets.charts.frame import foot_rows, shared_out, underline, with_x_label
from tui.widgets.charts.marks import column

FEWEST_ROWS = 5  # For each histogram, where the room allows.
Y_LABELS = 6
WIDEST_BAR = 12
WIDE, TALL = 60, 20
UNSEEN = 1e-3  # A theoretical tail lower than this would otherwise run along the whole axis.


def _bins(histogram: Histogram, axis: Axis, columns: int) -> list[range]:
    """The bars that each column shows: the one that covers it, or the several that fall in it."""
    stride = (axis.high - axis.low + 2 * axis.margin) / columns / histogram.step
    edge = (axis.low - axis.margin - histogram.start) / histogram.step
    reach = max(stride, 1) / 2
    bins = []
    for x in range(columns):
        middle = edge + (x + 0.5) * stride
        first = math.ceil(middle - reach - 1e-9)
        stop = (
            math.ceil(middle + reach - 1e-9) if x < columns - 1 else math.floor(middle + reach) + 1
        )
        bins.append(range(max(first, 0), min(stop, len(histogram.heights))))
    return bins


def _profile(histogram: Histogram, chart: Histograms, bins: Sequence[range]) -> list[float]:
    """The height of each column: a share, or by area a share for each unit of x."""
    groups = [histogram.heights[each.start : each.stop] if each else (0,) for each in bins]
    if chart.by_area:
        return [sum(group) / len(group) / histogram.step for group in groups]
    heights = [float(max(group)) for group in groups]
    pitch = histogram.step / (chart.x.high - chart.x.low + 2 * chart.x.margin) * len(bins)
    if pitch < 3:
        return heights
    size = min(int(pitch) - 1, WIDEST_BAR)  # Wide bars stand apart, and all have one width.
    for x, each in enumerate(bins):
        centre = share(chart.x, histogram.start + each.start * histogram.step) * len(bins)
        if not 0 <= x - round(centre - size / 2) < size:
            heights[x] = 0
    return heights


def _scale(
    chart: Histograms, profiles: Sequence[Sequence[float]], rows: int
) -> tuple[list[int], float]:
    """The rows of each histogram, and the height that one row stands for."""
    count, peaks = len(profiles), [max(profile) for profile in profiles]
    if not chart.by_area:
        each = max(rows // count, 1)
        return [each] * count, round_top(
            max(*peaks, *(h.usual_peak for h in chart.histograms))
        ) / each
    usual = [histogram.usual_peak / histogram.step for histogram in chart.histograms]
    needs = [need or peak for need, peak in zip(usual, peaks, strict=True)]
    given = shared_out(rows, needs, FEWEST_ROWS)
    return given, max(max(a, b) / n for a, b, n in zip(peaks, usual, given, strict=True)) or 1


def _marks(
    histogram: Histogram, bins: Sequence[range], heights: Sequence[float], rows: int
) -> list[Mark]:
    rest: Tone = "faint" if histogram.marked or histogram.remark else "first"
    least = 0 if histogram.counted else UNSEEN
    return [
        column(x, height, rows, "first" if bins[x][len(bins[x]) // 2] in histogram.marked else rest)
        for x, height in enumerate(heights)
        if height > least
    ]


def _annotate(grid: Grid, histogram: Histogram, aside: str, left: int, rows: int) -> None:
    """Words go clear of the bars if they can. Only the details and the aside may be left out."""
    title, remark = Span(histogram.title, "strong"), Span(histogram.remark, "first")
    for text, detail, from_right in zip((title, remark), histogram.details, (0, 1), strict=True):
        starts = range(left, grid.width - width_of(text) + 1)
        order = starts[::-1] if from_right else starts
        apart = (
            (x, y) for y in range(rows) for x in order if grid.is_clear_of_words(x, y, 0, left)
        )
        if not grid.place(text, apart):
            grid.squeeze_in(text, (grid.width if from_right else left, 0), left, rows)
        x = grid.width - width_of(detail) if from_right else left
        if grid.is_clear_of_words(x, 1, 0, left):
            grid.place(Span(detail, "faint"), [(x, 1)])
    if aside:
        grid.place(Span(f"   ↑ {aside}  ", "faint"), [(left + width_of(title), 0)])


def _rule(grid: Grid, x: int, rows: range, over_bars: bool) -> None:
    """It colours a bar that it crosses, and cuts no gap in it."""
    for y in rows:
        glyph = grid.glyphs[y][x]
        if over_bars and glyph == "█":
            grid.put(x, y, "│", "chosen")
        elif over_bars and "▁" <= glyph < "█":
            grid.put(x, y, glyph, "accent")
        # The top two rows hold words, whose spaces must not be filled.
        elif grid.is_free(x - 1, y, 3) if y < 2 else glyph == " ":
            grid.put(x, y, "│", "accent")


def draw_histograms(chart: Histograms, width: int, height: int) -> list[Line]:
    count = len(chart.histograms)
    left = 0 if chart.by_area else Y_LABELS + 2
    columns = width - left
    # Beside a task, each row counts: by area, the titles then stand next to the bars.
    titled = not chart.by_area or width < WIDE or height > TALL
    bins = [_bins(each, chart.x, columns) for each in chart.histograms]
    profiles = [_profile(each, chart, bins[at]) for at, each in enumerate(chart.histograms)]
    too_long = sum(width_of(each.title) > columns for each in chart.histograms)  # They go above.
    room = height - foot_rows(chart.x, width, height) - count * titled - too_long
    given, row_height = _scale(chart, profiles, max(room, 2 * count))
    y_axis = Axis(chart.y_label, 0, round(row_height * given[0], 9), percent)
    y = None if chart.by_area else upright(y_axis, given[0])
    lines: list[Line] = []
    for at, (histogram, rows) in enumerate(zip(chart.histograms, given, strict=True)):
        x_ticks = ticks(chart.x, columns) if at == count - 1 else None
        top, rows = (y.axis.high, y.rows) if y else (row_height * rows, rows)
        marks = _marks(histogram, bins[at], [each / top for each in profiles[at]], rows)
        if y:
            lines += [[]] * (given[at] - rows)
            grid = plot_upright(columns, marks, x_ticks, y, left)
        else:
            grid = plot(columns, rows, marks, x_ticks, None)
            grid = grid.with_top_row() if titled else grid
        _annotate(grid, histogram, chart.y_label if y and not at else "", left, titled + rows)
        for value in histogram.rules:
            if chart.x.low <= value <= chart.x.high:
                x = left + cell(chart.x, value, columns)
                _rule(grid, x, range(titled + rows), over_bars=not histogram.remark)
        if x_ticks is None:
            lines += grid.lines()
    if marked := [x for x, each in enumerate(bins[-1]) if each and each[0] in histogram.marked]:
        underline(grid, range(left + marked[0], left + marked[-1] + 1), "first")
    aside = "equal areas are equal counts" if chart.by_area else ""
    return [*lines, *with_x_label(grid, chart.x, left, height, aside)]
