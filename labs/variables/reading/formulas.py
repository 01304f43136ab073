"""Formulas and events. Each function gives the meaning of one rule of the grammar."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from errors import BadInput
from model.variables.expressions import Expr, Expression, given, is_a, joined, letters, of, parts_of
from notation.grammar.logic import runs_between

THE_VARIABLE = Expression("the variable")  # Of "the mean", where a problem has only one.
_E = Expression("e")
_SIGNS = {"exactly": "=", "at least": ">=", "at most": "<=", "more than": ">", "fewer than": "<"}
_FUNCTIONS = {"√": "sqrt", "C": "choose", "phi": "Φ"}
_QUARTILES = {"Q1": Fraction(1, 4), "Q3": Fraction(3, 4)}


def terms_added(terms: Sequence[Expr], signs: Sequence[str] = ()) -> Expr:
    signs = ["+", *signs][-len(terms) :]
    first, *others = zip(signs, terms, strict=True)
    start = -first[1] if first[0] == "-" else first[1]
    return joined(
        "+", [start, *(of("neg", each) if sign == "-" else each for sign, each in others)]
    )


def _multiplied(factors: Sequence[Expr], signs: Sequence[str]) -> Expr:
    total = factors[0]
    for sign, factor in zip(signs, factors[1:], strict=True):
        if sign not in "/÷":
            total = of("*", *(parts_of(total) if is_a(total, "*") else [total]), factor)
        elif isinstance(total, Fraction) and isinstance(factor, Fraction) and factor:
            total /= factor
        else:
            total = of("/", total, factor)
    return total


def factors_multiplied(factors: Sequence[Expr], signs: Sequence[str] = ()) -> Iterator[Expr]:
    """People mean both (1/2)x and 1/(2x) by 1/2x."""
    yield _multiplied(factors, signs)
    for at, (sign, after) in enumerate(pairwise(signs), 1):
        is_plain = after == "beside" and all(
            isinstance(f, Fraction) for f in factors[at - 1 : at + 1]
        )
        if sign in "/÷" and after in ("touching", "beside") and not is_plain:
            under = of("*", *factors[at : at + 2])
            yield _multiplied(
                [*factors[:at], under, *factors[at + 2 :]], [*signs[:at], *signs[at + 1 :]]
            )


def negatable(raised: Expr, minus: str = "") -> Expr:
    return -raised if minus else raised


def raised(base: Expr, bang: str = "", exponent: Expr | None = None, digit: str = "") -> Expr:
    """In kx^2, only the x is squared."""
    *before, last = parts_of(base) if is_a(base, "glued") else [base]
    last = of("!", last) if bang else last
    exponent = Fraction("²³".index(digit) + 2) if digit else exponent
    if last == _E:
        last = of("exp", 1 if exponent is None else exponent)
    elif exponent is not None:
        last = of("^", last, exponent)
    return joined("*", [*before, last])


def function_of(word: str, parts: Sequence[Expr]) -> Expr:
    name = _FUNCTIONS.get(word, word)
    wanted = 2 if name == "choose" else max(len(parts), 2) if name in ("min", "max") else 1
    if len(parts) != wanted:
        raise BadInput(f"{word}(…) takes {'one value' if wanted == 1 else 'two values'}.")
    return of(name, *map(raised, parts))


def chance_that(happening: Expr, condition: Expr | None = None) -> Expr:
    return of("P", given(happening, condition))


def cumulative(formula: Expr) -> Expr:
    return of("P", of("<=", THE_VARIABLE, formula))


def moment(
    moment_word: str, parts: Sequence[Expr] = (THE_VARIABLE,), condition: Expr | None = None
) -> Expr:
    if len(parts) != 1 + (moment_word in ("Cov", "Corr", "quantile")) or (parts[1:] and condition):
        raise BadInput("Write it as in E(X), Var(X | Y = 1), Cov(X, Y) or quantile(X, 0.9).")
    if moment_word == "IQR":
        return of("-", moment("Q3", parts, condition), moment("Q1", parts, condition))
    if moment_word in _QUARTILES:
        return of("quantile", _QUARTILES[moment_word], given(parts[0], condition))
    if moment_word == "quantile":
        return of("quantile", *reversed(parts))
    return of(moment_word, *parts[:-1], given(parts[-1], condition))


def percentile(number: Expr, formula: Expr = THE_VARIABLE) -> Expr:
    return of("quantile", number / 100, formula)


def linked(parts: Sequence[Expr], joins: Sequence[str] = ()) -> Iterator[Expr]:
    """Where 'and' and 'or' are mixed, either may be applied first. 'X = 1, X = 2' is a list."""
    values = [parts_of(p) for p in parts if is_a(p, "=") and isinstance(parts_of(p)[1], Fraction)]
    is_a_list = len(values) == len(parts) and len({subject for subject, _ in values}) == 1
    comma = "or" if is_a_list else "and"
    joins = [comma if join == "," else join for join in joins]
    for outer, inner in (("or", "and"), ("and", "or")):
        yield joined(outer, [joined(inner, run) for run in runs_between(parts, joins, outer)])


def in_order_of_size(sides: Sequence[Expr], signs: Sequence[str]) -> Expr:
    pairs = zip(signs, pairwise(sides), strict=True)
    return joined("and", (of(_SIGNS.get(sign, sign), *pair) for sign, pair in pairs))


def chained(sides: Sequence[Expr], signs: Sequence[str]) -> Iterator[Expr]:
    """In X > 3 / X > 1, the slash is no division."""
    if not any(is_a(side, "/") and {*letters(sides[0])} & {*letters(side)} for side in sides[1:-1]):
        yield in_order_of_size(sides, signs)


def in_a_range(formula: Expr, low: Expr, high: Expr, typed: str) -> Iterator[Expr]:
    """'X = 1-3' may be one, but 'X = 1 - 3' is a subtraction."""
    if " - " not in typed:
        yield from lies_between(formula, low, high, "inclusive")


def bounded_twice(formula: Expr, signs: Sequence[str], ends: Sequence[Expr]) -> Expr:
    pairs = zip(signs, ends, strict=True)
    return joined("and", (in_order_of_size([formula, end], [sign]) for sign, end in pairs))


def open_at_one_end(formula: Expr, end: Expr, bound: str) -> Expr:
    return in_order_of_size([formula, end], [bound])


def differs_by(formula: Expr, gap: Expr, way: str, other: Expr, bound: str = "exactly") -> Expr:
    """'X is at least 6 more than Y'."""
    sides = [other, formula] if way in ("less than", "below") else [formula, other]
    return in_order_of_size([terms_added(sides, ["-"]), gap], [bound])


def moment_of_power(formula: Expr, exponent: Expr | None = None, digit: str = "") -> Iterator[Expr]:
    """Many books write E(X - 1)² for the mean of the square."""
    if is_a(formula, "+"):
        yield moment("E", [raised(formula, exponent=exponent, digit=digit)])


def has_parity(formula: Expr, word: str) -> Expr:
    return of("divides", 2, formula if word == "even" else of("+", formula, 1))


def is_multiple(formula: Expr, divisor: Expr) -> Expr:
    return of("divides", divisor, formula)


def lies_between(formula: Expr, low: Expr, high: Expr, word: str = "") -> Iterator[Expr]:
    for sign in ("<=",) if word else ("<=", "<"):
        yield in_order_of_size([low, formula, high], [sign, sign])


def fails(outcome: Expr) -> Expr:
    return of("not", outcome)


def case_named(case: str, denied: str = "", primed: str = "") -> Expr:
    event = of("event", Expression(case))
    return of("not", event) if bool(denied) != bool(primed) else event
