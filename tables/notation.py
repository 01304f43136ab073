"""Numbers as spreadsheets write them: decimal commas, grouped thousands, currency and percent."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

_ORNAMENT = re.compile(r"[$€£]\s*|\s*[$€£%]$|(?<=\d)[ '’](?=\d{3})")
_NOTATIONS = {
    decimal: re.compile(
        rf"[-+]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)(?:[{decimal}]\d*)?|[{decimal}]\d+)"
        r"(?:[eE][-+]?\d+)?",
        re.ASCII,
    )
    for decimal, group in (".,", ",.")
}


def without_unit(texts: list[str]) -> list[str]:
    """
    >>> without_unit(["36.7 mm", "40 mm"]), without_unit(["1st", "2nd"])
    (['36.7', '40'], ['1st', '2nd'])
    """
    unit = re.fullmatch(r"[-+]?[\d.,]+( ?[^\d\s.,%]\S{0,7})", texts[0])
    shared = unit and all(text.endswith(unit[1]) for text in texts)
    return [text.removesuffix(unit[1]) for text in texts] if unit and shared else texts


def _written(texts: Sequence[str], decimal_comma: bool) -> list[float]:
    bare = [
        _ORNAMENT.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-") for text in texts
    ]
    fitting = {
        decimal: [_NOTATIONS[decimal].fullmatch(text) is not None for text in bare]
        for decimal in (",." if decimal_comma else ".,")
    }
    decimal = max(fitting, key=lambda each: sum(fitting[each]))
    group = "," if decimal == "." else "."
    return [
        float(digits.replace(group, "").replace(decimal, ".")) / (100 if text[-1] == "%" else 1)
        if fits
        else np.nan
        for text, digits, fits in zip(texts, bare, fitting[decimal], strict=True)
    ]


def read_numbers(texts: Sequence[str], decimal_comma: bool = False) -> NDArray[np.float64]:
    """NaN for a text that is no number. One notation holds for the whole column.

    >>> read_numbers(["1.234,5", "-€2", "70%", "none"]).tolist()
    [1234.5, -2.0, 0.7, nan]
    """
    numbers = None
    if not decimal_comma and "_" not in "".join(texts):
        with suppress(ValueError):
            numbers = np.array(texts, dtype=float)
    if numbers is None:
        numbers = np.array(_written(texts, decimal_comma))
    return np.where(np.isfinite(numbers), numbers, np.nan)
