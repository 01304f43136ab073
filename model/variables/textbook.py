"""The chance that a variable of a named family lies in an interval, as a textbook works it."""

from fractions import Fraction

from model.distributions.continuous import Gamma, Normal, Uniform
from model.distributions.counts import CountFamily, EquallyLikely, Waiting
from model.distributions.intervals import Interval
from model.inexact import Inexact
from model.variables import families
from model.variables.expressions import (
    INFINITY,
    ONE,
    ZERO,
    Expr,
    Expression,
    folded,
    joined,
    of,
    replaced,
)
from model.variables.families import FAMILIES, made, parameters_of
from model.variables.roots import event_of
from model.variables.world import Equation, Recipe, World

FEW_TERMS = 5  # So many are written out.
Z, z, SIGMA = map(Expression, "Zz\N{GREEK SMALL LETTER SIGMA}")


def _whole(subject: Expr, low: int | None, high: int | None) -> Expression:
    first, last = (None if end is None else Fraction(end) for end in (low, high))
    return of("P", event_of(subject, Interval(first, last)))


def _tidy(formula: Expr) -> Expr:
    """With 1 − 0.3 and 10 − 2 worked out, but no product or power."""
    if not isinstance(formula, Expression):
        return formula
    if formula.name in ("+", "-", "neg"):
        return folded(formula)
    return Expression(formula.name, tuple(map(_tidy, formula.parts)))


def _terms(
    world: World, subject: Expr, named: Expression, count: CountFamily, low: int, high: int
) -> Recipe:
    formula, where = FAMILIES[named.name].mass or ONE, parameters_of(named)
    x, value = families.x, count.between(low, high)
    general = _tidy(replaced(formula, where))
    world.note(Equation(named.name, (of("P", of("=", subject, x)), formula, general), where))
    if high - low >= FEW_TERMS:
        return Recipe("add", [of("Σ", general, x, low, high)], value)
    values = range(low, high + 1)
    terms = joined("+", (_tidy(replaced(general, {x: Fraction(k)})) for k in values))
    if low == high:
        return Recipe("substitute", [terms], value)
    each = joined("+", (_whole(subject, k, k) for k in values))
    return Recipe("add", [each, terms, joined("+", map(count.mass, values))], value)


def _counted(
    world: World, subject: Expr, named: Expression, count: CountFamily, interval: Interval
) -> Recipe:
    (low, high), (first, last) = count.possible(*interval.whole()), count.ends
    value = count.between(low, high)
    if high is not None and low > high:
        return Recipe("never", [], value)
    if (low, high) == (first, last):
        return Recipe("always", [], value)
    same = _whole(subject, *interval.whole())
    if isinstance(count, EquallyLikely) and high is not None:
        return Recipe(
            "equally likely", [same, of("/", high - low + 1, count.high - first + 1)], value
        )
    if isinstance(count, Waiting) and count.successes == 1 and low != high:
        start = ONE if low == first else of("^", 1 - count.p, low - first)
        after = None if high is None else of("^", 1 - count.p, high + 1 - first)
        return Recipe("misses", [same, start if after is None else of("-", start, after)], value)
    is_short = high is not None and high - low < FEW_TERMS
    if high == last and (high is None or low - first <= high - low or not is_short):
        return Recipe("complement", [same, 1 - _whole(subject, None, low - 1)], value)
    assert high is not None
    if low > first and not is_short:
        tails = _whole(subject, None, high) - _whole(subject, None, low - 1)
        return Recipe("difference", [same, tails], value)
    rule = _terms(world, subject, named, count, low, high)
    return rule._replace(forms=[same, *rule.forms])


def standardised(world: World, normal: Normal, end: Fraction) -> Expression:
    is_root = isinstance(normal.sd, Inexact) and not isinstance(normal.variance, Inexact)
    spread = of("sqrt", normal.variance) if is_root else normal.sd
    shown = of("places", normal.z(end), 2)
    if (normal.mean, normal.variance) != (ZERO, ONE):
        formula = (families.x - families.MEAN) / SIGMA
        where = {families.x: end, families.MEAN: normal.mean, SIGMA: spread}
        world.note(Equation("standardise", (z, formula, replaced(formula, where), shown), where))
    return shown


def _normal(world: World, normal: Normal, interval: Interval) -> Recipe:
    low, high = (None if end is None else standardised(world, normal, end) for end in interval[:2])
    tests = [of("<", low, Z)] if low and high else [of(">", Z, low)] if low else []
    event = joined("and", [*tests, *([of("<", Z, high)] if high else [])])
    upper = of("Φ", high) if high else ONE
    area = of("-", upper, of("Φ", low)) if low else upper
    values = [of("-", *map(folded, area.parts))] if low and isinstance(area, Expression) else []
    return Recipe("Normal", [of("P", event), area, *values], normal.chance(interval))


def in_family(world: World, subject: Expr, named: Expression, interval: Interval) -> Recipe:
    distribution = made(named)
    if world.is_trial:
        return Recipe("", [], distribution.chance(interval))
    if isinstance(distribution, CountFamily):
        return _counted(world, subject, named, distribution, interval)
    value, part = distribution.chance(interval), interval.within(distribution.support)
    if part is None:
        return Recipe("point" if interval.low == interval.high else "never", [], ZERO)
    if part == distribution.support:
        return Recipe("always", [], ONE)
    low, high = part.low or ZERO, part.high
    match distribution:
        case Normal():
            return _normal(world, distribution, part)
        case Uniform(first, last) if high is not None:
            return Recipe("Uniform", [of("-", high, low) / of("-", last, first)], value)
        case Gamma(1, rate):
            start = of("exp", -of("*", rate, low)) if low else ONE
            area = start if high is None else of("-", start, of("exp", -of("*", rate, high)))
            return Recipe("Exponential", [area], value)
    density = replaced((FAMILIES[named.name].density or (ONE,))[0], parameters_of(named))
    area = of("∫", _tidy(density), families.x, low, INFINITY if high is None else high)
    return Recipe("area", [area], value)
