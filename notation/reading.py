"""The one reader of numbers, for fields, answers, flags and lesson files. It is exact."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from notation.errors import BadInput, quoted

MAX_LENGTH = 200
MAX_EXPONENT = 300
MAX_BITS = 1000  # So that every number read also fits a float.

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<grouped>[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?![\d,]|\s*%))
      | (?P<number>(?:\d+(?:[.,]\d+|\.)?|[.,]\d+)(?:e(?P<exponent>[-+]?\d+))?)
      | (?P<sign>out\s+of|percent|in|of|to|\*\*|[-+*/^():%x])
    )""",
    re.VERBOSE | re.ASCII,
)
_SYMBOLS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "\xa0": " "})
_SYNONYMS = {"percent": "%", "to": ":", "x": "*", "**": "^", "out of": "in"}
_Operation = Callable[[Fraction, Fraction], Fraction]
# Loosest first. "2 in 1,000" divides whole sums, as it does when spoken.
_LEVELS: tuple[dict[str, _Operation], ...] = (
    {"in": operator.truediv, "of": operator.truediv},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.truediv},
)


class _Unreadable(Exception):
    """Carries the cause, to which the entry is added once."""


_NOT_A_NUMBER = "is not a number. Try a form like 0.25, 25%, 1/4 or 1 in 4"
_TOO_LARGE = f"has too many digits. Keep powers of ten within {MAX_EXPONENT}"


@dataclass
class _Parser:
    tokens: list[Fraction | str]  # Last first, so that the next one pops off the end.

    def take(self, *signs: str) -> str | None:
        return str(self.tokens.pop()) if self.tokens and self.tokens[-1] in signs else None

    def expression(self, level: int = 0) -> Fraction:
        if level == len(_LEVELS):
            return self.factor()
        value = self.expression(level + 1)
        while sign := self.take(*_LEVELS[level]):
            value = _bounded(_LEVELS[level][sign](value, self.expression(level + 1)))
        return value

    def factor(self) -> Fraction:
        if sign := self.take("-", "+"):
            return self.factor() * (-1 if sign == "-" else 1)
        if self.take("("):
            value = self.expression()
            if not self.take(")"):
                raise _Unreadable("has a bracket that is not closed")
        elif self.tokens and isinstance(token := self.tokens.pop(), Fraction):
            value = token
        else:
            raise _Unreadable(_NOT_A_NUMBER)
        if self.take("%"):
            value /= 100
        if self.take("^"):
            power = self.factor()
            if power.denominator != 1 or abs(power) > MAX_EXPONENT:
                raise _Unreadable(f"needs a power that is whole and at most {MAX_EXPONENT}")
            value **= int(power)
        return _bounded(value)


def _bounded(value: Fraction) -> Fraction:
    if max(value.numerator.bit_length(), value.denominator.bit_length()) > MAX_BITS:
        raise _Unreadable(_TOO_LARGE)
    return value


def _tokens(text: str) -> list[Fraction | str]:
    tokens: list[Fraction | str] = []
    at = 0
    while at < len(text):
        if not (match := _TOKEN.match(text, at)):
            raise _Unreadable(_NOT_A_NUMBER)
        if abs(int(match["exponent"] or 0)) > MAX_EXPONENT:
            raise _Unreadable(_TOO_LARGE)
        if match["grouped"]:
            tokens.append(Fraction(match["grouped"].replace(",", "")))
        elif match["number"]:
            tokens.append(Fraction(match["number"].replace(",", ".")))
        else:
            sign = " ".join(match["sign"].split())
            # "5% of 200" multiplies, where "5 of 200" divides.
            tokens.append(
                "*" if sign == "of" and tokens[-1:] == ["%"] else _SYNONYMS.get(sign, sign)
            )
        at = match.end()
    return tokens


def _read(text: str, odds: _Operation) -> Fraction:
    try:
        if len(text) > MAX_LENGTH:
            raise _Unreadable(f"is too long. Use at most {MAX_LENGTH} characters")
        if text.count("(") > 30:
            raise _Unreadable("has too many brackets")
        parser = _Parser(_tokens(text.translate(_SYMBOLS).strip().lower())[::-1])
        value = parser.expression()
        if parser.take(":"):
            against = parser.expression()
            if min(value, against) < 0:
                raise _Unreadable("has negative odds")
            value = _bounded(odds(value, against))
        if parser.tokens:
            raise _Unreadable(_NOT_A_NUMBER)
    except _Unreadable as cause:
        raise BadInput(f"{quoted(text)} {cause}.") from None
    except ZeroDivisionError:
        raise BadInput(f"{quoted(text)} divides by zero, so it is undefined.") from None
    return value


def read_number(text: str) -> Fraction:
    """Any quantity. Odds are read as their ratio.

    >>> read_number("1,196"), read_number("9:4")
    (Fraction(1196, 1), Fraction(9, 4))
    """
    return _read(text, operator.truediv)


def read_probability(text: str) -> Fraction:
    """A number from 0 to 1. Odds are read as the probability that they stand for.

    >>> read_probability("99 out of 598"), read_probability("2:1")
    (Fraction(99, 598), Fraction(2, 3))
    """
    value = _read(text, lambda wins, losses: wins / (wins + losses))
    if 0 <= value <= 1:
        return value
    if 1 < value <= 100 and re.fullmatch(r"[\d.,]+", text.strip()):
        raise BadInput(f"{quoted(text)} is more than 1: did you mean {text.strip()}%?")
    raise BadInput(f"{quoted(text)} is not a probability. Give a value from 0 to 100%.")
