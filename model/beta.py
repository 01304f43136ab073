"""The Beta distribution: a belief about an unknown proportion.

Inside, a proportion x is held as its log odds, so that neither x nor 1 - x is ever rounded away.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from model.bayes import log

TINY = 1e-300
FARTHEST = 800.0  # In log odds. Beyond it, a proportion rounds to 0 or 1.


def _log_share(log_odds: float) -> float:
    return min(log_odds, 0) - math.log1p(math.exp(-abs(log_odds)))


def _log_odds(x: Fraction) -> float:
    return log(x) - log(1 - x)


def _continued_fraction(a: float, b: float, x: float) -> float:
    """Of the incomplete beta function, by Lentz's method. It converges fast below the mean."""
    value, above, below = 1.0, 1.0, 0.0
    for step in count(1):
        m = step // 2
        top = -(a + m) * (a + b + m) if step % 2 else m * (b - m)
        term = top * x / ((a + step - 1) * (a + step))
        below = 1 / (1 + term * below or TINY)
        above = 1 + term / above or TINY
        value *= above * below
        if step % 2 and abs(above * below - 1) < 1e-14:
            break
    return 1 / value


@dataclass(frozen=True)
class Beta:
    a: Fraction
    b: Fraction

    def after(self, successes: int, failures: int) -> "Beta":
        """
        >>> belief = Beta(Fraction(1), Fraction(1)).after(7, 3)
        >>> belief.mean, belief.mode
        (Fraction(2, 3), Fraction(7, 10))
        """
        return Beta(self.a + successes, self.b + failures)

    @property
    def mean(self) -> Fraction:
        return self.a / (self.a + self.b)

    @property
    def sd(self) -> float:
        return math.sqrt(self.mean * (1 - self.mean) / (self.a + self.b + 1))

    @property
    def mode(self) -> Fraction | None:
        """None where the curve is flat, or rises towards both ends."""
        a, b = self.a, self.b
        if a > 1 and b > 1:
            return (a - 1) / (a + b - 2)
        return None if a == b or max(a, b) < 1 else Fraction(a > b)

    def _slope(self, log_odds: float, per_share: int = 0) -> float:
        """The density over log odds or, with `per_share`, over the proportion itself."""
        a, b = float(self.a), float(self.b)
        scale = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
        shares = (a - per_share) * _log_share(log_odds) + (b - per_share) * _log_share(-log_odds)
        return math.exp(scale + shares)

    def density(self, x: float) -> float:
        """For x between 0 and 1, and at neither."""
        return self._slope(math.log(x) - math.log1p(-x), per_share=1)

    def _below(self, log_odds: float) -> float:
        a, b, slope = float(self.a), float(self.b), self._slope(log_odds)
        x, rest = math.exp(_log_share(log_odds)), math.exp(_log_share(-log_odds))
        if x < (a + 1) / (a + b + 2):
            return slope * _continued_fraction(a, b, x) / a
        return 1 - slope * _continued_fraction(b, a, rest) / b

    @property
    def _mirrored(self) -> "Beta":
        return Beta(self.b, self.a)

    def above(self, x: Fraction) -> float:
        """The probability that the proportion is more than x.

        >>> round(Beta(Fraction(2), Fraction(1)).above(Fraction(1, 2)), 9)
        0.75
        """
        return self._mirrored._below(-_log_odds(x)) if 0 < x < 1 else float(x <= 0)

    def _log_odds_with_below(self, tail: float) -> float:
        """Newton's method on the log of the tail, which is concave. It bisects where that fails."""
        low, high, at = -FARTHEST, FARTHEST, _log_odds(self.mean)
        for _ in range(100):
            below, slope = self._below(at), self._slope(at)
            low, high = (at, high) if below < tail else (low, at)
            step = math.log(tail / below) * below / slope if below > 0 and slope else math.inf
            if abs(step) < 1e-10 or high - low < 1e-10:
                break
            at = at + step if low < at + step < high else (low + high) / 2
        return at

    def interval(self, level: Fraction) -> tuple[float, float]:
        """The range that holds `level` of the belief, and leaves equal tails.

        >>> [round(end, 6) for end in Beta(Fraction(1), Fraction(1)).interval(Fraction(9, 10))]
        [0.05, 0.95]
        """
        if not (tail := float((1 - level) / 2)):
            return 0.0, 1.0
        low, high = self._log_odds_with_below(tail), -self._mirrored._log_odds_with_below(tail)
        return math.exp(_log_share(low)), math.exp(_log_share(high))
