"""A table's cells in little memory: as text, but for columns that are plainly measurements."""

import csv
import io
import os
import re
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import islice
from typing import Any, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api.types import union_categoricals

from tables.dialects import Dialect
from tables.limits import MAX_CELLS, MAX_TEXTS, within
from tables.options import FileOptions
from tables.text_table import TOTALS, TextTable
from work.executor import Background
from work.reporting import report

LARGE_BYTES = 1_000_000
PIECE_BYTES = 8_000_000
PIECE_CELLS = 500_000
THREADS = min(os.cpu_count() or 1, 4)
TYPED_ROWS, MANY_VALUES = 150, 30

Array = pd.Categorical | NDArray[Any]  # Text, or floats with NaN for no value.
Frame = dict[str, Array]
Piece = bytes | memoryview


def decimal_mark(table: TextTable, options: FileOptions) -> str:
    """The mark of the columns that are parsed straight into numbers."""
    usual = "," if table.dialect.separator == ";" else "."
    return "." if table.dialect.separator == "," else options.decimal or usual


def _types(table: TextTable, options: FileOptions) -> dict[str, Any]:
    """Text is far the smallest as categories, except where most of it differs."""
    mark, marks = re.escape(decimal_mark(table, options)), options.marks
    plain = re.compile(rf"(?:-?\d+(?:{mark}\d+)?(?:[eE][-+]?\d+)? )+")
    not_thousands = re.compile(rf"{mark}(?!\d\d\d )|\b0{mark}")
    rows = [row for row in table.sample[:TYPED_ROWS] if len(row) >= len(table.names)]
    types: dict[str, Any] = dict.fromkeys(table.names, "category")
    large = len(table.source.data) > LARGE_BYTES
    for name, cells in zip(table.names, zip(*rows, strict=False) if large else (), strict=False):
        if len(values := set(cells) - marks) <= MANY_VALUES:
            continue
        if plain.fullmatch(joined := " ".join(values) + " "):
            types[name] = float if not_thousands.search(joined) else int
        elif len(values) > 0.9 * len(rows):
            types[name] = object
    return types


