"""When a number is close enough."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from course.authoring.step_keys import UnitName
from notation.reading import read_number, read_probability
from notation.writing import exactly, number, percent, rounded

TOLERANCE = Fraction(2, 100)


def _roundings(value: Fraction, step: Fraction) -> set[Fraction]:
    """A value exactly halfway may go either way."""
    steps, rest = divmod(2 * value + step, 2 * step)
    return {steps * step} if rest else {steps * step, (steps - 1) * step}


@lru_cache(maxsize=4096)
def _significant(value: Fraction, digits: int) -> frozenset[Fraction]:
    power = rounded(value, 30).adjusted() + 1 - digits
    return frozenset(_roundings(value, Fraction(10) ** power))


@dataclass(frozen=True)
class Unit:
    """What a question asks for."""

    name: UnitName

    def read(self, text: str) -> Fraction:
        return read_probability(text) if self.name == "probability" else read_number(text)

    def show(self, value: Fraction) -> str:
        return percent(value) if self.name == "probability" else number(value)

    def show_exactly(self, value: Fraction) -> str:
        decimal = self.name != "probability" or 10_000 % value.denominator == 0
        return self.show(value) if decimal else exactly(value)

    def _small_side(self, entry: Fraction, true: Fraction) -> tuple[Fraction, Fraction]:
        """99.9% is judged as 0.1% is: by how far it falls short of certainty."""
        flip = self.name == "probability" and true > Fraction(1, 2)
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
        entry, true = self._small_side(entry, true)
        return abs(entry - true) <= TOLERANCE * abs(true) or entry in _significant(true, 2)

    def coarse(self, true: Fraction) -> set[Fraction]:
        """Correct roundings of the true value, including those that keep too few digits."""
        small = self._small_side(true, true)[1]
        roundings = _significant(small, 1) | _significant(small, 2)
        if self.name == "probability":
            for places in range(2, 8):
                roundings |= _roundings(small, Fraction(1, 10**places))
        return {self._small_side(each, true)[0] for each in roundings}

    def reach(self, true: Fraction) -> Fraction:
        """The furthest that an accepted entry can lie from the true value."""
        true = self._small_side(true, true)[1]
        whole = _roundings(true, Fraction(1)) if self.name == "count" else set()
        return max(TOLERANCE * abs(true), *(abs(r - true) for r in _significant(true, 2) | whole))


PROBABILITY, COUNT, NUMBER = Unit("probability"), Unit("count"), Unit("number")
