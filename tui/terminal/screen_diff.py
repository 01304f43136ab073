"""A copy of the terminal's screen, so that only the cells that changed are sent."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rich.cells import get_character_cell_size

from tui.terminal.pen import BLANK, NARROW, Cell, Pen, hides_in_spaces

CLEAR = "\x1b[m\x1b[H\x1b[2J"
ERASE_BYTES, REDRAW_BYTES = 3, 3  # The cost of erasing a row, and about that of a cell.
MOST_TO_REORDER = 400  # More changed cells than these are a new page, best sent row by row.

_TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|\x1b\[([\d;]*)m|(\n)|([^\x1b\n]+)")


class Change(NamedTuple):
    x: int
    y: int
    style: str  # Of what is drawn here or, for a blank, of what is rubbed out.
    erase: bool = False  # The rest of the row. With no style, this sorts before what is redrawn.


@lru_cache(maxsize=256)
def _style(codes: str) -> str:
    """Without the codes for the default colours, which a reset already implies."""
    return "" if codes == "0" else re.sub(r"(^|;)(39|49)(?=;49$|$)|^39;", "", codes).strip(";")


def _cells(text: str, style: str) -> list[Cell]:
    space = BLANK if hides_in_spaces(style) else (" ", style)
    if NARROW.fullmatch(text):
        return [space if character == " " else (character, style) for character in text]
    cells: list[Cell] = []
    for character in text:
        if size := get_character_cell_size(character):
            cells.append(space if character == " " else (character, style))
            cells += [("", style)] * (size - 1)
        elif cells:  # A combining mark joins the character before it.
            at = -1 if cells[-1][0] else -2
            cells[at] = (cells[at][0] + character, style)
    return cells


def _changes(y: int, old: list[Cell], new: list[Cell]) -> Iterator[Change]:
    """Cell by cell, up to where it is shorter to erase the rest of the row and draw it again."""
    changed = [x for x, cell in enumerate(new) if cell != old[x] and cell[0]]
    saving, best, erased_from = 0, ERASE_BYTES, len(new)
    for x in reversed(range(changed[0], len(new)) if changed else ()):
        if new[x] != old[x]:
            saving += new[x] == BLANK
            if saving > best and new[x][0]:
                best, erased_from = saving, x
        elif new[x] != BLANK:
            saving -= REDRAW_BYTES
    for x in changed:
        if x < erased_from:
            yield Change(x, y, (old if new[x] == BLANK else new)[x][1])
    if erased_from < len(new):
        yield Change(erased_from, y, "", erase=True)
        kept = ((x, new[x]) for x in range(erased_from, len(new)))
        yield from (Change(x, y, cell[1]) for x, cell in kept if cell[0] and cell != BLANK)


class ScreenDiff:
    def __init__(self, width: int, height: int) -> None:
        self.wanted: list[list[Cell]] = []
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Also forgets what the terminal shows, so that the next difference repaints it all."""
        rows = [*self.wanted, *[[]] * height][:height]
        self.width, self.wanted = width, [(row + [BLANK] * width)[:width] for row in rows]
        self._shown = [[BLANK] * width for _ in range(height)]
        self._pen, self._clear = Pen(), CLEAR

    def apply(self, frame: str) -> None:
        """Take in what Textual would have sent."""
        x = y = 0
        style = ""
        for row, column, codes, newline, text in _TOKEN.findall(frame):
            if text:
                cells = _cells(text, style)[: max(self.width - x, 0)]
                if y < len(self.wanted):
                    self.wanted[y][x : x + len(cells)] = cells
                x += len(cells)
            elif row:
                x, y = int(column) - 1, int(row) - 1
            elif newline:
                x, y = 0, y + 1
            else:
                style = _style(codes)

    def difference(self) -> str:
        """What to send to turn the screen that is shown into the one that is wanted."""
        changes: list[Change] = []
        for y, (old, new) in enumerate(zip(self._shown, self.wanted, strict=True)):
            if old != new:
                changes += _changes(y, old, new)
                self._shown[y] = new.copy()
        orders = [changes]
        if len(changes) <= MOST_TO_REORDER:  # Curves that cross are shorter one colour at a time.
            orders.append(sorted(changes, key=attrgetter("style")))
        self._pen = min(map(self._traced, orders), key=lambda pen: sum(map(len, pen.written)))
        clear, self._clear = self._clear, ""
        return clear + "".join(self._pen.written)

    def _traced(self, changes: Iterable[Change]) -> Pen:
        pen = Pen(self._pen.at, self._pen.style)
        for x, y, _, erase in changes:
            (pen.erase_from if erase else pen.copy_cell)(x, y, self.wanted[y])
        return pen
