"""Text with separators into a frame, or a message that names the faulty line."""

import csv
import io
import os
import re
import warnings
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd
from pandas.api.types import union_categoricals

from notation.errors import BadInput, quoted
from tables.limits import MAX_COLUMNS, MAX_ROWS, within
from tables.shape import NUMERAL, Shape, find_separator, find_shape, row_reader, sample_rows
from work.reporting import report

SAMPLE_BYTES, SEPARATOR_BYTES = 1_000_000, 250_000
PIECE_BYTES = 8_000_000
MAX_THREADS = 4

# A cell of a tab-separated line that opens with a quote and does not end with its partner.
_BARE_QUOTE = re.compile(rb'(?:^|\t)"(?:[^"\n]|"")*+(?:"[^\t\r\n]|\n[^\t\n]*\t)', re.MULTILINE)
_R_QUOTE = re.compile(rb'\\"(?![\t,;\r\n]|$)')
_DECIMAL_COMMA = re.compile(r"[-+]?(0,\d+|[\d.]*,(\d{1,2}|\d{4,}))\s*[%€]?")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


@dataclass(frozen=True)
class Sheet:
    """Columns of numbers where that is plain, and otherwise of text as it was written."""

    frame: pd.DataFrame
    decimal_comma: bool
    notes: Sequence[str]


def _pieces(data: bytes, quoting: bool, columns: int) -> Iterator[slice]:
    """Runs of whole rows: cut at line ends that are outside quotes."""
    # Each piece costs a little for every column, so a wide table gets longer ones.
    start, size = 0, PIECE_BYTES * (1 + columns // 100)
    while start < len(data):
        end = data.find(b"\n", start + size) + 1 or len(data)
        quotes = data.count(b'"', start, end) if quoting else 0
        while quotes % 2 and end < len(data):
            further = data.find(b"\n", end) + 1 or len(data)
            quotes, end = quotes + data.count(b'"', end, further), further
        yield slice(start, end)
        start = end


def _in_pieces(pieces: list[slice], read: Callable[[slice], pd.DataFrame]) -> pd.DataFrame:
    """Pieces bound the memory and can be cancelled, and pandas parses them side by side."""
    frames: list[pd.DataFrame] = []
    with warnings.catch_warnings(), ExitStack() as undo:
        warnings.simplefilter("error", pd.errors.ParserWarning)
        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS))
        undo.callback(pool.shutdown, cancel_futures=True)
        for frame in pool.map(read, pieces):
            if len(frame) or not frames:
                frames.append(frame)
            report("Reading the file", len(frames) / len(pieces))
    if len(frames) == 1:
        return frames[0]
    return pd.DataFrame(
        {name: _joined([f[name] for f in frames]) for name in frames[0]}, copy=False
    )


def _joined(parts: list[Any]) -> Any:
    if not isinstance(parts[0].dtype, pd.CategoricalDtype):
        return pd.concat(parts, ignore_index=True)
    # The type that pandas gives the categories varies from piece to piece.
    return union_categoricals(
        [p.cat.rename_categories(p.cat.categories.astype(str)) for p in parts]
    )


def _notation(shape: Shape, separator: str) -> tuple[bool, list[str]]:
    """Whether a comma is the decimal mark, and a note where the file does not settle it."""
    cells = set[str]().union(*shape.columns)
    marked = {c for c in cells if ("," in c or "." in c) and c[:1] in "+-0123456789"}
    if any(_DECIMAL_COMMA.fullmatch(cell) for cell in marked if "," in cell):
        return True, []
    if separator != ";" or not marked or not all(map(_EITHER_WAY.fullmatch, marked)):
        return False, []
    note = f"{quoted(max(marked))} is read as a decimal. If it means thousands, save it ungrouped."
    return any("," in cell for cell in marked), [note]


def _types(shape: Shape, missing: Collection[str], decimal: str) -> dict[str, Any]:
    """Categories are far the fastest and smallest, except where most values differ."""
    types: dict[str, Any] = {}
    grouping = "." if decimal == "," else ","
    for name, cells in zip(shape.names, shape.columns, strict=True):
        values = cells - {"", *missing}
        joined = "".join(values)
        if len(values) > 30 and grouping not in joined and re.fullmatch(r"[-+\d.,eE]+", joined):
            continue
        types[name] = object if len(values) > 0.9 * len(shape.sample) > 30 else "category"
    return types


