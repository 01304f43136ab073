"""The working of a problem: table, bars, piece by piece, and as a tree."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from display.blocks import Axis, Block, Curves, Series, Table, Tree, View, Words
from display.spans import Span, Tone, nth_tone
from labs.bayes.problem import SECONDS_A_LIKELIHOOD, Problem
from labs.framework.inference import CHANCE_AXIS, area_view, bars_view, bayes_table, impossibility
from model.bayes import beliefs
from notation.writing import exactly, number, percent
from work.reporting import expect

LISTED = 20
TABULATED = 7
PLOTTED = 200
LINES = 6  # As many as there are colours.

Leaf = tuple[Sequence[str], Fraction, Fraction, Tone]  # Path of names, cases, those seen.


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
    return bars_view(problem.inference)


def area(problem: Problem) -> View:
    return area_view(problem.inference)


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
        Series(names[at], tuple((n, path[n][at]) for n in kept), tone=nth_tone(at))
        for at in sorted(leading[:LINES])
    )
    y = CHANCE_AXIS if len(series) == len(names) else replace(CHANCE_AXIS, label="six likeliest")
    return [*explained, Curves(Axis("observations", 0, len(order), whole=True), y, series)]


def _share(part: Fraction, whole: Fraction) -> str:
    return percent(part / whole) if whole else ""


def _branches(leaves: Sequence[Leaf], seen: str) -> list[Tree]:
    groups: dict[str, list[Leaf]] = defaultdict(list)
    for (head, *rest), cases, hits, tone in leaves:
        groups[head].append((rest, cases, hits, tone))
    everyone = sum((cases for _, cases, _, _ in leaves), Fraction(0))
    branches = []
    for name, group in groups.items():
        count = sum((cases for _, cases, _, _ in group), Fraction(0))
        ends = [
            Tree([Span(number(hits), tone), Span(f" {seen}", tone)], chance=_share(hits, cases))
            for path, cases, hits, tone in group
            if not path
        ]
        colour: Tone = group[0][3] if len(group) == 1 else "strong"
        deeper = _branches([leaf for leaf in group if leaf[0]], seen)
        label = [Span(number(count), colour), Span(f" {name}", colour)]
        branches.append(Tree(label, [*ends, *deeper], chance=_share(count, everyone)))
    return branches


def tree(problem: Problem) -> View:
    inference = problem.inference
    total, seen = inference.whole_total, inference.words.seen
    leaves: list[Leaf] = [
        # A name such as "p = 1/2" is a fraction, not a path.
        (
            name.split("/") if name[-1:].isalpha() else [name],
            prior * total,
            joint * total,
            nth_tone(at),
        )
        for at, (name, prior, joint) in enumerate(
            zip(problem.hypotheses, problem.prior, inference.joints, strict=True)
        )
    ]
    own, everyone = inference.joints[inference.asked] * total, inference.evidence * total
    share = f"{number(own)} of the {number(everyone)} {seen}"
    result = Words(f"{inference.name} accounts for {share}: {exactly(inference.posterior)}.")
    root = Tree([Span(number(total), "strong"), Span(" cases")], _branches(leaves, seen))
    return [root, Words(), *(impossibility(inference) or [result])]
