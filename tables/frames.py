"""A table's cells in little memory: as text, but for columns that are plainly measurements."""

import csv
import io
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import union_categoricals

from tables.dialects import Dialect
from tables.limits import MAX_CELLS, MAX_TEXTS, within
from tables.text_table import TOTALS, TextTable
from work.executor import Background
from work.reporting import report

LARGE_BYTES, PIECE_BYTES, PIECE_CELLS = 1_000_000, 8_000_000, 500_000
THREADS = min(os.cpu_count() or 1, 4)
MANY_VALUES = 30
NO_MARK = "\x7f"  # While the decimal mark is in doubt, pandas may read only whole numbers.

Frame = dict[str, Any]  # Each column is a pd.Categorical of texts, or floats with NaN for no value.
Types = dict[str, str | None]  # Each column's dtype. With None, pandas tries it as numbers.
Piece = bytes | memoryview


def read_frame(table: TextTable, as_text: Collection[str] = ()) -> Frame:
    """A large file is not checked row by row, if each of its lines proves to be a row of data."""
    data, separator = table.source.data, table.dialect.separator
    types = _types(table) | dict.fromkeys(as_text, "category")
    has_escapes = b"\\" in data and b'\\"' in data  # One byte is far the quicker to search for.
    is_standard = table.dialect == Dialect(separator) and separator != " " and not has_escapes
    if is_standard and len(data) > LARGE_BYTES:
        with suppress(pd.errors.ParserError):  # A row is too long, or a piece ends inside quotes.
            if _is_regular(table, frame := _parse(table, [*_cut(table)], types)):
                return frame
            del frame
    return _parse(table, [*_checked(table)] or [b""], types)


def _types(table: TextTable) -> Types:
    """Text is far the smallest as categories, but slow if nearly all of it differs."""
    rows = [row for row in table.sample if len(row) >= len(table.names)]
    types: Types = dict.fromkeys(table.names, "category")
    for name, cells in zip(table.names, zip(*rows, strict=False), strict=False):
        values = set(cells) - table.options.marks
        if len(values) > MANY_VALUES and re.fullmatch(r"[-+\d.,eE]+", "".join(values)):
            types[name] = None
        elif len(values) > 0.9 * len(rows):
            types[name] = "object"
    return types


def _cut(table: TextTable) -> Iterator[Piece]:
    data, start = table.source.data, 0
    for _ in range(table.skipped):
        start = data.find(b"\n", start) + 1
    # Each piece costs a little for each column, and about ten times its size while it is parsed.
    stretch = min(1 + len(table.names) // 100, 4)
    size = min(PIECE_BYTES * stretch, len(data) // THREADS)
    while start < len(data):
        end = data.find(b"\n", start + size) + 1 or len(data)
        yield memoryview(data)[start:end]
        start = end


def _checked(table: TextTable) -> Iterator[Piece]:
    """The rows of data alone, written again in the standard way."""
    rows, done = table.rows(), 0
    while batch := list(islice(rows, PIECE_CELLS // len(table.names))):
        report("Checking the rows", (done := done + len(batch)) / max(table.lines, done))
        csv.writer(text := io.StringIO(), delimiter=table.dialect.separator).writerows(batch)
        yield text.getvalue().encode()


def _is_regular(table: TextTable, frame: Frame) -> bool:
    data, first, last = table.source.data, frame[table.names[0]], frame[table.names[-1]]
    if len(first) + table.skipped != table.lines or str(first[-1]).lower() in TOTALS:
        return False
    if np.any(first == table.names[0]):  # The header comes again.
        return False
    # pandas pads a short row without a word. It leaves the last cell empty, as a note does.
    if not (blank := pd.isna(last) | (last == "")).any():
        return True
    cuts = data.count(table.dialect.separator.encode())
    return not blank[-1] and b'"' not in data and cuts == table.lines * (len(table.names) - 1)


def _parse(table: TextTable, pieces: Sequence[Piece], types: Types) -> Frame:
    """Pieces bound the memory and can be cancelled, and pandas parses them side by side."""
    measured = {name for name, dtype in types.items() if dtype is None}
    # pandas turns categories that all look like numbers into numbers. A row of words prevents it.
    guard = table.dialect.separator.join("0" if name in measured else "x" for name in table.names)

    def parse(piece: Piece) -> Frame:
        frame = pd.read_csv(
            io.BytesIO(f"{guard}\n".encode() + piece),
            sep=table.dialect.separator,
            names=table.names,
            usecols=list(types) if len(types) < len(table.names) else None,
            dtype={name: dtype for name, dtype in types.items() if dtype},
            decimal=table.decimal or NO_MARK,
            keep_default_na=False,
            na_values={name: list(table.options.marks) for name in measured},
            skipinitialspace=table.dialect.separator != " ",
            low_memory=False,
        )
        return {name: frame[name].array[1:] for name in types}

    parsed: list[Frame] = []
    cells = texts = 0
    for at in range(0, len(pieces), THREADS):
        report("Reading the file", at / len(pieces))
        for piece in Background().map(parse, pieces[at : at + THREADS]):
            parsed.append(piece)
            within(cells := cells + sum(map(len, piece.values())), MAX_CELLS, "cells or more")
            for name in piece.keys() - measured:
                texts += len(piece[name].categories if types[name] == "category" else piece[name])
            within(texts, MAX_TEXTS, "different texts or more")
    frame = {name: _joined([piece.pop(name) for piece in parsed], types[name]) for name in types}
    spoilt: Types = {name: "category" for name in types if frame[name] is None}
    return frame | _parse(table, pieces, spoilt) if spoilt else frame


def _joined(parts: list[Any], dtype: str | None) -> Any:
    """None if a column that began as numbers holds anything else."""
    if dtype == "category":
        return union_categoricals(parts) if parts[1:] else parts[0]
    if dtype == "object":
        codes, texts = pd.factorize(np.concatenate(parts))
        return pd.Categorical.from_codes(codes, pd.Index(texts, dtype=object))
    are_numbers = all(part.dtype.kind in "iuf" and not np.isinf(part).any() for part in parts)
    return np.concatenate(parts, dtype=float) if are_numbers else None
