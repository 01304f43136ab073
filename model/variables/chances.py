"""The rules for the probability of an event about variables."""

from collections.abc import Sequence
from fractions import Fraction

from model.distributions.intervals import Interval
from model.inexact import Inexact, inexact
from model.variables.areas import area
from model.variables.expressions import (
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    is_a,
    joined,
    number,
    of,
    parts_of,
    replaced,
    within,
)
from model.variables.laws import (
    cells_of,
    distribution_of,
    family_of,
    groups_of,
    is_discrete,
    is_endless,
    pieces_of,
    table_of,
)
from model.variables.polynomials import simplified
from model.variables.roots import event_of
from model.variables.subjects import Subject, corrected, form_in, region_for, subject_of
from model.variables.textbook import in_family
from model.variables.world import Recipe, World

MOST_SHOWN = 12  # Terms of a sum.
TRUNCATED_DIGITS = 28  # Decimal places that can be trusted, where a table was cut short.
_FLIPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def possible(world: World, condition: Expr) -> Expression:
    """The chance of a condition, which is about to be divided by."""
    chance = world.measured(of("P", condition))
    if chance == 0:
        reason = "tiny condition" if isinstance(chance, Inexact) else "impossible condition"
        raise Unanswered(reason, condition)
    return of("P", condition)


def _by_cells(world: World, event: Expr, variables: Sequence[Expression]) -> Recipe:
    cells = [(v, p) for v, p in cells_of(world, variables) if p != 0 and number(replaced(event, v))]
    total = joined("+", (chance for _, chance in cells))
    if any(is_endless(world, each) for each in variables):
        if number(total) < Fraction(1, 10**18):
            raise Unanswered("cells")
        return Recipe("cells", [], number(total) + inexact(0.0, TRUNCATED_DIGITS))
    if len(cells) > MOST_SHOWN:
        return Recipe("cells", [], simplified(folded(total)))
    named = (joined("and", (of("=", *each) for each in values.items())) for values, _ in cells)
    each = joined("+", (of("P", cell) for cell in named))
    return Recipe("" if each == of("P", event) and not is_a(total, "*") else "cells", [each, total])


def _in_part_of_a_table(world: World, event: Expr, variable: Expression) -> Recipe | None:
    """A table that lacks some values still answers a question about those that it has."""
    table = table_of(world, variable, whole=False)
    if table is None or table.variables != (variable,):
        return None
    rest = folded(of("-", 1, joined("+", (chance for _, chance in table.rows))))
    if not isinstance(rest, Fraction) or rest <= 0:
        return None
    unlisted: dict[Expression, Expr] = {of("=", variable, *row): ZERO for row, _ in table.rows}
    unlisted |= {of("!=", variable, *row): ONE for row, _ in table.rows}
    if isinstance(otherwise := folded(replaced(event, unlisted)), Expression):
        return None
    inside = [p for (x,), p in table.rows if number(replaced(event, {variable: x})) != otherwise]
    return Recipe("cells", [of("-", 1, joined("+", inside)) if otherwise else joined("+", inside)])


def _approximately(
    world: World, subject: Subject, family: Expression, interval: Interval
) -> Recipe:
    wider = corrected(world, subject.form, interval) if family.name == "Normal" else None
    is_point = interval.low is not None and interval.low == interval.high
    if family.name == "Normal" and is_point and not wider:
        raise Unanswered("no distribution", *subject.form)
    rule = in_family(world, subject.written, family, wider or interval)
    if wider:
        widened = of("P", event_of(of("twin", subject.written), wider))
        return Recipe("continuity", [widened, *rule.forms], rule.value, is_approximate=True)
    return rule._replace(is_approximate=True)


