"""Questions about a column that the file does not settle, asked only if the column is used."""

import re
from collections.abc import Mapping, Sequence

from notation.errors import BadInput, Doubt, Reading, quoted
from tables.columns import TableColumn, fold
from tables.dialects import SHOWN_ROWS
from tables.limits import MAX_LEVELS
from tables.numerals import Notation
from tables.table import DataTable

_SHORT_CODE = re.compile(r"(?!(YES|NO|TRUE|MALE|OK|ON|OFF|PASS|FAIL|LOW|HIGH|POS|NEG)$)[A-Z]{2,4}")


def _reading(label: str, flag: str, entry: str | list[str], meanings: Mapping[str, str]) -> Reading:
    return Reading(
        label, {flag: entry}, [("the cell", "is read as"), *meanings.items()][:SHOWN_ROWS]
    )


def check(table: DataTable, column: TableColumn, categorical: Sequence[str] = ()) -> None:
    """Raises if the column cannot be used as it stands."""
    name, levels, options = column.name, column.levels or (), table.options
    if len(levels) > MAX_LEVELS:
        raise BadInput(f"{quoted(name)} has {len(levels):,} levels. The limit is {MAX_LEVELS:,}.")
    if words := column.strays[:5]:
        gaps, kept = dict.fromkeys(words, "no value"), dict.fromkeys(words, "a level")
        raise Doubt(
            f"{quoted(name)} should hold numbers, but has {quoted(words[0])}. Mend that cell, add"
            " its text to --missing, or make the column --categorical.",
            f"{name} holds numbers, and also {', '.join(map(quoted, words))}. What does that mean?",
            [
                _reading("No value", "missing", [*options.missing, *words], gaps),
                _reading(
                    "A level, and so is each number", "categorical", [*categorical, name], kept
                ),
            ],
        )
    if texts := column.either_way:
        point, comma = (
            {text: f"{Notation(mark, column.notation.unit).read(text):.12g}" for text in texts}
            for mark in ".,"
        )
        raise Doubt(
            f"In {quoted(name)}, {quoted(texts[0])} could be a decimal or thousands. Name the"
            " file's decimal mark, with --decimal . or --decimal ,",
            "Which is the decimal mark in this file?",
            [
                _reading("The point, as in 0.5", "decimal", ".", point),
                _reading("The comma, as in 0,5", "decimal", ",", comma),
            ],
        )
    like_regions = all(map(_SHORT_CODE.fullmatch, levels)) and 2 in map(len, levels)
    is_open = "NA" in options.marks and "na" not in map(fold, options.missing)
    if like_regions and is_open and "NA" in table.written(name):
        raise Doubt(
            f"In {quoted(name)}, NA could be a code like {levels[0]}, or mean no value. Say which,"
            " with --keep NA or --missing NA.",
            f"What does NA mean in {name}?",
            [
                _reading(f"A code, like {levels[0]}", "keep", [*options.keep, "NA"], {"NA": "NA"}),
                _reading("No value", "missing", [*options.missing, "NA"], {"NA": "no value"}),
            ],
        )
