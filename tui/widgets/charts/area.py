"""The Area view: all the cases as one rectangle, in which the evidence leaves only the patches."""

from collections.abc import Sequence
from itertools import accumulate

from display.blocks import Area, Axis, Formula, Patch
from display.grid import Grid
from display.layout import lay_out, on_one_line
from display.scales import upright
from display.spans import Line, Span, centred, clip, flow, join, pad, side_by_side, width_of, wrap
from notation.writing import percent
from tui.widgets.canvas import Mark, gutter, plot_upright
from tui.widgets.charts.bars import names_under, split_bar
from tui.widgets.charts.marks import ACROSS, column, tip

LIKELIHOOD = Axis("likelihood", 0, 1, percent)
BESIDE = 64  # From this width, the working stands beside the picture.
TALL = 24  # From this height it goes underneath, and leaves the picture the whole width.
SIDE, GAP = 28, 3
AROUND_THE_SUM = 13  # The equals signs and the result. Where they do not fit, terms are added up.


def _extents(patches: Sequence[Patch], columns: int) -> list[range]:
    """The columns of each patch, with one between neighbours. The thinnest still has one."""
    spare = columns - 2 * len(patches) + 1
    usable = spare + len(patches)
    extents: list[range] = []
    used = 0
    for at, so_far in enumerate(accumulate(patch.prior for patch in patches)):
        stop = min(max(round(so_far * usable), used + 1), spare + at + 1)
        extents.append(range(used + at, stop + at))
        used = stop
    return extents


def _marks(patch: Patch, extent: range, columns: int, rows: int) -> list[Mark]:
    if not patch.joint:
        return []
    if patch.prior * columns >= 1:
        return [column(x, float(patch.likelihood), rows, patch.tone) for x in extent]
    _, sliver = tip(float(patch.prior * columns), 1, ACROSS)
    top = max(round(patch.likelihood * rows) - 1, 0)
    return [Mark(extent[0], top, sliver, patch.tone, under=sliver)]


def _bracket(patch: Patch, size: int) -> Span:
    words = f"{patch.name}: {percent(patch.prior)}"
    if (dashes := size - width_of(words) - 4) < 0:
        return Span(words, patch.tone)
    return Span(f"├{'─' * (dashes // 2)} {words} {'─' * (dashes - dashes // 2)}┤", patch.tone)


def _short_labels(patches: Sequence[Patch], extents: Sequence[range], top: bool) -> Line:
    """All say the same thing: the names if every one fits, and otherwise the figures that do."""
    pairs = list(zip(patches, map(len, extents), strict=True))
    named = top and all(width_of(patch.name) <= size for patch, size in pairs)
    labels = []
    for patch, size in pairs:
        text = patch.name if named else percent(patch.prior if top else patch.joint)
        label = Span(text if width_of(text) <= size else "", patch.tone)
        labels.append(pad(centred(label, size), size))
    return join(labels, " ")


def _label_row(area: Area, extents: Sequence[range], columns: int, top: bool) -> Line:
    """A label stands at its column. Its neighbours may push it along, or shorten it."""

    def label(patch: Patch, size: int) -> Span:
        if top:
            return _bracket(patch, size)
        return Span(f"area {percent(patch.joint)}".center(size), patch.tone)

    least = [width_of(label(patch, 0)) + 1 for patch in area.patches]
    if sum(least) - 1 > columns:
        return _short_labels(area.patches, extents, top)
    line: list[Span] = []
    for at, (patch, extent) in enumerate(zip(area.patches, extents, strict=True)):
        start = max(min(extent.start, columns + 1 - sum(least[at:])), width_of(line) + bool(line))
        stop = min(extent.stop, columns - sum(least[at + 1 :]))
        line += [Span(" " * (start - width_of(line))), label(patch, stop - start)]
    return line


def _write_clear_of_dots(grid: Grid, x: int, y: int, label: Span) -> None:
    """A dot beside a figure would read as a decimal point."""
    grid.write(x, y, label)
    for near in range(max(x - 2, 0), min(x + width_of(label) + 2, grid.width)):
        if grid.glyphs[y][near] == "·":
            grid.glyphs[y][near] = " "


