"""Set words, formulas, tables, trees and icons as lines of a given width."""

import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from display.blocks import Formula, Icons, Quotient, Table, Tree, Verbatim, Words
from display.spans import Line, Span, Text, clip, flow, join, pad, plain, spans, width_of, wrap
from notation.writing import number

GAP = 3
MEASURE = 96  # Longer lines of prose are hard to read.


def lay_out(
    block: Words | Verbatim | Formula | Table | Tree | Icons, width: int, height: int
) -> list[Line]:
    """`height` is the room on offer. Only icons can adapt to it."""
    match block:
        case Words():
            return wrap(block.text, min(width, MEASURE), block.lead)
        case Verbatim():
            return [line for text in block.lines for line in wrap(text, width)]
        case Formula():
            return _formula(block, width)
        case Table():
            return _table(block, width)
        case Tree():
            return _top_down(block, min(width, MEASURE)) or outline(block, width)
        case Icons():
            return _icons(block, width, height)


def _centred(text: Text, size: int) -> Line:
    return pad([Span(" " * ((size - width_of(text)) // 2)), *spans(text)], size)


def _stacked(side: Text | Quotient) -> list[Line]:
    """Three rows of one width."""
    if not isinstance(side, Quotient):
        blank = pad("", width_of(side))
        return [blank, spans(side), blank]
    size = max(width_of(side.top), width_of(side.bottom))
    return [_centred(side.top, size), [Span("─" * size)], _centred(side.bottom, size)]


def _bracketed(term: Text) -> Line:
    compound = any(f" {sign} " in plain(term) for sign in "+×−-")
    return [Span("("), *spans(term), Span(")")] if compound else spans(term)


def on_one_line(formula: Formula) -> Line:
    sides = (
        join(map(_bracketed, (side.top, side.bottom)), " / ")
        if isinstance(side, Quotient)
        else side
        for side in formula.sides
    )
    return join(sides, " = ")


def _formula(formula: Formula, width: int) -> list[Line]:
    bands: list[list[Line]] = []
    for index, stack in enumerate(map(_stacked, formula.sides)):
        leads = ("   ", " = ", "   ") if index else ("  ",) * 3
        rows = [[Span(lead), *row] for lead, row in zip(leads, stack, strict=True)]
        if width_of(rows[1]) > width:
            return wrap(on_one_line(formula), width, "  ")
        if not bands or width_of(bands[-1][1]) + width_of(rows[1]) > width:
            bands.append([[], [], []])
        bands[-1] = [[*before, *row] for before, row in zip(bands[-1], rows, strict=True)]
    return [
        [Span(text, "strong" if tone == "plain" else tone) for text, tone in line]
        for band in bands
        for line in band
        if plain(line).strip()
    ]


def _table(table: Table, width: int) -> list[Line]:
    header = [Span(plain(cell), "faint") for cell in table.header]
    rows: list[Sequence[Text]] = [header, *table.rows] if header else [*table.rows]
    columns = list(zip_longest(*rows, fillvalue=""))
    if not columns:
        return []
    sizes = [max(map(width_of, column)) for column in columns]
    gap = GAP if sum(sizes) + GAP * (len(sizes) - 1) <= width else 2
    if sum(sizes) + gap * (len(sizes) - 1) > width:
        first = min(sizes[0], width // 3)
        sizes = [first, *(min(size, width - first - gap) for size in sizes[1:])]
    # Columns that do not fit continue underneath, beside the first column again.
    parts = [[0]]
    for index in range(1, len(sizes)):
        if sum(sizes[each] + gap for each in parts[-1]) + sizes[index] > width:
            parts.append([0])
        parts[-1].append(index)
    lines: list[Line] = []
    for part in parts:
        cells = [[pad(cell, sizes[i], i >= table.worded) for cell in columns[i]] for i in part]
        lines += [[], *(join(row, " " * gap) for row in zip(*cells, strict=True))]
    return lines[1:]


def outline(tree: Tree, width: int, indent: str = "") -> list[Line]:
    """A tree as a nested list, which fits where the drawing does not and can be read aloud."""
    lines = wrap(tree.label, width, indent)
    for branch in tree.branches:
        lines += outline(branch, width, " " * len(indent) + "- ")
    for label in tree.gathered or ():
        lines += wrap(label, width, "In all: ")
    return lines


def _leaves(tree: Tree) -> int:
    return sum(map(_leaves, tree.branches)) or 1


def _placed(tree: Tree, left: float, slot: float) -> Iterator[tuple[Tree, float]]:
    for branch in tree.branches:
        yield branch, left
        left += _leaves(branch) * slot


def _row(items: Sequence[tuple[int, Text]], width: int) -> Line | None:
    """Texts centred on their columns, or None if they would touch."""
    line: list[Span] = []
    for centre, text in items:
        size, used = width_of(text), width_of(line)
        start = min(max(centre - size // 2, 0), width - size)
        if start < used + (2 if line else 0):
            return None
        line += [Span(" " * (start - used)), *spans(text)]
    return line


def _fork(stem: int, tips: Sequence[int], signs: str) -> tuple[int, Text]:
    left, tee, right, joint = list(signs)
    cells = [tee if x in tips else "─" for x in range(tips[0], tips[-1] + 1)]
    cells[0], cells[-1] = left, right
    cells[stem - tips[0]] = "│" if len(tips) == 1 else "┼" if stem in tips else joint
    return tips[0] + len(cells) // 2, Span("".join(cells), "faint")


def _top_down(tree: Tree, width: int) -> list[Line] | None:
    slot = width / _leaves(tree)
    if slot < 4:
        return None

    def centre(node: Tree, left: float) -> int:
        return int(left + _leaves(node) * slot / 2)

    rows: list[list[tuple[int, Text]]] = []
    level = [(tree, 0.0)]
    while level:
        rows.append([(centre(*placed), placed[0].label) for placed in level])
        forks = [
            _fork(centre(node, left), [centre(*b) for b in _placed(node, left, slot)], "┌┬┐┴")
            for node, left in level
            if node.branches
        ]
        rows += [forks] if forks else []
        level = [branch for node, left in level for branch in _placed(node, left, slot)]
    if tree.gathered:
        a, b, c, d = (x for x, _ in rows[-1])
        middle, rail = width // 2, Span("│", "faint")
        rows += [
            [(a, rail), _fork(middle, (b, c), "└┴┘┬"), (d, rail)],
            [(a, rail), (middle, tree.gathered[0]), (d, rail)],
            [_fork(middle, (a, d), "└┴┘┬")],
            [(middle, tree.gathered[1])],
        ]
    lines = [line for row in rows if (line := _row(row, width)) is not None]
    return lines if len(lines) == len(rows) else None


def _icons(icons: Icons, width: int, height: int) -> list[Line]:
    total = sum(group.count for group in icons.groups)
    key = flow(
        (
            [Span(group.icon, group.tone), Span(f" {number(group.count)} {group.label}")]
            for group in icons.groups
        ),
        width,
    )
    columns = 100 if width >= 100 else 50 if height - len(key) - 1 not in range(7, 10) else width
    room = min(columns, width) * max(height - len(key) - 1, 2)
    cells = int(min(total, next((n for n in (1000, 500, 200) if n <= room), 100)))
    counts = [round(group.count * cells / total) for group in icons.groups]
    counts[counts.index(max(counts))] += cells - sum(counts)
    drawn = [
        Span(group.icon, group.tone)
        for group, count in zip(icons.groups, counts, strict=True)
        for _ in range(count)
    ]
    columns = min(columns, width) if cells > 100 else min(25, math.ceil(width / 2))
    lost = any(group.count and not n for group, n in zip(icons.groups, counts, strict=True))
    scale = f"One icon stands for {number(total / cells)} of the {number(total)} {icons.unit}."
    if lost:
        scale += " Smaller groups vanish."
    gap = " " if cells <= 100 else ""
    rows = [join(drawn[at : at + columns], gap) for at in range(0, cells, columns)]
    return [*rows, *key, clip(Span(scale, "faint"), width)]
