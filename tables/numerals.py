"""Numbers as spreadsheets write them: decimal commas, grouped thousands, units and percent."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

_PARTS = re.compile(
    r"([-+]?)([A-Z]{0,2}[^\w\s.,+-]|Rs\.?|[A-Z]{3}(?= ))? ?([-+]?)"
    r"([.,]?\d(?:[\d.,]|[ '’](?=\d{3}))*(?:[eE][-+]?\d+)?) ?([^\d\s.,:/+-][^\d\s]{0,7}[23]?)?"
)
_DIGITS = {
    decimal: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{2,3}})*[{group}]\d{{3}})(?:[{decimal}]\d*)?"
        r"(?:[eE][-+]?\d+)?"
    )
    for decimal, group in (".,", ",.")
}
_PLAIN = re.compile(r"[-+\d.eE]*")


def _split(text: str) -> tuple[str, str, str]:
    """The sign, the digits and the unit. The digits are empty if it is no number."""
    parts = _PARTS.fullmatch(unicodedata.normalize("NFKC", text).replace("−", "-"))
    if not parts:
        return "", "", ""
    early, before, late, digits, after = parts.groups("")
    if len(before) == 1 and unicodedata.category(before) != "Sc":  # As in <65 and #12.
        return "", "", ""
    return early or late, re.sub("[ '’]", "", digits), before + after


def is_numeral(text: str) -> bool:
    return bool(_split(text)[1])


@dataclass(frozen=True)
class Notation:
    decimal: str = "."
    unit: str = ""

    def read(self, texts: Sequence[str]) -> Numbers:
        """NaN for a text that is no number in this notation. A percent sign is only a unit here.

        >>> Notation(",", "€").read(["1.234,5", "-€2", "7", "7 kg", "none"]).tolist()
        [1234.5, -2.0, 7.0, nan, nan]
        """
        numbers = None
        if self.decimal == "." and _PLAIN.fullmatch("".join(texts)):
            with suppress(ValueError):
                numbers = np.array(texts, dtype=float)
        if numbers is None:
            numbers = np.array([self._read(text) for text in texts])
        return np.where(np.isfinite(numbers), numbers, np.nan)

    def _read(self, text: str) -> float:
        sign, digits, unit = _split(text)
        if not digits or unit not in ("", self.unit) or not _DIGITS[self.decimal].fullmatch(digits):
            return np.nan
        group = "," if self.decimal == "." else "."
        return float(sign + digits.replace(group, "").replace(self.decimal, "."))


def shared_unit(texts: Sequence[str]) -> str:
    """
    >>> shared_unit(["36.7 mm", "40mm", "38"]), shared_unit(["1st", "2nd"])
    ('mm', '')
    """
    units = Counter(unit for _, digits, unit in map(_split, texts) if digits)
    unit = max(units.keys() - {""}, key=units.__getitem__, default="")
    is_sign = unit == "%" or (len(unit) == 1 and unicodedata.category(unit) == "Sc")
    return unit if is_sign or units[unit] * 2 > units.total() else ""


def settled_mark(texts: Sequence[str], unit: str = "") -> str | None:
    """The decimal mark that more of these texts fit, if either does.

    >>> settled_mark(["1.200", "2,5"]), settled_mark(["1.200", "0.5"]), settled_mark(["1.200"])
    (',', '.', None)
    """
    point, comma = (np.isfinite(Notation(mark, unit).read(texts)).sum() for mark in ".,")
    return None if point == comma else "." if point > comma else ","


def as_share(percent: float, sizes: Numbers) -> float:
    """Of 85 and 0.85, the one that is on the scale of a column with values of these sizes.

    >>> shares, marks = np.array([0.3, 0.9]), np.array([30, 90])
    >>> as_share(85, shares), as_share(0.85, shares), as_share(85, marks), as_share(5, shares)
    (0.85, 0.85, 85, 0.05)
    """
    largest = sizes.max(initial=0)
    return percent / 100 if abs(percent) > 2 * largest or largest <= 1 <= abs(percent) else percent
