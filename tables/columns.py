"""Decide what a column holds: levels or numbers, and whether it is any use as a feature."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from notation.errors import quoted
from tables.limits import MAX_LEVELS
from tables.notation import read_numbers, without_unit

FEW_VALUES = 10

_IDENTIFIER_NAME = re.compile(
    r"(?i:(^|[\W_])(id|no|nr|number)|^(index|row|column 1|unnamed: 0))\.?$|[a-z](I[Dd]|No|Number)$"
)


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: NDArray[Any]  # Level numbers with -1 for missing, or floats with NaN.
    levels: Sequence[str] | None  # None for a numeric column.
    left_out: str = ""  # Why it is no feature unless it is asked for.
    fault: str = ""  # Why it cannot be used as it stands.
    note: str = ""
    in_percent: bool = False

    @property
    def known(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.values) if self.levels is None else self.values >= 0

    @property
    def kind(self) -> str:
        return "numeric" if self.levels is None else "categorical"

    @property
    def summary(self) -> str:
        kind = self.kind if self.levels is None else f"categorical, {len(self.levels):,} levels"
        return f"{kind}; {self.left_out}" if self.left_out else kind

    def level(self, text: str) -> int | None:
        """The level that is meant, whatever its letter case or, for a number, its spelling."""
        levels = list(self.levels or ())
        folded = [fold(level) for level in levels]
        for wanted, among in ((text, levels), (fold(text), folded)):
            if wanted in among:
                return among.index(wanted)
        numbers = read_numbers([text, *levels])
        return next((int(at) for at in np.flatnonzero(numbers[1:] == numbers[0])), None)


def fold(text: str) -> str:
    """The same for spellings that differ only in case, spacing, Unicode form or a full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold().removesuffix(".")


def _few_whole(numbers: NDArray[np.float64]) -> bool:
    few = len(pd.unique(numbers[:1000])) <= FEW_VALUES and len(pd.unique(numbers)) <= FEW_VALUES
    return few and bool((numbers % 1 == 0).all())


def _row_labels(name: str, values: NDArray[Any]) -> str:
    """Whether a column of numbers only labels its rows."""
    named = bool(_IDENTIFIER_NAME.search(name))
    counted = len(values) > (1 if named else FEW_VALUES) and values[1] - values[0] == 1
    if counted and (np.diff(values) == 1).all():
        return "row numbers"
    whole = named and len(values) > 1 and (values % 1 == 0).all()
    distinct = whole and len(pd.unique(values)) > 0.9 * len(values)
    return "an identifier" if distinct else ""


def _of_numbers(name: str, values: NDArray[np.float64], kind: str | None) -> Column:
    present = values[~absent] if (absent := np.isnan(values)).any() else values
    left_out = _row_labels(name, present) if len(present) else "empty"
    if kind == "numeric" or (kind is None and not _few_whole(present)):
        return Column(name, values, None, left_out)
    codes, distinct = pd.factorize(values, sort=True)
    return _of_levels(name, codes, [f"{number:.15g}" for number in distinct], left_out)


def _of_levels(
    name: str, codes: NDArray[Any], levels: Sequence[str], left_out: str, note: str = ""
) -> Column:
    fault = ""
    if len(levels) > MAX_LEVELS:
        left_out = left_out or "too many levels"
        fault = f"{quoted(name)} has {len(levels):,} levels, and the limit is {MAX_LEVELS:,}."
    small = codes.astype(np.min_scalar_type(-len(levels) - 1), copy=False)
    return Column(name, small, levels, left_out, fault, note)


def _of_texts(name: str, codes: NDArray[Any], texts: Sequence[str], match_case: bool) -> Column:
    uses = np.bincount(codes.astype(np.intp) + 1, minlength=len(texts) + 1)[1:]
    rows = int(uses.sum())
    unique = len(texts) == rows > 4 or len(texts) * 2 > rows > 40
    left_out = "an identifier" if unique else ""
    if len(texts) > MAX_LEVELS * 2:
        return _of_levels(name, codes, texts, left_out)
    # Where case is all that sets the values apart, as in AA, Aa and aa, it is meant.
    keys = [fold(text) for text in texts]
    if match_case or len(set(keys)) == 1:
        keys = list(texts)
    spelling: dict[str, str] = {}
    for at in np.argsort(-uses, kind="stable"):
        spelling.setdefault(keys[at], texts[at])
    levels = sorted(spelling.values())
    place = {level: at for at, level in enumerate(levels)}
    merged = [(text, spelling[key]) for text, key in zip(texts, keys, strict=True)]
    changes = [f"{quoted(a)} as {quoted(b)}" for a, b in merged if a != b]
    note = f"In {name}, spellings are merged: {', '.join(changes[:3])}. See --match-case."
    recoded = np.array([*(place[level] for _, level in merged), -1], dtype=np.int32)[codes]
    return _of_levels(name, recoded, levels, left_out, note if changes else "")


def interpret(
    cells: "pd.Series[Any]",
    missing: Collection[str],
    decimal_comma: bool,
    kind: str | None = None,
    match_case: bool = False,
) -> Column:
    """`kind` is "numeric" or "categorical" to insist, or None to go by what the cells hold."""
    name = str(cells.name)
    if cells.dtype.kind in "iuf" and not np.isinf(numbers := cells.to_numpy(float)).any():
        return _of_numbers(name, numbers, kind)
    if isinstance(array := cells.array, pd.Categorical):
        codes, distinct = array.codes, array.categories
    else:
        codes, distinct = pd.factorize(cells)
    written = [str(text).strip() for text in distinct.tolist()]
    absent = {text.casefold() for text in missing} | {""}
    kept = [at for at, text in enumerate(written) if text.casefold() not in absent]
    if numerals := [text for text in missing if text[-1:].isdigit()]:  # -999 is -999.0 too.
        is_code = np.isin(read_numbers(written, decimal_comma), read_numbers(numerals))
        kept = [at for at in kept if not is_code[at]]
    texts = [written[at] for at in kept]
    if len(kept) < len(written):
        renumbered = np.full(len(written) + 1, -1, dtype=np.int32)
        renumbered[kept] = np.arange(len(kept))
        codes = renumbered[codes]
    if kind != "categorical" and len(texts) > FEW_VALUES:
        texts = without_unit(texts)
    # A glance at a column of a million names saves parsing them all.
    glance = read_numbers(texts[:: len(texts) // 200 + 1], decimal_comma)
    if kind != "numeric" and np.isnan(glance).sum() * 2 > len(glance):
        return _of_texts(name, codes, texts, match_case)
    numbers = read_numbers(texts, decimal_comma)
    words = [text for text, number in zip(texts, numbers, strict=True) if np.isnan(number)]
    if not words:
        column = _of_numbers(name, np.append(numbers, np.nan)[codes], kind)
        return replace(column, in_percent=any(text.endswith("%") for text in texts[:100]))
    if kind == "categorical" or (kind is None and _few_whole(numbers[~np.isnan(numbers)])):
        return _of_texts(name, codes, texts, match_case)
    fault = (
        f"{quoted(name)} should hold numbers, but has {quoted(words[0])}. Mend that cell, add its"
        " text to --missing, or make the column --categorical."
    )
    return Column(name, np.append(numbers, np.nan)[codes], None, fault=fault)
