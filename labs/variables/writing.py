"""Formulas as a student would write them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from model.distributions.numerics import SMALLEST
from model.inexact import Inexact
from model.variables.expressions import Expr, Expression, is_a, parts_of, replaced
from notation.writing import rounded

DIGITS = 4
_SIGNS = {"<": "<", "<=": "≤", "=": "=", "!=": "≠", ">=": "≥", ">": ">", "~": "~", "≈~": "is about"}
_LINKS = {"and": " and ", "or": " or ", "so": ", so ", "list": ", ", "with": " gives ", "|": " | "}
_LEVELS: Mapping[str, int] = {
    "|": 0,
    "so": 0,
    "list": 1,
    "with": 0,
    "or": 1,
    "and": 2,
    "not": 3,
    **dict.fromkeys(_SIGNS, 4),
    "divides": 4,
    "+": 5,
    "-": 5,
    "neg": 5,
    "Σ": 5,
    "∫": 5,
    "[]": 5,
    "*": 6,
    "/": 6,
    "^": 7,
    "exp": 7,
}
_RAISED = {Fraction(2): "²", Fraction(3): "³"}
_FORMS = {
    "Normal": "Normal(mean={}, variance={})",
    "Exponential": "Exponential(rate={})",
    "Gamma": "Gamma(shape={}, rate={})",
    "Geometric": "Geometric({}, from=1)",
    "Geometric from 0": "Geometric({}, from=0)",
    "NegativeBinomial": "NegativeBinomial({0}, {1}, from={0})",
    "NegativeBinomial from 0": "NegativeBinomial({}, {}, from=0)",
    "Hypergeometric": "Hypergeometric(population={}, successes={}, draws={})",
    "EquallyLikely": "Uniform({}..{})",
    "abs": "|{}|",
    "choose": "C({}, {})",
    "event": "{}",
    "on": "from {1} to {2}, {0}",
    "row": "{}: {}",
    "divides": "{1} is a multiple of {0}",
    "quantile": "quantile({1}, {0})",
    "table": "a table",
    "total": "the total for {}",
    "[]": "[{0}] from {2} to {3}",
    "Σ": "Σ {0} for {1} = {2} to {3}",
    "∫": "∫ {0} d{1} from {2} to {3}",
}


def decimal(value: Fraction, digits: int = DIGITS) -> str:
    """In full, if it is short. A value near 1 keeps two digits of what it lacks.

    >>> [decimal(Fraction(x)) for x in ("2/3", "12.3456", "0.9999987654", "-1e-9")]
    ['0.6667', '12.3456', '0.9999988', '−1e-9']
    """
    shown = rounded(value, digits + 4)
    if shown != Fraction(value):
        lack = rounded(1 - abs(value), 2) if 0.99 < abs(value) < 1 else Decimal(1)
        places = min(1 - lack.adjusted(), 12)
        shown = rounded(value, max(digits, places, min(shown.adjusted() + 2, 15)))
    else:
        shown = shown.normalize()
    text = f"{shown:f}" if -7 < shown.adjusted() < 15 else f"{shown:e}".replace("+", "")
    return "−" + text[1:] if value < 0 else text


@dataclass(frozen=True)
class Writer:
    prefers_fractions: bool = False
    exactly: bool = False  # For text that will be read again.

    def number(self, value: Fraction) -> str:
        if isinstance(value, Inexact) and value.typed in ("pi", "π"):
            return "π"
        is_short = 10**8 % value.denominator == 0
        if self.exactly and (isinstance(value, Inexact) or rounded(value, 8) != value):
            return str(value)
        most = 100_000 if self.prefers_fractions else 1 if is_short else 100
        if isinstance(value, Inexact) or value.denominator > most or abs(value) > 1e15:
            return decimal(value)
        return str(value).replace("-", "−")

    def result(self, value: Fraction) -> str:
        """As a fraction where that is short, and as a decimal."""
        if isinstance(value, Inexact) and value.noise <= -SMALLEST and value in (0, 1):
            return f"almost {value}"
        is_short = (
            not isinstance(value, Inexact) and value.denominator < 100_000 and abs(value) < 1e9
        )
        is_wanted = is_short and (
            self.prefers_fractions or 10**8 % value.denominator or value.denominator in (16, 32, 64)
        )
        forms = [str(value).replace("-", "−")] if is_wanted else []
        return " = ".join(dict.fromkeys([*forms, decimal(value)]))

    def _level(self, expr: Expr) -> int:
        if is_a(expr, "places"):
            return 5 if self(expr)[0] == "−" else 9
        if isinstance(expr, Fraction):
            text = self.number(expr)
            return 5 if expr < 0 else 6 if "/" in text or "e" in text else 9
        return _LEVELS.get(expr.name, 9) if expr.parts else 9

    def _within(self, expr: Expr, level: int) -> str:
        return self(expr) if self._level(expr) >= level else f"({self(expr)})"

    def _sum(self, terms: Sequence[Expr]) -> str:
        text = self(terms[0])
        for term in terms[1:]:
            if is_a(term, "neg") or (isinstance(term, Fraction) and term < 0):
                text += " − " + self._within(parts_of(term)[0] if parts_of(term) else -term, 6)
            else:
                text += " + " + self._within(term, 6)
        return text

    def _product(self, factors: Sequence[Expr]) -> str:
        text = self._within(factors[0], 6)
        for before, factor in pairwise(factors):
            more = self._within(factor, 6)
            first = parts_of(factor)[0] if is_a(factor, "^") else factor
            is_named = isinstance(first, Expression) and (
                not first.parts or is_a(first, "E", "Var", "Cov")
            )
            is_plain = isinstance(before, Fraction) and before != 0 and self._level(before) == 9
            are_letters = len(factors) == 2 and len(text + more) == 2 and (text + more)[1].isupper()
            is_glued = is_named and (is_plain or are_letters)
            text += more if is_glued and more[0] != "e" else f" × {more}"
        return text

    def _logic(self, name: str, parts: Sequence[Expr]) -> str:
        if name == "and" and len(parts) == 2 and all(is_a(each, "<", "<=") for each in parts):
            first, second = parts
            if isinstance(second, Expression) and parts_of(first)[1] == second.parts[0]:
                return f"{self(first)} {_SIGNS[second.name]} {self(second.parts[1])}"
        level = _LEVELS["not" if name == "or" else name]  # A bare "and" there has two readings.
        return _LINKS[name].join(self._within(each, level) for each in parts)

    def __call__(self, expr: Expr) -> str:  # noqa: C901 (one case for each way of writing)
        """
        >>> x = Expression("x")
        >>> Writer()((1 - x) ** 2 / (x + Fraction(1, 2)))
        '(1 − x)²/(x + 0.5)'
        """
        if isinstance(expr, Fraction):
            return self.number(expr)
        match expr.name, expr.parts:
            case name, ():
                return name
            case "places", (Fraction() as value, Fraction() as places) if abs(value) < 1e6:
                return f"{float(value):.{places}f}".replace("-", "−")
            case "places", (value, _):
                return self(value)
            case "+", terms:
                return self._sum(terms)
            case "-", (first, second):
                return f"{self(first)} − {self._within(second, 6)}"
            case "*", factors:
                return self._product(factors)
            case "/", (top, bottom):
                above = self._within(top, 7 if isinstance(top, Fraction) and top > 0 else 6)
                return f"{above}/{self._within(bottom, 7)}"
            case "^", (base, exponent):
                raised = _RAISED.get(exponent) if isinstance(exponent, Fraction) else None
                # E(X - 1)² is the mean of a square in many books.
                is_unclear = is_a(base, "E") and is_a(parts_of(base)[0], "+")
                below = f"({self(base)})" if is_unclear else self._within(base, 8)
                return below + (raised or f"^{self._within(exponent, 8)}")
            case "neg" | "not" | "sqrt" | "exp" as name, (part,):
                sign, level = {
                    "neg": ("−", 6),
                    "not": ("not ", 5),
                    "sqrt": ("√", 8),
                    "exp": ("e^", 8),
                }[name]
                return sign + self._within(part, level)
            case "Normal", (mean, Expression("^", (sd, exponent))) if exponent == 2:
                return f"Normal(mean={self(mean)}, sd={self(sd)})"
            case "twin", (part,):
                return self._within(part, 8) + "*"
            case "!", (part,):
                return self._within(part, 8) + "!"
            case name, (left, right) if name in _SIGNS:
                return f"{self(left)} {_SIGNS[name]} {self(right)}"
            case name, parts if name in _LINKS:
                return self._logic(name, parts)
            case "∫" | "Σ" | "[]" as name, (body, Expression() as x, *ends):
                small = Expression(x.name.lower())
                inside = self._within(replaced(body, {x: small}), 0 if name == "[]" else 6)
                return _FORMS[name].format(inside, small.name, *map(self, ends))
        texts = [self(each) for each in expr.parts]
        return (
            _FORMS[expr.name].format(*texts)
            if expr.name in _FORMS
            else f"{expr.name}({', '.join(texts)})"
        )
