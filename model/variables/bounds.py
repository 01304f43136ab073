"""What can still be said, where the facts leave a number open."""

from fractions import Fraction

from model.variables.expressions import (
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    is_a,
    number,
    of,
    parts_of,
    within,
)
from model.variables.polynomials import linear
from model.variables.subjects import Subject, form_in, region_for
from model.variables.world import Equation, World


def by_covariance(world: World, asked: Expr, value: Expr) -> list[Fraction]:
    """The two ends, if only one covariance is open. It is at most the product of the SDs."""
    open_ = {each for each in within(value, measures=False) if is_a(each, "Cov")}
    inside = parts_of(value)[0] if is_a(asked, "SD") and is_a(value, "sqrt", "^") else value
    if len(open_) != 1 or linear(inside, open_) is None:
        return []
    (both,) = open_
    spreads = of("*", *(of("SD", each) for each in both.parts))
    if not isinstance(most := world.value(spreads), Fraction):
        return []
    ends = [world.anew({both: end}).value(asked) for end in (-most, most)]
    if not all(isinstance(end, Fraction) for end in ends):
        return []
    world.note(Equation("covariance bound", (of("<=", of("abs", both), of("=", spreads, most)),)))
    return sorted(map(number, ends))


def by_moments(world: World, asked: Expr) -> list[Fraction]:
    """The inequalities of Chebyshev, Cantelli and Markov: what a mean and a variance allow."""
    event = world.plain(parts_of(asked)[0]) if is_a(asked, "P") else ZERO
    if (
        is_a(event, "|")
        or not world.problem.variables_in(event)
        or not (form := form_in(world, event))
    ):
        return []
    subject = Subject(form, None).written
    mean, variance = (world.value(of(name, subject)) for name in ("E", "Var"))
    if not isinstance(mean, Fraction):
        return []
    try:
        is_usual = any(part.holds(mean) for part in region_for(form, event))
        far = region_for(form, of("not", event) if is_usual else event)
    except Unanswered:
        return []
    ends = [end for part in far for end in part[:2] if end is not None]
    if not ends or mean in ends:
        return []
    gap, is_one_sided = min(abs(end - mean) for end in ends), min(ends) > mean or max(ends) < mean
    limits: list[tuple[str, Expression]] = []
    if isinstance(variance, Fraction) and is_one_sided:
        limits.append(("Cantelli", of("/", variance, of("+", variance, of("^", gap, 2)))))
    elif isinstance(variance, Fraction):
        limits.append(("Chebyshev", of("/", variance, of("^", gap, 2))))
    if subject in world.problem.never_negative and min(ends) > mean >= 0:
        limits.append(("Markov", of("/", mean, min(ends))))
    for why, limit in limits:
        bound = of("=", 1 - limit, 1 - number(limit)) if is_usual else of("=", limit, number(limit))
        world.note(Equation(why, (of(">=" if is_usual else "<=", asked, bound),)))
    most = min([ONE, *(number(limit) for _, limit in limits)])
    return [] if not limits else [1 - most, ONE] if is_usual else [ZERO, most]
