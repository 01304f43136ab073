"""Decide what a column holds: levels or numbers, and whether it is any use as a feature."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from notation.errors import quoted
from tables.limits import MAX_LEVELS
from tables.numerals import Notation, Numbers, as_share, is_numeral, settled_mark, shared_unit
from tables.options import ColumnKind

FEW_VALUES = 10
FEWEST_LABELS = 5
GLANCE = 200  # So many texts show what a column of a million holds.
_IDENTIFIER_NAME = re.compile(
    r"(?i:(^|[\W_])(id|no|nr|number)|^(index|row|rownames|unnamed: 0))\.?$|[a-z](I[Dd]|No|Number)$"
)


@dataclass(frozen=True, eq=False)
class TableColumn:
    name: str
    values: NDArray[Any]  # Level numbers with -1 for missing, or floats with NaN.
    levels: Sequence[str] | None  # None for a numeric column.
    left_out: str = ""  # Why it is no feature unless it is asked for.
    note: str = ""
    notation: Notation = field(default_factory=Notation)
    coded: bool = False  # Whether it was our choice to read its numbers as levels.
    strays: Sequence[str] = ()  # Words among its numbers.
    either_way: Sequence[str] = ()  # Numbers such as 1.200, where nothing settles the mark.

    @property
    def known(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.values) if self.levels is None else self.values >= 0

    @property
    def kind(self) -> ColumnKind:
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
        numbers = self.notation.read([text, *levels])
        return next((int(at) for at in np.flatnonzero(numbers[1:] == numbers[0])), None)


@dataclass(frozen=True)
class Cells:
    """A column's different texts, and for each row which it has, or -1 for no value."""

    name: str
    codes: NDArray[Any]
    texts: Sequence[str]
    uses: NDArray[np.intp]