def _cut(table: TextTable) -> Iterator[Piece]:
    """The file's own lines. A cut inside quotes makes the parser fail, so it cannot mislead."""
    data, start = table.source.data, 0
    for _ in range(table.skipped):
        start = data.find(b"\n", start) + 1
    size = PIECE_BYTES * (1 + len(table.names) // 100)  # Each piece costs a little for each column.
    while start < len(data):
        end = data.find(b"\n", start + size) + 1 or len(data)
        report("Reading the file", start / len(data))
        yield memoryview(data)[start:end]
        start = end


def _checked(table: TextTable) -> Iterator[Piece]:
    """The rows of data alone, checked one by one and written again in the standard way."""
    rows, done = table.rows(), 0
    while batch := list(islice(rows, PIECE_CELLS // len(table.names))):
        report("Checking the rows", (done := done + len(batch)) / max(table.lines, done))
        csv.writer(text := io.StringIO(), delimiter=table.dialect.separator).writerows(batch)
        yield text.getvalue().encode()


def _parse(
    table: TextTable, pieces: Iterable[Piece], types: dict[str, Any], options: FileOptions
) -> Frame:
    """Pieces bound the memory and can be cancelled, and pandas parses them side by side."""
    numeric = {name for name, kind in types.items() if kind in (int, float)}
    # pandas turns categories that all look like numbers into numbers. A row of words prevents it.
    guard = table.dialect.separator.join("0" if name in numeric else "x" for name in table.names)

    def parse(piece: Piece) -> Frame:
        frame = pd.read_csv(
            io.BytesIO(f"{guard}\n".encode() + piece),
            sep=table.dialect.separator,
            header=None,
            names=table.names,
            usecols=list(types) if len(types) < len(table.names) else None,
            dtype={name: kind for name, kind in types.items() if name not in numeric},
            decimal=decimal_mark(table, options),
            keep_default_na=False,
            na_values={name: list(options.marks) for name in numeric},
            skipinitialspace=table.dialect.separator != " ",
            low_memory=False,
        )
        return {str(name): _array(cells)[1:] for name, cells in frame.items()}

    frames, texts, cells = [], 0, 0
    for frame in _side_by_side(parse, pieces):
        frames.append(frame)
        texts += sum(map(_text_count, frame.values()))
        within(cells := cells + sum(map(len, frame.values())), MAX_CELLS, "cells or more")
        within(texts, MAX_TEXTS, "different texts or more")
    frames = frames or [parse(b"")]
    return {name: _joined([frame.pop(name) for frame in frames]) for name in types}


def _side_by_side(parse: Callable[[Piece], Frame], pieces: Iterable[Piece]) -> Iterator[Frame]:
    running: deque[Future[Frame]] = deque()
    for piece in pieces:
        running.append(Background().submit(parse, piece))
        if len(running) == THREADS:
            yield running.popleft().result()
    yield from (each.result() for each in running)


def _array(cells: "pd.Series[Any]") -> Array:
    if isinstance(array := cells.array, pd.Categorical):
        return array
    return cells.to_numpy(float if cells.dtype.kind in "iuf" else object)


def are_numbers(cells: Array) -> bool:
    return cells.dtype.kind == "f"


def _text_count(cells: Array) -> int:
    if isinstance(cells, pd.Categorical):
        return len(cells.categories)
    return 0 if are_numbers(cells) else len(cells)


def _joined(parts: list[Any]) -> Array:
    if len(parts) == 1:
        return cast(Array, parts[0])
    is_categorical = isinstance(parts[0], pd.Categorical)
    return union_categoricals(parts) if is_categorical else np.concatenate(parts)


def _blank(cells: Array) -> NDArray[np.bool_]:
    return np.asarray(pd.isna(cells) if are_numbers(cells) else cells == "")


def _is_regular(table: TextTable, frame: Frame) -> bool:
    """Whether each line was a whole row of data. pandas pads short ones without a word."""
    data, first = table.source.data, frame[table.names[0]]
    if len(first) + table.skipped != table.lines or str(first[-1]).lower() in TOTALS:
        return False
    if not are_numbers(first) and np.any(first == table.names[0]):
        return False
    before, last = (_blank(frame[name]) for name in table.names[-2:])
    if not last.any():
        return True
    cuts = data.count(table.dialect.separator.encode())
    full = b'"' not in data and cuts == table.lines * (len(table.names) - 1)
    return full and not (last & before).any()


def _frame(table: TextTable, types: dict[str, Any], options: FileOptions) -> Frame:
    data, dialect = table.source.data, table.dialect
    standard = (
        dialect == Dialect(dialect.separator) and dialect.separator != " " and b'\\"' not in data
    )
    if len(data) > LARGE_BYTES and standard and len(types) == len(table.names):
        with suppress(pd.errors.ParserError):
            if _is_regular(table, frame := _parse(table, _cut(table), types, options)):
                return frame
            del frame
    return _parse(table, _checked(table), types, options)


def _is_as_sampled(cells: Array, kind: type) -> bool:
    """A late 1.200 among whole numbers may be thousands, and only its text can show that."""
    if not are_numbers(cells) or np.isinf(numbers := np.asarray(cells)).any():
        return False
    return kind is float or not (numbers % 1 > 0).any()


def read_frame(table: TextTable, options: FileOptions) -> Frame:
    types = _types(table, options)
    frame = _frame(table, types, options)
    numeric = {name: kind for name, kind in types.items() if kind in (int, float)}
    if spoilt := [name for name, kind in numeric.items() if not _is_as_sampled(frame[name], kind)]:
        del frame
        return _frame(table, types | dict.fromkeys(spoilt, "category"), options)
    return frame


def read_text(table: TextTable, names: Collection[str], options: FileOptions) -> Frame:
    """These columns as they were written, whatever they hold."""
    return _frame(table, dict.fromkeys(names, "category"), options)
