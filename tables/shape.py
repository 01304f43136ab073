"""Find the table in a file's first rows: its separator, its header and its notation."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest
from typing import TYPE_CHECKING

from notation.errors import BadInput

if TYPE_CHECKING:
    from _csv import Reader

SAMPLE_ROWS = 300
TELLING_COLUMNS = 50  # Enough to tell a heading from data.
SEPARATORS = "\t;,|"
NUMERAL = re.compile(r"[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")

Row = Sequence[str]


@dataclass(frozen=True)
class Shape:
    names: list[str]
    skipped: int  # Rows above the first row of data.
    sample: list[Row]
    notes: list[str]

    @cached_property
    def columns(self) -> list[set[str]]:
        """The texts that the sample has under each name."""
        columns = islice(zip_longest(self.names, *self.sample, fillvalue=""), len(self.names))
        return [set(column[1:]) for column in columns]


def row_reader(lines: Iterable[str], separator: str, quoting: bool) -> "Reader":
    if quoting:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return csv.reader(lines, delimiter=separator, quoting=csv.QUOTE_NONE)


def sample_rows(text: str, separator: str, quoting: bool = True) -> list[Row]:
    rows: list[Row] = []
    reader = row_reader(io.StringIO(text, newline=""), separator, quoting)
    with suppress(csv.Error):  # A runaway quote ends the sample. The full read names its line.
        for row in islice(reader, SAMPLE_ROWS):
            rows.append([*map(str.strip, row)])
    return rows


def find_separator(text: str) -> str:
    """The one that cuts the most rows into the same number of cells.

    >>> find_separator("Prices, 1993\\nname;price\\nAudi;29,1\\nBMW;30,0")
    ';'
    """

    def agreement(separator: str) -> int:
        rows = sample_rows(text, separator, separator != "\t") if separator in text else []
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    counts = {separator: agreement(separator) for separator in SEPARATORS}
    if text.startswith('"') and agreement(" ") > max(counts.values()):  # R's write.table.
        return " "
    # Commas also turn up inside cells, so a rarer separator that does nearly as well is the one.
    return next(each for each in SEPARATORS if counts[each] >= 0.7 * max(counts.values()))


def _extent(row: Row) -> int:
    return next((at for at in range(len(row), 0, -1) if row[at - 1]), 0)


def _size(numeral: str) -> int:
    return len(re.split("[.,]", numeral.lstrip("+-"))[0])


def _fits(row: Row, others: Sequence[Row]) -> list[bool | None]:
    """Whether each cell looks like the rest of its column. None where there is no telling."""
    verdicts: list[bool | None] = []
    for at, cell in enumerate(row[:TELLING_COLUMNS]):
        column = [other[at].casefold() for other in others if at < len(other) and other[at]]
        sizes = [_size(each) for each in column if NUMERAL.fullmatch(each)]
        if not cell or not column:
            verdicts.append(None)
        elif cell.casefold() in column:
            verdicts.append(True)
        elif len(sizes) * 2 > len(column):  # A heading such as 2020 is too long for its column.
            verdicts.append(bool(NUMERAL.fullmatch(cell)) and _size(cell) <= max(sizes) + 1)
        else:
            verdicts.append(False if len(set(column)) * 2 <= len(column) else None)
    return verdicts


def _is_data(row: Row, others: Sequence[Row]) -> bool:
    """Words that recur below, as in smoker,cancer, may well be headings, so they are not enough."""
    verdicts = _fits(row, [other for other in others if other != row])
    numbered = list(row) == [str(n) for n in range(len(row))]
    telling = None in verdicts or any(map(NUMERAL.fullmatch, row))
    return telling and True in verdicts and False not in verdicts and not numbered


def _header_row(rows: Sequence[Row], first: int, second: int) -> tuple[int, int]:
    """Where the header is and where it ends, given the first row of full width and the next."""
    verdicts, below = _fits(rows[second], rows[second + 1 :]), len(rows) - second - 1
    if False not in verdicts or True in verdicts or below < 2:
        return first, first + 1
    filled = [sum(map(bool, rows[at])) for at in (first, second)]
    as_wide = _extent(rows[second]) >= _extent(rows[first])
    if as_wide and (second > first + 1 or filled[0] < filled[1] - (not rows[first][0])):
        return second, second + 1  # A title as wide as the table.
    if below < 8 or sum(verdict is False for verdict in verdicts) < filled[1]:
        return first, first + 1
    return (second if filled == [2, 2] else first), second + 1  # A title, or a row of units.


def find_shape(rows: Sequence[Row]) -> Shape:
    """
    >>> find_shape([["Cars of 1993"], [], ["", "price"], ["1", "29.1"], ["2", "30"]]).names
    ['column 1', 'price']
    """
    extents = Counter(_extent(row) for row in rows if sum(map(bool, row)) > 1)
    if not extents:
        if any(map(any, rows)):
            raise BadInput("it has only one column. Part the cells by commas, semicolons or tabs.")
        raise BadInput("it is empty.")
    usual = max(extents, key=lambda extent: (extents[extent], extent))
    full = [at for at, row in enumerate(rows) if _extent(row) >= usual]
    after = (at for at in range(full[0] + 1, len(rows)) if sum(map(bool, rows[at])) > 1)
    top, skipped = _header_row(rows, full[0], next(after, full[0]))
    header, notes = list(rows[top]), []
    if skipped > full[0] + 1:
        notes.append(
            f"The header is taken to be row {top + 1}, and the data to start below row {skipped}."
        )
    if _is_data(rows[top], rows[top + 1 :]):
        skipped = top
        above = list(rows[top - 1]) if top else []
        if len(above) == len(header) - 1 > 1 and all(above):  # R gives row names no heading.
            header = ["", *above]
        elif len(above) == len(header) and sum(map(bool, above)) > 1:
            header = above
        else:
            header = [""] * len(header)
            notes.append("The first row looks like data, so the columns are numbered.")
    elif all(_fits(rows[top], rows[top + 1 :])):
        notes.append("The first row is taken as the header. If it is data, add a header above it.")
    sample = [row for row in rows[skipped:] if any(row)]
    if not sample:
        raise BadInput("it has a header but no rows.")
    header += [""] * (Counter(map(len, sample)).most_common(1)[0][0] - len(header))
    names, uses = [], Counter[str]()
    for at, cell in enumerate(header):
        name = " ".join(cell.split()) or unnamed(at)
        uses[name] += 1
        names.append(name if uses[name] == 1 else f"{name} ({uses[name]})")
    return Shape(names, skipped, sample, notes)


def unnamed(at: int) -> str:
    return f"column {at + 1}"
