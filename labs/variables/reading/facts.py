"""Facts and questions. Each function gives the meaning of one rule of the grammar."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from errors import BadInput
from labs.variables.reading.formulas import THE_VARIABLE, in_order_of_size, moment
from model.variables.expressions import (
    INFINITY,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    given,
    is_a,
    joined,
    number,
    of,
    parts_of,
    replaced,
    within,
)
from model.variables.expressions import letters as letters_in
from model.variables.statements import (
    Distributed,
    DistributionOf,
    Extreme,
    Holds,
    IndependentVariables,
    Method,
    Partition,
    Piece,
    Sample,
    Statement,
    Value,
)

Facts = tuple[Statement, ...]
Run = tuple[Expression, tuple[Expr, ...]]  # A letter, and the values that it goes through.
MOST_ROWS = 200


def all_told(facts: Sequence[Facts]) -> Facts:
    return tuple(each for fact in facts for each in fact)


def distributed(
    variables: tuple[Expression, ...],
    family: Expression,
    condition: Expr | None = None,
    free: str = "",
) -> Facts:
    facts: list[Statement] = [Distributed(each, family, condition) for each in variables]
    return (*facts, IndependentVariables(variables)) if free else tuple(facts)


def sample_of(symbol: Expression, word: str, size: Expr, source: Expression) -> Facts:
    return (Sample(symbol, source, size, is_mean=word in ("mean", "average")),)


def _capital(letter: Expression) -> Expression:
    return Expression(letter.name.upper())


def stretch_where(sides: Sequence[Expr], signs: Sequence[str]) -> Iterator[tuple[Expr, ...]]:
    """A letter, and its two ends. The fact says which of the sides is the letter."""
    if set(signs) <= {"more than", "at least"}:
        sides = sides[::-1]
    elif not set(signs) <= {"fewer than", "at most"}:
        return
    padded = [-INFINITY, *sides, INFINITY]
    for at in {2: (1, 2), 3: (2,)}.get(len(sides), ()):
        yield padded[at], padded[at - 1], padded[at + 1]


def stretch_between(low: Expr, high: Expr, symbol: Expr | None = None) -> tuple[Expr | None, ...]:
    return symbol, low, high


def piece(
    word: str,
    letter: Expression,
    formula: Expr,
    stretch: tuple[Expr, Expr, Expr],
    symbol: Expression | None = None,
) -> Iterator[Facts]:
    variable, (about, low, high) = symbol or _capital(letter), stretch
    if about in (letter, None):
        yield (Piece(variable, replaced(formula, {letter: variable}), low, high, word == "F"),)


def joint_density(symbol: Expression, formula: Expr, happening: Expr) -> Iterator[Facts]:
    if any(is_a(each, "<", "<=", ">", ">=") for each in within(happening)):
        raise BadInput(
            "A joint density is beyond this lab. If the variables are independent, say so, and"
            " give the density of each."
        )
    yield from ()


def in_a_list(parts: tuple[Expr, ...]) -> tuple[Expr, ...]:
    return parts


def run_of(symbol: Expression, values: tuple[Expr, ...], last: Expr | None = None) -> Run:
    """1..4, or 2, 4, ..., 10."""
    if last is None:
        return symbol, values
    try:
        *known, end = map(number, (*values, last))
    except Unanswered:
        raise BadInput("A table's values must be numbers, as in 'for x in 1..4'.") from None
    step = known[1] - known[0] if known[1:] else 1
    count = (end - known[0]) / step + 1 if step else ZERO
    if count > MOST_ROWS:
        raise BadInput(f"A table can have up to {MOST_ROWS} values.")
    run = [known[0] + k * step for k in range(int(count))]
    if run[: len(known)] != known or run[-1] != end:
        raise BadInput("These values do not go up in equal steps. List them all.")
    return symbol, tuple(run)


def rows_by_formula(
    formula: Expr, runs: Sequence[Run], left: Expr | None = None, letters: Sequence[Expression] = ()
) -> Iterator[Facts]:
    if math.prod(len(values) for _, values in runs) > MOST_ROWS:
        raise BadInput(f"A table can have up to {MOST_ROWS} values.")
    left = left or of("P", joined("and", (of("=", _capital(each), each) for each in letters)))
    if not dict(runs).keys() <= {*letters_in(left)}:
        return
    rows = [dict(zip(dict(runs), row, strict=True)) for row in product(*dict(runs).values())]
    chances = [replaced(formula, row) for row in rows]
    if is_a(left, "P") and is_a(event := parts_of(left)[0], "<=") and not runs[1:]:
        left = of(
            "P",
            of(
                "=",
                _capital(runs[0][0]) if parts_of(event)[0] == THE_VARIABLE else parts_of(event)[0],
                parts_of(event)[1],
            ),
        )
        chances = [chances[0], *(of("-", after, before) for before, after in pairwise(chances))]
    yield tuple(
        Holds(of("=", replaced(left, row), p)) for row, p in zip(rows, chances, strict=True)
    )


def rows_listed(symbol: Expression, values: Sequence[Expr], chances: Sequence[Expr]) -> Facts:
    if len(values) != len(chances):
        raise BadInput(
            f"There are {len(values)} values but {len(chances)} probabilities. Give one for each."
        )
    if len(set(values)) < len(values):
        raise BadInput("A value is listed twice. Give each value once.")
    rows = zip(values, chances, strict=True)
    return tuple(Holds(of("=", of("P", of("=", symbol, value)), p)) for value, p in rows)


def with_moments(symbol: Expression, named: Sequence[str], values: Sequence[Expr]) -> Facts:
    pairs = zip(named, values, strict=True)
    return tuple(Holds(of("=", moment(name, [symbol]), value)) for name, value in pairs)


def independence(symbols: tuple[Expression, ...] = ()) -> Facts:
    return (IndependentVariables(symbols),)


def all_the_cases(events: tuple[Expr, ...]) -> Facts:
    return (Partition(events),)


def equal_cases(events: Sequence[Expr]) -> Facts:
    return related_by([of("P", each) for each in events], ["="])


def chance_given(happening: Expr, formula: Expr) -> Facts:
    return (Holds(of("=", of("P", happening), formula)),)


def related_by(sides: Sequence[Expr], signs: Sequence[str]) -> Facts:
    """In P(X = 0) = P(X = 1) = k, each is equal to the last."""
    if set(signs) == {"="}:
        return tuple(Holds(of("=", side, sides[-1])) for side in sides[:-1])
    chain = in_order_of_size(sides, signs)
    claims = parts_of(chain) if is_a(chain, "and") else [chain]
    return tuple(Holds(each) for each in claims if isinstance(each, Expression))


def value_of(
    formula: Expr = ZERO, in_words: Expr | None = None, method: Method | None = None
) -> Value:
    return Value(in_words or formula, method)


def extreme(word: str, symbol: Expression) -> Extreme:
    return Extreme(symbol, is_smallest=word in ("smallest", "least", "minimum"))


def distribution_of(formula: Expr, condition: Expr | None = None) -> DistributionOf:
    return DistributionOf(given(formula, condition))


def are_independent(symbols: tuple[Expression, ...]) -> IndependentVariables:
    return IndependentVariables(symbols)
