"""The numbers that a room gave, as histograms on one axis."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median

from display.blocks import Axis, Histogram, Histograms
from notation.writing import percent

BINS = 20


def histograms(
    groups: dict[str, list[float]],
    x: str,
    y: str,
    chances: bool,
    truths: Sequence[float],
    told: bool,
) -> Histograms:
    """The axis covers the truth either way, so that it does not jump when the truth is told."""
    every = [value for values in groups.values() for value in values]
    if chances:
        axis, step = Axis(x, 0, 1, percent, margin=0.5 / BINS), 1 / BINS
    else:
        # One wild entry must not squash everyone else into a single bar.
        reach = 10 * max(median(map(abs, every)), *map(abs, truths), 1)
        kept = [0, 1, *truths, *(value for value in every if abs(value) <= reach)]
        low, high = min(kept), max(kept) * 1.1
        whole = all(value % 1 == 0 for value in every)
        step = math.ceil((high - low) / 100) if whole else (high - low) / BINS
        axis = Axis(x, math.floor(low), high, whole=whole)
    count = round((axis.high - axis.low) / step) + 1
    drawn = []
    for at, (title, values) in enumerate(groups.items()):
        bins = Counter(min(max(round((v - axis.low) / step), 0), count - 1) for v in values)
        heights = [bins[at] / max(len(values), 1) for at in range(count)]
        rules = truths[at : at + 1] if told else ()
        binned = not (axis.whole and step == 1)
        drawn.append(Histogram(title, axis.low, step, heights, rules=rules, binned=binned))
    return Histograms(axis, y, drawn)
