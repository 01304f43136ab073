"""Families whose values are whole numbers."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction

from model import binomial
from model.distributions.intervals import Interval
from model.distributions.numerics import (
    EXACT_BITS,
    LOGS,
    bits,
    first_whole,
    from_log,
    log_choose,
    log_factorial,
    log_of,
    raised,
)
from model.inexact import Inexact, as_decimal

MOST_TRIALS = 1_000_000


class CountFamily(ABC):
    @property
    @abstractmethod
    def ends(self) -> tuple[int, int | None]: ...

    @property
    @abstractmethod
    def peak(self) -> int:
        """The highest of the most likely values."""

    @abstractmethod
    def _between(self, low: int, high: int | None) -> Fraction:
        """For some, but not all, of the possible values."""

    def between(self, low: int | None, high: int | None) -> Fraction:
        """Both ends count."""
        low, high = self.possible(low, high)
        if high is not None and low > high:
            return Fraction(0)
        return Fraction(1) if (low, high) == self.ends else self._between(low, high)

    def possible(self, low: int | None, high: int | None) -> tuple[int, int | None]:
        first, last = self.ends
        highs = [end for end in (high, last) if end is not None]
        return first if low is None else max(low, first), min(highs, default=None)

    def chance(self, interval: Interval) -> Fraction:
        return self.between(*interval.whole())

    def mass(self, k: int) -> Fraction:
        return self.between(k, k)

    def quantile(self, share: Fraction) -> Fraction:
        """The first value at which the cumulative chance reaches a share below 1."""
        first, last = self.ends[0], max(self.peak, self.ends[0] + 1)
        while self.between(None, last) < share:
            last += last - first
        return Fraction(first_whole(lambda k: self.between(None, k) >= share, first, last))

    def modes(self) -> list[Fraction]:
        is_tied = self.mass(self.peak - 1) == self.mass(self.peak)
        return [Fraction(k) for k in range(self.peak - is_tied, self.peak + 1)]


class _Summed(CountFamily):
    """A family whose tails, when they are too long to be exact, are added up term by term."""

    @abstractmethod
    def _log_mass(self, k: int) -> Decimal: ...

    @abstractmethod
    def _rise(self, k: int) -> float:
        """P(k + 1) / P(k)."""

    def _between(self, low: int, high: int | None) -> Fraction:
        if low > self.peak or low == high:
            return self._away(low, high, 1)
        if high is not None and high < self.peak:
            return self._away(high, low, -1)
        # From the tails, so that a chance near 1 keeps the digits of what it lacks.
        above = 0 if high is None else self.between(high + 1, None)
        return 1 - self.between(None, low - 1) - above

    def _away(self, start: int, stop: int | None, step: int) -> Fraction:
        """Terms shrink away from the peak, so the sum can end when they no longer count."""
        k, term, total = start, 1.0, 1.0
        while k != stop and term > 1e-18:
            term *= self._rise(k) if step > 0 else 1 / self._rise(k - 1)
            k, total = k + step, total + term
        with localcontext(LOGS):
            return from_log(self._log_mass(start), total)


@dataclass(frozen=True)
class Binomial(_Summed):
    """
    >>> Binomial(4, Fraction(1, 2)).between(3, None)
    Fraction(5, 16)
    >>> print(Binomial(1_000_000, Fraction(1, 2)).between(501_000, None))
    0.0228041
    """

    n: int
    p: Fraction

    @property
    def ends(self) -> tuple[int, int]:
        return self.n if self.p == 1 else 0, self.n if self.p else 0

    @property
    def peak(self) -> int:
        return min(math.floor((self.n + 1) * self.p), self.n)

    def _between(self, low: int, high: int | None) -> Fraction:
        if self.n * bits(self.p) > EXACT_BITS or isinstance(self.p, Inexact):
            return super()._between(low, high)
        return binomial.between(self.n, self.p, low, self.n if high is None else high)

    def _log_mass(self, k: int) -> Decimal:
        return log_choose(self.n, k) + k * log_of(self.p) + (self.n - k) * log_of(1 - self.p)

    def _rise(self, k: int) -> float:
        wins, whole = self.p.as_integer_ratio()
        return (self.n - k) * wins / ((k + 1) * (whole - wins))


@dataclass(frozen=True)
class Poisson(_Summed):
    """
    >>> print(Poisson(Fraction(5, 2)).between(None, 1))
    0.287297
    """

    mean: Fraction

    @property
    def ends(self) -> tuple[int, None]:
        return 0, None

    @property
    def peak(self) -> int:
        return math.floor(self.mean)

    def _log_mass(self, k: int) -> Decimal:
        return k * log_of(self.mean) - as_decimal(self.mean) - log_factorial(k)

    def _rise(self, k: int) -> float:
        return self.mean.numerator / (self.mean.denominator * (k + 1))


@dataclass(frozen=True)
class Hypergeometric(_Summed):
    """The successes among draws that are not put back.

    >>> Hypergeometric(population=52, successes=4, draws=2).mass(2)
    Fraction(1, 221)
    """

    population: int
    successes: int
    draws: int

    @property
    def ends(self) -> tuple[int, int]:
        failures = self.population - self.successes
        return max(0, self.draws - failures), min(self.draws, self.successes)

    @property
    def peak(self) -> int:
        return (self.draws + 1) * (self.successes + 1) // (self.population + 2)

    def _between(self, low: int, high: int | None) -> Fraction:
        if high is None or self.draws * self.population.bit_length() > EXACT_BITS // 5:
            return super()._between(low, high)
        failures = self.population - self.successes
        ways = sum(
            math.comb(self.successes, k) * math.comb(failures, self.draws - k)
            for k in range(low, high + 1)
        )
        return Fraction(ways, math.comb(self.population, self.draws))

    def _log_mass(self, k: int) -> Decimal:
        others = log_choose(self.population - self.successes, self.draws - k)
        return log_choose(self.successes, k) + others - log_choose(self.population, self.draws)

    def _rise(self, k: int) -> float:
        spare = self.population - self.successes - self.draws
        return (self.successes - k) * (self.draws - k) / ((k + 1) * (spare + k + 1))


@dataclass(frozen=True)
class Waiting(CountFamily):
    """The wait for so many successes: geometric for one, and negative binomial for more.

    >>> Waiting(1, Fraction(1, 6), first=1).between(3, None)
    Fraction(25, 36)
    """

    successes: int
    p: Fraction
    first: int  # 0 where failures are counted, and `successes` where trials are.

    @property
    def ends(self) -> tuple[int, int | None]:
        return self.first, self.first if self.p == 1 else None

    @property
    def peak(self) -> int:
        return self.first + math.floor((self.successes - 1) * (1 - self.p) / self.p)

    def _above(self, k: int) -> Fraction:
        trials = k - self.first + self.successes
        if self.successes == 1:
            return raised(1 - self.p, trials)
        return Binomial(trials, self.p).between(None, self.successes - 1)

    def _between(self, low: int, high: int | None) -> Fraction:
        return self._above(low - 1) - (0 if high is None else self._above(high))


@dataclass(frozen=True)
class EquallyLikely(CountFamily):
    low: int
    high: int

    @property
    def ends(self) -> tuple[int, int]:
        return self.low, self.high

    @property
    def peak(self) -> int:
        return self.high

    def _between(self, low: int, high: int | None) -> Fraction:
        return Fraction((self.high if high is None else high) - low + 1, self.high - self.low + 1)

    def modes(self) -> list[Fraction]:
        return [] if self.low < self.high else [Fraction(self.low)]
