"""Read a CSV, TSV or xlsx file into a frame, within stated limits."""

import csv
import io
import re
import stat
import warnings
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from charset_normalizer import from_bytes

from labs.errors import BadInput, quoted
from labs.tables.shape import NUMERAL, SAMPLE_ROWS, Shape, find_separator, find_shape, sample_rows
from labs.work import report

MAX_BYTES = 500_000_000
MAX_ROWS = 5_000_000
MAX_COLUMNS = 5_000
SAMPLE_BYTES = 1_000_000
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]

# A cell of a tab-separated line that opens with a quote and does not end with its partner.
_BARE_QUOTE = re.compile(rb'(?:^|\t)"(?:[^"\t\n]|"")*+(?:"[^\t\r\n]|\n[^\t\n"]*\t)', re.MULTILINE)


@dataclass(frozen=True)
class Sheet:
    """Columns of numbers where that is plain, and otherwise of text as it was written."""

    frame: pd.DataFrame
    decimal_comma: bool
    notes: Sequence[str]


class _Watched(io.BytesIO):
    def read1(self, size: int | None = -1) -> bytes:
        report("Reading the file", self.tell() / self.total)
        return super().read1(size)

    total = 1


def read_sheet(source: str | Path, missing: Collection[str]) -> Sheet:
    try:
        path = Path(source).expanduser()
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadInput("it is not an ordinary file. Give a CSV, TSV or xlsx file.")
        _within(status.st_size, MAX_BYTES, "bytes")
        if zipfile.is_zipfile(path):
            return _delimited(_workbook_as_text(path), missing, ",")
        return _delimited(_utf8(path.read_bytes()), missing)
    except OSError as error:
        raise BadInput(f"Cannot read {quoted(source)}: {error.strerror}. Check the path.") from None
    except (ValueError, RuntimeError) as error:
        raise BadInput(f"Cannot read {quoted(Path(source).name)}: {error}") from None


def _within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise BadInput(f"it has {count:,} {what}, and the limit is {limit:,}. Use a part of it.")


def _utf8(data: bytes) -> bytes:
    # Threshold 1: tables are not prose, so "messy" text is no sign of a wrong encoding.
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    if match is not None and match.encoding not in ("utf_8", "ascii"):
        data = str(match).encode()
    if match is None or b"\0" in data:
        raise BadInput("it is not text. Save it as CSV or xlsx.")
    return data.removeprefix("\ufeff".encode())


