"""Histograms stacked on one x axis, and drawn to one scale."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from display.blocks import Axis, Histogram, Histograms
from display.markup.axes import FOOT, MARGIN, Ruler, gutter, underline, x_axis, y_axis
from display.markup.geometry import Box, short, through
from display.markup.measure import LINE
from display.markup.picture import Picture
from display.scales import round_top
from display.spans import Span
from notation.writing import percent

LOWEST = 60  # Of one histogram.
THINNEST, WIDEST = 1.5, 64  # Of a bar. Thinner ones are drawn together.
FILLED = 0.88  # The part of its place that a bar takes, if it is wide enough to stand apart.
SINGLE_CASE = 1  # The least height of a bar that was counted.


class Column(NamedTuple):
    x: float
    height: float  # A share, or by area a share for each unit of x.
    marked: bool


def _columns(histogram: Histogram, chart: Histograms, x: Ruler) -> tuple[list[Column], float]:
    """Those that lie on the axis, and the distance from one to the next."""
    low, span = x.axis.low - x.axis.margin, x.axis.high - x.axis.low + 2 * x.axis.margin
    unit = (x.stop - x.start) / (span or 1)
    together = math.ceil(THINNEST / (histogram.step * unit))
    columns = []
    for first in range(0, len(histogram.heights), together):
        group = histogram.heights[first : first + together]
        middle = histogram.start + (first + (together - 1) / 2) * histogram.step
        height = sum(group) / together / histogram.step if chart.by_area else max(group)
        place, reach = x.start + (middle - low) * unit, together * histogram.step * unit / 2
        if x.start - reach < place < x.stop + reach:
            columns.append(
                Column(place, float(height), first + len(group) // 2 in histogram.marked)
            )
    return columns, together * histogram.step * unit


def _draw_columns(
    picture: Picture,
    histogram: Histogram,
    columns: Sequence[Column],
    pitch: float,
    y: Ruler,
    x: Ruler,
    by_area: bool,
) -> None:
    thickness = pitch * FILLED if pitch > 4 or by_area else pitch
    thickness = thickness if by_area else min(thickness, WIDEST)
    least = SINGLE_CASE if histogram.counted else 0
    steps = {True: "", False: ""}
    outline = []
    for column in columns:
        height = max(y.start - y.at(column.height), least) if column.height else 0
        if height >= 0.1:
            steps[column.marked] += f"M{short(column.x)} {short(y.start)}v-{short(height)}"
        outline += [(column.x + side * pitch / 2, y.start - height) for side in (-1, 1)]
    picture.lines.append(outline)
    picture.path(
        "bars rest" if histogram.marked or histogram.remark else "bars first",
        steps[False],
        thickness,
    )
    picture.path("bars first", steps[True], thickness)
    for marked, run in groupby(columns, key=lambda column: column.marked):
        if marked:
            places = [column.x for column in run]
            left, right = places[0] - thickness / 2, places[-1] + thickness / 2
            underline(picture, "first", max(left, x.start), min(right, x.stop), y.start)


def _annotate(picture: Picture, histogram: Histogram, x: Ruler, plot: Box) -> None:
    """Only the details may be left out."""
    room = plot._replace(left=0, top=plot.top - LINE, right=picture.width)
    before, after = (Span(detail, "faint") for detail in histogram.details)
    for value in histogram.rules:
        if x.axis.low <= value <= x.axis.high:
            picture.path("rule", through([(x.at(value), plot.top), (x.at(value), plot.bottom)]))
    rows = plot.top + 6, plot.top + 14
    picture.place(
        [before], [(plot.left + 4 if plot.left > MARGIN else 0, y, "start") for y in rows], room
    )
    picture.place([after], [(picture.width, y, "end") for y in rows], room)


def draw_histograms(chart: Histograms, width: int) -> Picture | None:
    picture, count = Picture(width), len(chart.histograms)
    if not count:
        return None
    room = max(picture.usual_height - FOOT - count * (LINE + 8), LOWEST * count)
    if chart.by_area:
        x = Ruler(chart.x, MARGIN // 2 + 1, width - MARGIN)
    else:
        peak = max(max([each.usual_peak, *each.heights]) for each in chart.histograms)
        shares = Axis(chart.y_label, 0, round_top(peak), percent)
        x = Ruler(chart.x, gutter(shares, room // count), width - MARGIN)
        picture.paragraph(Span(f"↑ {chart.y_label}", "faint"))
    drawn = [_columns(each, chart, x) for each in chart.histograms]
    peaks = [
        max([each.usual_peak / each.step, *(column.height for column in columns)])
        for each, (columns, _) in zip(chart.histograms, drawn, strict=True)
    ]
    for histogram, (columns, pitch), peak in zip(chart.histograms, drawn, peaks, strict=True):
        picture.ends(Span(histogram.title, "strong"), Span(histogram.remark, "first"))
        if chart.by_area:
            top, scale = picture.height + 8, room / (sum(peaks) or 1)
            base = top + math.ceil(max(peak * scale, 2 * LINE))
            y = Ruler(Axis("", 0, (base - top) / scale), base, top)
        else:
            top = picture.height + 10
            y = Ruler(shares, base := top + room // count, top)
            picture.add(y_axis(width, y, x.start, x.stop))
        picture.path("axis", through([(x.start, base), (x.stop, base)]))
        _draw_columns(picture, histogram, columns, pitch, y, x, chart.by_area)
        _annotate(picture, histogram, x, Box(x.start, top, x.stop, base))
        picture.height = base + 8
    picture.add(x_axis(width, x, base, "equal areas are equal counts" if chart.by_area else ""))
    return picture