def fold(text: str) -> str:
    """The same for spellings that differ only in case, spacing, Unicode form or a full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold().removesuffix(".")


def _are_codes(numbers: Numbers, uses: NDArray[np.intp]) -> bool:
    """Whole, few and repeated. In a long column, a rare code may well occur once."""
    distinct, which = np.unique(numbers, return_inverse=True)
    if len(distinct) > FEW_VALUES or (distinct % 1).any():
        return False
    once = (np.bincount(which, uses) == 1).sum()
    return bool(once * 20 <= uses.sum()) or set(distinct) == {0, 1}


def of_numbers(name: str, values: Numbers, unheaded: bool) -> TableColumn:
    present = values[~absent] if (absent := np.isnan(values)).any() else values
    left_out = ""
    if len(present) >= FEWEST_LABELS and present[0] in (0, 1) and (np.diff(present) == 1).all():
        left_out = "row numbers"
    elif (unheaded or _IDENTIFIER_NAME.search(name)) and not (present % 1).any():
        left_out = "an identifier" if len(pd.unique(present)) * 2 > len(present) else ""
    return TableColumn(name, values, None, left_out)


def _of_levels(cells: Cells, keys: Sequence[Any]) -> TableColumn:
    """Texts with the same key are one level, under their commonest spelling."""
    spelling: dict[Any, str] = {}
    for at in sorted(range(len(keys)), key=lambda at: (-cells.uses[at], cells.texts[at])):
        spelling.setdefault(keys[at], cells.texts[at])
    order = sorted(spelling, key=lambda key: spelling[key] if isinstance(key, str) else key)
    place = {key: at for at, key in enumerate(order)}
    recoded = np.array([*map(place.get, keys), -1], dtype=np.min_scalar_type(-len(order) - 1))
    merged = ((text, spelling[key]) for text, key in zip(cells.texts, keys, strict=True))
    changes = sorted(f"{quoted(a)} as {quoted(b)}" for a, b in merged if a != b)
    note = f"In {cells.name}, spellings are merged: {', '.join(changes[:3])}. See --match-case."
    levels = [spelling[key] for key in order]
    return TableColumn(cells.name, recoded[cells.codes], levels, note=note if changes else "")


def _of_texts(cells: Cells, match_case: bool) -> TableColumn:
    count, once = len(cells.texts), (cells.uses == 1).sum()
    if count > MAX_LEVELS * 2:
        column = TableColumn(cells.name, cells.codes, cells.texts)
    else:
        keys = [fold(text) for text in cells.texts]
        # Where case is all that sets the values apart, as in AA, Aa and aa, it is meant.
        column = _of_levels(cells, cells.texts if match_case or len(set(keys)) == 1 else keys)
    if count >= FEWEST_LABELS and once * 2 > count and count * 4 > cells.uses.sum():
        return replace(column, left_out="an identifier")
    return replace(column, left_out="too many levels" if count > MAX_LEVELS else "")


def _of_codes(cells: Cells, numbers: Numbers) -> TableColumn:
    """Levels in order of size. 1.0 is 1, but 3.10 is not 3.1, nor 01 the same as 1."""
    whole = not (numbers % 1).any()
    texts = [unicodedata.normalize("NFKC", text) for text in cells.texts]
    texts = [re.sub(r"[.,]0{1,2}$", "", text) if whole else text for text in texts]
    return _of_levels(replace(cells, texts=texts), [*zip(numbers.tolist(), texts, strict=True)])


def _notation(texts: Sequence[str], usual: str | None, separator: str) -> Notation | None:
    """None if, say, 1.200 could be either. `usual` is the mark of the rest of the file."""
    glance = texts[:: len(texts) // GLANCE + 1]
    unit = shared_unit(glance)
    marked = [text for text in texts if "." in text or "," in text]
    mark = settled_mark(marked[:: len(marked) // GLANCE + 1], unit) or settled_mark(marked, unit)
    if mark or usual or not np.isfinite(Notation(".", unit).read(marked)).any():
        return Notation(mark or usual or ".", unit)
    # With 850 beside them, 1,200 and 1.200 look like thousands; without, like decimals.
    bare = Notation(".", unit).read(sorted(set(texts) - set(marked)))
    like_thousands, commas = bool((abs(bare) >= 100).any()), any("," in text for text in marked)
    return Notation(".", unit) if separator != ";" and like_thousands == commas else None


def _shares(texts: Sequence[str], numbers: Numbers) -> Numbers:
    """Percentages as shares, with any cell that lacks its sign put on the scale of the rest."""
    signed = np.array([text.endswith("%") for text in texts]) & ~np.isnan(numbers)
    shares = numbers / 100
    largest = np.abs(shares[signed]).max(initial=0, keepdims=True)
    shares[~signed] = [as_share(number, largest) for number in numbers[~signed]]
    return shares


def interpret(
    cells: Cells,
    kind: ColumnKind | None,
    match_case: bool,
    *,
    mark: str | None,
    separator: str,
    unheaded: bool,
) -> TableColumn:
    """`kind` insists on a reading. `unheaded` is for a first column with an empty heading."""
    texts, glance = cells.texts, cells.texts[:: len(cells.texts) // GLANCE + 1]
    if not texts:
        return TableColumn(cells.name, cells.codes, [], "empty")
    if unheaded and not kind and len(texts) == len(cells.codes) and not is_numeral(texts[0]):
        return replace(_of_texts(cells, match_case), left_out="row names")
    if kind != "numeric" and sum(map(is_numeral, glance)) * 2 < len(glance):
        return _of_texts(cells, match_case)
    settled = _notation(texts, mark, separator)
    notation = settled or Notation(".", shared_unit(glance))
    numbers = notation.read(texts)
    is_number = ~np.isnan(numbers)
    strays = [texts[at] for at in np.flatnonzero(~is_number).tolist()]
    coded = kind is None and _are_codes(numbers[is_number], cells.uses[is_number])
    if not strays and (coded or kind == "categorical"):
        return replace(_of_codes(cells, numbers), notation=notation, coded=coded)
    worded = len(strays) > is_number.sum() or len(strays) > max(3, len(texts) / 10)
    if kind != "numeric" and (kind or coded or worded):
        return _of_texts(cells, match_case)
    if notation.unit == "%":
        numbers = _shares(texts, numbers)
    column = of_numbers(cells.name, np.append(numbers, np.nan)[cells.codes], unheaded)
    either_way = [] if settled else [text for text in texts if "." in text or "," in text][:3]
    return replace(column, notation=notation, strays=strays, either_way=either_way)
