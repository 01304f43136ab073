"""A loaded table. Columns are interpreted when first wanted, and the file is read only once."""

import sys
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from notation.errors import BadInput, find
from tables.columns import GLANCE, Cells, TableColumn, interpret, of_numbers
from tables.files import STANDARD_INPUT, check_encoding, version
from tables.frames import Array, are_numbers, decimal_mark, read_frame, read_text
from tables.headers import unnamed
from tables.numerals import Notation, settled_mark
from tables.options import ColumnKind, FileOptions
from tables.text_table import TextTable, reading
from work.reporting import expect

LOAD_SECONDS = 0.05  # At the least. The file may be large, or on a slow disk.
SECONDS_A_ROW = 1e-6


class DataTable:
    def __init__(self, name: str, options: FileOptions) -> None:
        expect(LOAD_SECONDS)
        with reading(name):
            self.text = TextTable(name, options)
            self._frame = read_frame(self.text, options)
        self.options, self.notes = options, self.text.notes
        self.rows = len(self._frame[self.text.names[0]])
        if self.rows < 2:
            raise BadInput(f"{Path(name).name} has fewer than two rows, so nothing can be learnt.")
        self._columns: dict[tuple[str, ColumnKind | None, bool], TableColumn] = {}
        self.names = [
            name
            for at, name in enumerate(self.text.names)
            if name != unnamed(at) or self.column(name).known.any()
        ]

    def named(self, name: str) -> str:
        if name in self._frame:
            return name
        check_encoding(self.text.source, name, self.names)
        return find("column", name, self.names)

    def written(self, name: str) -> Array:
        """The column's cells as text."""
        cells = self._frame[name]
        return read_text(self.text, [name], self.options)[name] if are_numbers(cells) else cells

    def column(
        self, name: str, kind: ColumnKind | None = None, match_case: bool = False
    ) -> TableColumn:
        kind = kind or self.text.source.declared.get(name)
        if (key := (name, kind, match_case)) not in self._columns:
            expect(self.rows * SECONDS_A_ROW)
            self._columns[key] = self._interpreted(*key)
        return self._columns[key]

    def _interpreted(self, name: str, kind: ColumnKind | None, match_case: bool) -> TableColumn:
        unheaded = name == unnamed(0) and bool(self.text.header)
        if kind != "categorical" and are_numbers(cells := self._frame[name]):
            notation = Notation(decimal_mark(self.text, self.options))
            return replace(of_numbers(name, np.asarray(cells), unheaded), notation=notation)
        mark, separator = self._mark, self.text.dialect.separator
        return interpret(
            self._cells(name), kind, match_case, mark=mark, separator=separator, unheaded=unheaded
        )

    @cached_property
    def _mark(self) -> str | None:
        """The decimal mark, if the user, the format or the first rows settle it."""
        if self.options.decimal or self.text.source.kind != "text":
            return self.options.decimal or "."
        cells = (cell for row in self.text.sample for cell in row if "." in cell or "," in cell)
        return settled_mark(list(islice(cells, GLANCE * 10)))

    def _cells(self, name: str) -> Cells:
        cells = self.written(name)
        codes, distinct = (
            (cells.codes, cells.categories)
            if isinstance(cells, pd.Categorical)
            else pd.factorize(cells)
        )
        texts = [text.strip() for text in distinct.tolist()]
        uses = np.bincount(codes, minlength=len(texts))
        marks = {mark.casefold() for mark in self.options.marks}
        present = np.array([text.casefold() not in marks for text in texts]) & (uses > 0)
        if numerals := [mark for mark in marks if mark[-1:].isdigit()]:  # -999 is -999.0 too.
            notation = Notation(self._mark or ".")
            present &= ~np.isin(notation.read(texts), notation.read(numerals))
        kept = np.flatnonzero(present)
        renumbered = np.full(len(texts), -1, dtype=codes.dtype)
        renumbered[kept] = np.arange(len(kept))
        return Cells(name, renumbered[codes], [texts[at] for at in kept.tolist()], uses[kept])


@lru_cache(maxsize=3)
def _load(name: str, options: FileOptions, _version: object) -> DataTable:
    return DataTable(name, options)


def load_table(name: str, options: FileOptions) -> DataTable:
    """The file as it is now."""
    return _load(name, options, sys.stdin if name == STANDARD_INPUT else version(name))
