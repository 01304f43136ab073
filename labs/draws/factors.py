"""A product as a mark scheme sets it out: each factor, with its reason."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from display.blocks import Labelled
from display.spans import Span
from model.draw_patterns import orders
from model.draws import Drawing

WRITTEN_OUT = 6


class ReasonedFactor(NamedTuple):
    written: str
    value: Fraction | int
    reason: str


def times(factors: Sequence[str]) -> str:
    """With dots for the middle of a long run."""
    is_long = len(factors) > WRITTEN_OUT
    return " × ".join([*factors[:2], "…", factors[-1]] if is_long else factors)


def raised(base: str, exponent: int) -> str:
    if exponent == 1:
        return base
    return f"({base})^{exponent}" if "/" in base else f"{base}^{exponent}"


def choose(total: int, chosen: int, reason: str, repeats: int = 1) -> ReasonedFactor:
    written = str(total) if chosen == 1 else f"C({total}, {chosen})"
    return ReasonedFactor(raised(written, repeats), math.comb(total, chosen) ** repeats, reason)


def arrange(counts: Sequence[int], reason: str) -> ReasonedFactor:
    """
    >>> arrange([1, 4, 4, 2], "").written
    '11!/(4! × 4! × 2!)'
    """
    alike = [f"{count}!" for count in counts if count > 1]
    below = f"/({' × '.join(alike)})" if alike[1:] else "".join(f"/{each}" for each in alike)
    return ReasonedFactor(f"{sum(counts)}!{below}", orders(counts), reason)


def all_outcomes(drawing: Drawing) -> ReasonedFactor:
    total, draws = sum(drawing.sizes), drawing.draws
    if drawing.replace:
        return choose(total, 1, "all the equally likely outcomes, in order", draws)
    return choose(total, draws, "all the equally likely outcomes, in any order")


def product(factors: Sequence[ReasonedFactor]) -> str:
    return " × ".join(factor.written for factor in factors)


def value_of(factors: Sequence[ReasonedFactor]) -> Fraction:
    return Fraction(math.prod(factor.value for factor in factors))


def reasons(factors: Sequence[ReasonedFactor]) -> Labelled:
    return Labelled([(Span(each.written, "accent"), each.reason) for each in factors])
