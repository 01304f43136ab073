"""The working of a problem: table, bars, piece by piece, and as a tree."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from display.blocks import Axis, Block, Curves, Series, Table, Tree, View, Words
from display.spans import Span, Tone
from labs.bayes.problem import SECONDS_A_LIKELIHOOD, Problem
from labs.framework.inference import CHANCE_AXIS, bayes_table, belief_bars, impossibility
from model.bayes import beliefs
from notation.writing import exactly, number, percent
from work.reporting import expect

LISTED = 20
TABULATED = 7
PLOTTED = 200
MARKERS: tuple[tuple[str, Tone], ...] = (("•", "first"), ("o", "second"), ("+", "plain"))

Leaf = tuple[Sequence[str], Fraction, Fraction]  # Path of names, expected cases, those seen.


def table(problem: Problem) -> View:
    view: list[Block] = [*impossibility(problem.inference), bayes_table(problem.inference)]
    if sum(problem.times) > 1:
        pieces = list(zip(problem.evidence, problem.times, problem.likelihood, strict=True))
        rows = [[name, f"{n:,}", *map(percent, piece)] for name, n, piece in pieces[:LISTED]]
        if len(pieces) > LISTED:
            rows.append([f"and {len(pieces) - LISTED:,} more"])
        view += [
            Words(),
            Words("Each likelihood is the product of these, one for each time seen:"),
            Table(("evidence", "times", *problem.hypotheses), rows),
        ]
    return view


def bars(problem: Problem) -> View:
    chart, count = belief_bars(problem.inference), len(problem.prior)
    # With many hypotheses the posteriors would start below the bottom of the screen.
    chart = replace(chart, bars=chart.bars[count:]) if count > 3 else chart
    return [*impossibility(problem.inference), chart]


def steps(problem: Problem) -> View:
    names, explained = problem.hypotheses, impossibility(problem.inference)
    order = [at for at, times in enumerate(problem.times) for _ in range(times)]
    expect(len(order) * len(names) * SECONDS_A_LIKELIHOOD)
    path = list(beliefs(problem.prior, (problem.likelihood[at] for at in order)))
    if len(order) <= TABULATED:
        labels = ["prior", *(f"after {problem.evidence[at]}" for at in order)]
        rows = [
            [label, *(percent(p) for p in belief)]
            for label, belief in zip(labels, path, strict=False)
        ]
        return [*explained, Table(("belief", *names), rows)]
    kept = sorted({*range(0, len(path), len(path) // PLOTTED + 1), len(path) - 1})
    leading = sorted(range(len(names)), key=lambda at: -path[-1][at])
    series = tuple(
        Series(names[at], tuple((n, path[n][at]) for n in kept), *look)
        for at, look in zip(sorted(leading[: len(MARKERS)]), MARKERS, strict=False)
    )
    y = CHANCE_AXIS if len(series) == len(names) else replace(CHANCE_AXIS, label="three likeliest")
    return [*explained, Curves(Axis("observations", 0, len(order), whole=True), y, series)]


def _branches(leaves: Sequence[Leaf], seen: str) -> list[Tree]:
    groups: dict[str, list[Leaf]] = defaultdict(list)
    for (head, *rest), cases, hits in leaves:
        groups[head].append((rest, cases, hits))
    return [
        Tree(
            [Span(number(sum(cases for _, cases, _ in group)), "strong"), Span(f" {name}")],
            [
                *(Tree(Span(f"{number(n)} {seen}", "first")) for path, _, n in group if not path),
                *_branches([leaf for leaf in group if leaf[0]], seen),
            ],
        )
        for name, group in groups.items()
    ]


def tree(problem: Problem) -> View:
    inference = problem.inference
    total, seen = inference.whole_total, inference.words.seen
    leaves: list[Leaf] = [
        # A name such as "p = 1/2" is a fraction, not a path.
        (name.split("/") if name[-1:].isalpha() else [name], prior * total, joint * total)
        for name, prior, joint in zip(
            problem.hypotheses, problem.prior, inference.joints, strict=True
        )
    ]
    share = f"{number(leaves[0][2])} of the {number(inference.evidence * total)} {seen}"
    result = Words(f"{inference.name} accounts for {share}: {exactly(inference.posterior)}.")
    root = Tree([Span(number(total), "strong"), Span(" cases")], _branches(leaves, seen))
    return [root, *(impossibility(inference) or [result])]
