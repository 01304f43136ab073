"""Questions about a column that the file does not settle, asked only if the column is used."""

import re
from collections.abc import Sequence

from notation.errors import BadInput, Doubt, Reading, quoted
from tables.columns import TableColumn, fold
from tables.dialects import SHOWN_ROWS
from tables.limits import MAX_LEVELS
from tables.numerals import Notation
from tables.table import DataTable

_SHORT_CODE = re.compile(r"(?!(YES|NO|TRUE|MALE|OK|ON|OFF|PASS|FAIL|LOW|HIGH|POS|NEG)$)[A-Z]{2,4}")


def _read_as(name: str, texts: Sequence[str], meanings: Sequence[str]) -> Sequence[Sequence[str]]:
    return [(name, "is read as"), *zip(texts, meanings, strict=False)][:SHOWN_ROWS]


def _stray_words(table: DataTable, column: TableColumn, categorical: Sequence[str]) -> Doubt:
    name, words = column.name, column.strays[:5]
    return Doubt(
        f"{quoted(name)} should hold numbers, but has {quoted(words[0])}. Mend that cell, add its"
        " text to --missing, or make the column --categorical.",
        f"{name} holds numbers, and also {', '.join(map(quoted, words))}. What does that mean?",
        [
            Reading(
                "No value",
                {"missing": [*table.options.missing, *words]},
                _read_as(name, words, ["no value"] * SHOWN_ROWS),
            ),
            Reading(
                "A level, and so is each number",
                {"categorical": [*categorical, name]},
                _read_as(name, words, ["a level"] * SHOWN_ROWS),
            ),
        ],
    )


def _decimal_mark(column: TableColumn) -> Doubt:
    def reading(mark: str, label: str) -> Reading:
        numbers = Notation(mark, column.notation.unit).read(column.either_way)
        rows = _read_as(column.name, column.either_way, [f"{n:.12g}" for n in numbers])
        return Reading(label, {"decimal": mark}, rows)

    return Doubt(
        f"In {quoted(column.name)}, {quoted(column.either_way[0])} could be a decimal or thousands."
        " Name the file's decimal mark, with --decimal . or --decimal ,",
        "Which is the decimal mark in this file?",
        [reading(".", "The point, as in 0.5"), reading(",", "The comma, as in 0,5")],
    )


def _na_among_codes(table: DataTable, column: TableColumn) -> bool:
    """As with EU, APAC and NA."""
    options, levels = table.options, column.levels or ()
    if not levels or "NA" not in options.marks or "na" in map(fold, options.missing):
        return False
    is_coded = all(map(_SHORT_CODE.fullmatch, levels)) and any(len(each) == 2 for each in levels)
    return is_coded and "NA" in table.written(column.name)


def _na_as_level(table: DataTable, column: TableColumn) -> Doubt:
    name, options, other = column.name, table.options, (column.levels or ())[0]
    return Doubt(
        f"In {quoted(name)}, NA could be a code like {other}, or mean no value. Say which, with"
        " --keep NA or --missing NA.",
        f"What does NA mean in {name}?",
        [
            Reading(label, {flag: [*given, "NA"]}, _read_as(name, [other, "NA"], [other, meaning]))
            for label, flag, given, meaning in (
                (f"A code, like {other}", "keep", options.keep, "NA"),
                ("No value", "missing", options.missing, "no value"),
            )
        ],
    )


def check(table: DataTable, column: TableColumn, categorical: Sequence[str] = ()) -> None:
    """Raises if the column cannot be used as it stands."""
    if (count := len(column.levels or ())) > MAX_LEVELS:
        raise BadInput(
            f"{quoted(column.name)} has {count:,} levels, and the limit is {MAX_LEVELS:,}."
        )
    if column.strays:
        raise _stray_words(table, column, categorical)
    if column.either_way:
        raise _decimal_mark(column)
    if _na_among_codes(table, column):
        raise _na_as_level(table, column)