def _annotate(grid: Grid, area: Area, extents: Sequence[range], left: int, rows: int) -> None:
    """Dots stand for the cases that the evidence rules out. The likelihood sits on each patch."""
    for patch, extent in zip(area.patches, extents, strict=True):
        clear = rows - 1 - tip(float(patch.likelihood), rows, ACROSS)[0] + (not patch.joint)
        for y in range(clear if patch.prior else 0):
            start = left + extent.start
            dots = ("· " * grid.width)[(start + y) % 2 :][: len(extent)]
            grid.put(start, y, dots, "faint")
    for patch, extent in zip(area.patches, extents, strict=True):
        y = rows - 2 - tip(float(patch.likelihood), rows, ACROSS)[0] + (not patch.joint)
        figure = percent(patch.likelihood)
        fitting = (t for t in (f" {figure} {area.seen} ", figure) if width_of(t) <= len(extent))
        if text := next(fitting, ""):
            x = left + extent.start + (len(extent) - width_of(text)) // 2
            y = y if y >= 0 else min(1, rows - 1)
            _write_clear_of_dots(grid, x, y, Span(text, patch.tone))
        elif extent.start == 0 and len(area.patches) == 2 and patch.prior:
            text = f"← {figure} {area.seen} "
            y = min(max(y + 1, 0), rows - 1)
            _write_clear_of_dots(grid, left + extent.stop, y, Span(text, patch.tone))


def _picture(area: Area, width: int, height: int) -> list[Line]:
    most = max(height - 2, 2)
    y = upright(LIKELIHOOD, most)
    rows, left = y.rows, gutter(y, 0)
    columns = max(width - left, 2 * len(area.patches))
    extents = _extents(area.patches, columns)
    pairs = zip(area.patches, extents, strict=True)
    marks = [mark for patch, extent in pairs for mark in _marks(patch, extent, columns, rows)]
    grid = plot_upright(columns, marks, None, y, left)
    _annotate(Grid(grid.glyphs[1:], grid.tones[1:]), area, extents, left, rows)
    grid.write(left, 0, _label_row(area, extents, columns, top=True))
    below = [Span(" " * left), *_label_row(area, extents, columns, top=False)]
    unused: list[Line] = [[]] * (most - rows)
    return [clip(line, width) for line in (*unused, *grid.lines(), below)]


def _working(area: Area, width: int, height: int) -> list[Line]:
    """As much as fits, of: what is left, the patches magnified, and the division."""
    if area.posterior is None:
        return wrap(area.caption, width)
    is_long = width_of(area.division(added_up=False).bottom) > width - AROUND_THE_SUM
    sides = area.division(added_up=is_long), Span(percent(area.posterior), "strong")
    question = Span(area.question, "strong")
    answer = [*wrap(question, width), [], *lay_out(Formula(["", *sides]), width, 0)]
    if height < len(answer) + 4 or width > 2 * SIDE:
        answer = flow([question, *wrap(on_one_line(Formula(sides)), width, "= ")], width, " ")
    thin = any(patch.is_thin for patch in area.patches)
    said, shares = area.caption, area.left
    names = names_under(shares, width)
    spare = height - len(answer) - len(heading := wrap(said, width)) - len(names)
    if spare < 1:
        return [*heading, split_bar(shares, width), *answer] if thin else answer
    gap: list[Line] = [[]] if spare > 2 else []
    thickness = min(max(spare - len(gap), 1), 5 if thin else 2)
    return [*heading, *[split_bar(shares, width)] * thickness, *names, *gap, *answer]


def draw_area(area: Area, width: int, height: int) -> list[Line]:
    if width < BESIDE or height >= TALL:
        working = _working(area, width, height // 3 + 1)
        gap: list[Line] = [[]] if height >= TALL else []
        return [*_picture(area, width, height - len(working) - len(gap)), *gap, *working]
    side = max(SIDE, width // 3) + 2
    picture = _picture(area, width - side - GAP, height)
    working = _working(area, side, height)
    lead: list[Line] = [[]] * ((height - len(working)) // 2)
    return side_by_side(picture, [*lead, *(clip(line, side) for line in working)], width - side)
