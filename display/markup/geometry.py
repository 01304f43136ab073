"""Lines and boxes in a picture, where y runs downwards."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from display.blocks import Point


def short(length: float) -> str:
    """
    >>> short(12.04), short(0.26)
    ('12', '0.3')
    """
    return f"{length:.1f}".removesuffix(".0")


def through(points: Iterable[Point]) -> str:
    return "M" + "".join([f"{x:.1f} {y:.1f} " for x, y in points]).replace(".0 ", " ").rstrip()


def between(line: Sequence[Point], left: float, right: float) -> list[Point]:
    """The part of a line, whose points are in order of x, that lies between two values of x."""
    if not line or (left := max(left, line[0][0])) > (right := min(right, line[-1][0])):
        return []

    def crossing(after: int, x: float) -> Point:
        (x0, y0), (x1, y1) = line[max(after - 1, 0)], line[min(after, len(line) - 1)]
        return x, y0 + (y1 - y0) * (x - x0) / ((x1 - x0) or 1)

    first, stop = bisect_left(line, (left, -math.inf)), bisect_left(line, (right, math.inf))
    return [crossing(first, left), *line[first:stop], crossing(stop, right)]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets_any(self, others: Iterable["Box"]) -> bool:
        left, top, right, bottom = self
        level = [other for other in others if top < other.bottom and other.top < bottom]
        return any(left < other.right + 4 and other.left < right + 4 for other in level)

    def is_crossed_by(self, line: Sequence[Point]) -> bool:
        heights = [y for _, y in between(line, self.left - 2, self.right + 2)]
        return bool(heights) and min(heights) < self.bottom + 1 and max(heights) > self.top - 1
