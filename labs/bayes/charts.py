"""A problem in pictures: bars, and the belief piece by piece."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from msgspec import structs

from display.blocks import (
    Axis,
    Bar,
    Bars,
    Block,
    Curves,
    Gap,
    Histogram,
    Histograms,
    Series,
    Table,
    View,
    Words,
)
from display.spans import Span, Text, nth_tone
from labs.bayes.problem import SECONDS_A_LIKELIHOOD, BayesProblem
from labs.bayes.rows import likeliest
from labs.framework.inference import CHANCE_AXIS, bars_view, impossibility
from model.updating import beliefs_after
from notation.writing import percent
from work.reporting import expect, report

MOST_BARS = 12
TABULATED, BARRED = 7, 3
PLOTTED = 200
LINES = 6  # As many as there are colours.


def _scale(names: Sequence[str]) -> tuple[str, float, float]:
    """What the hypotheses are laid along, with its start and step: their own number, if even."""
    numbered = (re.fullmatch(r"(\D*?)[ =]*(-?\d{0,9}\.?\d{1,9})(\D*)", name) for name in names)
    found = [each for each in numbered if each]
    steps = {Fraction(b[2]) - Fraction(a[2]) for a, b in pairwise(found)}
    if len(found) == len(names) and len(steps) == 1 and min(steps) > 0:
        label = ", in ".join(filter(None, (found[0][1], found[0][3].strip())))
        return label or "hypothesis", float(found[0][2]), float(min(steps))
    return "hypothesis, by its place in the list", 1, 1


def bars(problem: BayesProblem) -> View:
    inference = problem.inference
    if len(problem.prior) <= MOST_BARS:
        inference.expect_writing()
        return bars_view(inference)
    label, start, step = _scale(problem.hypotheses)
    x = Axis(label, start, start + step * (len(problem.prior) - 1), margin=step / 2)
    beliefs = {"Before: the prior": inference.priors, "After: the posterior": inference.posteriors}
    before, after = (
        Histogram(title, start, step, [float(each or 0) for each in belief], counted=False)
        for title, belief in beliefs.items()
    )
    # With a remark and nothing marked, the prior is grey.
    charts = structs.replace(before, remark=f"{len(problem.prior):,} hypotheses"), after
    return [*impossibility(inference), Histograms(x, "probability", charts)]


def _narrowing(problem: BayesProblem) -> Curves:
    """Many hypotheses make a curve. It is drawn at the start, half way and at the end."""
    label, start, step = _scale(problem.hypotheses)
    places = [start + step * at for at in range(len(problem.prior))]
    total = sum(problem.times)
    stops = sorted({0, total // 2, total})
    path = beliefs_after(problem.prior, problem.likelihood, problem.times, stops)
    series = tuple(
        Series(
            f"after {stop:,}" if stop else "prior",
            tuple(zip(places, belief, strict=True)),
            tone=nth_tone(len(stops) - 1 - at),
        )
        for at, (stop, belief) in enumerate(zip(stops, path, strict=False))
    )
    highest = max(y for each in series for _, y in each.points)
    top = next(top for top in (0.01, 0.02, 0.04, 0.1, 0.2, 0.4, 1) if highest <= top)
    return Curves(
        Axis(label, places[0], places[-1]), structs.replace(CHANCE_AXIS, high=top), series
    )


def _step_by_step(
    problem: BayesProblem, path: Sequence[Sequence[float]], kept: Sequence[int]
) -> View:
    """A row for each observation. A short table leaves room for bars of what is asked about."""
    labels = ["prior"]
    for name, times in zip(problem.evidence, problem.times, strict=True):
        labels += (f"after {name} × {n + 1}" if n else f"after {name}" for n in range(times))
    beliefs = list(zip(labels, path, strict=False))
    header: list[Text] = ["belief", *(Span(problem.hypotheses[at], nth_tone(at)) for at in kept)]
    table = Table(header, [[label, *(percent(b[at]) for at in kept)] for label, b in beliefs])
    if len(beliefs) > BARRED:
        return [table]
    tone = nth_tone(problem.members[0])
    asked = ((label, sum(b[at] for at in problem.members)) for label, b in beliefs)
    bars = [Bar(label, p, percent(p), tone, pale=not n) for n, (label, p) in enumerate(asked)]
    return [
        table,
        Gap(),
        Bars(structs.replace(CHANCE_AXIS, label=f"belief in {problem.asked}"), bars),
    ]


def steps(problem: BayesProblem) -> View:
    names, total = problem.hypotheses, sum(problem.times)
    view: list[Block] = [*impossibility(problem.inference)]
    if len(names) > MOST_BARS:
        return [*view, _narrowing(problem)]
    stops = sorted({*range(0, total, total // PLOTTED + 1), total})
    expect((len(stops) + len(problem.times)) * len(names) * SECONDS_A_LIKELIHOOD / 4)
    path: list[list[float]] = []
    for belief in beliefs_after(problem.prior, problem.likelihood, problem.times, stops):
        report("Following the belief", len(path) / len(stops))
        path.append(belief)
    kept = likeliest(problem, LINES)
    if len(kept) < len(names):
        view.append(Words(Span(f"{len(kept)} of the {len(names)} hypotheses are shown.", "faint")))
    if total <= TABULATED:
        return [*view, *_step_by_step(problem, path, kept)]
    series = tuple(
        Series(names[at], tuple(zip(stops, (b[at] for b in path), strict=False)), tone=nth_tone(n))
        for n, at in enumerate(kept)
    )
    return [*view, Curves(Axis("observations", 0, total, whole=True), CHANCE_AXIS, series)]
