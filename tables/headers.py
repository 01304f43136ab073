"""Find the header among a file's first rows, or ask. Each cell is weighed against its column."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import prod
from statistics import mode
from typing import Literal

from notation.errors import BadInput, Doubt, Reading
from tables.dialects import SHOWN_ROWS, Row

TELLING_COLUMNS = 50
# Odds of a heading against a value. A cell that is like those below it has one of the first three.
LIKE_NUMBER, LIKE_MESSAGE, LIKE_WORD, UNLIKE = 0.01, 0.04, 0.1, 20
SURELY_DATA, SURELY_HEADER = 0.005, 2
_NUMBER = re.compile(r"(?<!\d)[-+]?\.?\d[\d.,]*(e[-+]?\d+)?")
_WORD, _YEAR = re.compile(r"[^\d<>?.-]"), re.compile(r"(19|20)\d\d")
_MESSAGE = re.compile(r"(?s)(\S+\s+){2}.*[^?]")
_USUAL_HEADING = re.compile(
    r"(\w+[ _])?((sur|user)?name|id|login|e-?mail|timestamp|label|class|text|message)|x|y"
    r"|feature|target|outcome|result|category|group|type|region|colou?r"
)


def filled(row: Row) -> int:
    return len(row) - row.count("")


def _odds(cell: str, column: Sequence[str]) -> float:
    """How much likelier the cell is as a heading than as one more value of the column."""
    shape, shapes = _NUMBER.sub("0", cell), Counter(_NUMBER.sub("0", each) for each in column)
    if _YEAR.fullmatch(cell) and max(map(len, column)) < 3:
        return UNLIKE
    if shape in shapes:
        return LIKE_NUMBER if "0" in shape else LIKE_WORD
    # Good and Turing: a value is new about as often as those so far occur just once.
    new = (list(shapes.values()).count(1) + 0.5) / (len(column) + 1)
    if new > 0.5 and _MESSAGE.fullmatch(cell) and any(map(_MESSAGE.fullmatch, column)):
        return LIKE_MESSAGE
    return UNLIKE if _USUAL_HEADING.fullmatch(cell) else min(1 / new, UNLIKE)


def _weigh(row: Row, below: Sequence[Row], marks: Collection[str]) -> tuple[list[float], bool]:
    """Each cell's odds, and whether any is a word over a column of numbers."""
    odds, names_numbers = [], False
    for at, cell in enumerate(row[:TELLING_COLUMNS]):
        column = [r[at].casefold() for r in below if at < len(r) and r[at] not in marks]
        if column and cell not in marks:
            odds.append(_odds(cell.casefold(), column))
            names_numbers |= bool(_WORD.match(cell)) and all(map(_NUMBER.fullmatch, column))
    return odds, names_numbers


def _is_header(row: Row, below: Sequence[Row], marks: Collection[str]) -> bool | None:
    """None if there is no telling."""
    others = [other for other in below if other != row]
    odds, names_numbers = _weigh(row, others, marks)
    has_row_names = not row[0] and len({other[0] for other in below} - {""}) == len(below)
    if has_row_names or not below:
        return True
    if prod(odds) > SURELY_HEADER:  # Files that were joined repeat a header, but data repeats too.
        return True if others == below or names_numbers else None
    # Headings may be numbers too: questions 1, 2, 3, or doses.
    numbers = [float(cell) for cell in row if re.fullmatch(r"\d+(\.\d+)?", cell)]
    rising = len(numbers) >= max(len(row) - 1, 3) and all(a < b for a, b in pairwise(numbers))
    return False if prod(odds) < SURELY_DATA and max(odds) < UNLIKE and not rising else None


def _second_row(rows: Sequence[Row], marks: Collection[str]) -> Literal["units", "heading", "data"]:
    """Words over numbers are units or headings. Words over levels may only be rare levels."""
    odds, names_numbers = _weigh(rows[1], rows[2:], marks) if rows[3:] else ([], False)
    if min(odds, default=0) < 1:
        return "data"
    return "units" if names_numbers else "heading" if rows[9:] and prod(odds) >= UNLIKE else "data"


def _top(sample: Mapping[int, Row]) -> int:
    """The first line that is no comment, and is more than half as full as most."""
    comments = {line for line, row in sample.items() if row[0].startswith("# ")}
    passed = comments if 1 < len(comments) < len(sample) else ()
    fills = {line: filled(row) for line, row in sample.items() if line not in passed}
    if not (wide := [fill for fill in fills.values() if fill > 1]):
        raise BadInput("it has only one column. Name what parts its cells with --separator.")
    return next(line for line, fill in fills.items() if fill * 2 > mode(wide))


def find_header(
    sample: Mapping[int, Row], header: str | None, marks: Collection[str]
) -> tuple[Row, int]:
    """The header, which is empty if there is none, and the line that the data comes after.

    >>> find_header({1: ["Cars of 1993"], 3: ["", "a", "b"], 4: ["1", "2.5", "3"]}, None, {""})
    (['', 'a', 'b'], 3)
    """
    if header not in (None, "yes", "no", *map(str, sample)):
        raise BadInput("--header takes yes, no, or the number of the header's row.")
    top = int(header) if header and header.isdecimal() else _top(sample)
    lines = [line for line in sample if line >= top]
    first, *below = rows = [sample[line] for line in lines]
    second = _second_row(rows, marks)
    if not header and second != "data" and filled(below[0]) >= filled(first):
        is_set_apart = second == "units" and lines[1] > top + 1
        if is_set_apart or filled(below[0]) > filled(first) + (not first[0]):  # It is a title.
            return find_header(sample, str(lines[1]), marks)
        raise Doubt(
            f"rows {top} and {lines[1]} both look like the header. Say which, with --header {top}"
            f" or --header {lines[1]}.",
            "Which row names the columns?",
            [_reading(f"Row {top}", top, rows), _reading(f"Row {lines[1]}", lines[1], below)],
        )
    is_header = header != "no" if header else _is_header(first, below, marks)
    if is_header is None:
        numbered = [column_names([""] * len(first)), *rows]
        raise Doubt(
            "its first row could be a header or data. Say which, with --header yes or --header no.",
            "Does the first row name the columns?",
            [
                _reading("Yes, it is the header", "yes", rows),
                _reading("No, it is data", "no", numbered),
            ],
        )
    return (first, lines[1] if second == "units" else top) if is_header else ([], top - 1)


def _reading(label: str, header: str | int, rows: Sequence[Row]) -> Reading:
    return Reading(label, {"header": str(header)}, rows[:SHOWN_ROWS])


def unnamed(at: int) -> str:
    return f"column {at + 1}"


def column_names(header: Row) -> list[str]:
    """
    >>> column_names(["", "a", "a"])
    ['column 1', 'a', 'a (2)']
    """
    names: dict[str, None] = {}
    for at, cell in enumerate(header):
        name = stem = " ".join(cell.split()) or unnamed(at)
        copy = 1
        while name in names:
            name = f"{stem} ({(copy := copy + 1)})"
        names[name] = None
    return list(names)
