"""The Area view: each hypothesis is as wide as its prior, and as tall as its likelihood."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise

from msgspec import structs

from display.blocks import Area, Curves, Patch, Series, Shade, View, Words
from display.spans import Span
from labs.bayes.charts import MOST_BARS
from labs.bayes.problem import BayesProblem
from labs.bayes.rows import Row, rows
from labs.framework.inference import CHANCE_AXIS, impossibility
from model.bayes import log
from notation.writing import percent

PATCHES_AMONG_MANY = 5
# A strip can fall between two columns of the screen, so none may hold more of the area than this.
LARGEST_STRIP = Fraction(1, 5)
SCALED = "Heights are shares of the largest likelihood."
STRIPS = (
    "Each hypothesis is a strip, as wide as its prior and as tall as its likelihood."
    " Its posterior is its share of the area: {share} for {asked}."
)


def _scaled(problem: BayesProblem) -> list[Fraction]:
    """The likelihoods, as shares of the largest that has a prior."""
    pairs = list(zip(problem.prior, map(log, problem.inference.likelihoods), strict=True))
    tallest = max(each for prior, each in pairs if prior)
    return [prior and Fraction(round(math.exp(each - tallest), 12)) for prior, each in pairs]


def _patches(problem: BayesProblem, shown: Sequence[Row], joints: Sequence[Fraction]) -> Area:
    inference, patches = problem.inference, []
    for row in shown:
        prior, joint = row.total(problem.prior), row.total(joints)
        height = joint / prior if prior else min(inference.likelihoods[row.members[0]], Fraction(1))
        patches.append(Patch(row.name, prior, height, joint, row.tone))
    asked = [row.members for row in shown].index(problem.members)
    return Area(patches, inference.words.seen, asked, problem.question, problem.answer)


def _strips(problem: BayesProblem, heights: Sequence[Fraction]) -> Curves:
    asked = problem.members
    order = sorted(range(len(heights)), key=lambda at: asked[0] if at in asked else at)
    edges = accumulate((float(problem.prior[at]) for at in order), initial=0.0)
    spans = dict(zip(order, pairwise(edges), strict=True))
    outline = tuple((x, float(heights[at])) for at in order for x in spans[at])
    x = structs.replace(CHANCE_AXIS, label="the priors, side by side")
    y = structs.replace(CHANCE_AXIS, label="likelihood, as a share of the largest")
    chart = Curves(x, y, (Series("likelihood", outline, filled=True),))
    if asked[1:]:
        return structs.replace(
            chart, shade=Shade(spans[asked[0]][0], spans[asked[-1]][1], problem.asked)
        )
    top = sum(spans[asked[0]]) / 2, float(heights[asked[0]])
    return structs.replace(
        chart, marks=(Series(problem.asked, (top,), "●", "second", joined=False),)
    )


def area(problem: BayesProblem) -> View:
    inference = problem.inference
    many = len(problem.prior) > MOST_BARS
    shown = rows(problem, PATCHES_AMONG_MANY if many else MOST_BARS, whole_group=True)
    if not inference.evidence or (problem.densities == "no" and inference.is_short and not many):
        return [*impossibility(inference), _patches(problem, shown, inference.joints)]
    heights = _scaled(problem)
    joints = [prior * height for prior, height in zip(problem.prior, heights, strict=True)]
    if many and max(joints) <= LARGEST_STRIP * sum(joints):
        words = STRIPS.format(share=percent(problem.answer), asked=problem.asked)
        return [Words(Span(words, "faint")), _strips(problem, heights)]
    return [Words(Span(SCALED, "faint")), _patches(problem, shown, joints)]