def _workbook_as_text(path: Path) -> bytes:
    """The fullest sheet as CSV, so that one reader finds titles, headers and notation."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with zipfile.ZipFile(path) as archive:
            _within(sum(part.file_size for part in archive.infolist()), MAX_BYTES, "bytes unpacked")
        report("Opening the workbook", 0)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names]
    except (CalamineError, zipfile.BadZipFile):
        raise BadInput("it is not a readable workbook. Save it as xlsx or CSV.") from None
    sheet = max(sheets, key=lambda each: each.height * each.width)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for at, row in enumerate(sheet.iter_rows() if sheet.height else ()):
        if at % 5000 == 0:
            report(f"Reading the sheet {sheet.name}", at / sheet.height)
        # A workbook keeps 2020 as 2020.0, which would spoil a heading.
        whole = at < SAMPLE_ROWS
        writer.writerow([str(c).removesuffix(".0") for c in row] if whole else row)
    return text.getvalue().encode()


def _delimited(data: bytes, missing: Collection[str], separator: str = "") -> Sheet:
    _within(max(data.count(b"\n", 0, -1), 0), MAX_ROWS, "rows")
    head = data[:SAMPLE_BYTES].decode(errors="ignore")
    separator = separator or find_separator(head)
    # Tab-separated files often hold quotes that are just part of the text.
    quoting = b'"' in data and not (separator == "\t" and _BARE_QUOTE.search(data))
    rows = sample_rows(head, separator, quoting)
    _within(max(map(len, rows), default=0), MAX_COLUMNS, "columns")
    shape = find_shape(rows[:-1] if len(data) > SAMPLE_BYTES and rows[2:] else rows)
    cells = [cell for row in shape.sample for cell in row if "," in cell]
    decimal_comma = any(re.fullmatch(r"[-+]?[\d.]*,(\d{1,2}|\d{4,})", cell) for cell in cells)
    decimal_comma |= separator == ";" and any(re.fullmatch(r"[-+]?0,\d+", cell) for cell in cells)
    decimal = "," if decimal_comma and separator != "," else "."
    types = _types(shape, missing, decimal)
    stream = _Watched(data)
    stream.total = len(data)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", pd.errors.DtypeWarning)
            warnings.simplefilter("error", pd.errors.ParserWarning)
            frame: pd.DataFrame = pd.read_csv(
                stream,
                sep=separator,
                header=None,
                names=shape.names,
                index_col=False,
                skiprows=shape.skipped,
                dtype=types,
                decimal=decimal,
                keep_default_na=False,
                na_values={name: [*missing, ""] for name in shape.names if name not in types},
                quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
                skipinitialspace=True,
            )
    except (pd.errors.ParserError, pd.errors.ParserWarning):
        _name_faulty_line(data, separator, quoting, shape)
        raise BadInput("its rows are uneven. Save it again as CSV.") from None
    # pandas pads short rows and lets a stray quote swallow lines, both without a word.
    if quoting or data.count(separator.encode()) != (len(frame) + 1) * (len(shape.names) - 1):
        last = frame.iloc[:, -1]
        swallowed = quoting and data.count(b"\n") > len(frame) + shape.skipped
        if swallowed or (last.isna() | (last == "")).any():
            _name_faulty_line(data, separator, quoting, shape)
    return Sheet(frame, decimal_comma, shape.notes)


def _types(shape: Shape, missing: Collection[str], decimal: str) -> dict[str, Any]:
    """Categories are far the fastest and smallest, except where most values differ."""
    types: dict[str, Any] = {}
    grouping = "." if decimal == "," else ","
    for at, name in enumerate(shape.names):
        values = {row[at] for row in shape.sample if at < len(row)} - {"", *missing}
        if len(values) > 30 and all(NUMERAL.fullmatch(v) and grouping not in v for v in values):
            continue
        types[name] = object if len(values) > 0.9 * len(shape.sample) > 30 else "category"
    return types


def _name_faulty_line(data: bytes, separator: str, quoting: bool, shape: Shape) -> None:
    """Raise BadInput for the first row that is not a row of this table, if there is one."""
    reader = csv.reader(
        io.TextIOWrapper(io.BytesIO(data), "utf-8", newline=""),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )
    width, line = len(shape.names), 1
    needed = max(at + 1 for row in shape.sample for at, cell in enumerate(row[:width]) if cell)
    edges = {cell for row in shape.sample for cell in (row[0], row[-1]) if cell}
    stray = "a quote on line {} runs on into the rows below. Close it or remove it."
    try:
        for at, row in enumerate(reader):
            if at % 20_000 == 0:
                report("Checking the rows", 1)
            if reader.line_num > line:
                inner = [part.split(separator) for c in row for part in c.splitlines()[1:]]
                if any(len(p) >= width > 2 or (p[1:] and edges & {p[0], p[-1]}) for p in inner):
                    raise BadInput(stray.format(line))
            short = len(row) < needed and sum(bool(cell.strip()) for cell in row) > 1
            if at >= shape.skipped and (short or any(map(str.strip, row[width:]))):
                if reader.line_num > line:
                    raise BadInput(stray.format(line))
                raise BadInput(
                    f"line {line} has {len(row)} cells, where the header has {width}. Mend that"
                    f" line, and put quotes round any cell that holds {separator!r}."
                )
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(stray.format(line)) from None
