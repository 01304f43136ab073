"""A table as it is written: its column names, and rows of text. This loads no pandas."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from notation.errors import BadInput, Doubt, quoted
from tables.dialects import SAMPLE_ROWS, Dialect, Row, find_dialect
from tables.files import read_file
from tables.headers import Layout, column_names, filled, find_header
from tables.limits import MAX_COLUMNS, MAX_ROWS, within
from tables.options import FileOptions

TOTALS = {"total", "totals", "total:", "grand total", "overall average"}


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Puts the file's name before whatever is wrong with it."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot read {quoted(name)}: {error.strerror}. Check the path.") from None
    except Doubt as doubt:
        message = f"Cannot read {quoted(Path(name).name)} yet: {doubt}"
        raise Doubt(message, doubt.question, doubt.readings) from None
    except (ValueError, RuntimeError) as error:
        raise BadInput(f"Cannot read {quoted(Path(name).name)}: {error}") from None


def read_cells(name: str, options: FileOptions) -> tuple[list[str], list[Row]]:
    """The column names, and each row's cells. Only their padding is taken off."""
    with reading(name):
        table = TextTable(name, options)
        return table.names, list(table.rows())


class TextTable:
    def __init__(self, name: str, options: FileOptions) -> None:
        self.source = source = read_file(name, options.encoding)
        self.lines = source.data.count(b"\n", 0, -1) + 1
        within(self.lines - 1, MAX_ROWS, "rows")
        if source.kind == "workbook":
            self._dialect = Dialect(",")
        elif source.kind == "arff":
            separator = options.separator or ("," if b"," in source.data else None)
            separator = find_dialect(source.data.lstrip(), separator).separator
            quote = '"' if source.data.count(b'"') > source.data.count(b"'") else "'"
            self._dialect = Dialect(separator, quote, "\\")
        else:
            self._dialect = find_dialect(source.data, options.separator)
        self.dialect = self._dialect.fitted(source.data, SAMPLE_ROWS)
        blank = len(source.data[:100_000]) - len(source.data[:100_000].lstrip(b"\r\n"))
        rows = self.dialect.sample(source.data, blank + SAMPLE_ROWS)
        within(max(map(len, rows), default=0), MAX_COLUMNS, "columns")
        self.header, self.skipped = (
            Layout(list(source.declared), 0)
            if source.declared
            else find_header(rows, options.header, options.marks)
        )
        self.sample = [row for row in rows[self.skipped :] if any(row)]
        if not self.sample:
            raise BadInput("it has a header but no rows.")
        self.names = self._names()
        self.notes = [*source.notes]
        if not self.header:
            self.notes.append("There is no header, so the columns are numbered.")
        if above := sum(map(any, rows[: self.skipped])) - bool(self.header and self.skipped):
            self.notes.append(f"Lines of titles or units skipped: {above:,}.")

    def _names(self) -> list[str]:
        width = Counter(map(len, self.sample)).most_common(1)[0][0]
        extra = [row[-1] for row in self.sample if len(row) == width]
        if self.header and len(self.header) == width - 1 and any(extra):
            labels = [row[0] for row in self.sample]
            if len(set(labels)) == len(labels):  # R gives its row names no heading.
                return column_names(["", *self.header], width)
        return column_names(self.header, 0 if self.header else width)

    def rows(self) -> Iterator[Row]:
        """Every row of data, at full width. A faulty row is refused with its line."""
        width, data = len(self.names), self.source.data
        needed = max(at + 1 for row in self.sample for at, cell in enumerate(row[:width]) if cell)
        firsts = Counter(row[0] for row in self.sample if row != self.header and filled(row) > 1)
        echo = self.header if self.header and self.header[0] not in firsts else None
        held: list[tuple[int, Row]] = []  # Notes or totals, unless more of the table follows.
        gap = False
        for line, row in islice(self._dialect.fitted(data).rows(data), self.skipped, None):
            if not (cells := filled(row)) or row == echo:
                gap = True
                continue
            first = row[0] or next(filter(None, row))
            is_note = cells == 1 and (gap or len(row) < needed or " " in first)
            is_total = first.lower() in TOTALS and firsts[first] < 2
            if is_total or (first not in firsts and (is_note or (gap and len(row) < needed))):
                held.append((line, row))
                continue
            for waiting in held:
                yield self._whole(*waiting, needed)
            yield row if len(row) == width else self._whole(line, row, needed)
            held, gap = [], False
        note = f"Lines of notes or totals skipped below the table: {len(held):,}."
        if held and note not in self.notes:
            self.notes.append(note)

    def _whole(self, line: int, row: Row, needed: int) -> Row:
        width = len(self.names)
        if len(row) < needed or any(row[width:]):
            raise BadInput(
                f"line {line} has {len(row)} cells, where the header has {width}. Mend that"
                f" line, and put quotes round any cell that holds {self.dialect.separator!r}."
            )
        return row[:width] + [""] * (width - len(row))
