"""CSV files in which people's words stay text."""

import csv
import io
from collections.abc import Iterable

from display.spans import safe

Cell = str | int | float


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run a cell that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    cell = safe(cell)
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_csv(rows: Iterable[Iterable[Cell]], quote_all: bool = True) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows(map(_as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # The mark tells Excel the encoding.


def has_header(start: bytes, headings: Iterable[str]) -> bool:
    """Whether a file that starts so has these as its first columns."""
    return start.decode("utf-8-sig", "replace").replace('"', "").startswith(",".join(headings))
