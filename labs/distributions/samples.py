"""A distribution in bars, beside a sample from it in the same bars."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from statistics import NormalDist
from typing import NamedTuple

from msgspec import structs

from display.blocks import Axis, Curves, Histogram, Series, Shade
from labs.variables.pictures import edges_of, extent
from model import binomial
from model.distributions.continuous import Continuous, Normal
from model.distributions.counts import Binomial, CountFamily
from model.distributions.intervals import Interval
from model.distributions.sampling import sample_of
from model.simulation import tally
from model.variables import normal_between
from work.reporting import expect, load

BINS, NORMAL_POINTS = 48, 192
AXIS_UNITS = 12  # The width of a bell's axis, in units that lie between half an SD and one.
PEAK = 0.4  # Of the bell whose SD is 1.
SECONDS_A_DRAW, SECONDS_A_TRIAL = 1e-7, 6e-6
MOST_TALLIED = 10_000  # Up to so many trials, each count has a bar of its own.


class Drawn(NamedTuple):
    axis: Axis
    exact: Histogram
    shares: list[float]  # Of the sample, in the same bars.
    inside: int  # How many of the sample fell in the interval.
    mean: float


def _tallied(count: Binomial, asked: Interval, size: int, seed: int) -> Drawn:
    expect(count.n * SECONDS_A_TRIAL)
    masses = binomial.masses(count.n, count.p)
    sample = tally(masses, size, seed)
    low, high = asked.whole()
    inside = range(0 if low is None else low, (count.n if high is None else high) + 1)
    mean, reach = binomial.mean(count.n, count.p), max(5 * binomial.sd(count.n, count.p), 40)
    axis = Axis("X", max(mean - reach, 0) - 0.5, min(mean + reach, count.n) + 0.5, whole=True)
    chart = Histogram("", 0, 1, masses, inside, counted=False)
    hits = sum(times for k, times in enumerate(sample) if k in inside)
    total = sum(k * times for k, times in enumerate(sample))
    return Drawn(axis, chart, [times / size for times in sample], hits, total / size)


def _edges(distribution: CountFamily | Continuous) -> Sequence[Fraction]:
    if isinstance(distribution, CountFamily):
        return [edge - Fraction(1, 2) for edge in edges_of(*extent(distribution), Fraction(1))]
    if isinstance(distribution, Normal):
        # The axis moves in jumps, so that small changes are seen to move and stretch the curve.
        unit = Fraction(2) ** math.floor(math.log2(distribution.sd))
        centre = round(Fraction(distribution.mean) / unit / 3) * 3 * unit
        low, high = centre - AXIS_UNITS * unit / 2, centre + AXIS_UNITS * unit / 2
    else:
        low, high = extent(distribution)
    return [low + (high - low) * at / BINS for at in range(BINS + 1)]


def drawn(distribution: CountFamily | Continuous, asked: Interval, size: int, seed: int) -> Drawn:
    load("numpy.random")
    if isinstance(distribution, Binomial) and distribution.n <= MOST_TALLIED:
        return _tallied(distribution, asked, size, seed)
    expect(size * SECONDS_A_DRAW)
    edges, is_count = _edges(distribution), isinstance(distribution, CountFamily)
    step, bins = edges[1] - edges[0], list(pairwise(edges))
    if isinstance(distribution, Normal):
        masses = [normal_between(distribution.mean, distribution.sd, a, b) for a, b in bins]
    else:
        masses = [float(distribution.chance(Interval(a, b))) for a, b in bins]
    sample = sample_of(distribution, size, seed)
    sample.sort()
    below = sample.searchsorted([float(edge) for edge in edges]).tolist()
    first = 0 if asked.low is None else sample.searchsorted(float(asked.low))
    last = size if asked.high is None else sample.searchsorted(float(asked.high), "right")
    marked = [at for at, (a, b) in enumerate(bins) if asked.holds((a + b) / 2)]
    start, is_binned = float(edges[0] + step / 2), not is_count or step > 1
    chart = Histogram("", start, float(step), masses, marked, binned=is_binned, counted=False)
    axis = Axis("X", float(edges[0]), float(edges[-1]), whole=is_count)
    shares = [(b - a) / size for a, b in pairwise(below)]
    return Drawn(axis, chart, shares, int(last - first), float(sample.mean()))


def curve(distribution: Continuous, title: str, asked: Interval, label: str) -> Curves:
    edges = _edges(distribution)
    x = Axis("X", float(edges[0]), float(edges[-1]))
    if isinstance(distribution, Normal):
        normal = NormalDist(float(distribution.mean), float(distribution.sd))
        places = (x.low + (x.high - x.low) * n / NORMAL_POINTS for n in range(NORMAL_POINTS + 1))
        points = tuple((at, normal.pdf(at)) for at in places)
        # As tall as the narrowest bell that this x axis is used for, so that a wider one is lower.
        top = PEAK * AXIS_UNITS / (x.high - x.low)
    else:
        points = tuple((float(at), float(distribution.density(at))) for at in edges)
        top = 1.2 * max(height for _, height in points)
    shade = Shade(x.low, x.high, label)
    shade = shade if asked.low is None else structs.replace(shade, low=float(asked.low))
    shade = shade if asked.high is None else structs.replace(shade, high=float(asked.high))
    y = Axis(f"{title}: probability is area", 0, top)
    return Curves(x, y, (Series("density", points, filled=True),), shade=shade)
