"""Text as the cells of a screen, and those cells as a lesser terminal can show them."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len

from display.ascii import to_ascii
from tui.terminal.kind import TerminalKind
from tui.terminal.looks import PLAIN, Look, of_a_space, without_colour

Cell = tuple[str, Look]  # A wide character is followed by ("", look).
BLANK: Cell = (" ", PLAIN)

# The characters that take exactly one cell, on any terminal that is sent them.
NARROW = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc]*"
)
_JOINER = "\u200d"


def _cell(character: str, look: Look) -> Cell:
    return character, of_a_space(look) if character == " " else look


def _clusters(text: str) -> list[str]:
    """Each character with the marks and emoji that are joined to it, as Rich measures them."""
    clusters: list[str] = []
    for character in text:
        if clusters and (clusters[-1].endswith(_JOINER) or not cell_len(character)):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


@lru_cache(maxsize=512)
def cells_of(text: str, look: Look) -> tuple[Cell, ...]:
    if NARROW.fullmatch(text):
        shared = {character: _cell(character, look) for character in set(text)}
        return tuple(map(shared.__getitem__, text))
    cells: list[Cell] = []
    for cluster in _clusters(text):
        if width := cell_len(cluster):
            cells += [_cell(cluster, look), *[("", look)] * (width - 1)]
    return tuple(cells)


def _may_be_wide(character: str) -> bool:
    return "─" <= character <= "◿" or unicodedata.east_asian_width(character) == "A"


@lru_cache(maxsize=1024)
def _stand_in(cell: Cell, kind: TerminalKind) -> tuple[Cell, ...]:
    """The cells that replace one, together with the empty cells that follow a wide one."""
    text, look = cell
    look = look if kind.colour else without_colour(look)
    if text and (kind.ascii or (kind.wide_symbols and _may_be_wide(text[0]))):
        width = cell_len(text)
        text = to_ascii(text[0]).ljust(width, "?")
    return cells_of(text, look)


def _take_padding(row: list[Cell], after: int) -> None:
    """Shorten the row by a space that parts no words or, failing that, by its last cell."""
    spare = (x for x in range(after, len(row) - 1) if row[x][0] == row[x + 1][0] == " ")
    del row[next(spare, -1)]


def fitted(row: list[Cell], kind: TerminalKind) -> list[Cell]:
    """A copy of the row, just as long, with nothing in it that this terminal cannot show."""
    if kind.colour and not (kind.ascii or kind.wide_symbols):
        return row.copy()
    stand_ins = {cell: _stand_in(cell, kind) for cell in set(row)}
    shown: list[Cell] = []
    overflows: list[int] = []  # "≤" needs two cells, since "<" would mean something else.
    for cell in row:
        shown += stand_ins[cell]
        if len(stand_ins[cell]) > 1:
            overflows += [len(shown)] * (len(stand_ins[cell]) - cell_len(cell[0]))
    for after in reversed(overflows):
        _take_padding(shown, after)
    return (shown + [BLANK] * len(row))[: len(row)]
