"""Tests on the sum or the product of the marks of all the draws.

Each reads the draws one lot at a time. `later` has the least and the greatest mark still to come.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from model.whole_numbers import Between, Factors, Multiples, Numbers, Primes, Squares

COMPOSITE = 4  # Stands for any product that can no longer be a prime.


@dataclass(frozen=True)
class MarkSum:
    """The marks of all the draws add up to between `low` and `high`."""

    marks: tuple[int, ...]
    low: int
    high: int | None = None

    start = 0

    def after(self, total: int, mark: int, count: int, later: Sequence[int]) -> int:
        """Totals that must end in the same verdict are made one, which keeps the states few."""
        total += mark * count
        if not any(later):
            return self.low if self.passes(total) else self.low - 1
        enough = self.low if self.high is None else self.high + 1
        return total if min(later) < 0 else min(total, enough)

    def passes(self, total: int) -> bool:
        return self.low <= total and (self.high is None or total <= self.high)


@dataclass(frozen=True)
class Parity(MarkSum):
    """The marks add up to an even number if `low` is 0, and to an odd one if it is 1."""

    def after(self, total: int, mark: int, count: int, later: Sequence[int]) -> int:
        return (total + mark * count) % 2

    def passes(self, total: int) -> bool:
        return total % 2 == self.low


def _standing_for(value: int, wanted: Numbers) -> int:
    """A small number with the same future, whatever is added to it or multiplies it."""
    match wanted:
        case Multiples(of):
            return value % of
        case Between(low, None):
            return min(value, max(low, 0))
        case Between(_, int(most)) | Factors(most):
            return min(value, max(most, 0) + 1)
    return value


@dataclass(frozen=True)
class Sum:
    """The marks, none below 0, add up to one of these numbers."""

    marks: tuple[int, ...]
    wanted: Numbers

    start = 0

    def after(self, total: int, mark: int, count: int, later: Sequence[int]) -> int:
        return _standing_for(total + mark * count, self.wanted)

    def passes(self, total: int) -> bool:
        return total in self.wanted


def _without_squares(value: int) -> int:
    """
    >>> _without_squares(72)
    2
    """
    return value and value // max(
        n * n for n in range(1, math.isqrt(value) + 1) if not value % (n * n)
    )


@dataclass(frozen=True)
class MarkProduct:
    """The marks, none below 0, multiply to one of these numbers."""

    marks: tuple[int, ...]
    wanted: Numbers

    start = 1

    def after(self, product: int, mark: int, count: int, later: Sequence[int]) -> int:
        if isinstance(self.wanted, Squares) and product and mark:
            unpaired = _without_squares(mark) if count % 2 else 1
            return product * unpaired // math.gcd(product, unpaired) ** 2
        product *= mark**count
        if isinstance(self.wanted, Primes) and product > 1 and product not in self.wanted:
            return COMPOSITE
        return _standing_for(product, self.wanted)

    def passes(self, product: int) -> bool:
        return product in self.wanted


def sum_is(values: Sequence[int], wanted: Numbers) -> MarkSum | Sum:
    if isinstance(wanted, Between):
        return MarkSum(tuple(values), wanted.low, wanted.high)
    return Sum(tuple(values), wanted)


def product_is(values: Sequence[int], wanted: Numbers) -> MarkProduct:
    if isinstance(wanted, Multiples) and not wanted.remainder:
        # Only shared factors matter, so the working for an even product is by odd and even.
        values = [math.gcd(value, wanted.of) for value in values]
    return MarkProduct(tuple(values), wanted)
