"""Each named family: its parameters, and the formulas that a textbook gives for it."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from model.distributions import continuous, counts
from model.variables.expressions import (
    INFINITY,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    joined,
    number,
    of,
    replaced,
)

Kind = Literal["count", "positive count", "whole", "chance", "positive chance", "positive", "real"]
n, p, r, a, b, x = map(Expression, "nprabx")
N, K, RATE, MEAN, VARIANCE = map(Expression, ("N", "K", "λ", "μ", "σ²"))
_FITS: Mapping[Kind, Callable[[Fraction], bool]] = {
    "count": lambda value: value >= 0 and value.denominator == 1,
    "positive count": lambda value: value > 0 and value.denominator == 1,
    "whole": lambda value: value.denominator == 1,
    "chance": lambda value: 0 <= value <= 1,
    "positive chance": lambda value: 0 < value <= 1,
    "positive": lambda value: value > 0,
    "real": lambda value: True,
}
LARGEST = 10**15  # Of any parameter. The smallest, apart from 0, is 1 over its square.


class Family(NamedTuple):
    parameters: Mapping[Expression, Kind]
    make: Callable[..., counts.CountFamily | continuous.Continuous]
    mean: Expr
    variance: Expr
    mass: Expr | None = None  # P(X = x), where the values are whole numbers.
    density: tuple[Expr, Expr, Expr] | None = None  # With its two ends.
    needs: Sequence[Expression] = ()
    adds: Expression | None = None  # In a sum, this parameter adds up if the others agree.
    limited: Sequence[Expression] = ()  # To MOST_TRIALS.


def _times(*factors: Expr) -> Expr:
    return joined("*", factors)


FAMILIES: Mapping[str, Family] = {
    "Binomial": Family(
        {n: "count", p: "chance"}, counts.Binomial, n * p, _times(n, p, 1 - p),
        _times(of("choose", n, x), p**x, (1 - p) ** (n - x)), adds=n, limited=[n],
    ),
    "Poisson": Family(
        {RATE: "positive"}, counts.Poisson, RATE, RATE,
        of("exp", -RATE) * RATE**x / of("!", x), adds=RATE, limited=[RATE],
    ),
    "Geometric": Family(
        {p: "positive chance"}, lambda p: counts.Waiting(1, p, 1), 1 / p, (1 - p) / p**2,
        (1 - p) ** (x - 1) * p,
    ),
    "Geometric from 0": Family(
        {p: "positive chance"}, lambda p: counts.Waiting(1, p, 0), (1 - p) / p, (1 - p) / p**2,
        (1 - p) ** x * p,
    ),
    "NegativeBinomial": Family(
        {r: "positive count", p: "positive chance"}, lambda r, p: counts.Waiting(r, p, r),
        r / p, r * (1 - p) / p**2,
        _times(of("choose", x - 1, r - 1), p**r, (1 - p) ** (x - r)), adds=r, limited=[r],
    ),
    "NegativeBinomial from 0": Family(
        {r: "positive count", p: "positive chance"}, lambda r, p: counts.Waiting(r, p, 0),
        r * (1 - p) / p, r * (1 - p) / p**2,
        _times(of("choose", x + r - 1, x), p**r, (1 - p) ** x), adds=r, limited=[r],
    ),
    "Hypergeometric": Family(
        {N: "positive count", K: "count", n: "count"}, counts.Hypergeometric,
        n * K / N, _times(n, K / N, 1 - K / N, (N - n) / (N - 1)),
        of("choose", K, x) * of("choose", N - K, n - x) / of("choose", N, n),
        needs=[of("<=", K, N), of("<=", n, N), of(">", N, 1)], limited=[N],
    ),
    "EquallyLikely": Family(
        {a: "whole", b: "whole"}, counts.EquallyLikely, (a + b) / 2, ((b - a + 1) ** 2 - 1) / 12,
        1 / (b - a + 1), needs=[of("<=", a, b)],
    ),
    "Normal": Family({MEAN: "real", VARIANCE: "positive"}, continuous.Normal, MEAN, VARIANCE),
    "Uniform": Family(
        {a: "real", b: "real"}, continuous.Uniform, (a + b) / 2, (b - a) ** 2 / 12,
        density=(1 / (b - a), a, b), needs=[of("<", a, b)],
    ),
    "Exponential": Family(
        {RATE: "positive"}, lambda rate: continuous.Gamma(1, rate), 1 / RATE, 1 / RATE**2,
        density=(RATE * of("exp", -(RATE * x)), ZERO, INFINITY),
    ),
    "Gamma": Family(
        {r: "positive count", RATE: "positive"}, continuous.Gamma, r / RATE, r / RATE**2,
        density=(of("*", RATE**r, x ** (r - 1), of("exp", -(RATE * x))) / of("!", r - 1),
                 ZERO, INFINITY),
        adds=r, limited=[r],
    ),
}  # fmt: skip
# Each of these is the first of a wider family, in which sums of it lie.
_WIDER = {
    "Geometric": "NegativeBinomial",
    "Geometric from 0": "NegativeBinomial from 0",
    "Exponential": "Gamma",
}
Bound = dict[Expression, Expr]


def parameters_of(named: Expression) -> Bound:
    return dict(zip(FAMILIES[named.name].parameters, named.parts, strict=True))


def check(named: Expression) -> None:
    """Of the parameters that are known."""
    family, values = FAMILIES[named.name], parameters_of(named)
    for symbol, value in values.items():
        if not isinstance(value, Fraction):
            continue
        if not _FITS[family.parameters[symbol]](value):
            raise Unanswered(family.parameters[symbol], named, symbol)
        if symbol in family.limited and value > counts.MOST_TRIALS:
            raise Unanswered("too many", named, symbol)
        if value and not Fraction(1, LARGEST**2) <= abs(value) <= LARGEST**2:
            raise Unanswered("huge")
    for need in family.needs:
        if folded(replaced(need, values)) == ZERO:
            raise Unanswered("needs", named, need)


def made(named: Expression) -> counts.CountFamily | continuous.Continuous:
    """
    >>> made(of("Binomial", 4, Fraction(1, 2))).mass(2)
    Fraction(3, 8)
    """
    check(named)
    family = FAMILIES[named.name]
    values = zip(map(number, named.parts), family.parameters.values(), strict=True)
    return family.make(*(int(value) if is_whole(kind) else value for value, kind in values))


def is_whole(kind: Kind) -> bool:
    return kind in ("count", "positive count", "whole")


def family_of_sum(terms: Sequence[tuple[Expr, Expression]]) -> Expression | None:
    """The family of a sum of independent variables, with so many copies of each, if it has one."""
    wide = [of(_WIDER[f.name], 1, *f.parts) if f.name in _WIDER else f for _, f in terms]
    if (adds := FAMILIES[wide[0].name].adds) is None:
        return None
    # The parameter that adds up is always the first.
    if any((each.name, each.parts[1:]) != (wide[0].name, wide[0].parts[1:]) for each in wide):
        return None
    shares = [parameters_of(each)[adds] for each in wide]
    scaled = (
        s if copies == 1 else of("*", copies, s)
        for (copies, _), s in zip(terms, shares, strict=True)
    )
    return of(wide[0].name, joined("+", scaled), *wide[0].parts[1:])
