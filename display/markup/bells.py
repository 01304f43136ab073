"""Bells stacked on one x axis, drawn to one scale, and cut by one line."""

from statistics import NormalDist

from display.blocks import Bell, Bells, Point
from display.markup.axes import FOOT, Ruler, fill_under, thinned, underline, x_axis
from display.markup.geometry import Box, between, through
from display.markup.measure import LINE, length_of
from display.markup.picture import Picture, Spot
from display.spans import Span

LOWEST = 26  # Of the room for one bell, which also holds its name.
SCORES = [step / 8 for step in range(-32, 33)]


def _height(bell: Bell, at: float) -> float:
    return NormalDist(bell.mean, bell.sd).pdf(at) * bell.area


def _line(bell: Bell, x: Ruler, base: float, scale: float) -> list[Point]:
    low, high = x.axis.low, x.axis.high
    places = (bell.mean + score * bell.sd for score in SCORES)
    within = [low, *(at for at in places if low < at < high), high]
    return thinned([(x.at(at), base - _height(bell, at) * scale) for at in within])


def _heading(picture: Picture, chart: Bells, cut: float) -> None:
    """The threshold over its line, and what a reading on each side of it is called."""
    left, right = chart.in_order("negative", "positive")
    picture.write(Span(chart.cut_label, "strong"), cut, 12, "mid")
    reach, row = length_of(chart.cut_label) / 2 + 9, Box(0, 0, picture.width, LINE)
    picture.place([Span(f"← {left}", "accent")], [(cut - reach, 12, "end")], row)
    picture.place([Span(f"{right} →", "accent")], [(cut + reach, 12, "start")], row)


def draw_bells(chart: Bells, width: int) -> Picture:
    picture, x = Picture(width), Ruler(chart.x, 0, width)
    cut = x.at(chart.cut)
    lit = (cut, x.stop) if chart.positive_above else (x.start, cut)
    _heading(picture, chart, cut)
    peaks = [_height(bell, bell.mean) for bell in chart.bells]
    room = picture.usual_height - FOOT - LINE - len(peaks) * (LINE + 8)
    scale = min(room / (sum(peaks) or 1), (room - LOWEST) / (max(peaks) or 1))
    for bell, peak in zip(chart.bells, peaks, strict=True):
        start = picture.height = picture.height + 4
        left, right = chart.in_order(Span(bell.negative), Span(bell.positive, bell.tone))
        picture.ends(left, right)
        top = picture.height + 3
        base = round(top + max(peak * scale, LOWEST))
        line = _line(bell, x, base, scale)
        fill_under(picture, "wash faint", line, base)
        fill_under(picture, f"tint {bell.tone}", between(line, *lit), base)
        picture.path(f"line {bell.tone}", through(line))
        clear = length_of(left) + 4 < cut < width - length_of(right) - 4
        rule = [(cut, start - 4 if clear else top), (cut, base)]
        picture.path("rule", through(rule))
        picture.lines += [line, rule]
        name = Span(bell.name + ", too thin to see" * (peak * scale < 2), "strong")
        middle = x.at(bell.mean)
        spots: list[Spot] = [(middle + aside, base - 8, "mid") for aside in (0, -20, 20)]
        spots += [(0, top + 12, "start"), (width, top + 12, "end")]
        picture.height = base + 2
        picture.label(name, spots, Box(0, top, width, base))
    underline(picture, "accent", *lit, base)
    picture.add(x_axis(width, x, base))
    return picture