def read_delimited(data: bytes, missing: Collection[str]) -> Sheet:
    within(lines := data.count(b"\n", 0, -1), MAX_ROWS, "rows")
    if (quoting := b'"' in data) and b'\\"' in data:
        data = _R_QUOTE.sub(b'""', data)
    head = data[:SAMPLE_BYTES].decode(errors="ignore")
    separator = find_separator(head[:SEPARATOR_BYTES])
    # Tab-separated files often hold quotes that are just part of the text.
    quoting = quoting and not (separator == "\t" and _BARE_QUOTE.search(data))
    rows = sample_rows(head, separator, quoting)
    within(max(map(len, rows), default=0), MAX_COLUMNS, "columns")
    shape = find_shape(rows[:-1] if len(data) > SAMPLE_BYTES and rows[2:] else rows)
    decimal_comma, notes = _notation(shape, separator)
    decimal = "," if decimal_comma and separator != "," else "."
    types = _types(shape, missing, decimal)

    def read(piece: slice, columns: range | None = None) -> pd.DataFrame:
        return pd.read_csv(
            io.BytesIO(data[piece]),
            sep=separator,
            header=None,
            names=shape.names,
            usecols=columns,
            index_col=False,
            skiprows=0 if piece.start else shape.skipped,
            dtype=types,
            decimal=decimal,
            keep_default_na=False,
            na_values={name: [*missing, ""] for name in shape.names if name not in types},
            quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
            skipinitialspace=True,
            low_memory=False,
        )

    pieces = list(_pieces(data, quoting, len(shape.names)))
    try:
        frame = _in_pieces(pieces, read)
    except (pd.errors.ParserError, pd.errors.ParserWarning):
        _check_rows(data, separator, quoting, shape)
        # Every extra cell has just been found empty.
        frame = _in_pieces(pieces, partial(read, columns=range(len(shape.names))))
    else:
        # pandas pads short rows, and lets a stray quote swallow lines, both without a word.
        last = frame.iloc[:, -1]
        swallowed = quoting and lines >= len(frame) + shape.skipped
        cuts = (len(frame) + 1) * (len(shape.names) - 1)
        padded = (last.isna() | (last == "")).any() and (
            quoting or data.count(separator.encode()) != cuts
        )
        if swallowed or padded:
            _check_rows(data, separator, quoting, shape)
    return Sheet(frame, decimal_comma, [*shape.notes, *notes])


def _check_rows(data: bytes, separator: str, quoting: bool, shape: Shape) -> None:
    """Raise BadInput for the first row that is not a row of this table, if there is one."""
    reader = row_reader(io.TextIOWrapper(io.BytesIO(data), "utf-8", newline=""), separator, quoting)
    width, line = len(shape.names), 1
    needed = max(at + 1 for row in shape.sample for at, cell in enumerate(row[:width]) if cell)
    known = {(at, cell) for row in shape.sample for at, cell in enumerate(row) if cell}
    known |= {(at - width, cell) for at, cell in known}

    def is_row(part: str) -> bool:
        """A line within a cell, which may be a message's or a swallowed row's."""
        cells = part.split(separator)
        numeric = len(cells) == width > 2 and sum(map(bool, map(NUMERAL.fullmatch, cells))) > 1
        return len(cells) > 1 and (numeric or bool(known & {(0, cells[0]), (-1, cells[-1])}))

    stray = "a quote on line {} runs on into the rows below. Close it or remove it."
    try:
        for at, row in enumerate(reader):
            if at % 20_000 == 0:
                report("Checking the rows", 1)
            short = len(row) < needed and sum(bool(cell.strip()) for cell in row) > 1
            uneven = at >= shape.skipped and (short or any(map(str.strip, row[width:])))
            if reader.line_num > line:
                parts = (part for cell in row if "\n" in cell for part in cell.splitlines())
                if uneven or len(row) == 1 or any(map(is_row, parts)):
                    raise BadInput(stray.format(line))
            elif uneven:
                raise BadInput(
                    f"line {line} has {len(row)} cells, where the header has {width}. Mend that"
                    f" line, and put quotes round any cell that holds {separator!r}."
                )
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(stray.format(line)) from None
