"""A copy of the terminal's screen, so that only the cells that changed are sent."""

import re
from functools import lru_cache

from rich.cells import get_character_cell_size

Cell = tuple[str, str]  # A character and its SGR codes. A wide one is followed by ("", codes).
BLANK: Cell = (" ", "")

_TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|\x1b\[([\d;]*)m|(\n)|([^\x1b\n]+)")
_NARROW = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2030-\u205e\u2190-\u22ff\u2500-\u25fc]*"
)
_COLOUR = re.compile(r"3[0-7]")


@lru_cache(maxsize=256)
def _style(codes: str) -> str:
    """Without the codes for the default colours, which a reset already implies."""
    return "" if codes == "0" else re.sub(r"(^|;)(39|49)(?=;49$|$)|^39;", "", codes).strip(";")


@lru_cache(maxsize=256)
def _hides_in_spaces(style: str) -> bool:
    return all(code in ("", "1", "2") or _COLOUR.fullmatch(code) for code in style.split(";"))


def _cells(text: str, style: str) -> list[Cell]:
    space = BLANK if _hides_in_spaces(style) else (" ", style)
    if _NARROW.fullmatch(text):
        return [space if character == " " else (character, style) for character in text]
    cells: list[Cell] = []
    for character in text:
        if size := get_character_cell_size(character):
            cells += [
                space if character == " " else (character, style),
                *[("", style)] * (size - 1),
            ]
        elif cells:
            at = -1 if cells[-1][0] else -2
            cells[at] = (cells[at][0] + character, style)
    return cells


def _restyle(old: str, new: str) -> str:
    replaces = not old or (_COLOUR.fullmatch(old) and _COLOUR.fullmatch(new))
    return f"\x1b[{new}m" if replaces or not new else f"\x1b[0;{new}m"


class Shadow:
    def __init__(self, width: int, height: int) -> None:
        self.wanted: list[list[Cell]] = []
        self.resize(width, height)

    def resize(self, width: int, height: int) -> None:
        """Also forgets what the terminal shows, so that the next difference repaints it all."""
        rows = [*self.wanted, *[[]] * height][:height]
        self.width, self.wanted = width, [(row + [BLANK] * width)[:width] for row in rows]
        self._shown: list[list[Cell]] | None = None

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
        self._out: list[str] = []
        if self._shown is None:
            self._shown = [[BLANK] * self.width for _ in self.wanted]
            self._out.append("\x1b[m\x1b[H\x1b[2J")
            self._cursor: tuple[int, int] | None = (0, 0)
            self._pen = ""
        for y, (old, new) in enumerate(zip(self._shown, self.wanted, strict=True)):
            if old != new:
                self._row(y, old, new)
                self._shown[y] = new.copy()
        return "".join(self._out)

    def _row(self, y: int, old: list[Cell], new: list[Cell]) -> None:
        changed = [x for x, cell in enumerate(new) if cell != old[x] and cell[0]]
        end = len(new)
        while end and new[end - 1] == BLANK:
            end -= 1
        for x in changed:
            self._move(x, y, new)
            character, style = new[x]
            if style != self._pen and not (new[x] == BLANK and _hides_in_spaces(self._pen)):
                self._out.append(_restyle(self._pen, style))
                self._pen = style
            if x >= end and changed[-1] - x > 2:
                self._out.append("\x1b[K")
                return
            self._out.append(character)
            # Terminals disagree on the width of rare characters, and on the last column.
            sure = x + 1 < self.width and _NARROW.fullmatch(character)
            self._cursor = (x + 1, y) if sure else None

    def _move(self, x: int, y: int, row: list[Cell]) -> None:
        if self._cursor == (x, y):
            return
        ways = [f"\x1b[{y + 1};{x + 1}H"]
        if self._cursor and 0 <= (down := y - self._cursor[1]) <= 2:
            ways.append("\x1bD" * down + self._along(self._cursor[0], x, row))
            ways.append("\x1bD" * down + "\r" + self._along(0, x, row))
        self._out.append(min(ways, key=lambda way: len(way.encode())))
        self._cursor = x, y

    def _along(self, start: int, x: int, row: list[Cell]) -> str:
        if x < start:
            return "\b" * (start - x) if start - x < 4 else f"\x1b[{start - x}D"
        passed = row[start:x] if x - start < 4 else None
        # Writing a few cells again is shorter than jumping them.
        if passed is not None and all(
            len(text) == 1
            and text.isascii()
            and (style == self._pen or ((text, style) == BLANK and _hides_in_spaces(self._pen)))
            for text, style in passed
        ):
            return "".join(text for text, _ in passed)
        return f"\x1b[{x - start}C"
