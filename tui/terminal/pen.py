"""The shortest way to put characters on a terminal, in sequences that a VT100 knows."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

Cell = tuple[str, str]  # A character and its SGR codes. A wide one is followed by ("", codes).
BLANK: Cell = (" ", "")

# The characters that every terminal gives exactly one cell.
NARROW = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc]*"
)
_COLOUR = re.compile(r"3[0-7]")
_DOWN = "\n"  # The driver stops the tty from adding a carriage return.
_JUMP_BYTES = 4


@lru_cache(maxsize=256)
def hides_in_spaces(style: str) -> bool:
    return all(code in ("", "1", "2") or _COLOUR.fullmatch(code) for code in style.split(";"))


@lru_cache(maxsize=256)
def _restyle(old: str, new: str) -> str:
    replaces = not old or (_COLOUR.fullmatch(old) and _COLOUR.fullmatch(new))
    return f"\x1b[{new}m" if replaces or not new else f"\x1b[0;{new}m"


@dataclass
class Pen:
    """The terminal's cursor and style, and what has been written to get them there."""

    at: tuple[int, int] | None = (0, 0)  # None where terminals would disagree.
    style: str = ""
    written: list[str] = field(default_factory=list)

    def copy_cell(self, x: int, y: int, row: list[Cell]) -> None:
        self._move(x, y, row)
        self._dip(row[x])
        character = row[x][0]
        self.written.append(character)
        sure = x + 1 < len(row) and NARROW.fullmatch(character)
        self.at = (x + 1, y) if sure else None

    def erase_from(self, x: int, y: int, row: list[Cell]) -> None:
        self._move(x, y, row)
        self._dip(BLANK)
        self.written.append("\x1b[K")

    def _draws(self, cell: Cell) -> bool:
        return cell[1] == self.style or (cell == BLANK and hides_in_spaces(self.style))

    def _move(self, x: int, y: int, row: list[Cell]) -> None:
        if self.at != (x, y):
            ways = [f"\x1b[{y + 1};{x + 1}H"]
            if self.at and 0 <= (down := y - self.at[1]) <= _JUMP_BYTES:
                ways.append(_DOWN * down + self._along(self.at[0], x, row))
                ways.append(_DOWN * down + "\r" + self._along(0, x, row))
            self.written.append(min(ways, key=len))
            self.at = x, y

    def _dip(self, cell: Cell) -> None:
        if not self._draws(cell):
            self.written.append(_restyle(self.style, cell[1]))
            self.style = cell[1]

    def _along(self, start: int, x: int, row: list[Cell]) -> str:
        if x < start:
            return "\b" * (start - x) if start - x < _JUMP_BYTES else f"\x1b[{start - x}D"
        # Writing a few cells again is shorter than jumping them.
        if x - start < _JUMP_BYTES and all(map(self._draws, passed := row[start:x])):
            text = "".join(character for character, _ in passed)
            if len(text) == len(passed) and text.isascii():
                return text
        return f"\x1b[{x - start}C"
