"""Columns, bars and lines as the cells that plotext is to plot."""

from collections.abc import Iterator, Mapping

from display.spans import Tone
from tui.widgets.canvas import Mark
from tui.widgets.charts.axes import cell_at

ACROSS, UPWARD = "▏▎▍▌▋▊▉█", "▁▂▃▄▅▆▇█"
HALVES = {(True, False): "▄", (False, True): "▀", (True, True): "█"}
SOLID, PALE, DASH = "█", "▒", "-"


def tip(length: float, cells: int, glyphs: str) -> tuple[int, str]:
    """The last cell of a bar, to the nearest eighth. Only all of the length fills every cell.

    >>> tip(0.25, 10, ACROSS), tip(1e-9, 10, ACROSS), tip(0.9999, 10, ACROSS)
    ((2, '▌'), (0, '▏'), (9, '▉'))
    """
    most = cells * 8 if length >= 1 else cells * 8 - 1
    whole, eighths = divmod(min(max(round(length * cells * 8), 1), most) - 1, 8)
    return whole, glyphs[eighths]


def column(x: int, height: float, rows: int, tone: Tone) -> Mark:
    """`height` is a share of the rows, and more than 0."""
    return Mark(x, *tip(height, rows, UPWARD), tone, under=SOLID)


def line(heights: Mapping[int, float], rows: int, tone: Tone) -> Iterator[Mark]:
    """An unbroken line through a height in each column, to the nearest half of a row."""
    halves = {x: cell_at(height, 2 * rows) for x, height in heights.items()}
    for x, half in halves.items():
        # Each column reaches halfway to its neighbours, so that their corners touch.
        before, after = halves.get(x - 1, half), halves.get(x + 1, half)
        ends = half, *(half + int((other - half) / 2) for other in (before, after))
        inked = range(min(ends), max(ends) + 1)
        for y in range(inked[0] // 2, inked[-1] // 2 + 1):
            yield Mark(x, y, HALVES[2 * y in inked, 2 * y + 1 in inked], tone)
