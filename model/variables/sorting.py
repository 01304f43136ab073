"""Sort statements into a problem: the law of each variable, and what else must hold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from model.variables.densities import derivative
from model.variables.expressions import (
    INFINITY,
    MEASURES,
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    and_condition,
    folded,
    is_a,
    joined,
    letters,
    number,
    of,
    parts_of,
    replaced,
    within,
)
from model.variables.problem import Givens, JointTable, Law, formulas_in
from model.variables.statements import (
    Distributed,
    Holds,
    IndependentVariables,
    Partition,
    Piece,
    Sample,
    Statement,
)

MOST_CASES = 30
Tables = dict[tuple[frozenset[Expression], Expr | None], dict[tuple[Expr, ...], Expr]]


def _cell(claim: Expression) -> tuple[dict[Expression, Expr], Expr | None] | None:
    """The values and the condition in a claim such as P(X = 1, Y = 0 | A) = 0.2."""
    if claim.name != "=" or not is_a(claim.parts[0], "P"):
        return None
    event, condition = and_condition(parts_of(claim.parts[0])[0])
    values = {}
    for each in parts_of(event) if is_a(event, "and") else [event]:
        letter = parts_of(each)[0] if is_a(each, "=") else None
        if not isinstance(letter, Expression) or letter.parts:
            return None
        values[letter] = folded(parts_of(each)[1])
    return None if any(map(_is_capital, letters(*values.values()))) else (values, condition)


def _is_capital(letter: Expression) -> bool:
    return letter.name[0].isascii() and letter.name[0].isupper()


def declared(statement: Statement) -> list[Expression]:
    """The letters that a fact makes variables: by a distribution, a moment or a table."""
    match statement:
        case Distributed(variable) | Piece(variable):
            return [variable]
        case Sample(variable, source):
            return [variable, source]
        case Holds(claim) if cell := _cell(claim):
            return list(cell[0])
        case Holds(claim):
            moments = [each for each in within(claim) if is_a(each, *MEASURES - {"P"})]
            return [each for each in letters(*moments) if _is_capital(each)]
    return []


def _give(problem: Givens, variable: Expression, law: Law, condition: Expr | None = None) -> None:
    laws = problem.laws if condition is None else problem.cases.setdefault(folded(condition), {})
    if laws.setdefault(variable, law) != law:
        raise Unanswered("twice", variable)


def _pieces(problem: Givens, pieces: Sequence[Piece]) -> None:
    x = pieces[0].variable
    if len({piece.is_cumulative for piece in pieces}) > 1:
        raise Unanswered("twice", x)
    if pieces[0].is_cumulative:  # It starts from 0, and has no jumps.
        pieces = sorted(pieces, key=lambda piece: _place(piece.low))
        for before, piece in pairwise(
            [replace(pieces[0], formula=ZERO, high=pieces[0].low), *pieces]
        ):
            if piece.low != -INFINITY:
                ends = (
                    replaced(piece.formula, {x: piece.low}),
                    replaced(before.formula, {x: before.high}),
                )
                problem.claims.append(of("=", *ends))
        if pieces[0].low != -INFINITY or pieces[0].formula == 0:
            problem.cumulative[x] = pieces
        pieces = [Piece(x, derivative(p.formula, x), p.low, p.high) for p in pieces]
    _give(problem, x, tuple(pieces))
    problem.claims.append(of("=", of("total", x), 1))


def _place(end: Expr) -> tuple[int, Fraction]:
    value = folded(end)
    return (0, value) if isinstance(value, Fraction) else (-1 if end == -INFINITY else 1, ZERO)


def _tables(problem: Givens, claims: Sequence[Expression]) -> Iterator[Expression]:
    """Take the rows out of the claims. A joint table comes first, and its margins stay claims."""
    cells = {claim: cell for claim in claims if (cell := _cell(claim))}
    tables: Tables = {}
    taken = {*problem.laws, *problem.definitions}
    mixed = {variable for laws in problem.cases.values() for variable in laws}
    linked: list[Expression] = []
    orders: dict[frozenset[Expression], tuple[Expression, ...]] = {}
    for claim in sorted(claims, key=lambda claim: -len(cells[claim][0]) if claim in cells else 0):
        values, condition = cells.get(claim, ({}, None))
        names = frozenset(values)
        if not names or ((names, condition) not in tables and names & (taken | mixed)):
            yield claim
            continue
        rows = tables.setdefault((names, condition), {})
        taken |= names if condition is None else set()
        row = tuple(values[each] for each in orders.setdefault(names, tuple(values)))
        if names & {*letters(claim.parts[1])}:  # As in P(X = 1) = 2 P(X = 2).
            linked += [each for each in within(claim) if is_a(each, "P")]
            yield claim
        elif rows.setdefault(row, claim.parts[1]) != claim.parts[1]:
            yield claim
    for at, chance in enumerate(dict.fromkeys(linked), 1):
        values, condition = _cell(of("=", chance, 0)) or ({}, None)
        if (key := (frozenset(values), condition)) in tables:
            row = tuple(values[each] for each in orders[key[0]])
            tables[key].setdefault(row, Expression(f"p_{at}"))
    yield from _give_tables(problem, tables, orders)


def _give_tables(
    problem: Givens, tables: Tables, orders: Mapping[frozenset[Expression], tuple[Expression, ...]]
) -> Iterator[Expression]:
    """With a claim for each that has unknowns: its chances add up to 1."""
    for (names, condition), rows in tables.items():
        for variable in names:
            _give(problem, variable, JointTable(orders[names], tuple(rows.items())), condition)
        if letters(*rows.values()) and len(rows) == 1:
            raise Unanswered("total", joined("and", orders[names]), *rows.values())
        if letters(*rows.values()) and condition is None:
            yield of("=", of("total", *orders[names]), 1)


def _define(problem: Givens, claims: list[Expression]) -> None:
    """Y = 2X + 1 makes a variable of Y, whichever order such facts come in."""
    for claim in claims:
        left, right = claim.parts if len(claim.parts) == 2 else (claim, claim)
        is_letter = isinstance(left, Expression) and not left.parts
        if claim.name in (">", ">=") and left in problem.variables and right == 0:
            problem.never_negative |= set(letters(left))
        elif claim.name == "=" and is_letter and problem.variables_in(right):
            (variable,), formula = letters(left), replaced(right, problem.definitions)
            if variable in {*problem.laws, *problem.definitions, *letters(formula)}:
                raise Unanswered("twice", variable)
            problem.variables.add(variable)
            earlier = problem.definitions.items()
            problem.definitions = {name: replaced(f, {variable: formula}) for name, f in earlier}
            problem.definitions[variable] = formula
        else:
            continue
        claims.remove(claim)
        return _define(problem, claims)
    return None


def problem_of(statements: Sequence[Statement], *asked: Expr) -> Givens:
    problem = Givens({each for statement in statements for each in declared(statement)})
    claims = list(dict.fromkeys(each.claim for each in statements if isinstance(each, Holds)))
    pieces: dict[Expression, list[Piece]] = {}
    for statement in dict.fromkeys(statements):
        match statement:
            case Distributed(variable, family, condition):
                _give(problem, variable, family, condition)
                if family.name == "Normal" and is_a(family.parts[1], "^"):  # An SD is positive.
                    claims.append(of(">", parts_of(family.parts[1])[0], 0))
            case Sample(variable):
                _give(problem, variable, statement)
            case Piece(variable):
                pieces.setdefault(variable, []).append(statement)
            case Partition(events):
                claims.append(of("=", joined("+", (of("P", each) for each in events)), 1))
    for each in pieces.values():
        _pieces(problem, each)
    for letter in letters(*claims, *asked):
        source = Expression(re.sub(r"\d+$", "", letter.name))
        if letter not in problem.variables and source in problem.variables:
            problem.variables.add(letter)
            problem.copies.append(letter)
            _give(problem, letter, Sample(letter, source, ONE, is_mean=False))
    _define(problem, claims)
    # A capital that only the question has is a variable of which nothing is known.
    told = letters(
        *claims,
        *(
            f
            for laws in (problem.laws, *problem.cases.values())
            for law in laws.values()
            for f in formulas_in(law)
        ),
    )
    problem.variables |= {
        each for each in letters(*asked) if _is_capital(each) and each not in told
    }
    problem.claims += _tables(problem, claims)
    _spell_out_cases(problem)
    stated = (each.variables for each in statements if isinstance(each, IndependentVariables))
    problem.independent = [
        set(each or problem.variables - {*problem.definitions}) for each in stated
    ]
    _refuse_what_is_unclear(problem)
    return problem


def _values_of(law: Law | None) -> list[Expr]:
    match law:
        case JointTable((_,), rows):
            return [folded(value) for (value,), _ in rows]
        case Expression("Binomial" | "EquallyLikely" as name, parts):
            low, high = map(number, (ZERO, parts[0]) if name == "Binomial" else parts)
            if high - low < MOST_CASES:
                return [Fraction(k) for k in range(int(low), int(high) + 1)]
    raise Unanswered("cells")


def _spell_out_cases(problem: Givens) -> None:
    """X | N = n ~ Binomial(n, 0.5) has one case for each value of N."""
    for case in [each for each in problem.cases if is_a(each, "=") and len(letters(each)) == 2]:
        (variable, letter), laws = letters(case), problem.cases.pop(case)
        for value in _values_of(problem.laws.get(variable)):
            for name, law in laws.items():
                if not isinstance(law, Expression):
                    raise Unanswered("cells")
                parts = (replaced(part, {letter: value}) for part in law.parts)
                _give(problem, name, of(law.name, *parts), of("=", variable, value))


def _refuse_what_is_unclear(problem: Givens) -> None:
    for claim in problem.claims:
        if problem.variables_in(claim):
            raise Unanswered("not a fact", claim)
    for variable in {each for laws in problem.cases.values() for each in laws} & {*problem.laws}:
        raise Unanswered("twice", variable)
    for group in problem.independent:
        for variable in group & {*problem.definitions}:
            raise Unanswered("defined", variable)
    for law in problem.laws.values():
        if isinstance(law, Sample) and law.variable == problem.source_of(law.source):
            raise Unanswered("circular", law.variable)
