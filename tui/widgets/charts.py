"""Bars, curves and histograms, each with its axes labelled and its key numbers printed."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from display.blocks import Axis, Bars, Chart, Curves, Histogram, Histograms, Series
from display.layout import MEASURE
from display.spans import Line, Span, Text, Tone, clip, join, pad, spread, width_of
from notation.writing import percent
from tui.widgets.axes import cell, share, ticks
from tui.widgets.canvas import AXIS_ROWS, Stroke, plot

# More cells than these add bytes, not insight.
TALLEST_CURVES, TALLEST_HISTOGRAM, FURTHER_HISTOGRAM = 21, 17, 4
LONGEST_BAR, WIDEST_BAR = 51, 10
ACROSS, UPWARD = " ▏▎▍▌▋▊▉█", " ▁▂▃▄▅▆▇█"


def draw_chart(chart: Chart, width: int, height: int) -> list[Line]:
    width = min(width, MEASURE)
    match chart:
        case Bars():
            return _bars(chart, width, height)
        case Curves():
            return _curves(chart, width, min(height, TALLEST_CURVES))
        case Histograms():
            tallest = TALLEST_HISTOGRAM + FURTHER_HISTOGRAM * (len(chart.histograms) - 1)
            return _histograms(chart, width, min(height, tallest))


def _eighths(length: float, cells: int, glyphs: str) -> str:
    """A bar to the nearest eighth of a cell. Only zero is empty, and only all of it is full."""
    eighths = min(max(round(length * cells * 8), length > 0), cells * 8 - (length < 1))
    return glyphs[8] * (eighths // 8) + glyphs[eighths % 8].strip()


def _x_label(axis: Axis, left: int, columns: int) -> Line:
    label = axis.label + (" (log scale)" if axis.log else "")
    return clip(
        Span(" " * max(left + (columns - len(label)) // 2, 0) + label, "faint"), left + columns
    )


def _bars(chart: Bars, width: int, height: int) -> list[Line]:
    figures = max(7, *(len(bar.figure) for bar in chart.bars))
    labels = min(max(width_of(bar.label) for bar in chart.bars), (width - figures) * 3 // 5)
    left = labels + 2 + figures + 1
    columns = min(max(width - left - 1, 4), LONGEST_BAR)
    pitch = 2 if 2 * len(chart.bars) + AXIS_ROWS <= height else 1
    rows = (len(chart.bars) - 1) * pitch + 1
    places = range(rows - 1, -1, -pitch)
    strokes = []
    for y, bar in zip(places, chart.bars, strict=True):
        glyphs = _eighths(share(chart.axis, bar.length), columns, ACROSS)
        if pitch == 1 and len(glyphs) > 1:  # Full blocks on touching rows would merge into a slab.
            glyphs = "▆" * min(
                round(share(chart.axis, bar.length) * columns), columns - (glyphs[-1] != "█")
            )
        strokes.append(Stroke([(x, y) for x in range(len(glyphs))], list(glyphs), bar.tone))
    # Labels may hold wide characters, which plotext would misalign, so they are set beside it.
    lines = plot(columns, rows, strokes, ticks(chart.axis, columns), dict.fromkeys(places, " "))
    beside: list[Text] = [""] * len(lines)
    for at, bar in enumerate(chart.bars):
        beside[at * pitch] = join(
            [pad(bar.label, labels), pad(Span(bar.figure, "strong"), figures, True)]
        )
    drawn = [[*pad(text, left - 1), *line] for text, line in zip(beside, lines, strict=True)]
    return [*drawn, _x_label(chart.axis, left + 1, columns)]


def _cells(series: Series, chart: Curves, columns: int, rows: int) -> list[tuple[int, int]]:
    points = ((cell(chart.x, x, columns), cell(chart.y, y, rows)) for x, y in series.points)
    return list(dict.fromkeys(points))


@lru_cache(maxsize=4)
def _still(chart: Curves, width: int, rows: int) -> tuple[list[Line], int]:
    """The plot without its marks, and the width of its labels. Moving a mark reuses this."""
    y_ticks = ticks(chart.y, rows, upright=True)
    left = max(map(len, y_ticks.values())) + 1
    columns = width - left
    strokes = [
        Stroke(_cells(s, chart, columns, rows), s.marker, s.tone, s.joined) for s in chart.series
    ]
    labels = {y: label.rjust(left - 1) for y, label in y_ticks.items()}
    return plot(columns, rows, strokes, ticks(chart.x, columns), labels), left


def _overwrite(line: Line, x: int, mark: Span) -> Line:
    written: list[Span] = []
    for text, tone in line:
        inside = 0 <= x < len(text)
        written += (
            [Span(text[:x], tone), mark, Span(text[x + 1 :], tone)]
            if inside
            else [Span(text, tone)]
        )
        x -= len(text)
    return written


def _curves(chart: Curves, width: int, height: int) -> list[Line]:
    rows = max(height - AXIS_ROWS - 2, 3)
    rows -= rows % 2 == 0 and rows > 6  # An odd number has a middle row for the middle tick.
    still, left = _still(replace(chart, marks=()), width, rows)
    lines = list(still)
    for mark in chart.marks:
        for x, y in _cells(mark, chart, width - left, rows):
            lines[rows - 1 - y] = _overwrite(
                lines[rows - 1 - y], left + x, Span(mark.marker, mark.tone)
            )
    key = join(
        [Span(each.marker * (1 + each.joined), each.tone), Span(f" {each.label}")]
        for each in (*chart.marks, *chart.series[::-1])
    )
    return [
        spread(Span(f"↑ {chart.y.label}", "faint"), key, width),
        *lines,
        _x_label(chart.x, left, width - left),
    ]


def _bins(histogram: Histogram, axis: Axis, columns: int) -> list[range]:
    """The bars that each column shows: the one that covers it, or the several that fall in it."""
    stride = (axis.high - axis.low) / (columns - 1) / histogram.step
    bins = []
    for x in range(columns):
        middle = (axis.low - histogram.start) / histogram.step + x * stride
        first = math.ceil(middle - max(stride, 1) / 2 + 1e-9)
        final = math.floor(middle + max(stride, 1) / 2 + 1e-9)
        bins.append(range(max(first, 0), min(final + 1, len(histogram.heights))))
    return bins


def _histogram(
    histogram: Histogram, chart: Histograms, columns: int, rows: int
) -> tuple[list[Stroke], float]:
    bins = _bins(histogram, chart.x, columns)
    top = _round_up(max(*histogram.heights, *histogram.overlay, 0.0))

    def height(values: Sequence[float], x: int) -> float:
        return max((values[at] for at in bins[x]), default=0) / top

    strokes = []
    pitch = histogram.step / (chart.x.high - chart.x.low) * columns
    bars: dict[bool, dict[tuple[int, int], str]] = {False: {}, True: {}}
    dots = []
    for x in range(columns):
        if not bins[x] or (pitch >= 3 and x and bins[x] != bins[x - 1]):  # A gap between wide bars.
            continue
        centre = cell(chart.x, histogram.start + bins[x][0] * histogram.step, columns)
        if abs(x - centre) > WIDEST_BAR / 2:
            continue
        tall = height(histogram.heights, x)
        # A theoretical tail too thin to matter would otherwise run along the whole axis.
        glyphs = _eighths(tall if tall > 1e-3 or histogram.counted else 0, rows, UPWARD)
        glyphs = "░" * round(tall * rows) if histogram.overlay else glyphs
        bars[bins[x][0] in histogram.marked] |= {(x, y): glyph for y, glyph in enumerate(glyphs)}
        if histogram.overlay and (dot := height(histogram.overlay, x)):
            dots.append((x, min(int(dot * rows), rows - 1)))
    plain_tone: Tone = "faint" if histogram.marked else "first"
    for marked, glyph_at in bars.items():
        strokes.append(
            Stroke(list(glyph_at), list(glyph_at.values()), "first" if marked else plain_tone)
        )
    rules = [cell(chart.x, x, columns) for x in histogram.rules if chart.x.low <= x <= chart.x.high]
    strokes.append(Stroke([(x, y) for x in rules for y in range(rows)], "│", "accent"))
    return [*strokes, Stroke(dots, "o", "second")], top


def _round_up(height: float) -> float:
    """A round top for the axis, so that it holds still while the bars change a little."""
    tops = (
        head * 10.0**power for power in range(-5, 0) for head in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
    )
    return next((top for top in tops if height <= top), 1.0)


def _histograms(chart: Histograms, width: int, height: int) -> list[Line]:
    left, count = 6, len(chart.histograms)
    columns, room = width - left, height - AXIS_ROWS - 1 - count
    lines: list[Line] = []
    for at, histogram in enumerate(chart.histograms):
        rows = max((room + at) // count, 2)
        strokes, top = _histogram(histogram, chart, columns, rows)
        y_ticks = {0: "0%".rjust(left - 1), rows - 1: percent(top)[: left - 1].rjust(left - 1)}
        x_ticks = ticks(chart.x, columns) if at == count - 1 else None
        lines.append(
            clip(join([Span(f"↑ {chart.y_label}", "faint"), histogram.title], "   "), width)
        )
        lines += plot(columns, rows, strokes, x_ticks, y_ticks)
    return [*lines, _x_label(chart.x, left, columns)]
