"""Which column is the class, and which holds counts. Where that is a guess, ask."""

import math
import re
from collections.abc import Collection, Sequence

import numpy as np

from notation.errors import BadInput, Doubt, Reading, quoted
from notation.writing import counted
from tables.columns import EMPTY, ROW_NUMBERS, TableColumn, fold
from tables.dialects import SHOWN_ROWS
from tables.doubts import check
from tables.table import DataTable

LIKELY_CLASSES, MAX_CLASSES = 20, 100
MAX_FACTORS = 25  # No frequency table crosses more columns than this.
MAX_CASES = 999_999_999
NO_WEIGHTS = "none"
COUNT_NAMES = {"freq", "frequency", "count", "counts", "n"}
_TARGET_NAME = re.compile(
    r"(?i)class(es)?|label|target|outcome|y|survived|species|diagnosis|churn|result|"
    r"play.?(tennis|golf)?|passed|admit(ted)?"
)


def dropped_rows(count: int, column: str) -> str:
    one, many = "Dropped {n} row with no {column}.", "Dropped {n} rows with no {column}."
    return counted(count, one, many, column=column)


def first_rows(table: DataTable, names: Sequence[str]) -> list[list[str]]:
    """The first rows of these columns, as they are written."""
    places = [table.text.names.index(name) for name in names]
    return [[row[at] for at in places] for row in table.text.sample if len(row) > max(places)]


def which_column(columns: Sequence[TableColumn], problem: str, question: str) -> Doubt:
    readings = [
        Reading(c.name, {"target": c.name}, [["its values"], [_some(c.levels or ["numbers"], 4)]])
        for c in columns[:8]
    ]
    listed = _some([quoted(column.name) for column in columns], 8)
    return Doubt(f"{problem} Name it with --target. It could be: {listed}.", question, readings)


def _some(texts: Sequence[str], count: int) -> str:
    return ", ".join(texts[:count]) + ", ..." * (len(texts) > count)


def _is_likely(column: TableColumn, most: int) -> bool:
    has_classes = 1 < len(column.levels or ()) <= most and not column.left_out
    return has_classes and bool(column.known.mean() > 0.75)


def _is_idle(column: TableColumn) -> bool:
    """A constant, as Moodle ends its exports with, or a few stray remarks."""
    return len(column.levels or ()) == 1 or bool(column.known.mean() <= 0.25)


def _is_measured(column: TableColumn) -> bool:
    known = column.values[:2000][column.known[:2000]]
    return bool((known % 1).any()) or len(np.unique(known)) > min(len(known) / 2, MAX_CLASSES)


def _could_lead(columns: Sequence[TableColumn], has_header: bool) -> bool:
    """UCI's tables have the class at either end, and a party may stand before a run of votes."""
    first, *rest = (column.levels for column in columns)
    is_run = len(rest) > 5 and rest.count(rest[0]) == len(rest)
    return first != rest[0] and (is_run if has_header else len(rest) > 3)


def find_target(table: DataTable, columns: Sequence[TableColumn]) -> str:
    """The last column, unless it is unlikely or another has a better claim."""
    last = next((c for c in reversed(columns) if not _is_idle(c)), columns[-1])
    others = [c for c in columns if c is not last and _is_likely(c, LIKELY_CLASSES)]
    if len(columns) == 2 and _is_idle(columns[-1]):
        return columns[-1].name
    if not others or _TARGET_NAME.fullmatch(last.name):
        return last.name
    rivals = [column for column in others if _TARGET_NAME.fullmatch(column.name)]
    if _is_likely(last, MAX_CLASSES):
        if others[0] is columns[0] and _could_lead(columns, has_header=bool(table.text.header)):
            rivals.append(columns[0])
        if not rivals:
            return last.name
        rivals.append(last)
    elif len(others) == 1 and (last.left_out or _is_measured(last)):
        return others[0].name
    offered = list(dict.fromkeys([*rivals, *reversed(others), last]))
    problem = "More than one column could be the one to predict."
    raise which_column(offered, problem, "Which column do you want to predict?")


def check_classes(target: TableColumn, counts: TableColumn | None) -> None:
    name, classes = quoted(target.name), target.levels or ()
    if counts and (counts.name == target.name or counts.values[target.known].sum() < 2):
        raise BadInput(
            f"With {quoted(counts.name)} as the counts, {name} has nothing to learn from."
        )
    if 2 <= len(classes) <= MAX_CLASSES:
        return
    fault = f"The target {name} has {len(classes):,} classes."
    if len(classes) == 1:
        fault = f"The target {name} has only one class, {quoted(classes[0])}."
    repair = f"Choose one with 2 to {MAX_CLASSES} classes, with --target."
    if len(classes) < 2 and (dropped := int((~target.known).sum())):
        fault += f" {dropped_rows(dropped, target.name)}"
        repair += " If a text such as NA is a class, give --keep NA."
    raise BadInput(f"{fault} {repair}")


def _as_counts(table: DataTable, name: str) -> TableColumn | None:
    column = table.column(name, "numeric")
    if column.either_way:
        check(table, column)
    counts = column.values
    whole = (counts >= 0).all() and not (counts % 1).any()
    return column if whole and counts.sum() <= MAX_CASES else None


def named_counts(table: DataTable, name: str) -> TableColumn | None:
    if name in ("", NO_WEIGHTS):
        return None
    if not (counts := _as_counts(table, table.named(name))):
        raise BadInput(
            f"weights: {quoted(name)} must have a whole number from 0 up in every row, and at most"
            f" {MAX_CASES:,} in all."
        )
    return counts


def _lists_combinations(columns: Sequence[TableColumn], rows: int) -> bool:
    """Whether each row is a different mix of levels, and most mixes are there."""
    mixes = math.prod(len(column.levels or ()) for column in columns)
    if len(columns) < 2 or not rows <= mixes <= rows * 2:
        return False
    return len(np.unique([column.values for column in columns], axis=1).T) == rows


def find_counts(
    table: DataTable, columns: Sequence[TableColumn], taken: Collection[str | None]
) -> TableColumn | None:
    """The counts of a frequency table, among the columns not `taken` for another role."""
    used = [column for column in columns if column.left_out not in (ROW_NUMBERS, EMPTY)]
    if sum(column.levels is None for column in used) > 2 or len(used) > MAX_FACTORS:
        return None
    for column in reversed(used):
        named = fold(column.name) in COUNT_NAMES
        large = column.coded and any(len(level) > 1 for level in column.levels or ())
        if column.name in taken or not (named or large or column.levels is None):
            continue
        rest = [other for other in used if other is not column]
        listed = _lists_combinations(rest, table.rows)
        likely = listed or (named and sum(other.levels is None for other in rest) <= 1)
        if likely and (counts := _as_counts(table, column.name)) and counts.values.max() > 1:
            if named and listed:
                return counts
            raise _counts_or_feature(table, column.name, [other.name for other in rest[-3:]])
    return None


def _counts_or_feature(table: DataTable, name: str, rest: Sequence[str]) -> Doubt:
    rows = first_rows(table, [*rest, name])[: SHOWN_ROWS - 1]
    counted = [[*rest, "cases"], *rows]
    single = [[*rest, name, "cases"], *([*row, "1"] for row in rows)]
    return Doubt(
        f"{quoted(name)} could be the number of cases that each row stands for. Say so with"
        f" --weights {quoted(name)}, or give --weights {NO_WEIGHTS}.",
        f"Does {name} say how many cases each row stands for?",
        [
            Reading("Yes, it holds counts", {"weights": name}, counted),
            Reading("No, each row is one case", {"weights": NO_WEIGHTS}, single),
        ],
    )
