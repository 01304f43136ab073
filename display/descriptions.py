"""Views for the ear and the pipe: each chart becomes a sentence and a short table."""

import math
from collections.abc import Sequence

from display.blocks import (
    Bars,
    Block,
    Curves,
    Formula,
    Histogram,
    Histograms,
    Icons,
    Point,
    Table,
    Tree,
    View,
    Words,
)  # fmt: skip
from display.layout import lay_out, on_one_line, outline
from display.spans import plain
from notation.writing import number, percent

ROWS = 8


def describe(view: View, width: int = 78) -> list[str]:
    return [line for block in view for line in _block(block, width)]


def _block(block: Block, width: int) -> list[str]:
    match block:
        case Bars():
            rows = [(bar.label, bar.figure) for bar in block.bars]
            return describe([Words(f"Bars of {block.axis.label}:"), Table((), rows)], width)
        case Curves():
            return describe(_curves(block), width)
        case Histograms():
            parts = [part for each in block.histograms for part in _histogram(each, block)]
            return describe(parts, width)
        case Icons():
            rows = [(group.label, number(group.count)) for group in block.groups]
            return describe([Table(("", block.unit), rows)], width)
        case Formula():
            return describe([Words(on_one_line(block), "  ")], width)
    lines = outline(block, width) if isinstance(block, Tree) else lay_out(block, width, 0)
    return [plain(line).rstrip() for line in lines]


def _sampled(points: Sequence[Point]) -> list[Point]:
    last = len(points) - 1
    tens = [point for point in points if point[0] > 0 and round(math.log10(point[0]), 9) % 1 == 0]
    if len(tens) > 3:
        return list(dict.fromkeys([*tens, points[-1]]))
    return [points[i] for i in sorted({round(last * n / (ROWS - 1)) for n in range(ROWS)})]


def _curves(curves: Curves) -> View:
    x, y = curves.x, curves.y
    view: list[Block] = []
    columns: dict[float, dict[str, str]] = {}
    drawn = [series for series in curves.series if series.points]
    for series in drawn:
        (x0, y0), (x1, y1) = series.points[0], series.points[-1]
        if len(series.points) == 2 and y0 == y1:
            view.append(Words(f"{series.label}: a level line at {y.show(y0)}."))
            continue
        ends = f"from {y.show(y0)} at {x.show(x0)} to {y.show(y1)} at {x.show(x1)}"
        view.append(Words(f"{series.label}, against {x.label}, goes {ends}."))
        for at, value in _sampled(series.points):
            columns.setdefault(at, {})[series.label] = y.show(value)
    for mark in curves.marks:
        view += (
            Words(f"Now: {drawn[-1].label} {y.show(b)} at {x.show(a)}.") for a, b in mark.points
        )
    labels = list(dict.fromkeys(label for row in columns.values() for label in row))
    rows = [[x.show(at), *(columns[at].get(n, "") for n in labels)] for at in sorted(columns)]
    return [*view, Table([x.label, *labels], rows)] if rows else view


def _histogram(histogram: Histogram, chart: Histograms) -> View:
    def at(index: float) -> str:
        x = histogram.start + index * histogram.step
        return chart.x.show(min(max(x, chart.x.low), chart.x.high) if histogram.binned else x)

    def span(first: int, last: int) -> str:
        if histogram.binned:
            return f"{at(first - 0.5)} to {at(last + 0.5)}"
        return at(first) if first == last else f"{at(first)} to {at(last)}"

    heights, overlay = histogram.heights, histogram.overlay
    peak = max(heights)
    filled = [i for i, h in enumerate(heights) if h > peak / 1000 or (overlay and overlay[i])]
    if not filled:
        return [Words(f"{histogram.title}: nothing yet.")]
    size = math.ceil((filled[-1] + 1 - filled[0]) / (ROWS + 5))
    shares = [
        (span(first, last), [sum(each[first : last + 1]) for each in (heights, overlay) if each])
        for first in range(filled[0], filled[-1] + 1, size)
        for last in [min(first + size, len(heights)) - 1]
    ]
    fullest, _ = max(shares, key=lambda row: row[1][0])
    header = [chart.x.label, chart.y_label]
    rows = [[label, *map(percent, values)] for label, values in shares]
    return [
        Words(f"{histogram.title}. The peak is at {fullest}."),
        Table([*header, "in the sample"] if overlay else header, rows),
    ]
