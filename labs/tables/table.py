"""A loaded table. Columns are interpreted when first wanted, and the file is read only once."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import pandas as pd

from labs.errors import BadInput, find, quoted
from labs.figures import plural
from labs.tables.columns import Column, interpret
from labs.tables.delimited import read_delimited
from labs.tables.files import read_file
from labs.tables.shape import unnamed

TOTALS = ("total", "totals", "total:", "grand total")


def _tidy(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """Drop what spreadsheets leave around a table: empty rows and columns, and footnotes."""

    def blank(cells: "pd.Series[str]") -> "pd.Series[bool]":
        return cells.isna() | (cells == "")

    spare = [n for at, n in enumerate(frame) if n == unnamed(at) and blank(frame[n]).all()]
    frame = frame.drop(columns=spare)
    # Each test narrows the last, so that a clean table costs one pass over one column.
    bare = frame
    for name in reversed(frame.columns[1:]):
        if (bare := bare[blank(bare[name])]).empty:
            break
    empty = bare.index[blank(bare.iloc[:, 0])]
    last = frame.index.difference(bare.index).max() if len(bare) else len(frame)
    gap_below = (empty > last).any()
    footnotes = bare.index[bare.index > last].difference(empty)
    if frame.shape[1] < 3 and not gap_below:
        footnotes = footnotes[:0]
    first = frame.iloc[:, 0]
    if len(footnotes):  # A row that holds only its class is still a row.
        footnotes = footnotes[~first[footnotes].isin(first.drop(index=footnotes))]
    ends = first[first.index <= last].tail(1)
    totals = [at for at, cell in ends.items() if str(cell).strip().lower() in TOTALS]
    if totals and (first == ends.iloc[0]).sum() == 1:
        footnotes = footnotes.union(totals)
    echoes = frame[first == frame.columns[0]]
    repeats = echoes.index[(echoes.astype(str) == frame.columns.to_numpy()).all(axis=1)]
    if len(repeats) < len(echoes):  # The first heading is also a level, so such rows are data.
        repeats = repeats[:0]
    notes = [
        f"Skipped {plural(len(rows), 'line')} {what}."
        for rows, what in (
            (footnotes, "of notes or totals below the table"),
            (repeats, "repeating the header"),
        )
        if len(rows)
    ]
    if len(dropped := empty.union(footnotes).union(repeats)):
        frame = frame.drop(index=dropped)
        for name in frame.select_dtypes("category").columns:
            frame[name] = frame[name].cat.remove_unused_categories()
    return frame, notes


class DataTable:
    def __init__(self, source: str | Path, missing: Sequence[str]) -> None:
        try:
            data, file_notes = read_file(source)
            sheet = read_delimited(data, missing)
        except OSError as error:
            cause = f"{error.strerror}. Check the path."
            raise BadInput(f"Cannot read {quoted(source)}: {cause}") from None
        except (ValueError, RuntimeError) as error:
            raise BadInput(f"Cannot read {quoted(Path(source).name)}: {error}") from None
        del data  # As large as the file, and the frame is about to be copied.
        self.frame, notes = _tidy(sheet.frame)
        self.notes = [*file_notes, *sheet.notes, *notes]
        self.names = [str(name) for name in self.frame]
        if len(self.frame) < 2:
            raise BadInput(
                f"{Path(source).name} has fewer than two rows, so nothing can be learnt."
            )
        self.missing, self._decimal_comma = missing, sheet.decimal_comma
        self._columns: dict[tuple[str, str | None, bool], Column] = {}

    def named(self, name: str) -> str:
        return name if name in self.frame else find("column", name, self.names)

    def column(self, name: str, kind: str | None = None, match_case: bool = False) -> Column:
        key = name, kind, match_case
        if key not in self._columns:
            cells = self.frame[name]
            self._columns[key] = interpret(cells, self.missing, self._decimal_comma, *key[1:])
        return self._columns[key]


load_table = lru_cache(maxsize=3)(DataTable)
