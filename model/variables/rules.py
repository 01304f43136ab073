"""Which rule finds each measure."""

from fractions import Fraction

from model.distributions.continuous import HALF, Continuous, Gamma, Normal, Uniform
from model.distributions.intervals import Interval
from model.variables import cases, moments
from model.variables.areas import note_density, note_equation, whole_area
from model.variables.chances import chance, possible
from model.variables.densities import Density
from model.variables.expressions import (
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    and_condition,
    given,
    joined,
    letters,
    number,
    of,
)
from model.variables.laws import (
    Distribution,
    family_of,
    is_discrete,
    is_endless,
    table_of,
    tabulated,
)
from model.variables.polynomials import positive_root
from model.variables.subjects import form_of, subject_of
from model.variables.world import Equation, Recipe, World


def distribution_for(world: World, part: Expr) -> tuple[Expr, Distribution]:
    """Of a formula, or of the one that it is a growing linear function of."""
    formula, condition = and_condition(part)
    variables = world.problem.variables_in(part)
    if cases.depends_on_case(world, part):
        raise Unanswered("joint", part)
    if condition is None and (found := form_of(world, formula)):
        form, times = found[0], next(iter(found[0].values()))
        subject = subject_of(world, {variables[0]: ONE} if len(form) == 1 and times > 0 else form)
        if subject and (subject.family or not is_discrete(world, variables[0]) or len(form) == 1):
            return subject.written, subject.distribution(world)
    if variables and all(is_discrete(world, v) and not is_endless(world, v) for v in variables):
        return formula, tabulated(world, formula, condition)
    if bare := [each for each in variables if world.law(each) is None]:
        raise Unanswered("no distribution", *bare)
    raise Unanswered("joint", part)


def _scaled(world: World, part: Expr, subject: Expr, measure: Expr) -> Recipe:
    (form, rest), (unit, _) = (
        form_of(world, part) or ({}, ZERO),
        form_of(world, subject) or ({}, ZERO),
    )
    times = next(iter(form.values())) / next(iter(unit.values()))
    try:
        world.value(measure)
    except Unanswered as gap:
        if gap.reason not in ("tie", "modes"):
            raise
        raise Unanswered(
            gap.reason, *(number(of("*", times, x) + rest) for x in gap.about)
        ) from None
    return Recipe("linear", [of("*", times, measure) + rest])


def _of_a_bell(world: World, part: Expr, share: Fraction) -> Recipe | None:
    """Where its mean or its SD is still unknown."""
    named = family_of(world, part) if isinstance(part, Expression) else None
    if not named or named.name != "Normal" or not letters(named):
        return None
    mean, sd = named.parts[0], positive_root(named.parts[1])
    return Recipe("inverse", [of("+", mean, of("Φ⁻¹", share) * sd)])


def _quantile(world: World, measure: Expression, share: Fraction) -> Recipe:
    if not 0 < share < 1:
        raise Unanswered("share", share)
    if rule := _of_a_bell(world, measure.parts[-1], share):
        return rule
    subject, distribution = distribution_for(world, measure.parts[-1])
    if subject != and_condition(measure.parts[-1])[0]:
        return _scaled(
            world, measure.parts[-1], subject, of(measure.name, *measure.parts[:-1], subject)
        )
    value = distribution.quantile(share)
    match distribution:
        case Normal(mean):
            z = of("places", number(of("Φ⁻¹", share)), 4)
            forms = (
                of("+", mean, of("*", each, distribution.sd)) for each in (of("Φ⁻¹", share), z)
            )
            return Recipe("inverse", list(forms), value)
        case Uniform(low, high):
            return Recipe("inverse", [of("+", low, of("*", share, of("-", high, low)))], value)
        case Gamma(1, rate):
            return Recipe("inverse", [-of("ln", of("-", 1, share)) / rate], value)
        case Density() if note_equation(world, letters(subject)[0], value, share):
            return Recipe("solve", [], value)
        case Continuous():
            world.measured(of("P", of("<", subject, value)))
            return Recipe("inverse", [], value)
    return _first_to_reach(world, measure.parts[-1], distribution, share)


