"""The axes of a picture, on the scales and ticks that the terminal's charts have."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from display.blocks import Axis, Point
from display.markup.geometry import short, through
from display.markup.measure import LINE, length_of
from display.markup.picture import Picture
from display.scales import level_values, name_of, share, tick_values
from display.spans import Span

CELL = 5.2  # Ticks are spaced as if letters were so wide.
FOOT = 2 * LINE + 5  # The height of an x axis, with its name.
MARGIN = 18  # To the right of a plot, for half of the last tick's label.
TOLERANCE = 0.3  # How far a drawn line may stray from its points.


class Ruler(NamedTuple):
    """An axis, laid between two places."""

    axis: Axis
    start: float
    stop: float

    def at(self, value: float) -> float:
        return self.start + share(self.axis, value) * (self.stop - self.start)


def _levels(axis: Axis, height: float) -> Sequence[float]:
    return level_values(axis, min(max(int(height / 28) + 1, 3), 6))


@lru_cache(maxsize=256)
def gutter(axis: Axis, height: float) -> int:
    """Room for the labels of a y axis. Most need the same, so that the plot holds still."""
    labels = ("100%", *map(axis.show, _levels(axis, height)))
    return round(max(map(length_of, labels))) + 6


@lru_cache(maxsize=256)
def y_axis(width: int, y: Ruler, left: float, right: float) -> Picture:
    """A layer of its own, since an axis mostly holds still while a slider moves."""
    picture, values = Picture(width), _levels(y.axis, y.start - y.stop)
    picture.path("grid", "".join(f"M{short(left)} {short(y.at(v))}H{short(right)}" for v in values))
    for value in values:
        picture.write(Span(y.axis.show(value), "faint"), left - 6, y.at(value) + 4, "end")
    return picture


@lru_cache(maxsize=256)
def x_axis(width: int, x: Ruler, base: float, aside: str = "") -> Picture:
    picture, values = Picture(width), tick_values(x.axis, int((x.stop - x.start) / CELL))
    marks = "".join(f"M{short(x.at(value))} {short(base)}v4" for value in values)
    picture.path("axis", through([(x.start, base), (x.stop, base)]) + marks)
    row, used = base + LINE + 2, -LINE
    for value in values:
        label = Span(x.axis.show(value), "faint")
        half = length_of(label) / 2
        middle = min(max(x.at(value), half), width - half)
        if middle - half > used + 4:
            picture.write(label, middle, row, "mid")
            used = math.ceil(middle + half)
    both = f"{name_of(x.axis)} ({aside})"
    for name in [both] if aside and length_of(both) < width else [name_of(x.axis), aside]:
        left = x.start if length_of(name) < x.stop - x.start else 0
        picture.paragraph(Span(name, "faint"), left, "mid")
    return picture


def underline(picture: Picture, tone: str, left: float, right: float, base: float) -> None:
    """Thicken a stretch of the x axis, so that it can be seen without colour."""
    picture.path(f"bars {tone}", through([(left, base + 4), (right, base + 4)]), 2.5)


def fill_under(picture: Picture, look: str, line: Sequence[Point], base: float) -> None:
    if line:
        picture.path(look, f"{through(line)}V{short(base)}H{short(line[0][0])}")


def thinned(points: Sequence[Point]) -> list[Point]:
    """Without the points that a straight line passes close enough to.

    >>> thinned([(0, 0), (1, 1), (2, 2), (3, 0), (3, 5)])
    [(0, 0), (2, 2), (3, 0), (3, 5)]
    """
    kept = list(points[:1])
    low, high = -1e9, 1e9  # The slopes from the last kept point that suit all those since.
    for before, (x, y) in pairwise(points):
        x0, y0 = kept[-1]
        if before is not kept[-1] and not (x > x0 and low <= (y - y0) / (x - x0) <= high):
            kept.append(before)
            (x0, y0), low, high = before, -1e9, 1e9
        if run := x - x0:
            low, high = max(low, (y - y0 - TOLERANCE) / run), min(high, (y - y0 + TOLERANCE) / run)
        elif abs(y - y0) > TOLERANCE:
            low, high = 1, 0
    return kept + list(points[1:][-1:])
