"""A variable whose distribution depends on a case: total probability, and Bayes' theorem."""

from collections.abc import Mapping
from fractions import Fraction

from model.distributions.continuous import Continuous, Normal
from model.variables.chances import possible
from model.variables.densities import span_of
from model.variables.expressions import (
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    and_condition,
    folded,
    given,
    is_a,
    joined,
    number,
    of,
    parts_of,
    replaced,
    within,
)
from model.variables.laws import agrees, distribution_of, groups_of, is_discrete, pieces_of
from model.variables.moments import unknown
from model.variables.polynomials import simplified
from model.variables.world import Recipe, World

_PI = Expression("π")


def depends_on_case(world: World, *exprs: Expr) -> bool:
    if world.case is not None:
        return False
    mixed = {variable for laws in world.problem.cases.values() for variable in laws}
    sources = map(world.problem.source_of, world.problem.variables_in(*exprs))
    return not mixed.isdisjoint(sources)


def has_events(*exprs: Expr) -> bool:
    return any(is_a(each, "event") for expr in exprs for each in within(expr))


def _settled(world: World, case: Expr) -> Mapping[Expression, Expr]:
    """What a case says: the value of a variable, or which of the cases' events happen."""
    if is_a(case, "=") and isinstance(letter := parts_of(case)[0], Expression):
        return {letter: parts_of(case)[1]}
    events = {
        each for other in world.problem.cases for each in within(other) if is_a(each, "event")
    }
    return {event: Fraction(event == case) for event in events}


def in_case(world: World, case: Expr) -> World:
    return world.under(case, _settled(world, case))


def priors(world: World) -> dict[Expr, Expression]:
    """The cases must be all that can happen, and only one at a time."""
    cases = list(world.problem.cases)
    are_opposite = any(
        is_a(case, "event") and {*cases} == {case, of("not", case)} for case in cases
    )
    are_named = all(is_a(case, "event") for case in cases)
    are_values = all(
        is_a(case, "=") and parts_of(case)[0] == parts_of(cases[0])[0] for case in cases
    )
    if not (are_opposite or are_named or are_values):
        raise Unanswered("cases", *cases)
    chances = {case: of("P", case) for case in cases}
    total = simplified(world.anew().value(joined("+", chances.values())))
    if not (isinstance(total, Fraction) and agrees(total, ONE)):
        raise Unanswered("cases" if isinstance(total, Fraction) else "priors", *cases)
    return chances


def prior(world: World, event: Expr) -> Recipe:
    """Of an event that names no variable."""
    if is_a(event, "event"):
        return unknown(world, of("P", event))
    if is_a(event, "not"):
        return Recipe("complement", [1 - of("P", *parts_of(event))])
    if not world.problem.cases:
        raise Unanswered("events", event)
    return Recipe(
        "total",
        [joined("+", (p for case, p in priors(world).items() if _holds(world, event, case)))],
    )


def _holds(world: World, event: Expr, case: Expr) -> bool:
    if isinstance(truth := folded(replaced(event, _settled(world, case))), Expression):
        raise Unanswered("events", event)
    return bool(truth)


def _is_measurement(world: World, event: Expr) -> bool:
    """Whether it gives the exact value of a continuous variable, which has a chance of 0."""
    points = [parts_of(each) for each in _conjuncts(event) if is_a(each, "=")]
    kinds = {
        is_discrete(in_case(world, case), variable)
        for variable in world.problem.variables_in(*(side for each in points for side in each))
        for case in world.problem.cases
        if depends_on_case(world, variable)
    }
    if len(kinds) > 1:
        raise Unanswered("joint", event)
    return kinds == {False}


def _conjuncts(event: Expr) -> tuple[Expr, ...]:
    return parts_of(event) if is_a(event, "and") else (event,)


def height(world: World, event: Expr) -> Recipe:
    """The density at a measurement."""
    if is_a(event, "and"):
        variables = world.problem.variables_in(event)
        if len(groups_of(world, variables)) != len(parts_of(event)):
            raise Unanswered("joint", event)
        return Recipe("independent", [joined("*", (of("f", each) for each in parts_of(event)))])
    variable, value = parts_of(event) if is_a(event, "=") else (ZERO, ZERO)
    if not isinstance(variable, Expression) or variable not in world.problem.variables:
        raise Unanswered("joint", event)
    if not isinstance(distribution := distribution_of(world, variable), Continuous):
        raise Unanswered("no density", variable)
    x = number(value)
    forms: list[Expr] = []
    if isinstance(distribution, Normal):
        mean, variance = distribution.mean, distribution.variance
        bell = of("exp", -(of("-", x, mean) ** 2 / of("*", 2, variance)))
        forms = [bell / of("sqrt", of("*", 2, _PI, variance))]
    for piece in pieces_of(world, variable) or []:
        if piece.formula != 0 and span_of(piece).holds(x):
            forms = forms or [replaced(piece.formula, {variable: x})]
    return Recipe("density", forms, distribution.density(x))


def by_cases(world: World, measure: Expression) -> Recipe | None:
    """None, for a measure that its usual rule can bring down to these."""
    name, (part, condition) = measure.name, and_condition(measure.parts[-1])
    if condition in world.problem.cases and condition is not None:
        inner = Expression(name, (*measure.parts[:-1], part))
        return Recipe("", [], in_case(world, condition).measured(inner))
    if name not in ("P", "E", "f"):
        return None
    chances = priors(world)
    if condition is None:
        terms = (p * of(name, given(part, case)) for case, p in chances.items())
        return Recipe("total mean" if name == "E" else "total", [joined("+", terms)])
    weight = "f" if _is_measurement(world, condition) else "P"
    if weight == "P":
        possible(world, condition)
    elif world.measured(of("f", condition)) == 0:
        raise Unanswered("impossible condition", condition)
    shares: list[Expr] = []
    for case, p in chances.items():
        settled, likelihood = _settled(world, case), of(weight, given(condition, case))
        own, rest = (folded(replaced(each, settled)) for each in (part, condition))
        if own == 0 or world.value(likelihood) == 0:
            continue
        if isinstance(own, Fraction):
            shares.append(joined("*", [*([] if own == 1 else [own]), p, likelihood]))
        elif weight == "P" or are_apart(world, own, rest):
            share = in_case(world, case).measured(
                of(name, own if weight == "f" or rest == 1 else given(own, rest))
            )
            shares.append(of("*", p, likelihood, share))
        else:
            raise Unanswered("joint", condition)
    return Recipe("Bayes", [of("/", joined("+", shares), of(weight, condition))])


def are_apart(world: World, first: Expr, second: Expr) -> bool:
    own, others = world.problem.variables_in(first), world.problem.variables_in(second)
    return not {*own} & {*others} and world.problem.are_independent([*own, *others])
