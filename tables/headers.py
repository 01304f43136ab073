"""Find the header among a file's first rows, or ask."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from notation.errors import BadInput, Doubt, Reading
from tables.dialects import SHOWN_ROWS, Row

TELLING_COLUMNS = 50  # Enough to tell a heading from data.
_NUMERAL = re.compile(r"[^\w\s]{0,2} ?\d[\d.,' ]*([eE][-+]?\d+)?( ?[^\d\s]{1,3})?")
_PLAIN = re.compile(r"\d+(\.\d+)?")
_YEAR = re.compile(r"(19|20)\d\d")
_DATE_OR_ADDRESS = re.compile(r"\d+([-/.]\d+[-/.]|:)\d.*|\S+@\S+|https?://\S+")
_SENTENCE = re.compile(r"(\S+ ){2}.*[^?]")


class Layout(NamedTuple):
    header: Row  # As it is written. Empty if there is none.
    skipped: int  # Rows above the first row of data.


class Clue(Enum):
    """How a cell compares with the column below it."""

    WORD_OVER_NUMBERS = auto()
    NEW_LEVEL = auto()
    KNOWN_LEVEL = auto()
    SAME_KIND = auto()
    SENTENCE = auto()  # A message, but a form's questions are sentences too.


def filled(row: Row) -> int:
    return len(row) - row.count("")


def _clue(cell: str, column: Sequence[str]) -> Clue | None:
    if sum(bool(_NUMERAL.fullmatch(each)) for each in column) * 2 > len(column):
        if _YEAR.fullmatch(cell) and all(len(each) < 3 for each in column):
            return Clue.NEW_LEVEL
        if _NUMERAL.fullmatch(cell):
            return Clue.SAME_KIND
        if cell not in column and any(map(str.isalpha, cell)):
            return Clue.WORD_OVER_NUMBERS
    if cell in column:
        return Clue.KNOWN_LEVEL
    if len(set(column)) * 2 <= len(column):
        return Clue.NEW_LEVEL
    for pattern, clue in ((_DATE_OR_ADDRESS, Clue.SAME_KIND), (_SENTENCE, Clue.SENTENCE)):
        if pattern.fullmatch(cell) and any(map(pattern.fullmatch, column)):
            return clue
    return None


def _clues(row: Row, below: Sequence[Row], marks: Collection[str]) -> Counter[Clue | None]:
    clues: Counter[Clue | None] = Counter()
    for at, cell in enumerate(row[:TELLING_COLUMNS]):
        column = [r[at].casefold() for r in below if at < len(r) and r[at] not in marks]
        if column and cell not in marks:
            clues[_clue(cell.casefold(), column)] += 1
    return clues


def _is_header(row: Row, below: Sequence[Row], marks: Collection[str]) -> bool | None:
    """None if there is no telling."""
    if below.count(row) * 8 <= len(below):  # Files that were joined repeat their header.
        below = [other for other in below if other != row]
    clues = _clues(row, below, marks)
    fitting, new = clues[Clue.KNOWN_LEVEL] + clues[Clue.SAME_KIND], clues[Clue.NEW_LEVEL]
    numbers = [float(cell) for cell in row if _PLAIN.fullmatch(cell)]
    has_row_names = not row[0] and len({other[0] for other in below} - {""}) == len(below)
    if clues[Clue.WORD_OVER_NUMBERS] or fitting <= new / 2 or has_row_names:
        return True
    steps = [after - before for before, after in pairwise(numbers)]
    if (
        len(numbers) >= len(row) - 1
        and min(steps, default=0) > 0
        and (steps[2:] or steps == [1, 1])
    ):
        # Questions 1, 2, 3, or a row that happens to rise. pandas numbers its columns from 0.
        return numbers == [*range(len(row))] or None
    sure = fitting >= 3 or clues[Clue.SAME_KIND] or clues[Clue.SENTENCE]
    return False if sure and fitting > 4 * new else None


def _reading(label: str, entry: str, header: Row, rows: Sequence[Row]) -> Reading:
    body = [row for row in rows if any(row)][: SHOWN_ROWS - 1]
    return Reading(label, {"header": entry}, [column_names(header, len(rows[0])), *body])


def _under(rows: Sequence[Row], top: int, marks: Collection[str]) -> Layout:
    """A header, with its row of units if it has one."""
    clues = _clues(rows[top + 1], rows[top + 2 :], marks) if rows[top + 3 :] else Counter()
    units = clues[Clue.WORD_OVER_NUMBERS] and not clues[Clue.KNOWN_LEVEL] + clues[Clue.SAME_KIND]
    return Layout(rows[top], top + 1 + bool(units))


def _top(rows: Sequence[Row], marks: Collection[str]) -> int:
    """The first row of the table, below any titles."""
    if not (wide := [at for at, row in enumerate(rows) if filled(row) > 1]):
        if any(map(any, rows)):
            raise BadInput("it has only one column. Name what parts its cells with --separator.")
        raise BadInput("it is empty.")
    while wide[1:] and all(rows[at][0].startswith("# ") for at in wide[:2]):  # Comments.
        del wide[0]
    usual = Counter(filled(rows[at]) for at in wide).most_common(1)[0][0]
    top, second, *_ = [at for at in wide if filled(rows[at]) * 2 > usual] * 2
    clues = _clues(rows[second], rows[second + 1 :], marks)
    fitting = clues[Clue.KNOWN_LEVEL] + clues[Clue.SAME_KIND]
    new = clues[Clue.WORD_OVER_NUMBERS] + clues[Clue.NEW_LEVEL] * (len(rows) - second > 8)
    upper, lower = filled(rows[top]), filled(rows[second])
    if second == top or fitting or not new or lower < upper:
        return top
    set_apart = second > top + 1 or upper < lower - (not rows[top][0])
    all_headings = new == lower or clues[Clue.WORD_OVER_NUMBERS] > 0
    if set_apart == all_headings:
        return second if set_apart else top
    layouts = {str(at + 1): _under(rows, at, marks) for at in (top, second)}
    raise Doubt(
        f"row {top + 1} and row {second + 1} both look like the header. Say which, as with"
        f" --header {second + 1}.",
        "Which row names the columns?",
        [_reading(f"Row {n}", n, at.header, rows[at.skipped :]) for n, at in layouts.items()],
    )


def find_header(rows: Sequence[Row], header: str | None, marks: Collection[str]) -> Layout:
    """
    >>> find_header([["Cars of 1993"], [], ["", "a", "b"], ["1", "2.5", "3"]], None, {""})
    Layout(header=['', 'a', 'b'], skipped=3)
    """
    if header and header.isdecimal() and 0 < int(header) <= len(rows):
        return _under(rows, int(header) - 1, marks)
    if header not in (None, "yes", "no"):
        raise BadInput("--header takes yes, no, or the number of the header's row.")
    try:
        top = _top(rows, marks)
    except Doubt:
        if not header:
            raise
        top = next(at for at, row in enumerate(rows) if filled(row) > 1)
    first, below = rows[top], [row for row in rows[top + 1 :] if any(row)]
    if not header and below and len(first) == min(map(len, below)) - 1:
        header = "yes"  # R gives its row names no heading.
    is_header = header == "yes" if header else _is_header(first, below, marks)
    if is_header is None:
        raise Doubt(
            "its first row could be a header or data. Say which, with --header yes or --header no.",
            "Does the first row name the columns?",
            [
                _reading("Yes, it is the header", "yes", first, below),
                _reading("No, it is data", "no", [], [first, *below]),
            ],
        )
    return _under(rows, top, marks) if is_header else Layout([], top)


def unnamed(at: int) -> str:
    return f"column {at + 1}"


def column_names(header: Row, width: int) -> list[str]:
    """
    >>> column_names(["", "a", "a"], 4)
    ['column 1', 'a', 'a (2)', 'column 4']
    """
    names: dict[str, None] = {}
    for at, cell in enumerate(header + [""] * (width - len(header))):
        name = stem = " ".join(cell.split()) or unnamed(at)
        copy = 1
        while name in names:
            name = f"{stem} ({(copy := copy + 1)})"
        names[name] = None
    return list(names)
