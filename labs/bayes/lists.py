"""Lists that may be written with dots, as in '0, 0.01, ..., 1', and likelihoods above 1."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from errors import BadInput, quoted
from labs.framework.inputs import Entry, Number, Several
from notation.reading import read_number
from notation.writing import number

DOTS = ("...", "…")
WRITTEN_OUT = 12
_NUMBERED = re.compile(r"(.*?)([0-9]{0,9}\.?[0-9]{1,9})((?:/[0-9]+)?[^0-9]*)")


def _between(first: str, second: str, last: str, most: int) -> list[str]:
    """
    >>> _between("p = 0", "p = 0.25", "p = 1", 9), _between("1/5", "2/5", "5/5", 9)
    (['p = 0.50', 'p = 0.75'], ['3/5', '4/5'])
    """
    run = quoted(f"{first}, {second}, ..., {last}")
    found = [each for text in (first, second, last) if (each := _NUMBERED.fullmatch(text))]
    if len(found) < 3 or len({(each[1], each[3]) for each in found}) > 1:
        raise BadInput(f"Write the three values in {run} in the same form.")
    start, following, end = (Decimal(each[2]) for each in found)
    steps = (end - start) / (following - start) if following != start else Decimal(0)
    if steps < 2 or steps != int(steps):
        raise BadInput(f"The steps of {run} do not reach its last value.")
    if steps >= most:
        raise BadInput(f"{run} has {int(steps) + 1:,} values. The limit is {most:,}.")
    values = (start + n * (following - start) for n in range(2, int(steps)))
    return [f"{found[0][1]}{value:f}{found[0][3]}" for value in values]


@dataclass(frozen=True)
class DottedList(Several):
    """Dots continue the step between the two values before them, up to the value after them."""

    def read(self, entry: Entry) -> tuple[Any, ...]:
        parts = [entry] if isinstance(entry, str) else entry
        if not any(isinstance(part, str) and self._has_dots(part) for part in parts):
            return super().read(entry)
        gap = r"[,;]?\s+|[,;]" if isinstance(self.item, Number) else "[,;]"
        items = [each.strip() for part in parts for each in re.split(gap, str(part).strip())]
        whole: list[str] = []
        for at, item in enumerate(items):
            if item not in DOTS:
                whole.append(item)
            elif len(whole) < 2 or at == len(items) - 1:
                raise BadInput("Put two values before the dots and one after: 0, 0.1, ..., 1.")
            else:
                whole += _between(whole[-2], whole[-1], items[at + 1], self.most)
        return super().read(whole)

    @staticmethod
    def _has_dots(text: str) -> bool:
        return bool(re.search(r"(?:^|[,;]\s*|\d\S*\s+)(?:\.\.\.|…)(?:$|[\s,;])", text))

    def show(self, values: Sequence[Any]) -> str:
        if len(values) > WRITTEN_OUT:
            first, second, last = (Several.show(self, [values[at]]) for at in (0, 1, -1))
            with suppress(BadInput):
                if self.read(short := f"{first}, {second}, ..., {last}") == tuple(values):
                    return short
        return super().show(values)


@dataclass(frozen=True)
class Likelihood(Number):
    """A probability, or a density. Which is allowed depends on another input."""

    def read(self, entry: Entry) -> Fraction | int:
        try:
            return super().read(entry)
        except BadInput:
            if isinstance(entry, str) and 1 < (density := read_number(entry)) <= self.high:
                return density
            raise

    def show(self, value: Fraction | int) -> str:
        return number(value)
