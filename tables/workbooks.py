"""A workbook's sheet as CSV, so that one reader finds titles, headers and notes."""

import csv
import io
import re
import zipfile
from itertools import product
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from notation.errors import BadInput, find
from tables.limits import MAX_BYTES, MAX_SHEET_CELLS, within
from work.reporting import report

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})\d+"[^>]*+(?<!/)>')
_ROW_NUMBER = re.compile(rb' r="[A-Z]*(\d+)"')


def _check_size(data: bytes) -> None:
    """The reader fills the whole rectangle up to the last cell, so look before it does."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        within(sum(part.file_size for part in archive.infolist()), MAX_BYTES, "bytes unpacked")
        for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
            xml = archive.read(name)
            last = _ROW_NUMBER.match(
                xml, xml.rfind(b' r="', 0, max(map(xml.rfind, (b"v>", b"is>"))))
            )
            rows = int(last[1]) if last else 1
            used = set(_FILLED_CELL.findall(xml))
            letters = max(used, key=lambda each: (len(each), each), default=b"A")
            columns = sum((code - 64) * 26**at for at, code in enumerate(reversed(letters)))
            if rows * columns > MAX_SHEET_CELLS:
                raise BadInput(
                    f"a sheet reaches to {letters.decode()}{rows}, and the limit is"
                    f" {MAX_SHEET_CELLS:,} cells. Delete any stray cells there, or save it as CSV."
                )


def _rows(sheet: CalamineSheet, merged: bool) -> list[list[Any]]:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if merged else ():
        # One merged across a row that holds nothing else is a title, and stays one cell.
        if top >= len(rows) or (
            right > left and not any(rows[top][:left] + rows[top][right + 1 :])
        ):
            continue
        down, across = (
            range(top, min(bottom + 1, len(rows))),
            range(len(rows[top]))[left : right + 1],
        )
        for y, x in product(down, across):
            rows[y][x] = rows[top][left]
    return rows


def read_sheet(data: bytes, wanted: str) -> tuple[bytes, list[str]]:
    """The sheet that is wanted, or else the first visible one with a table; and notes."""
    report("Opening the workbook", 0)
    merged = b"opendocument" not in data[:100]  # The reader cannot give an ODS file's merges.
    try:
        if data.startswith(b"PK"):
            _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for name in [find("sheet", wanted, book.sheet_names)] if wanted else shown:
            sheet = book.get_sheet_by_name(name, load_merged_cells=merged)
            if sheet.height > 2 and sheet.width > 1:
                break
    except (CalamineError, zipfile.BadZipFile):
        raise BadInput("it is not a readable workbook. Save it as xlsx or CSV.") from None
    text = io.StringIO()
    writer = csv.writer(text)
    for at, row in enumerate(rows := _rows(sheet, merged)):
        if at % 5000 == 0:
            report(f"Reading the sheet {sheet.name}", at / len(rows))
        # A workbook keeps 4 as 4.0, which would spoil a heading or a level.
        writer.writerow([int(c) if type(c) is float and c.is_integer() else c for c in row])
    note = f"Read the sheet {sheet.name}. For another, add #NAME to the file's name."
    return text.getvalue().encode(), [note] if len(shown) > 1 and not wanted else []
