"""Find the table in a file's first rows: its separator, its header and its notation."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from labs.errors import BadInput

SAMPLE_ROWS = 300
SEPARATORS = "\t;,|"
NUMERAL = re.compile(r"[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")

Row = Sequence[str]


@dataclass(frozen=True)
class Shape:
    names: list[str]
    skipped: int  # Rows above the first row of data.
    sample: list[Row]
    notes: list[str]


def sample_rows(text: str, separator: str, quoting: bool = True) -> list[Row]:
    rows: list[Row] = []
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )
    with suppress(csv.Error):  # A runaway quote ends the sample. The full read names its line.
        for row in islice(reader, SAMPLE_ROWS):
            rows.append([cell.strip() for cell in row])
    return rows


def find_separator(text: str) -> str:
    """The one that cuts the most rows into the same number of cells.

    >>> find_separator("Prices, 1993\\nname;price\\nAudi;29,1\\nBMW;30,0")
    ';'
    """

    def agreement(separator: str) -> int:
        rows = sample_rows(text, separator, quoting=separator != "\t")
        return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    counts = {separator: agreement(separator) for separator in SEPARATORS}
    # Commas also turn up inside cells, so a rarer separator that does nearly as well is the one.
    return next(each for each in SEPARATORS if counts[each] >= 0.7 * max(counts.values()))


def _extent(row: Row) -> int:
    return max((at + 1 for at, cell in enumerate(row) if cell), default=0)


def _fits(row: Row, others: Sequence[Row]) -> list[bool | None]:
    """Whether each cell looks like the rest of its column. None where there is no telling."""
    verdicts: list[bool | None] = []
    for at, cell in enumerate(row):
        column = [other[at].casefold() for other in others if at < len(other) and other[at]]
        if not cell or not column:
            verdicts.append(None)
        elif sum(bool(NUMERAL.fullmatch(each)) for each in column) * 2 > len(column):
            verdicts.append(bool(NUMERAL.fullmatch(cell)) or cell.casefold() in column)
        elif cell.casefold() in column:
            verdicts.append(True)
        else:
            verdicts.append(False if len(set(column)) * 2 <= len(column) else None)
    return verdicts


def _is_data(row: Row, others: Sequence[Row]) -> bool:
    verdicts = _fits(row, [other for other in others if other != row])
    numbered = list(row) == [str(n) for n in range(len(row))]
    return True in verdicts and False not in verdicts and not numbered


def _is_heading(row: Row, others: Sequence[Row]) -> bool:
    verdicts = _fits(row, others)
    return False in verdicts and True not in verdicts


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
    top = full[0]
    # A title that happens to be as wide as the table: a gap follows it, and then the real header.
    if full[2:] and full[1] > top + 1 and _is_heading(rows[full[1]], rows[full[1] + 1 :]):
        top = full[1]
    header, notes, skipped = list(rows[top]), [], top + 1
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
