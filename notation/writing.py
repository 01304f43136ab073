"""Numbers as people read them, and as JSON.

A figure is a probability (a fraction or a float), a count (an int), an `Amount` of anything else,
a word, a truth, or None where it is undefined.
"""

import math
import time
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from msgspec import Struct

from model.bayes import log
from model.inexact import Inexact, as_decimal

Real = Fraction | float | int

UNDEFINED = "undefined"
EXACT_BITS = 3322  # A thousand digits: the longest fraction that JSON spells out.


class Amount(Struct, frozen=True):
    """A quantity that is not a probability, such as a ratio or an expected count."""

    value: Real
    counted: bool = False


def rounded(value: Real, digits: int) -> Decimal:
    """To significant figures, halves up as in school, at any magnitude.

    >>> rounded(Fraction(1, 8), 2)
    Decimal('0.13')
    """
    exact = Fraction(value)
    if not exact:
        return Decimal(0)
    # Scaled first, because Decimal is slow to take in an integer of many thousand digits.
    shift = digits + 2 - math.floor(log(abs(exact)) / math.log(10))
    top, bottom = exact.numerator * 10 ** max(shift, 0), exact.denominator * 10 ** max(-shift, 0)
    scaled = abs(top) // bottom * (1 if top > 0 else -1)
    return Context(digits, ROUND_HALF_UP).create_decimal(f"{scaled}e{-shift}")


@lru_cache(maxsize=1024, typed=True)
def number(value: Real | None, digits: int = 3) -> str:
    """At least `digits` significant figures and all the whole part; short decimals in full.

    >>> [number(x) for x in (99800, Fraction(199, 4), Fraction(65, 16), 0.28004, 1e-9)]
    ['99,800', '49.75', '4.06', '0.280', '1e-9']
    >>> number(Fraction("0.99995")), number(1 - Fraction(1, 10**20))
    ('0.99995', '>0.99999999')
    """
    if value is None:
        return UNDEFINED
    size = value if value >= 0 else -value
    if size and not 1e-6 <= size < 1e15:
        return f"{rounded(value, digits).normalize():e}".replace("+", "")
    whole = len(str(int(size)))
    short = rounded(value, max(digits + 1, whole + 2 if size >= 1 else 0))
    if short == (Decimal(f"{value:.13g}") if isinstance(value, float) else value):
        return f"{short.normalize():,f}"
    near = rounded(value, max(digits, whole))
    if near == 1 and value < 1 and digits > 1:  # A chance that is not certain must not look it.
        rest = rounded(1 - value, 2)
        return f"{(1 - rest).normalize():f}" if rest >= Decimal("1e-8") else ">0.99999999"
    return f"{near:,f}"


@lru_cache(maxsize=1024, typed=True)
def percent(chance: Real | None) -> str:
    """Never 0% or 100% for a value that is neither.

    >>> [percent(Fraction(x)) for x in ("99/598", "101/400", "49401/49402", "1e-12")]
    ['16.6%', '25.25%', '99.998%', '1e-10%']
    """
    if chance is None:
        return UNDEFINED
    if isinstance(chance, float) and 0 < chance < 1e-300:
        return "<1e-298%"
    exact = Fraction(repr(chance)) if isinstance(chance, float) else Fraction(chance)
    rest = 100 - exact * 100
    if 0 < rest < Fraction(1, 10**6):
        return ">99.999999%"
    if 0 < rest < 1:
        return f"{(100 - rounded(rest, 2)).normalize():f}%"
    return number(chance * 100) + "%"


def fraction(value: Fraction | None, most: int = 100_000) -> str:
    """As a fraction where that is short, and otherwise as a decimal."""
    short = value is not None and max(abs(value.numerator), value.denominator) < most
    return str(value) if short else number(value)


def as_entry(value: Fraction | int) -> str:
    """Text that is read back as the same value, and is inexact if that is."""
    if isinstance(value, Inexact):
        return value.typed or f"inexact({as_decimal(value):e})"
    return str(value)


def exactly(chance: Real | None) -> str:
    """A percentage, after its fraction where that is short and says more.

    >>> exactly(Fraction(9, 13)), exactly(Fraction(1))
    ('9/13 = 69.2%', '100%')
    """
    if isinstance(chance, Fraction) and 1 < chance.denominator < 100_000:
        return f"{chance} = {percent(chance)}"
    return percent(chance)


def odds(wins: Fraction, losses: Fraction) -> str:
    """
    >>> odds(Fraction(3, 4), Fraction(1, 3)), odds(Fraction(2), Fraction(998))
    ('9 : 4', '1 : 499')
    """
    if not wins or not losses:
        return f"{int(wins > 0)} : {int(losses > 0)}" if wins or losses else UNDEFINED
    quotient = wins / losses
    if max(quotient.numerator, quotient.denominator) < 1000:
        return f"{quotient.numerator} : {quotient.denominator}"
    return f"{number(quotient)} : 1" if quotient > 1 else f"1 : {number(1 / quotient)}"


def time_of_day(moment: float) -> str:
    """Such as 14:05, by this computer's clock."""
    return time.strftime("%H:%M", time.localtime(moment))


def counted(count: int, one: str, many: str, **slots: object) -> str:
    """The wording that suits the count, which goes in the slot `n`.

    >>> counted(1200, "{n} vote for {who}", "{n} votes for {who}", who="Ann")
    '1,200 votes for Ann'
    """
    return (one if count == 1 else many).format(n=f"{count:,}", **slots)


def show(figure: Any) -> str:
    match figure:
        case bool():
            return "yes" if figure else "no"
        case int():
            return number(figure)
        case Amount(value):
            return number(value)
        case Fraction() | float() | None:
            return percent(figure)
    return str(figure)


def as_json(figure: Any) -> Any:
    """
    >>> as_json({"ppv": Fraction(1, 4), "rows": 93})
    {'ppv': {'value': 0.25, 'exact': '1/4'}, 'rows': 93}
    """
    match figure:
        case Amount(value):
            return as_json(Fraction(value) if isinstance(value, int) else value)
        case Fraction():
            short = max(abs(figure.numerator), figure.denominator).bit_length() <= EXACT_BITS
            near = float(figure) if abs(figure.numerator) // figure.denominator < 1e308 else None
            is_exact = short and not isinstance(figure, Inexact)
            return {"value": near, "exact": str(figure) if is_exact else None}
        case float():
            return {"value": figure, "exact": None} if math.isfinite(figure) else None
        case Mapping():
            return {name: as_json(part) for name, part in figure.items()}
        case list() | tuple():
            return [as_json(part) for part in figure]
    return as_json(figure()) if callable(figure) else figure
