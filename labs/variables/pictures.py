"""A distribution drawn, with the values that are asked about shaded."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from msgspec import structs

from display.blocks import Axis, Bar, Bars, Curves, Histogram, Histograms, Series, Shade, View
from display.spans import nth_tone
from labs.variables.writing import Writer
from model.distributions.continuous import Continuous
from model.distributions.counts import Binomial, CountFamily, Poisson
from model.distributions.intervals import Interval
from model.distributions.tables import Listed
from model.variables.expressions import joined
from model.variables.outlines import Outline
from model.variables.roots import common_step, event_of
from notation.writing import percent

POINTS, MOST_BARS, FEW_VALUES = 96, 64, 12
UNSEEN = Fraction(1, 2000)  # Of each tail that has no end.
UNSEEN_SDS = 3.2905  # Where a bell's tail is that small.
WIDE = 1_000  # From this variance on, a count and its bell end less than a bar apart.


def _bell_extent(count: CountFamily) -> tuple[Fraction, Fraction] | None:
    """For a wide count, whose true quantiles take tens of sums of thousands of terms."""
    match count:
        case Binomial(n, p):
            mean, variance = n * p, n * p * (1 - p)
        case Poisson(mean):
            variance = mean
        case _:
            return None
    if variance < WIDE:
        return None
    reach = UNSEEN_SDS * math.sqrt(variance)
    return Fraction(round(float(mean) - reach)), Fraction(round(float(mean) + reach))


def extent(distribution: CountFamily | Continuous) -> tuple[Fraction, Fraction]:
    """The values that are worth drawing."""
    if isinstance(distribution, CountFamily):
        first, last = distribution.ends
        if last is not None and last - first <= 40:
            return Fraction(first), Fraction(last)
        if wide := _bell_extent(distribution):
            return wide
        low, high = distribution.quantile(UNSEEN), distribution.quantile(1 - UNSEEN)
        return Fraction(first) if low - first <= 10 else low, high
    start, end = distribution.support[:2]
    share = UNSEEN if start is None else UNSEEN * 10
    low = distribution.quantile(share) if start is None else start
    return Fraction(low), Fraction(distribution.quantile(1 - share) if end is None else end)


def _label(outline: Outline, write: Writer) -> str:
    events = [event_of(outline.subject, part) for part in outline.region]
    return write(joined("or", events)) if events and outline.region != (Interval(),) else ""


def _curves(outlines: Sequence[Outline], shapes: Sequence[Continuous], write: Writer) -> Curves:
    ends = [end for shape in shapes for end in extent(shape)]
    low, high, first = min(ends), max(ends), outlines[0]
    places = [low + (high - low) * k / POINTS for k in range(POINTS + 1)]
    series = []
    for at, (outline, shape) in enumerate(zip(outlines, shapes, strict=True)):
        inner = [min(max(x, low + (high - low) / 1000), high - (high - low) / 1000) for x in places]
        points = tuple((float(x), float(outline.share * shape.density(x))) for x in inner)
        label = "density" if outline.case is None else write(outline.case)
        series.append(Series(label, points, tone=nth_tone(at), filled=len(shapes) == 1))
    top = max(y for each in series for _, y in each.points)
    title = "Probability is area" if first.case is None else "Density × the chance of each case"
    x, y = Axis(write(first.subject), float(low), float(high)), Axis(title, 0, top * 1.05)
    spans = [
        (float(low if p.low is None else p.low), float(high if p.high is None else p.high))
        for p in first.region
    ]
    if len(shapes) > 1:
        cuts = [
            end
            for part in first.region
            for end in part[:2]
            if end is not None and low <= end <= high
        ]
        marks = (
            Series(
                f"at {write(cut)}",
                ((float(cut), float(o.share * s.density(cut))),),
                tone=nth_tone(at),
                joined=False,
            )
            for cut in dict.fromkeys(cuts)
            for at, (o, s) in enumerate(zip(outlines, shapes, strict=True))
        )
        return Curves(x, y, tuple(series), tuple(marks))
    label = _label(first, write)
    return Curves(
        x, y, tuple(series), shade=Shade(*spans[0], label, tuple(spans[1:])) if label else None
    )


def _as_bars(outlines: Sequence[Outline], write: Writer) -> Bars:
    """For a few values that are unevenly spaced."""
    bars = []
    for outline in outlines:
        assert isinstance(outline.distribution, Listed)
        for value, chance in outline.distribution.rows:
            is_asked = not outline.region or any(part.holds(value) for part in outline.region)
            label = f"{write(outline.subject)} = {write(value)}"
            bars.append(Bar(label, float(chance), percent(chance), pale=not is_asked))
    return Bars(Axis("probability", 0, max(bar.length for bar in bars), percent), bars)


def edges_of(low: Fraction, high: Fraction, step: Fraction) -> list[Fraction]:
    """The lowest value in each bar, and one more. Many values share a bar."""
    width = step * math.ceil(((high - low) / step + 1) / MOST_BARS)
    return [low + width * k for k in range(int((high - low) / width) + 2)]


def _histograms(outlines: Sequence[Outline], write: Writer) -> View:
    values: list[Fraction] = []
    for shape in (each.distribution for each in outlines):
        if isinstance(shape, Listed):
            values += [Fraction(value) for value, _ in shape.rows]
        else:
            values += [*extent(shape), min(extent(shape)[0] + 1, extent(shape)[1])]
    low, high = min(values), max(values)
    step = common_step([value - low for value in values]) or Fraction(1)
    if (
        (high - low) / step > 3 * len(values)
        and len(values) <= FEW_VALUES
        and not outlines[1:]
        and isinstance(outlines[0].distribution, Listed)
    ):
        return [_as_bars(outlines, write)]
    edges = edges_of(low, high, step)
    width, charts = edges[1] - edges[0], []
    for outline in outlines:
        heights = [
            float(outline.distribution.chance(Interval(a, b, has_high=False)))
            for a, b in pairwise(edges)
        ]
        middles = [edge + (width - step) / 2 for edge in edges[:-1]]
        marked = frozenset(
            k for k, x in enumerate(middles) if any(p.holds(x) for p in outline.region)
        )
        title = (
            write(outline.subject)
            if outline.case is None
            else f"{write(outline.case)} ({percent(outline.share)})"
        )
        chart = Histogram(
            title, float(middles[0]), float(width), heights, marked, binned=width != step
        )
        charts.append(structs.replace(chart, counted=False, remark=_label(outline, write)))
    is_whole = step.denominator == low.denominator == 1
    axis = Axis(
        write(outlines[0].subject),
        float(low - step / 2),
        float(edges[-1] - step / 2),
        whole=is_whole,
    )
    return [Histograms(axis, "probability", charts[:4])]


def picture(outlines: Sequence[Outline], write: Writer) -> View:
    shapes = [each.distribution for each in outlines if isinstance(each.distribution, Continuous)]
    if len(shapes) == len(outlines):
        return [_curves(outlines, shapes, write)]
    return _histograms(outlines, write)
