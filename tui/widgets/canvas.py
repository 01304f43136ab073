"""The one module that speaks to plotext.

plotext is given whole cell coordinates, inside its limits, and ticks that fit. So none of its
faults with log axes, far-off points, infinities or crowded labels can arise.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from display.spans import Line, Span, Tone

_TONES: tuple[Tone, ...] = get_args(Tone)  # A tone's place here is its plotext colour number.
_COLOURS = re.compile(r"\x1b\[(?:38;5;(\d+)|0)m")

AXIS_ROWS = 2


@dataclass(frozen=True)
class Stroke:
    cells: Sequence[tuple[int, int]]  # From the bottom left.
    marker: str | Sequence[str]
    tone: Tone
    joined: bool = False


def new_figure() -> Any:
    """The first one loads plotext, which costs as much as a key may take."""
    from plotext._figure import _figure_class

    return _figure_class()


def plot(
    columns: int,
    rows: int,
    strokes: Sequence[Stroke],
    x_ticks: Mapping[int, str] | None,
    y_ticks: Mapping[int, str],
) -> list[Line]:
    """A plot area of this size, with labels of equal width on its left, and an axis below it
    unless `x_ticks` is None."""
    figure = new_figure()
    figure._limit_size(False, False)
    left = len(next(iter(y_ticks.values()))) + 1
    figure.plot_size(left + columns, rows + (0 if x_ticks is None else AXIS_ROWS))
    figure.theme("clear")
    figure.xaxes(x_ticks is not None, False)
    figure.yaxes(True, False)
    figure.xlim(0, columns - 1)
    figure.ylim(0, max(rows - 1, 1))
    figure.xticks(list(x_ticks or {}), list((x_ticks or {}).values()))
    figure.yticks(list(y_ticks), list(y_ticks.values()))
    # With nothing at all to draw, plotext would leave the ticks out.
    for stroke in (Stroke([(0, 0)], " ", "plain"), *strokes):
        if stroke.cells:
            draw = figure.plot if stroke.joined else figure.scatter
            draw(
                *map(list, zip(*stroke.cells, strict=True)),
                marker=stroke.marker,
                color=_TONES.index(stroke.tone),
            )
    return [_spans(line) for line in figure.build().splitlines()]


def _spans(line: str) -> Line:
    parts = [None, *_COLOURS.split(line)]
    return [
        Span(text, _TONES[int(colour)] if colour else "plain")
        for colour, text in zip(parts[::2], parts[1::2], strict=True)
        if text
    ]
