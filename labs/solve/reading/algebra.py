"""Sums, products and quotients of probabilities, and how they compare: P(A) = 2 P(B) + x."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from errors import BadInput, quoted
from labs.solve.reading.statements import Comparison, Probability, Product, Sum, TypedSum
from model.inexact import Inexact, magnitude
from notation.reading import read_number, read_probability

MOST_DIGITS = 15
MOST_TERMS = 16
ONE: Sum = (Product(Fraction(1)),)


def opposite_sum(terms: Sum) -> Sum:
    return tuple(Product(-term.times, term.factors) for term in terms)


def product_of(first: Sum, second: Sum) -> Sum:
    if second == ONE:  # A long sum is within the limit until it is multiplied by something.
        return first
    if len(first) * len(second) > MOST_TERMS:
        raise BadInput(f"A product in this fact has more than {MOST_TERMS} terms. Simplify it.")
    return tuple(Product(a.times * b.times, a.factors + b.factors) for a in first for b in second)


class SumOverSum(NamedTuple):
    """The bottom is above 0, so multiplying by it never turns an inequality round."""

    top: Sum
    bottom: Sum = ONE
    divisors: tuple[Sum, ...] = ()  # All that was divided by on the way.

    def times(self, other: "SumOverSum") -> "SumOverSum":
        top, bottom = product_of(self.top, other.top), product_of(self.bottom, other.bottom)
        return SumOverSum(top, bottom, self.divisors + other.divisors)

    def tops_with(self, other: "SumOverSum") -> tuple[Sum, Sum]:
        """Once both are over the same bottom."""
        return product_of(self.top, other.bottom), product_of(other.top, self.bottom)

    def plus(self, other: "SumOverSum") -> "SumOverSum":
        mine, theirs = self.tops_with(other)
        bottom = product_of(self.bottom, other.bottom)
        return SumOverSum(mine + theirs, bottom, self.divisors + other.divisors)


def number_in(text: str, is_chance: bool = False) -> Sum:
    value = (read_probability if is_chance else read_number)(text)
    if isinstance(value, Inexact):
        fits = not value or abs(magnitude(value)) <= 2 * MOST_DIGITS
    else:
        fits = max(abs(value.numerator), value.denominator) <= 10**MOST_DIGITS
    if not fits:
        raise BadInput(f"{quoted(text)} has too many digits. Use at most {MOST_DIGITS}.")
    is_plain = ":" not in text and "=" not in text and not any(map(str.isalpha, text))
    return (Product(value, typed=text if is_plain and not {*"+-"} & {*text} else ""),)


def constant(factor: str) -> SumOverSum:
    return SumOverSum(number_in(factor))


def unknown(unknown: str) -> SumOverSum:
    return SumOverSum((Product(Fraction(1), (unknown,)),))


def chance_factor(probability: Probability) -> SumOverSum:
    return SumOverSum((Product(Fraction(1), (probability,)),))


def multiple(times: str = "1", **chance: Probability) -> SumOverSum:
    return constant(times).times(chance_factor(*chance.values()))


def _is_never_negative(terms: Sum) -> bool:
    """Seen from its form alone, as for P(A) + P(B) and 1 - P(A)."""
    if not all(isinstance(factor, Probability) for term in terms for factor in term.factors):
        return False
    return sum(term.times for term in terms if term.times < 0 or not term.factors) >= 0


def _reciprocal(divisor: SumOverSum) -> SumOverSum:
    top, bottom, divisors = divisor
    if not any(term.factors for term in top):
        if not (number := sum((term.times for term in top), Fraction(0))):
            raise BadInput("That divides by 0.")
        return SumOverSum(product_of(bottom, (Product(1 / number),)), ONE, divisors)
    if not _is_never_negative(top):
        raise BadInput("That divides by what may be below 0. Multiply out.")
    return SumOverSum(bottom, top, (*divisors, top))


def _gathered(whole: SumOverSum) -> SumOverSum:
    """So that (1 + 2) is the same whether the grammar adds it or the reader of numbers does."""
    if whole.top[1:] and not any(term.factors for term in whole.top):
        return whole._replace(top=(Product(sum((t.times for t in whole.top), Fraction(0))),))
    return whole


def multiplied(factors: Sequence[SumOverSum], signs: Sequence[str] = ()) -> SumOverSum:
    whole = factors[0]
    for before, sign, factor in zip(["", *signs], signs, factors[1:], strict=False):
        if (before, sign) == ("/", "beside") and whole.bottom != ONE:  # As in P(AB) / P(A) P(B).
            raise BadInput("Put brackets round all that it divides by.")
        whole = whole.times(_reciprocal(factor) if sign == "/" else factor)
    return whole


def summed(terms: Sequence[SumOverSum], signs: Sequence[str] = ()) -> SumOverSum:
    signed = [
        term._replace(top=opposite_sum(term.top)) if sign == "-" else term
        for term, sign in zip(terms, ["+", *signs][-len(terms) :], strict=True)
    ]
    whole = signed[0]
    for term in signed[1:]:
        whole = whole.plus(term)
    return _gathered(whole)


def total(sum: SumOverSum) -> Iterator[TypedSum]:
    if sum.divisors not in ((), (sum.bottom,)):  # Only the last bottom is checked for being 0.
        raise BadInput("Ask for one sum or product over another, such as P(A | B) / P(A).")
    if any(term.factors for term in (*sum.top, *sum.bottom)):
        yield TypedSum(sum.top, sum.bottom if sum.divisors else ())


def comparison_of(first: SumOverSum, sign: str, second: SumOverSum) -> Comparison:
    left, right = first.tops_with(second)
    match sign:
        case "at least" | "more than":
            return Comparison(left, ">=" if sign == "at least" else ">", right)
        case "at most" | "fewer than":
            return Comparison(right, ">=" if sign == "at most" else ">", left)
    return Comparison(left, "=", right)


def _is_one_chance(side: SumOverSum) -> bool:
    match side:
        case SumOverSum([Product(1, [Probability()])], bottom):
            return bottom == ONE
    return False


def compared(
    sides: Sequence[SumOverSum | str], signs: Sequence[str]
) -> Iterator[tuple[Comparison, ...]]:
    """A side that is only a number comes as it was typed."""
    if "!=" in signs:
        raise BadInput("That says what is not so. Use =, < or >, or leave it out.")
    numbers = [side for side in sides if isinstance(side, str)]
    if not (sums := [side for side in sides if isinstance(side, SumOverSum)]):
        return
    is_chance = all(map(_is_one_chance, sums))
    if numbers and {*signs} <= {"=", "exactly"}:  # As in = 1/6 = 0.167.
        value = SumOverSum(number_in(" = ".join(numbers), is_chance))
        stated = [comparison_of(each, "=", value) for each in sums]
    else:
        read = (SumOverSum(number_in(s, is_chance)) if isinstance(s, str) else s for s in sides)
        stated = [
            comparison_of(a, sign, b) for (a, b), sign in zip(pairwise(read), signs, strict=True)
        ]
    yield (*stated, *(Comparison(d, ">", ()) for each in sums for d in each.divisors))