def _first_to_reach(
    world: World, part: Expr, distribution: Distribution, share: Fraction
) -> Recipe:
    (subject, condition), value = and_condition(part), distribution.quantile(share)
    for sign in ("<", "<="):
        reached = distribution.chance(Interval(None, value, has_high=sign == "<="))
        world.note(
            Equation("cumulative", (of("P", given(of(sign, subject, value), condition)), reached))
        )
    if reached == share:  # Every value up to the next has as good a claim.
        raise Unanswered("tie", value, distribution.quantile(share + (1 - share) / 10**9))
    return Recipe("first to reach", [], value)


def _mode(world: World, measure: Expression) -> Recipe:
    subject, distribution = distribution_for(world, measure.parts[0])
    formula, condition = and_condition(measure.parts[0])
    if subject != formula:
        return _scaled(world, formula, subject, of("mode", subject))
    modes = distribution.modes()
    note_density(world, letters(subject)[0])
    if not isinstance(distribution, Continuous):
        for value in modes[:3]:
            most = distribution.chance(Interval(value, value))
            world.note(
                Equation("highest", (of("P", given(of("=", subject, value), condition)), most))
            )
    if len(modes) != 1:
        raise Unanswered("modes" if modes else "no mode", *modes)
    return Recipe("peak", [], modes[0])


def _total(world: World, variable: Expr) -> Recipe:
    assert isinstance(variable, Expression)
    if table := table_of(world, variable, whole=False):
        return Recipe("add", [joined("+", (chance for _, chance in table.rows))])
    return whole_area(world, variable)


def _chance(world: World, event: Expr, condition: Expr | None) -> Recipe:
    if condition is None or condition == 1:
        return cases.prior(world, event) if cases.has_events(event) else chance(world, event)
    whole = possible(world, condition)
    return Recipe("conditional", [of("P", of("and", event, condition)) / whole])


def rule_for(world: World, measure: Expression) -> Recipe:
    part, condition = and_condition(measure.parts[-1])
    if letters(*measure.parts) and not world.problem.variables_in(*measure.parts):
        raise Unanswered("no variable", measure)
    is_mixed = cases.has_events(*measure.parts) and world.problem.variables_in(*measure.parts)
    if is_mixed and (world.case is not None or not world.problem.cases):
        raise Unanswered("events", measure)
    if is_mixed or cases.depends_on_case(world, *measure.parts):
        if rule := cases.by_cases(world, measure):
            return rule
        if measure.name == "Var" and condition is None:
            return Recipe("variance", [of("E", of("^", part, 2)) - of("E", part) ** 2])
        if measure.name == "Cov":
            first, second = measure.parts
            return Recipe(
                "covariance", [of("E", of("*", first, second)) - of("E", first) * of("E", second)]
            )
    return _usual_rule(world, measure, part, condition)


def _usual_rule(world: World, measure: Expression, part: Expr, condition: Expr | None) -> Recipe:
    match measure.name, measure.parts:
        case "P", _:
            return _chance(world, part, condition)
        case "E", _:
            return moments.mean(world, part, condition)
        case "Var", _:
            return moments.variance(world, part, condition)
        case "SD", parts:
            return Recipe("SD", [of("sqrt", of("Var", *parts))])
        case "Cov", (first, second):
            return moments.covariance(world, first, second)
        case "Corr", (first, second):
            spreads = of("sqrt", of("Var", first) * of("Var", second))
            return Recipe("correlation", [of("Cov", first, second) / spreads])
        case "median" | "quantile", (*share, _):
            return _quantile(world, measure, number(share[0]) if share else HALF)
        case "mode", _:
            return _mode(world, measure)
        case "f", _:
            return cases.height(world, measure.parts[0])
    return _total(world, measure.parts[0])
