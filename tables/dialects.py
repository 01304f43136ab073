"""How text is cut into cells: its separator, and its way of quoting."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from errors import BadInput, Doubt, Reading
from tables.limits import MAX_BYTES
from tables.options import SEPARATORS

SAMPLE_ROWS, SHOWN_ROWS = 200, 4
_SET_OUT_WITH_SPACES = re.compile(rb'\d[ \t]{2,}\d|\A"[^"\n]*" "')
_IN_SINGLE_QUOTES = re.compile(rb"(?m)(?:^|[\t;|, ])'[^'\n]*'(?=[\t;|, \r]|$)")

Row = list[str]

csv.field_size_limit(MAX_BYTES)  # The module's own limit is less than one long email.


@dataclass(frozen=True)
class Dialect:
    separator: str
    quote: str | None = '"'
    escape: str | None = None
    strict: bool = True  # Otherwise text may follow a closing quote, but a row is one line.

    def rows(self, data: bytes) -> Iterator[tuple[int, Row]]:
        """Each row that is not empty: its first line, and its cells without their padding."""
        data = data.replace(b"\t", b" ") if self.separator == " " else data
        reader = csv.reader(
            io.TextIOWrapper(io.BytesIO(data), "utf-8", "replace", newline=""),
            delimiter=self.separator,
            quotechar=self.quote,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=self.strict,
        )
        line = 1
        try:
            for row in reader:
                if (breaks := reader.line_num - line) and self._runs_on(row, breaks):
                    raise csv.Error
                if any(cells := [*map(str.strip, row)]):
                    yield line, cells
                line = reader.line_num + 1
        except csv.Error:
            raise BadInput(f"a quote on line {line} is not closed. Close or remove it.") from None

    def _runs_on(self, row: Row, breaks: int) -> bool:
        """Tab-separated text often has no quoting, and then each line has a full row's tabs."""
        tabs = "".join(row).count("\t")
        return not self.strict or (self.separator == "\t" and tabs == breaks * (len(row) - 1))

    def fitted(self, data: bytes, count: int | None = None) -> "Dialect":
        """The standard's quoting if it reads so many rows; else R's; else the loosest."""
        if f"{self.quote}".encode() not in data:
            return self
        loose = replace(self, strict=False, quote=None if self.separator == "\t" else self.quote)
        escaped = [replace(self, escape="\\")] if f"\\{self.quote}".encode() in data else []
        for dialect in (self, *escaped, loose):
            with suppress(BadInput):
                deque(islice(dialect.rows(data), count), maxlen=0)
                return dialect
        return self

    def sample(self, data: bytes, count: int = SAMPLE_ROWS) -> dict[int, Row]:
        return dict(islice(self.fitted(data, count).rows(data), count))


def _agreement(head: bytes, dialect: Dialect) -> float:
    """The share of the first rows that it cuts into the same number of cells, two or more."""
    widths: list[int] = []
    with suppress(BadInput):
        for _, row in islice(dialect.fitted(head, SHOWN_ROWS * 8).rows(head), SAMPLE_ROWS):
            widths.append(len(row) - (dialect.separator == " " and not row[-1]))
    return max(Counter(w for w in widths if w > 1).values(), default=0) / max(len(widths), 2)


def find_dialect(data: bytes, separator: str | None) -> Dialect:
    """csv.Sniffer is misled by titles and messages, so each separator is tried on the rows.

    CleverCSV is slow to import, and guesses where two separators fit and this must ask.

    >>> find_dialect(b"Prices, 1993\\nname;price\\nAudi;29,1\\nBMW;30", None).separator
    ';'
    """
    head, start = data[:300_000], data[:4000]
    single = len(_IN_SINGLE_QUOTES.findall(start)) * 2 > start.count(b"\n")
    quotes = "'\"" if single and not re.search(rb'(?m)(^|[\t;|,])"', head) else '"'

    def with_quote(separator: str) -> Dialect:
        first, *other = (Dialect(separator, quote) for quote in quotes)
        return max(first, *other, key=partial(_agreement, head)) if other else first

    if separator:
        separator = SEPARATORS.get(separator.lower(), separator.replace("\\t", "\t"))
        if len(separator.encode()) != 1 or separator in "\"'\r\n":
            raise BadInput(f"--separator takes one character, or one of: {', '.join(SEPARATORS)}.")
        return with_quote(separator)
    dialects = {name: with_quote(each) for name, each in SEPARATORS.items()}
    scores = {name: _agreement(head, each) for name, each in dialects.items()}
    spaces, best = scores.pop("space"), max(scores.values())
    if spaces > max(2 * best, 0.5) or (spaces >= best and _SET_OUT_WITH_SPACES.search(head)):
        return dialects["space"]
    first, *rivals = tied = [name for name, score in scores.items() if score == best]
    if best and rivals and first != "tab":
        shown = {name: [*dialects[name].sample(head, SHOWN_ROWS).values()] for name in tied}
        raise Doubt(
            f"both {first}s and {rivals[0]}s could part its cells. Say which, with --separator.",
            "What parts the cells?",
            [Reading(name, {"separator": name}, rows) for name, rows in shown.items()],
        )
    return dialects[first]
