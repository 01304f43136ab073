"""Filled curves and crossing lines, each with its name beside it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from display.blocks import Curves, Point, Series, Shade
from display.markup.axes import (
    FOOT,
    MARGIN,
    Ruler,
    fill_under,
    gutter,
    thinned,
    underline,
    x_axis,
    y_axis,
)
from display.markup.geometry import Box, between, short, through
from display.markup.picture import Anchor, Picture, Spot
from display.spans import Span, Tone

DOT = 5
ANCHORS: Sequence[Anchor] = ("end", "mid", "start")
BESIDE: list[tuple[int, int, Anchor]] = [(-9, 12, "end"), (9, 12, "start")]


@lru_cache(maxsize=256)
def _line(series: Series, x: Ruler, y: Ruler) -> list[Point]:
    points = [(x.at(across), y.at(up)) for across, up in series.points]
    return thinned(points) if series.joined else points


def _anywhere(plot: Box) -> list[Spot]:
    """Along the sides, from just under the top line of the grid."""
    rows = [*range(int(plot.top) + 25, int(plot.bottom), 8), int(plot.top) + 12]
    sides: list[tuple[float, Anchor]] = [(plot.right - 2, "end"), (plot.left + 4, "start")]
    return [(x, y, anchor) for y in rows for x, anchor in sides]


def _around(x: float, y: float) -> Iterator[Spot]:
    for down in (5, 19, -9, 27, -17, 35, -25):
        yield x + 11, y + down, "start"
        yield x - 11, y + down, "end"
    for down in (-12, 22, -26):
        yield from ((x + aside, y + down, "mid") for aside in (0, 20, -20, 40, -40, 60, -60))


def _along(line: Sequence[Point], others: Sequence[Sequence[Point]]) -> list[Spot]:
    """Beside a line, first where it is furthest from the others."""

    def apart(point: Point) -> float:
        near = (
            abs(y - point[1]) for other in others for _, y in between(other, point[0], point[0])
        )
        return min([*near, 40])

    left, right = line[0][0], line[-1][0]
    places = (right - (right - left) * step / 8 for step in range(9))
    points = [point for x in places for point in between(line, x, x)[:1]]
    points.append(min(line, key=lambda point: point[1]))  # A narrow peak may lie between those.
    points.sort(key=apart, reverse=True)
    near = [(0, down, side) for down in (-7, 17, -14) for side in ANCHORS] + BESIDE
    return [(x + aside, y + down, side) for x, y in points for aside, down, side in near]


def _draw_series(
    picture: Picture, series: Series, line: list[Point], base: float, shaded: Sequence[Point] | None
) -> None:
    if not series.joined:
        picture.path(f"dots {series.tone}", "".join(f"{through([p])}h0" for p in line), 6)
        return
    if series.filled:
        fill_under(picture, f"wash {series.tone if shaded is None else 'faint'}", line, base)
        for left, right in shaded or ():
            if right > left:
                picture.fills.append(between(line, left, right))
                fill_under(picture, f"tint {series.tone}", picture.fills[-1], base)
    picture.path(f"line {series.tone}" + " dashed" * series.is_level, through(line))
    picture.lines.append(line)


def _mark(picture: Picture, mark: Series, x: float, y: float, plot: Box) -> None:
    picture.path("axis dashed", f"M{short(plot.left)} {short(y)}H{short(x)}V{short(plot.bottom)}")
    picture.circle(f"point {mark.tone}", x, y, DOT + 1)
    picture.taken.append(Box(x - DOT, y - DOT, x + DOT, y + DOT))
    picture.lines.append([(plot.left, y), (x, y), (x, plot.bottom)])


def _name_shade(picture: Picture, shade: Shade, tone: Tone, x: Ruler, plot: Box) -> None:
    for low, high in shade.spans:
        underline(picture, tone, x.at(low), x.at(high), plot.bottom)
    if shade.label:
        spots = _anywhere(plot)
        if x.at(shade.low) + x.at(shade.high) < plot.left + plot.right - 20:
            spots.sort(key=lambda spot: spot[0])  # On the side where the shade is.
        picture.label(Span(f"■ {shade.label}", tone), spots, plot)


def draw_curves(chart: Curves, width: int) -> Picture:
    picture = Picture(width)
    alone = chart.series[0] if len(chart.series) == 1 else None
    picture.paragraph(Span(chart.y.label, alone.tone if alone else "faint"))
    top = picture.height + 12
    base = max(picture.usual_height - FOOT, top + 100)
    plot = Box(gutter(chart.y, base - top), top, width - MARGIN, base)
    x, y = Ruler(chart.x, plot.left, plot.right), Ruler(chart.y, base, top)
    picture.add(y_axis(width, y, plot.left, plot.right))
    shaded = [(x.at(low), x.at(high)) for low, high in chart.shade.spans] if chart.shade else None
    drawn = [(series, _line(series, x, y)) for series in chart.series if series.points]
    for series, line in drawn:
        _draw_series(picture, series, line, base, shaded)
    picture.add(x_axis(width, x, base))
    room = plot._replace(top=top - 10, right=width)
    marks = [(mark, (x.at(a), y.at(b))) for mark in chart.marks for a, b in mark.points]
    for mark, point in marks:
        _mark(picture, mark, *point, room)
    for mark, point in marks:
        picture.label(Span(mark.label, mark.tone), [*_around(*point)], room)
    if chart.shade:
        tone = max(chart.series[::-1], key=lambda series: series.filled).tone
        _name_shade(picture, chart.shade, tone, x, room)
    for series, line in [] if alone else drawn:
        others = [other for _, other in drawn if other is not line]
        picture.label(Span(series.label, series.tone), _along(line, others), room)
    return picture
