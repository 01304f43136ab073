"""From values to cells, and round ticks that fit."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from display.blocks import Axis
from tui.widgets.canvas import Ticks


def share(axis: Axis, value: float) -> float:
    """How far along the axis a value lies, held within its ends."""
    low, high = axis.low - axis.margin, axis.high + axis.margin
    value = min(max(value, low), high)
    if axis.log:
        return math.log(value / low) / math.log(high / low)
    return float((value - low) / ((high - low) or 1))


def cell_at(share: float, cells: int) -> int:
    """The cell that holds a place. An axis runs from the outer edge of one end to the other."""
    return min(int(share * cells + 1e-9), cells - 1)


def cell(axis: Axis, value: float, cells: int) -> int:
    return cell_at(share(axis, value), cells)


def _candidates(axis: Axis) -> Iterator[list[float]]:
    """Sets of round values, the fullest first."""
    if axis.log:
        powers = range(round(math.log10(axis.low)), math.floor(math.log10(axis.high) + 1e-9) + 1)
        yield from ([10.0**power for power in powers[::every]] for every in (1, 2, 3, 5))
        return
    unit = 10.0 ** math.floor(math.log10((axis.high - axis.low) or 1) - 1)
    for step in (unit * head for head in (1, 2, 2.5, 5, 10, 20, 25, 50)):
        if not (axis.whole and step % 1):
            first, final = math.ceil(axis.low / step - 1e-9), math.floor(axis.high / step + 1e-9)
            yield [float(f"{n * step:.12g}") for n in range(first, min(final, first + 200) + 1)]


def _fitting(axis: Axis, cells: int, upright: bool) -> Iterator[tuple[dict[int, str], bool]]:
    """Sets of ticks that have room, and whether each is evenly spaced on the screen."""
    for values in _candidates(axis):
        labels = {cell(axis, value, cells): axis.show(value) for value in values[:24]}
        need = 2 if upright else max(map(len, labels.values()), default=0) * 3 // 2 + 3
        gaps = [b - a for a, b in pairwise(labels)]
        if 2 <= len(labels) == len(values) <= 11 and min(gaps) >= need:
            yield labels, len(gaps) > 1 and max(gaps) - min(gaps) <= min(gaps) // 4


@lru_cache(maxsize=1000)
def ticks(axis: Axis, cells: int, upright: bool = False) -> Ticks:
    return tuple(_best_ticks(axis, cells, upright).items())


def upright_ticks(axis: Axis, rows: int, width: int) -> Ticks:
    """With labels at least so wide, so that the plot holds still when they change."""
    return tuple((y, label.rjust(width)) for y, label in ticks(axis, rows, upright=True))


def _best_ticks(axis: Axis, cells: int, upright: bool) -> dict[int, str]:
    fullest = None
    for labels, even in _fitting(axis, cells, upright):
        if even or not upright:  # Rows are tall, so one more between two ticks would show.
            return labels
        fullest = fullest or labels
    if fullest and cells >= 12:
        return fullest
    ends = {0: axis.show(axis.low), cells - 1: axis.show(axis.high)}
    if upright and cells >= 7:
        ends[cell_at(0.5, cells)] = axis.show((axis.low + axis.high) / 2)
    return ends if upright or sum(map(len, ends.values())) * 2 < cells else {0: ends[0]}
