"""The rules for means, variances and covariances."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from model.distributions.continuous import Normal
from model.distributions.numerics import near
from model.distributions.tables import listed
from model.variables.areas import note_density
from model.variables.chances import MOST_SHOWN, possible
from model.variables.densities import EVERYWHERE, integrals, smooth, span_of
from model.variables.expressions import (
    INFINITY,
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    given,
    joined,
    letters,
    number,
    of,
    replaced,
)
from model.variables.families import FAMILIES, check, made, parameters_of
from model.variables.laws import (
    cells_of,
    family_of,
    is_discrete,
    is_endless,
    pieces_of,
    size_of,
    table_of,
)
from model.variables.polynomials import Powers, added, expanded, linear, simplified, split, term
from model.variables.roots import corner_of, region_of
from model.variables.statements import Piece, Sample
from model.variables.world import Recipe, World

HIGHEST_MOMENT = 8  # Of a variable whose table has to be cut short.


def unknown(world: World, measure: Expression) -> Recipe:
    """Nothing fixes it but the problem's own equations."""
    return Recipe("", [], world.values.get(measure, measure))


def _of_one(world: World, name: str, variable: Expression) -> Recipe | None:
    """The mean or the variance of a sample, or of a named family."""
    law = world.law(variable)
    if isinstance(law, Sample):
        own, size = of(name, law.source), size_of(world, law)
        if size == 1 or (law.is_mean and name == "E"):
            return Recipe("sample", [own])
        return Recipe("sample", [own / size if law.is_mean else of("*", size, own)])
    if named := family_of(world, variable):
        check(named)
        family = FAMILIES[named.name]
        formula, where = family.mean if name == "E" else family.variance, parameters_of(named)
        return Recipe("" if named.name == "Normal" else named.name, [formula], where=where)
    return unknown(world, of(name, variable)) if law is None else None


def _is_polynomial(formula: Expr) -> bool:
    powers = [each for powers in expanded(formula) for each in powers]
    return all(not base.parts and n in range(HIGHEST_MOMENT + 1) for base, n in powers)


def _grows_slowly(formula: Expr) -> bool:
    if corner := corner_of(formula):
        return all(_grows_slowly(replaced(formula, {corner[0]: side})) for side in corner[1])
    powers = [each for powers in expanded(formula) for each in powers]
    return all(
        n <= HIGHEST_MOMENT if not base.parts else n < 0 and _is_polynomial(base)
        for base, n in powers
    )


def _summed(world: World, formula: Expr, event: Expr, variables: Sequence[Expression]) -> Recipe:
    cells = (each for each in cells_of(world, variables) if each[1] != 0)
    terms = [(replaced(formula, v), p) for v, p in cells if number(replaced(event, v))]
    total = joined("+", (of("*", *each) for each in terms))
    if any(is_endless(world, each) for each in variables):
        # What was left out must be too little to matter.
        if not _grows_slowly(formula) or number(world.anew().value(of("P", event))) < 1e-9:
            raise Unanswered("endless", formula)
        return Recipe("weigh", [], near(number(total)))
    if len(terms) > MOST_SHOWN and not letters(total):
        rows = listed((number(value), number(chance)) for value, chance in terms).rows
        if len(rows) <= MOST_SHOWN:  # Many outcomes, but few values.
            return Recipe("weigh", [joined("+", (of("*", *row) for row in rows))])
    if len(terms) > MOST_SHOWN:
        return Recipe("weigh", [], simplified(folded(total)))
    return Recipe("weigh", [total])


def _over_a_bell(normal: Normal, formula: Expr, event: Expr, x: Expression) -> Recipe:
    total = ZERO
    for piece in smooth(Piece(x, formula, -INFINITY, INFINITY)):
        if not _is_polynomial(piece.formula):
            raise Unanswered("integral", formula)
        spans = filter(None, (part.within(span_of(piece)) for part in region_of(event, x)))
        for span in spans:
            for powers, times in expanded(piece.formula).items():
                own, others = split(powers, {x})
                total += number(term(others, times)) * normal.moment(int(dict(own).get(x, 0)), span)
    return Recipe("integrate", [], total)


