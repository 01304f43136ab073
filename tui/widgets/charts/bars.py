"""Bars side by side, and one bar split into shares."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from display.blocks import Bar, Bars, Split
from display.scales import share, ticks
from display.spans import Line, Span, clip, flow, join, pad, spread, width_of, wrap
from tui.widgets.canvas import Mark, plot
from tui.widgets.charts.frame import foot_rows, with_x_label
from tui.widgets.charts.marks import ACROSS, PALE, SOLID, tip

THICKEST = 3
SHORTEST = 12  # Columns for the bars themselves.
FIGURES = 6  # At least so wide, so that the axis holds still when the figures change.
LABELS_ABOVE = 56  # Under this width, a long label goes above its bar if there are rows for it.
THIN = "▆"  # Full blocks on touching rows would merge into a slab.

Row = Bar | Span | None  # A row of a bar, words above one, or a gap.


def _rows(bars: Sequence[Bar], room: int, above: bool) -> list[Row]:
    """The most generous layout that fits."""
    layouts = [(thick, True, True) for thick in range(THICKEST, 0, -1)]
    for thick, gaps, headings in (*layouts, (1, False, True), (1, False, False)):
        rows: list[Row] = []
        for bar in bars:
            if headings and bar.heading:
                rows += [None] * (not gaps and bool(rows) and len(bars) + 3 <= room)
                rows.append(Span(bar.heading, "strong"))
            rows += [Span(bar.label, bar.tone)] * above + [bar] * thick + [None] * gaps
        rows = rows[:-1] if gaps else rows
        if len(rows) <= room:
            break
    return rows


def _mark(bar: Bar, length: float, columns: int, y: int, touching: bool) -> Mark:
    if length <= 0:
        return Mark(0, y, " ", bar.tone)
    x, glyph = tip(length, columns, ACROSS)
    body = PALE if bar.pale else THIN if touching else SOLID
    if body != SOLID and length * columns >= 0.5:  # These have no eighths.
        x, glyph = round(length * columns) - 1, body
    return Mark(x, y, glyph, bar.tone, behind=body)


def _shown(bars: Sequence[Bar], room: int) -> Sequence[Bar]:
    """Pale bars give way, rather than push the solid ones off the screen."""
    solid = [bar for bar in bars if not bar.pale]
    return solid if solid and len(bars) > max(room, 4) and len(solid) * 2 == len(bars) else bars


def draw_bars(chart: Bars, width: int, height: int) -> list[Line]:
    room = height - foot_rows(chart.axis, width, height)
    if not chart.bars:
        return []
    figures = min(max(FIGURES, *(width_of(bar.figure) for bar in chart.bars)) + 1, width - 4)
    longest = max(width_of(bar.label) for bar in chart.bars)
    beside = max(width - figures - SHORTEST, 1)  # The most that labels can have beside the bars.
    bars = _shown(chart.bars, room // 2 if width < LABELS_ABOVE and longest >= beside else room)
    crowded = longest + figures > width // 2 and 2 * len(bars) <= room
    above = width < LABELS_ABOVE and (crowded or longest >= beside)
    labels = 0 if above else min(longest + 1, beside)
    columns = max(width - labels - figures - 1, 2)
    rows = _rows(bars, room, above)
    touching = any(
        isinstance(a, Bar) and isinstance(b, Bar) and a is not b for a, b in pairwise(rows)
    )
    marks = {
        y: _mark(row, share(chart.axis, row.length), columns, len(rows) - 1 - y, touching)
        for y, row in enumerate(rows)
        if isinstance(row, Bar)
    }
    grid = plot(columns, len(rows), [*marks.values()], ticks(chart.axis, columns), ())
    grid = grid.widened(labels, figures)
    for y, row in enumerate(rows):
        if isinstance(row, Span):
            grid.write(labels + 1, y, clip(row, width - labels - 1))
        elif row and y == median_low(at for at, other in enumerate(rows) if other is row):
            grid.write(0, y, clip(Span(row.label, row.tone), max(labels - 1, 0)))
            figure = Span(row.figure, "plain" if row.pale else "strong")
            grid.write(labels + marks[y].x + 3, y, clip(figure, figures - 1))
    return with_x_label(grid, chart.axis, labels + 1, height)


def split_bar(split: Split, width: int) -> Line:
    """Each share but the last ends in a sliver, so that a gap parts them without colour."""
    shares = [each for each in split.shares if each.size > 0]
    total = sum(each.size for each in shares)
    if not shares:
        return [Span("░" * width, "faint")]
    line: list[Span] = []
    so_far = 0.0
    for at, each in enumerate(shares[:-1]):
        so_far += each.size
        whole, eighths = divmod(round(so_far / total * width * 8) + 2, 8)
        # Every later share keeps a cell, however small it is.
        whole = min(whole, width - len(shares) + at)
        sliver = ACROSS[min(max(eighths - 3, 0), 2)]
        line.append(Span(SOLID * (whole - width_of(line)) + sliver, each.tone))
    return pad([*line, Span(SOLID * (width - width_of(line)), shares[-1].tone)], width)


def names_under(split: Split, width: int) -> list[Line]:
    """Each name under its own share if they all fit so, and otherwise in a run."""
    names = [Span(each.label, each.tone) for each in split.shares if each.size > 0]
    if len(names) == 2 and width_of(join(names)) <= width:
        return [spread(names[0], names[1], width)]
    pairs = list(zip(names, map(width_of, split_bar(split, width)), strict=False))
    if all(width_of(name) < size for name, size in pairs):
        return [join((pad(name, size) for name, size in pairs), "")]
    return flow(names, width, "  ")


def draw_split(split: Split, width: int) -> list[Line]:
    """The bar, and under it the names of its shares, in the same order."""
    labels = [Span(each.label, each.tone) for each in split.shares]
    if len(labels) == 2 and width_of(join(labels)) <= width:
        return [split_bar(split, width), spread(labels[0], labels[1], width)]
    rows = (row for each in labels for row in wrap(each, width))
    return [split_bar(split, width), *flow(rows, width, "  ")]
