"""How text is cut into cells: its separator, and its way of quoting."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from notation.errors import BadInput, Doubt, Reading
from tables.limits import MAX_BYTES
from tables.options import SEPARATORS

SAMPLE_ROWS, SHOWN_ROWS = 300, 4
_SET_OUT_WITH_SPACES = re.compile(rb'\d[ \t]{2,}\d|\A"[^"\n]*" "')

Row = list[str]

csv.field_size_limit(MAX_BYTES)  # The module's own limit is less than one long email.


@dataclass(frozen=True)
class Dialect:
    separator: str
    quote: str | None = '"'
    escape: str | None = None
    strict: bool = True  # Otherwise text may follow a closing quote, but a row is one line.

    def rows(self, data: bytes) -> Iterator[tuple[int, Row]]:
        """Each row's first line, and its cells without their padding."""
        text = io.BytesIO(data.replace(b"\t", b" ") if self.separator == " " else data)
        reader = csv.reader(
            io.TextIOWrapper(text, "utf-8", "replace", newline=""),
            delimiter=self.separator,
            quotechar=self.quote,
            quoting=csv.QUOTE_MINIMAL if self.quote else csv.QUOTE_NONE,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=self.strict,
        )
        line = 1
        with suppress(csv.Error):
            for row in reader:
                if (breaks := reader.line_num - line) and self._runs_on(row, breaks):
                    break
                yield line, [*map(str.strip, row)]
                line = reader.line_num + 1
            else:
                return
        raise BadInput(
            f"a quote on line {line} is not closed with its cell. Close it or remove it."
        )

    def _runs_on(self, row: Row, breaks: int) -> bool:
        """Tab-separated text often has no quoting, and then each line has a full row's tabs."""
        tabs = sum(cell.count("\t") for cell in row)
        return not self.strict or (self.separator == "\t" and tabs == breaks * (len(row) - 1))

    def sample(self, data: bytes, count: int = SAMPLE_ROWS) -> list[Row]:
        return [row for _, row in islice(self.rows(data), count)]

    def fitted(self, data: bytes, count: int | None = None) -> "Dialect":
        """The standard's quoting if it reads so many rows; else R's; else the loosest."""
        if not self.quote or self.quote.encode() not in data:
            return self
        loose = replace(self, strict=False, quote=None if self.separator == "\t" else self.quote)
        escaped = [replace(self, escape="\\")] if f"\\{self.quote}".encode() in data else []
        for dialect in (self, *escaped, loose):
            with suppress(BadInput):
                deque(islice(dialect.rows(data), count), maxlen=0)
                return dialect
        return self


def _quote(head: bytes) -> str:
    """Single quotes count only where they enclose cells and double quotes do not."""
    if b"'" in head and not re.search(rb'(?m)(^|[\t;|,])"', head):
        with suppress(csv.Error):
            text = head[:4000].decode(errors="ignore")
            sniffed = csv.Sniffer().sniff(text, "".join(SEPARATORS.values()))
            cells = re.findall(r"(?m)(?:^|[\t;|, ])'[^'\n]*'(?=[\t;|, \r]|$)", text)
            if len(cells) * 2 >= text.count("\n"):
                return sniffed.quotechar or '"'
    return '"'


def _agreement(head: bytes, dialect: Dialect) -> int:
    """How many of the first lines it cuts into rows with the same number of cells."""
    if dialect.separator.encode() not in head:
        return 0
    widths: Counter[int] = Counter()
    with suppress(BadInput):
        for line, row in dialect.fitted(head, SAMPLE_ROWS // 10).rows(head):
            if line > SAMPLE_ROWS:
                break
            width = len(row) - (dialect.separator == " " and row[-1:] == [""])
            if width > 1:
                widths[width] += 1 + min("".join(row).count("\n"), SAMPLE_ROWS - line)
    return max(widths.values(), default=0)


def find_dialect(data: bytes, separator: str | None) -> Dialect:
    """The sniffer's separator is misled by titles and messages, so each is tried on the rows.

    >>> find_dialect(b"Prices, 1993\\nname;price\\nAudi;29,1\\nBMW;30", None).separator
    ';'
    """
    head = data[:1_000_000]
    quote = _quote(head)
    if separator:
        separator = SEPARATORS.get(separator.lower(), separator.replace("\\t", "\t"))
        if len(separator.encode()) != 1 or separator in "\"'\r\n":
            raise BadInput(f"--separator takes one character, or one of: {', '.join(SEPARATORS)}.")
        return Dialect(separator, quote)
    dialects = {name: Dialect(each, quote) for name, each in SEPARATORS.items()}
    scores = {name: _agreement(head, each) for name, each in dialects.items()}
    spaces, best = scores.pop("space"), max(scores.values())
    if spaces > 2 * best + 1 or (spaces >= best and _SET_OUT_WITH_SPACES.search(head)):
        return dialects["space"]
    tied = [name for name, score in scores.items() if score == best]
    if best and tied[1:] and tied[0] != "tab":
        raise Doubt(
            f"both {tied[0]}s and {tied[1]}s could part its cells. Say which, as with"
            f" --separator {tied[0]}.",
            "What parts the cells?",
            [Reading(n, {"separator": n}, dialects[n].sample(head, SHOWN_ROWS)) for n in tied],
        )
    return dialects[tied[0]]
