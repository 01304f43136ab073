"""A loaded table. Columns are interpreted when first wanted, and the file is read only once."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from notation.errors import BadInput, find, quoted
from notation.writing import plural
from tables.columns import Column, interpret
from tables.delimited import read_delimited
from tables.files import read_file
from tables.shape import unnamed

TOTALS = ("total", "totals", "total:", "grand total")

Rows = NDArray[np.bool_]


def _blank(cells: "pd.Series[Any]") -> Rows:
    return (cells.isna() | (cells == "")).to_numpy()


def _bare_rows(frame: pd.DataFrame) -> Rows:
    """Those with nothing after their first cell. A clean table costs one pass over one column."""
    bare = np.ones(len(frame), dtype=bool)
    for name in reversed(frame.columns[1:]):
        if not (bare := bare & _blank(frame[name])).any():
            break
    return bare


def _below_the_table(frame: pd.DataFrame, bare: Rows, empty: Rows) -> Rows:
    first, below = frame.iloc[:, 0], np.zeros(len(frame), dtype=bool)
    end = len(frame) - int(bare[::-1].argmin())
    if end < len(frame) and (frame.shape[1] > 2 or empty[end:].any()):
        # A row that holds only its class is still a row.
        below[end:] = ~first.iloc[end:].isin(first.iloc[:end]).to_numpy() & ~empty[end:]
    label = first.iloc[end - 1]
    below[end - 1] = str(label).strip().lower() in TOTALS and (first == label).sum() == 1
    return below


def _repeated_headers(frame: pd.DataFrame) -> Rows:
    """If the first heading is also a level, rows that look like the header are data."""
    echoes = (frame.iloc[:, 0] == frame.columns[0]).to_numpy()
    if echoes.any() and (frame[echoes].astype(str) == frame.columns.to_numpy()).all(axis=None):
        return echoes
    return np.zeros_like(echoes)


def _tidy(frame: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """Drop what spreadsheets leave around a table: empty rows and columns, and footnotes."""
    if spare := [n for at, n in enumerate(frame) if n == unnamed(at) and _blank(frame[n]).all()]:
        frame = frame.drop(columns=spare)
    if frame.empty:
        return frame, []
    bare = _bare_rows(frame)
    unwanted = bare & _blank(frame.iloc[:, 0])
    skipped = {
        "of notes or totals below the table": _below_the_table(frame, bare, unwanted),
        "repeating the header": _repeated_headers(frame),
    }
    if (unwanted := np.any([unwanted, *skipped.values()], axis=0)).any():
        frame = frame[~unwanted].copy()
        for name in frame.select_dtypes("category").columns:
            frame[name] = frame[name].cat.remove_unused_categories()
    counts = {what: int(rows.sum()) for what, rows in skipped.items()}
    return frame, [f"Skipped {plural(n, 'line')} {what}." for what, n in counts.items() if n]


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
