"""Turn a given probability into an equation without one, such as (d − 50)/8 = −1.2816."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from model.distributions.continuous import HALF
from model.variables.cases import depends_on_case
from model.variables.expressions import (
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    is_a,
    number,
    of,
    parts_of,
)
from model.variables.laws import is_discrete
from model.variables.polynomials import linear, positive_root, simplified
from model.variables.subjects import Form, form_of, subject_of
from model.variables.world import Equation, World

_UPWARD = {"<": False, "<=": False, ">": True, ">=": True}


def _tests(event: Expr) -> list[tuple[Expr, bool]]:
    """Formulas that must each be above 0, or below it."""
    if is_a(event, "and"):
        return [test for part in parts_of(event) for test in _tests(part)]
    if not isinstance(event, Expression) or not is_a(event, *_UPWARD):
        raise Unanswered("equation", event)
    left, right = event.parts
    if is_a(left, "abs") and not _UPWARD[event.name]:
        inside = parts_of(left)[0]
        return [(of("+", inside, right), True), (of("-", inside, right), False)]
    return [(of("-", left, right), _UPWARD[event.name])]


def _ends(tests: Sequence[tuple[Expr, bool]], form: Form) -> tuple[Expr | None, Expr | None]:
    """The lower and the upper end that some tests put on one sum of variables."""
    ends: dict[bool, Expr] = {}  # By whether it is the lower.
    for formula, is_above in tests:
        slopes, rest = linear(formula, form) or ({}, ZERO)
        times = number(slopes.get(next(iter(form)), ZERO))
        is_lower = is_above == (times > 0)
        if slopes != {each: times * unit for each, unit in form.items()} or is_lower in ends:
            raise Unanswered("equation", formula)
        ends[is_lower] = simplified(of("/", rest, -times))
    return ends.get(True), ends.get(False)


def _inverse(world: World, event: Expr, share: Fraction) -> list[Expr] | None:
    if is_a(event, ">", ">=") and is_a(parts_of(event)[0], "abs"):
        return _inverse(world, of("<", *parts_of(event)), 1 - share)
    tests = _tests(event)
    if not (first := form_of(world, tests[0][0])) or depends_on_case(world, event):
        return None
    leading = next(iter(first[0].values()))
    form = {each: times / leading for each, times in first[0].items()}
    (low, high), subject = _ends(tests, form), subject_of(world, form)
    if not subject or not subject.family:
        return None
    if world.by != "uncorrected" and all(is_discrete(world, each) for each in form):
        return None
    family, written = subject.family, subject.written
    if low is None or high is None:
        end, below = (high or ZERO, share) if low is None else (low, 1 - share)
    elif family.name == "Normal" and not simplified(of("+", low, high) / 2 - family.parts[0]):
        end, below = high, (1 + share) * HALF
    elif isinstance(low, Fraction):
        end, below = high, number(world.value(of("P", of("<", written, low)))) + share
    else:
        end, below = low, number(world.value(of("P", of("<", written, high)))) - share
    if not 0 < below < 1:
        raise Unanswered("no solution")
    world.note(Equation("to the left", (of("=", of("P", of("<", written, end)), below),)))
    return _with_share_below(world, family, end, below)


def _with_share_below(
    world: World, family: Expression, end: Expr, below: Fraction
) -> list[Expr] | None:
    match family.name, family.parts:
        case "Normal", (mean, variance):
            z = of("places", number(of("Φ⁻¹", below)), 4)
            world.note(Equation("z for", (Expression("z"), of("Φ⁻¹", below), z)))
            spread = positive_root(variance)
            world.note(Equation("standardise", (of("=", of("-", end, mean) / spread, z),)))
            return [end, of("+", mean, of("*", z, spread))]
        case "Uniform", (a, b):
            return [of("-", end, a), of("*", below, of("-", b, a))]
        case "Exponential", (rate,):
            return [of("*", rate, end), -of("ln", 1 - below)]
    return None


def by_quantile(world: World, claim: Expression) -> list[Expr] | None:
    """The two sides of the new equation, if the claim is of a kind that has one."""
    with suppress(Unanswered):
        if is_a(claim.parts[0], "P") and 0 < (share := number(world.value(claim.parts[1]))) < 1:
            return _inverse(world, folded(world.plain(parts_of(claim.parts[0])[0])), share)
    return None
