"""The working of a problem: as a table, as a tree and as a formula."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from msgspec import structs

from display.blocks import Block, Formula, Gap, Quotient, Table, Tree, View, Words
from display.spans import Span, Text, Tone, join, nth_tone, plain
from labs.bayes.problem import BayesProblem
from labs.bayes.rows import likeliest, rows
from labs.bayes.story import path_of
from labs.framework.inference import Inference, bayes_table, impossibility
from notation.writing import Real, exactly, fraction, number, percent

LISTED = 20
COLUMNS = 6
MOST_LEAVES = 12
TERMS = 4

Leaf = tuple[Sequence[str], Fraction, Fraction, Tone]  # Path of names, cases, those seen.


def _pieces(problem: BayesProblem) -> View:
    kept = likeliest(problem, COLUMNS)
    pieces = list(zip(problem.evidence, problem.times, problem.likelihood, strict=True))
    table = [
        [name, f"{times:,}", *(problem.written(piece[at]) for at in kept)]
        for name, times, piece in pieces[:LISTED]
    ]
    if len(pieces) > LISTED:
        table.append([f"and {len(pieces) - LISTED:,} more"])
    return [
        Gap(),
        Words("Each likelihood is the product of these, one for each time seen:"),
        Table(("evidence", "times", *(problem.hypotheses[at] for at in kept)), table),
    ]


def _groups(problem: BayesProblem) -> View:
    table = [
        [
            name,
            percent(sum(problem.prior[at] for at in members)),
            exactly(problem.belief_in(members)),
        ]
        for name, members in problem.groups.items()
    ]
    return [Gap(), Table(("group", "prior", "posterior"), table)] if table else []


def _with_densities(inference: Inference, table: Table) -> Table:
    """These are not probabilities, so they are not percentages."""
    *lines, total = table.rows
    pairs = zip(lines, inference.likelihoods, inference.joints, strict=True)
    changed = [
        [*line[:2], number(density), number(joint), line[4]] for line, density, joint in pairs
    ]
    return structs.replace(
        table, rows=[*changed, [*total[:3], Span(number(inference.evidence), "faint")]]
    )


def _likeliest_first(table: Table, weights: Sequence[int]) -> Table:
    order = sorted(range(len(weights)), key=weights.__getitem__, reverse=True)
    lines = [[plain(table.rows[at][0]), *table.rows[at][1:]] for at in order]
    return structs.replace(
        table, header=["likeliest first", *table.header[1:]], rows=[*lines, table.rows[-1]]
    )


def table(problem: BayesProblem) -> View:
    inference = problem.inference
    inference.expect_writing()
    main = bayes_table(inference)
    if problem.densities == "yes":
        main = _with_densities(inference, main)
    if len(problem.prior) > MOST_LEAVES:
        main = _likeliest_first(main, inference.update.weights)
    view = [*impossibility(inference), main, *_groups(problem)]
    return [*view, *_pieces(problem)] if sum(problem.times) > 1 else view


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


def tree(problem: BayesProblem) -> View:
    inference = problem.inference
    if problem.densities == "yes":
        return [Words("Densities are not shares of cases, so there is no tree. See the table.")]
    if not inference.is_short:
        return [Words("These numbers are too long to count as cases in a tree. See the table.")]
    total, seen = inference.whole_total, inference.words.seen
    leaves: list[Leaf] = [
        (
            path_of(row.name),
            row.total(problem.prior) * total,
            row.total(inference.joints) * total,
            row.tone,
        )
        for row in rows(problem, MOST_LEAVES if len(problem.prior) <= MOST_LEAVES else COLUMNS)
    ]
    own = sum(inference.joints[at] for at in problem.members) * total
    everyone = number(inference.evidence * total)
    share = f"{number(own)} of the {everyone} cases that {inference.words.do}"
    result = Words(f"{problem.asked} accounts for {share}: {exactly(problem.answer)}.")
    root = Tree([Span(number(total), "strong"), Span(" cases")], _branches(leaves, seen))
    return [root, Gap(), *(impossibility(inference) or [result])]


def _short(value: Real) -> str:
    is_decimal = not isinstance(value, Fraction) or not 1000 % value.denominator
    return number(value) if is_decimal else fraction(Fraction(value), 1000)


def _sum(members: Sequence[int], firsts: Sequence[Real | None], seconds: Sequence[Real]) -> Text:
    """Of products, one for each of these hypotheses."""
    shown = members if len(members) <= TERMS else [*members[:2], members[-1]]
    terms = [
        Span(f"{_short(firsts[at] or 0)} × {_short(seconds[at])}", nth_tone(at)) for at in shown
    ]
    return join(terms if shown == members else [*terms[:2], Span("…"), terms[-1]], " + ")


def formula(problem: BayesProblem) -> View:
    inference, everyone = problem.inference, range(len(problem.prior))
    inference.expect_writing()
    name, seen, members = problem.asked, inference.words.seen, problem.members
    sign = "f" if problem.densities == "yes" else "P"
    top = f"P({name} and {seen})" if members[1:] else f"P({name}) × {sign}({seen} | {name})"
    named = Quotient(top, f"Σ P(H) × {sign}({seen} | H)")
    filled = Quotient(*(_sum(m, problem.prior, inference.likelihoods) for m in (members, everyone)))
    sides: list[Text | Quotient] = [problem.question, named, filled]
    if inference.is_short:
        own = sum(inference.joints[at] for at in members)
        sides.append(Quotient(number(own, 4), number(inference.evidence, 4)))
    view: list[Block] = [Formula([*sides, exactly(problem.answer)]), *impossibility(inference)]
    if problem.next and inference.evidence:
        rule, terms = (
            f"Σ P(H | {seen}) × P(next | H)",
            _sum(everyone, inference.posteriors, problem.next),
        )
        view += [Gap(), Formula(["P(next)", rule, terms, exactly(problem.chance_next)])]
    return view