def _about(world: World, event: Expr, subject: Subject) -> Recipe:
    written = subject.written
    if (written, event) not in world.regions:  # A search asks for the same one at every trial.
        world.regions[written, event] = region_for(subject.form, event)
    region = world.regions[written, event]
    if subject.family is None:
        if pieces_of(world, x := next(iter(subject.form))):
            return area(world, x, region)
        return Recipe("cells", [], sum(map(subject.distribution(world).chance, region), ZERO))
    if len(region) != 1:
        parts = (of("P", event_of(written, part)) for part in region)
        return Recipe("apart" if region else "never", [joined("+", parts)])
    (interval,) = region
    if subject.is_approximate:
        return _approximately(world, subject, subject.family, interval)
    rule = in_family(world, written, subject.family, interval)
    if not rule.forms or is_discrete(world, next(iter(subject.form))):
        return rule
    return rule._replace(forms=[of("P", event_of(written, interval)), *rule.forms])


def _without_extremes(event: Expr) -> Expr:
    """max(X, Y) < 3 says that each is below 3."""
    changes: dict[Expression, Expr] = {}
    for each in (each for each in within(event) if is_a(each, *_FLIPPED)):
        left, right = each.parts
        sign, left, right = (
            (each.name, left, right)
            if is_a(left, "min", "max")
            else (_FLIPPED[each.name], right, left)
        )
        if is_a(left, "min", "max"):
            link = "and" if is_a(left, "max") == (sign[0] == "<") else "or"
            changes[each] = joined(link, (of(sign, part, right) for part in parts_of(left)))
    return replaced(event, changes)


def _by_logic(world: World, event: Expr) -> Recipe | None:
    """Where the parts of an event are about different variables, which are independent."""
    if is_a(event, "not"):
        return Recipe("complement", [1 - of("P", *parts_of(event))])
    if not is_a(event, "and", "or"):
        return None
    groups: list[tuple[set[Expression], list[Expr]]] = []
    for part in parts_of(event):
        own = set(world.problem.variables_in(part))
        touching = [group for group in groups if group[0] & own]
        merged = (
            own.union(*(v for v, _ in touching)),
            [*(e for _, es in touching for e in es), part],
        )
        groups = [*(group for group in groups if group not in touching), merged]
    if len(groups) < 2 or not world.problem.are_independent(world.problem.variables_in(event)):
        return None
    link = "and" if is_a(event, "and") else "or"
    chances = [of("P", joined(link, parts)) for _, parts in groups]
    if link == "and":
        return Recipe("independent", [joined("*", chances)])
    return Recipe("independent", [of("-", 1, joined("*", (1 - each for each in chances)))])


def _race(world: World, event: Expr) -> Recipe | None:
    """Which of two exponential waits ends first."""
    if not is_a(event, *_FLIPPED) or not set(sides := parts_of(event)) <= world.problem.variables:
        return None
    named = [family_of(world, each) for each in sides if isinstance(each, Expression)]
    rates = [each.parts[0] for each in named if each and each.name == "Exponential"]
    winner = 0 if is_a(event, "<", "<=") else 1
    return Recipe("race", [of("/", rates[winner], of("+", *rates))]) if rates[1:] else None


def chance(world: World, event: Expr) -> Recipe:
    variables = world.problem.variables_in(event)
    if not variables:
        return Recipe("always" if number(event) else "never", [], number(event))
    is_tabled = all(table_of(world, each, whole=False) for each in variables)
    if is_tabled and not world.by:
        partial = None if variables[1:] else _in_part_of_a_table(world, event, variables[0])
        return partial or _by_cells(world, event, variables)
    are_discrete = all(is_discrete(world, each) for each in variables)
    if (form := form_in(world, event)) and (subject := subject_of(world, form)):
        try:
            return _about(world, event, subject)
        except Unanswered as problem:
            if problem.reason != "equation" or not are_discrete or world.by:
                raise
    if variables[1:] and (rule := _by_logic(world, _without_extremes(event))):
        return rule
    groups_of(world, variables)
    if are_discrete and not world.by:
        return _by_cells(world, event, variables)
    if race := _race(world, event):
        return race
    if bare := [each for each in variables if distribution_of(world, each) is None]:
        raise Unanswered("no distribution", *bare)
    raise Unanswered("joint", event)
