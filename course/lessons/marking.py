"""When a number is close enough."""

import math
from fractions import Fraction

from msgspec import Struct

from course.authoring.step_keys import UnitName
from errors import BadInput
from notation.reading import read_count, read_number, read_probability
from notation.writing import exactly, number, percent

TOLERANCE = Fraction(2, 100)
TWO_FIGURES = Fraction(5, 100)  # Rounding to them moves a value by no more than this share.
ONE_FIGURE = Fraction(1, 3)
PLACES = [Fraction(1, 10**places) for places in range(2, 8)]  # Whole percentages, and finer.
_READERS = {"probability": read_probability, "count": read_count, "number": read_number}

# A report marks tens of thousands of answers, so the next two functions work in whole numbers.


def _is_within(share: Fraction, entry: Fraction, true: Fraction) -> bool:
    """|entry − true| ≤ share × |true|"""
    (a, b), (c, d) = entry.as_integer_ratio(), true.as_integer_ratio()
    return abs(a * d - c * b) * share.denominator <= share.numerator * abs(c) * b


def _roundings(value: Fraction, step: Fraction) -> list[Fraction]:
    """A value exactly halfway may go either way."""
    (a, b), (c, d) = value.as_integer_ratio(), step.as_integer_ratio()
    steps, rest = divmod(2 * a * d + b * c, 2 * b * c)
    return [Fraction(n * c, d) for n in ([steps] if rest else [steps, steps - 1])]


def _significant(value: Fraction, digits: int) -> list[Fraction]:
    top, bottom = abs(value).as_integer_ratio()
    power = math.floor(math.log10(top) - math.log10(bottom)) if top else 0
    power += 1 - digits
    return _roundings(value, Fraction(10**power) if power >= 0 else Fraction(1, 10**-power))


class Unit(Struct, frozen=True):
    """What a question asks for."""

    name: UnitName

    def read(self, text: str) -> Fraction:
        return _READERS[self.name](text)

    def show(self, value: Fraction) -> str:
        return percent(value) if self.name == "probability" else number(value)

    def show_exactly(self, value: Fraction) -> str:
        decimal = self.name != "probability" or 10_000 % value.denominator == 0
        return self.show(value) if decimal else exactly(value)

    def check_not_a_share(self, entry: Fraction, true: Fraction) -> None:
        """Asked how many of 240, someone who says 'about half' does not mean 0.5."""
        if self.name == "count" and 0 < entry < 1 < true:
            raise BadInput("That is a share. The question asks how many, so give that number.")

    def _small_side(self, entry: Fraction, true: Fraction) -> tuple[Fraction, Fraction]:
        """99.9% is judged as 0.1% is: by how far it falls short of certainty."""
        flip = self.name == "probability" and 2 * true.numerator > true.denominator
        return (1 - entry, 1 - true) if flip else (entry, true)

    def accepts(self, entry: Fraction, true: Fraction) -> bool:
        """
        >>> PROBABILITY.accepts(Fraction("0.17"), Fraction(99, 598))
        True
        >>> PROBABILITY.accepts(Fraction(1), Fraction("0.9994"))
        False
        """
        if self.name == "count" and (true.denominator == 1 or entry.denominator == 1):
            return entry in _roundings(true, Fraction(1))
        if not _is_within(TWO_FIGURES, entry, true):  # Then nor is it on the small side.
            return False
        entry, true = self._small_side(entry, true)
        if not _is_within(TWO_FIGURES, entry, true):
            return False
        return _is_within(TOLERANCE, entry, true) or entry in _significant(true, 2)

    def coarse(self, true: Fraction) -> list[Fraction]:
        """Correct roundings of the true value, including those that keep too few digits."""
        small = self._small_side(true, true)[1]
        roundings = _significant(small, 1) + _significant(small, 2)
        if self.name == "probability":
            roundings += (each for step in PLACES for each in _roundings(small, step))
        return roundings if small == true else [1 - each for each in roundings]

    def is_coarse(self, entry: Fraction, true: Fraction) -> bool:
        """Most entries are further from the value than any rounding, and need no more thought."""
        small_entry, small = self._small_side(entry, true)
        is_near = _is_within(ONE_FIGURE, small_entry, small) or small < PLACES[0]
        return is_near and entry in self.coarse(true)

    def reach(self, true: Fraction) -> Fraction:
        """The furthest that an accepted entry can lie from the true value."""
        true = self._small_side(true, true)[1]
        whole = _roundings(true, Fraction(1)) if self.name == "count" else []
        return max(TOLERANCE * abs(true), *(abs(r - true) for r in _significant(true, 2) + whole))


PROBABILITY, COUNT, NUMBER = Unit("probability"), Unit("count"), Unit("number")
