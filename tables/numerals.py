"""Numbers as spreadsheets write them: decimal commas, grouped thousands, units and percent."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

_PLAIN = re.compile(r"-?\d{1,99}(\.\d+)?")
_PARTS = re.compile(
    r"([-+]?)([A-Z]{0,2}[^\w\s.,+-]|Rs\.?|[A-Z]{3}(?= ))? ?([-+]?)"
    r"([.,]?\d(?:[\d.,]|[ '’](?=\d{3}))*(?:[eE][-+]?\d+)?) ?([^\d\s.,:/@+-][^\d\s]{0,7}[23]?)?"
)
_DIGITS = re.compile(r"(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?([eE][-+]?\d+)?")
_IN_BRACKETS = re.compile(r"^([^\w(]?) *\((.+)\)$")  # As accountants write a loss.
_SWAP_MARKS = str.maketrans(".,", ",.")


def _is_sign(unit: str) -> bool:
    return unit == "%" or (len(unit) == 1 and unicodedata.category(unit) == "Sc")


def _split(text: str) -> tuple[str, str, str]:
    """The sign, the digits and the unit. The digits are empty if it is no number."""
    text = _IN_BRACKETS.sub(r"-\1\2", unicodedata.normalize("NFKC", text).replace("−", "-"))
    parts = _PARTS.fullmatch(text)
    early, before, late, digits, after = parts.groups("") if parts else [""] * 5
    if len(before) == 1 and not _is_sign(before):  # As in <65 and #12.
        return "", "", ""
    singular = after.removesuffix("s") if len(after) > 3 else after
    return early or late, re.sub("[ '’]", "", digits), before + singular


def is_numeral(text: str) -> bool:
    return bool(_split(text)[1])


def are_alike(texts: Iterable[str]) -> bool:
    """Whether all are numbers with the same unit or none, and not codes such as QX/700."""
    splits = [("", "", "") if text[0].isalpha() else _split(text) for text in texts]
    return all(digits and unit == splits[0][2] for _, digits, unit in splits)


class Notation(NamedTuple):
    decimal: str = "."
    unit: str = ""

    def read(self, text: str) -> float | None:
        """A percent sign is only a unit here.

        >>> [*map(Notation(",", "€").read, ["1.234,5", "-€2", "7", "7 kg", "none"])]
        [1234.5, -2.0, 7.0, None, None]
        """
        if self.decimal == "." and _PLAIN.fullmatch(text):
            return float(text)
        sign, digits, unit = _split(text)
        digits = digits.translate(_SWAP_MARKS) if self.decimal == "," else digits
        if not digits or unit not in ("", self.unit) or not _DIGITS.fullmatch(digits):
            return None
        return number if math.isfinite(number := float(sign + digits.replace(",", ""))) else None


def shared_unit(texts: Iterable[str]) -> str:
    """
    >>> shared_unit(["36.7 mm", "40mm", "38"]), shared_unit(["1st", "2nd"])
    ('mm', '')
    """
    units = Counter(unit for _, digits, unit in map(_split, texts) if digits)
    unit = max(units.keys() - {""}, key=units.__getitem__, default="")
    return unit if _is_sign(unit) or units[unit] * 2 > units.total() else ""


def settled_mark(texts: Iterable[str], unit: str = "") -> str | None:
    """The decimal mark that more of these texts fit, if either does.

    >>> settled_mark(["1.200", "2,5"]), settled_mark(["1.200", "0.5"]), settled_mark(["1.200"])
    (',', '.', None)
    """
    point, comma, lead = Notation(".", unit), Notation(",", unit), 0
    for text in texts:
        if "." in text or "," in text:
            lead += (comma.read(text) is None) - (point.read(text) is None)
        if abs(lead) > 100:
            break
    return None if lead == 0 else "." if lead > 0 else ","


def as_share(percent: float, largest: float) -> float:
    """Of 85 and 0.85, the one that is on the scale of a column with this largest value.

    >>> as_share(85, 0.9), as_share(0.85, 0.9), as_share(85, 90), as_share(1, 0.9)
    (0.85, 0.85, 85, 0.01)
    """
    return percent / 100 if abs(percent) > 2 * largest or largest <= 1 <= abs(percent) else percent