def _directly(world: World, formula: Expr, event: Expr = ONE) -> Recipe:
    """The sum or integral of a formula times its chance, over the part where an event happens."""
    variables = world.problem.variables_in(formula, event)
    if all(is_discrete(world, each) for each in variables):
        return _summed(world, formula, event, variables)
    x = variables[0]
    if not variables[1:]:
        if pieces := pieces_of(world, x):
            note_density(world, x)
            region = EVERYWHERE if event == 1 else region_of(event, x)
            return Recipe("integrate", integrals(pieces, formula, region))
        if (named := family_of(world, x)) and isinstance(normal := made(named), Normal):
            return _over_a_bell(normal, formula, event, x)
    if event == 1 and all(world.law(each) is None for each in variables):
        return unknown(world, of("E", formula))
    raise Unanswered("joint", formula)


def _share_a_table(world: World, variables: Sequence[Expression]) -> bool:
    table = table_of(world, variables[0])
    return table is not None and set(variables) <= set(table.variables)


def _of_product(world: World, powers: Powers) -> Recipe:
    formula = term(powers)
    variables = world.problem.variables_in(formula)
    if _share_a_table(world, variables):
        return _directly(world, formula)
    are_apart = all(len(world.problem.variables_in(base)) == 1 for base, _ in powers)
    if variables[1:] and are_apart and world.problem.are_independent(variables):
        factors = (of("E", term(split(powers, {each})[0])) for each in variables)
        return Recipe("independent", [joined("*", factors)])
    if powers == tuple((each, ONE) for each in variables) and len(variables) == 2:
        first, second = variables
        return Recipe("covariance", [of("Cov", first, second) + of("E", first) * of("E", second)])
    x = variables[0]
    if powers == ((x, Fraction(2)),) and not isinstance(world.law(x), tuple):
        return Recipe("square", [of("Var", x) + of("E", x) ** 2])
    return _directly(world, formula)


def mean(world: World, formula: Expr, condition: Expr | None) -> Recipe:
    variables = world.problem.variables_in(formula)
    if condition is not None:
        chance = possible(world, condition)
        part = _directly(world, formula, condition)
        top = part.forms[-1] if part.value is None else part.value
        return Recipe("conditional mean", [of("/", top, chance)])
    if not variables:
        return Recipe("constant", [formula])
    if formula == variables[0]:
        return _of_one(world, "E", variables[0]) or _directly(world, formula)
    terms = [(times, *split(powers, {*variables})) for powers, times in expanded(formula).items()]
    if len(terms) == 1 and terms[0][0] == 1 and not terms[0][2]:
        return _of_product(world, terms[0][1])
    parts = (
        (
            times,
            joined(
                "*", [*([term(others)] if others else []), *([of("E", term(own))] if own else [])]
            ),
        )
        for times, own, others in terms
    )
    return Recipe("linear", [added(parts)])


def variance(world: World, formula: Expr, condition: Expr | None) -> Recipe:
    variables = world.problem.variables_in(formula)
    squares = (
        of("E", given(of("^", formula, 2), condition)) - of("E", given(formula, condition)) ** 2
    )
    found = linear(formula, variables)
    if condition is not None or found is None:
        return Recipe("variance", [squares])
    if not found[0]:
        return Recipe("constant", [], ZERO)
    if formula == variables[0]:
        return _of_one(world, "Var", variables[0]) or Recipe("variance", [squares])
    slopes = found[0]
    terms: list[tuple[Fraction, Expr]] = [
        (ONE, of("Var", x) if a in (1, -1) else of("^", a, 2) * of("Var", x))
        for x, a in slopes.items()
    ]
    for (x, a), (y, b) in combinations(slopes.items(), 2):
        if not world.problem.are_independent([x, y]):
            times = folded(of("*", 2, a, b))
            both = of("Cov", x, y)
            terms.append((times, both) if isinstance(times, Fraction) else (ONE, times * both))
    return Recipe("variances add" if len(slopes) > 1 else "scale", [added(terms)])


def covariance(world: World, first: Expr, second: Expr) -> Recipe:
    variables = world.problem.variables_in(first, second)
    products = Recipe(
        "covariance", [of("E", of("*", first, second)) - of("E", first) * of("E", second)]
    )
    if first == second:
        return Recipe("covariance", [of("Var", first)])
    if [first, second] == variables:
        if world.problem.are_independent(variables):
            return Recipe("independent", [], ZERO)
        if _share_a_table(world, variables) or world.problem.cases:
            return products
        return unknown(world, of("Cov", *sorted(variables, key=lambda each: each.name)))
    left, right = linear(first, variables), linear(second, variables)
    if left is None or right is None:
        return products
    pairs = (
        (number(of("*", a, b)), of("Cov", x, y))
        for x, a in left[0].items()
        for y, b in right[0].items()
    )
    return Recipe("linear", [added(pairs)])
