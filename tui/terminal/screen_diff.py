"""A copy of the terminal's screen, so that only the cells that changed are sent."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import compress, count, pairwise
from operator import attrgetter, ne
from typing import NamedTuple

from tui.terminal.cells import BLANK, Cell, cells_of, fitted
from tui.terminal.kind import TerminalKind
from tui.terminal.looks import PLAIN, Look, after_codes
from tui.terminal.pen import Pen
from tui.terminal.sliding import slide_for

CLEAR = "\x1b[m\x1b[H\x1b[2J"
ERASE_BYTES, REDRAW_BYTES = 3, 3  # The cost of erasing a row, and about that of a cell.
MOST_TO_REORDER = 150  # More runs than these are a new page, best sent row by row.
MOST_TO_MEND = 12  # On a new page, a row with more changed cells is written afresh.

# Links, other sequences and control characters match no group, and so never reach the terminal.
_TOKEN = re.compile(
    r"([^\x00-\x1f\x7f-\x9f]+)|\x1b\[(\d+);(\d+)H|\x1b\[([\d;:]*m)|(\n)"
    r"|\x1b\]8;[^\x1b]*\x1b\\"
)


class Stretch(NamedTuple):
    """Neighbouring cells of one look. With no cells, it erases the rest of its row."""

    x: int
    end: int
    y: int
    look: Look  # Of what is drawn or, for blanks, of what is rubbed out. Plain sorts first.


def _erase_point(old: list[Cell], new: list[Cell], changed: list[int]) -> int:
    """From where it is best to erase the row and draw it again."""
    saving, best, point = 0, ERASE_BYTES, len(new)
    if [new[x] for x in changed].count(BLANK) > ERASE_BYTES:
        for x in reversed(range(changed[0], len(new))):
            if new[x] != old[x]:
                saving += new[x] == BLANK
                if saving > best and new[x][0]:
                    best, point = saving, x
            elif new[x] != BLANK:
                saving -= REDRAW_BYTES
                if saving + x - changed[0] <= best:
                    break
    # Terminals differ on the width of a joined emoji, so it may spoil whatever follows it.
    joined = [x for x in changed if len(old[x][0]) > 1 or len(new[x][0]) > 1]
    point = min([point, *joined])
    while 0 < point < len(new) and not new[point][0]:
        point -= 1
    return point


def _grouped(y: int, columns: list[int], old: list[Cell], new: list[Cell]) -> Iterator[Stretch]:
    start = None
    for x, following in pairwise([*columns, -1]):
        start = x if start is None else start
        if following != x + 1 or new[following][1] != new[x][1]:
            yield Stretch(start, x + 1, y, (old if new[start] == BLANK else new)[start][1])
            start = None


def _changed(old: list[Cell], new: list[Cell]) -> list[int]:
    return [] if old == new else list(compress(count(), map(ne, old, new)))


def _runs(y: int, old: list[Cell], new: list[Cell], changed: list[int]) -> Iterator[Stretch]:
    point = _erase_point(old, new, changed)
    yield from _grouped(y, [x for x in changed if x < point and new[x][0]], old, new)
    if point < len(new):
        yield Stretch(point, point, y, PLAIN)
        kept = [x for x in range(point, len(new)) if new[x] != BLANK and new[x][0]]
        yield from _grouped(y, kept, old, new)


def _lay_over(row: list[Cell], x: int, cells: tuple[Cell, ...]) -> None:
    """A wide character that is half covered becomes a space."""
    end = x + len(cells)
    if x and not row[x][0]:
        row[x - 1] = BLANK
    if end < len(row) and not row[end][0]:
        row[end] = BLANK
    row[x:end] = cells


def _trace(pen: Pen, run: Stretch, row: list[Cell]) -> None:
    if run.x == run.end:
        pen.erase_from(run.x, run.y, row)
    else:
        pen.copy(run.x, run.end, run.y, row)


@lru_cache(maxsize=2048)
def _written(y: int, cells: tuple[Cell, ...]) -> Pen:
    """A row on an erased line. A class reads the same pages, so this is worked out once for all."""
    row, pen = list(cells), Pen((0, y))
    blank = [BLANK] * len(row)
    for run in _runs(y, blank, row, _changed(blank, row) or [0]):
        _trace(pen, run, row)
    return replace(pen, written=["".join(pen.written)])


class ScreenDiff:
    def __init__(self, width: int, height: int, kind: TerminalKind) -> None:
        self.kind = kind
        self.wanted: list[list[Cell]] = []
        self._is_new_page = False
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        rows = [*self.wanted, *[[]] * height][:height]
        self.width, self.wanted = width, [(row + [BLANK] * width)[:width] for row in rows]
        self.forget()

    def forget(self) -> None:
        """What the terminal shows is no longer known, so the next difference repaints it all."""
        self._shown = [[BLANK] * self.width for _ in self.wanted]
        self._touched = set(range(len(self.wanted)))
        self._pen, self._clear = Pen(), CLEAR

    def apply(self, frame: str) -> None:
        """Take in what Textual would have sent."""
        x = y = 0
        look = PLAIN
        for text, row, column, codes, newline in _TOKEN.findall(frame):
            if text:
                cells = cells_of(text, look)[: max(self.width - x, 0)]
                if cells and y < len(self.wanted):
                    _lay_over(self.wanted[y], x, cells)
                    self._touched.add(y)
                x += len(cells)
            elif codes:
                look = after_codes(look, codes.removesuffix("m"))
            elif row:
                x, y = int(column) - 1, int(row) - 1
            elif newline:
                x, y = 0, y + 1

    def turn_page(self) -> None:
        """The next frame has little in common with this one, so few rows are worth mending."""
        self._is_new_page = True

    def _rewrite(self, pen: Pen, y: int, new: list[Cell]) -> None:
        pen.erase_from(0, y, new)
        if new.count(BLANK) < len(new):
            pen.follow(_written(y, tuple(new)))

    def difference(self, hurried: bool = False) -> str:
        """What to send to turn the screen that is shown into the one that is wanted."""
        runs: list[Stretch] = []
        first = Pen(self._pen.at, self._pen.look, hurried, [self._clear])
        for y in sorted(self._touched):
            old, new = self._shown[y], fitted(self.wanted[y], self.kind)
            self._shown[y] = new
            changed = _changed(old, new)
            if self._is_new_page and len(changed) > MOST_TO_MEND:
                self._rewrite(first, y, new)
                continue
            if slide := slide_for(old, new, len(changed)):
                first.slide(slide, y, old)
                old = slide.of(old)
                changed = _changed(old, new)
            if changed:
                runs += _runs(y, old, new, changed)
        self._is_new_page &= not self._touched
        self._touched.clear()
        pens = (self._traced(first, order) for order in self._orders(runs))
        self._pen, self._clear = min(pens, key=lambda pen: sum(map(len, pen.written))), ""
        return "".join(self._pen.written)

    def _orders(self, runs: list[Stretch]) -> Iterator[list[Stretch]]:
        """Curves that cross are shorter one colour at a time."""
        yield runs
        if len(runs) <= MOST_TO_REORDER:
            by_look = sorted(runs, key=attrgetter("look"))
            joined = (len(self._shown[run.y][run.end - 1][0]) > 1 for run in runs)
            if by_look != runs and not any(joined):  # What follows an emoji is drawn after it.
                yield by_look

    def _traced(self, first: Pen, runs: Iterable[Stretch]) -> Pen:
        pen = replace(first, written=first.written.copy())
        for run in runs:
            _trace(pen, run, self._shown[run.y])
        return pen
