"""Any file that holds a table, as UTF-8 text with separators."""

import csv
import io
import stat
import zipfile
from pathlib import Path

from notation.errors import BadInput, find
from tables.limits import MAX_BYTES, within
from work.reporting import report

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def read_file(source: str | Path) -> tuple[bytes, list[str]]:
    """The text, and notes on how it was got. 'book.xlsx#Marks' names a sheet."""
    name, _, sheet = str(source).partition(".xlsx#")
    path = Path(name + (".xlsx" if sheet else "")).expanduser()
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise BadInput("it is not an ordinary file. Give a CSV, TSV or xlsx file.")
    within(status.st_size, MAX_BYTES, "bytes")
    return (
        _from_workbook(path, sheet) if zipfile.is_zipfile(path) else _from_text(path.read_bytes())
    )


def _from_text(data: bytes) -> tuple[bytes, list[str]]:
    if data.isascii() and b"\0" not in data:  # UTF-8 already, and by far the commonest.
        return data, []
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=ENCODINGS)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise BadInput("it is not text. Save it as CSV or xlsx.")
    note = f"Read as {encoding}. If letters look wrong, save the file as UTF-8."
    return text.encode(), [] if encoding.lower().startswith("utf") else [note]


def _from_workbook(path: Path, wanted: str) -> tuple[bytes, list[str]]:
    """A sheet as CSV, so that one reader finds titles, headers and notation."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with zipfile.ZipFile(path) as archive:
            within(sum(part.file_size for part in archive.infolist()), MAX_BYTES, "bytes unpacked")
        report("Opening the workbook", 0)
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        for name in [find("sheet", wanted, book.sheet_names)] if wanted else book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.height > 2 and sheet.width > 1:
                break
    except (CalamineError, zipfile.BadZipFile):
        raise BadInput("it is not a readable workbook. Save it as xlsx or CSV.") from None
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for at, row in enumerate(sheet.iter_rows() if sheet.height else ()):
        if at % 5000 == 0:
            report(f"Reading the sheet {sheet.name}", at / sheet.height)
        # A workbook keeps 4 as 4.0, which would spoil a heading or a level.
        writer.writerow([int(c) if type(c) is float and c.is_integer() else c for c in row])
    note = f"Read the sheet {sheet.name}. For another, add #NAME to the file's name."
    return text.getvalue().encode(), [note] if len(book.sheet_names) > 1 and not wanted else []
