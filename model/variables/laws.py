"""What is known of the distribution of a variable, or of several together."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import cast

from model.distributions.continuous import Continuous
from model.distributions.counts import CountFamily
from model.distributions.tables import Listed, listed
from model.inexact import Inexact
from model.variables import families
from model.variables.densities import Density
from model.variables.expressions import (
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    joined,
    letters,
    number,
    of,
    replaced,
)
from model.variables.families import FAMILIES, family_of_sum, made, parameters_of
from model.variables.problem import JointTable
from model.variables.statements import Piece, Sample
from model.variables.world import World

Distribution = CountFamily | Continuous | Listed
Cell = tuple[dict[Expression, Expr], Expr]  # A value for each variable, and their chance.
MOST_CELLS = 10_000
LEFT_OUT = Fraction(1, 10**30)  # Of a table that has no end.


def family_of(world: World, variable: Expression) -> Expression | None:
    """Its named family, with what is known of the parameters."""
    law = world.law(variable)
    if isinstance(law, Expression):
        named = Expression(law.name, tuple(map(world.plain, law.parts)))
        if others := world.problem.variables_in(named):
            raise Unanswered("random parameter", *others)
        return named
    if not isinstance(law, Sample) or (source := family_of(world, law.source)) is None:
        return None
    size = size_of(world, law)
    if size == 1:
        return source
    if source.name == "Normal":
        mean, variance = source.parts
        scaled = (
            (mean, of("/", variance, size))
            if law.is_mean
            else (of("*", size, mean), of("*", size, variance))
        )
        return of("Normal", *map(folded, scaled))
    total = family_of_sum([(size, source)])
    if total is None or (law.is_mean and total.name != "Gamma"):
        return None
    parts = (total.parts[0], of("*", size, total.parts[1])) if law.is_mean else total.parts
    return of(total.name, *map(folded, parts))


def size_of(world: World, sample: Sample) -> Expr:
    size = world.value(sample.size)
    if isinstance(size, Fraction) and (size < 1 or size.denominator != 1):
        raise Unanswered("sample size", size)
    return size


def pieces_of(world: World, variable: Expression) -> list[Piece] | None:
    law = world.law(variable)
    if isinstance(law, tuple):
        parts = [(piece.formula, piece.low, piece.high) for piece in law]
    elif (named := family_of(world, variable)) and (density := FAMILIES[named.name].density):
        bound = {**parameters_of(named), families.x: variable}
        parts = [
            (replaced(density[0], bound), replaced(density[1], bound), replaced(density[2], bound))
        ]
    elif isinstance(law, Sample) and law.size == 1 and (source := pieces_of(world, law.source)):
        parts = [(replaced(p.formula, {law.source: variable}), p.low, p.high) for p in source]
    else:
        return None
    return [Piece(variable, world.value(f), world.value(a), world.value(b)) for f, a, b in parts]


def table_of(world: World, variable: Expression, whole: bool = True) -> JointTable | None:
    """The table that it was given, with what is known of the entries."""
    if not isinstance(law := world.law(variable), JointTable):
        return None
    rows = tuple((tuple(map(world.value, row)), world.value(chance)) for row, chance in law.rows)
    total = folded(joined("+", (chance for _, chance in rows)))
    if whole and isinstance(total, Fraction) and not agrees(total, ONE):
        raise Unanswered("total", joined("and", law.variables), total)
    return replace(law, rows=rows)


def agrees(first: Fraction, second: Fraction) -> bool:
    """Equal, as far as values that were found by a search can be."""
    is_inexact = isinstance(first - second, Inexact)
    return first == second or (
        is_inexact and abs(first - second) * 10**7 < abs(first) + abs(second)
    )


def distribution_of(world: World, variable: Expression) -> Distribution | None:
    if named := family_of(world, variable):
        return made(named)
    if pieces := pieces_of(world, variable):
        used = letters(*(part for each in pieces for part in (each.formula, each.low, each.high)))
        if unknown := [each for each in used if each != variable]:
            raise Unanswered("unknown", *unknown)
        return Density(tuple(pieces))
    if table := table_of(world, variable):
        column = table.variables.index(variable)
        return listed((number(row[column]), number(chance)) for row, chance in table.rows)
    if isinstance(law := world.law(variable), Sample):
        if law not in world.kept:
            world.kept[law] = _sampled(world, law)
        return cast("Listed | None", world.kept[law])
    return None


def _sampled(world: World, sample: Sample) -> Listed | None:
    source, size = distribution_of(world, sample.source), number(size_of(world, sample))
    if (
        isinstance(source, CountFamily)
        and (last := source.ends[1]) is not None
        and last - source.ends[0] < 200
    ):
        source = listed(_counted(source))
    total = source.sum_of(int(size)) if isinstance(source, Listed) else None
    if total and sample.is_mean:
        return Listed(tuple((value / size, chance) for value, chance in total.rows))
    return total


def _counted(count: CountFamily) -> Iterator[tuple[Fraction, Fraction]]:
    first, last = count.ends
    last = int(count.quantile(1 - LEFT_OUT)) if last is None else last
    if last - first >= MOST_CELLS // 5:
        raise Unanswered("cells")
    return ((Fraction(k), count.mass(k)) for k in range(first, last + 1))


def is_discrete(world: World, variable: Expression) -> bool:
    law = world.law(variable)
    if isinstance(law, Sample):
        return is_discrete(world, law.source)
    is_count = isinstance(law, Expression) and FAMILIES[law.name].mass is not None
    return is_count or isinstance(law, JointTable)


def is_endless(world: World, variable: Expression) -> bool:
    named = family_of(world, variable)
    return (
        named is not None
        and isinstance(count := made(named), CountFamily)
        and count.ends[1] is None
    )


def groups_of(world: World, variables: Sequence[Expression]) -> list[list[Expression]]:
    """Those that share a table go together. The groups must be independent."""
    groups: dict[object, list[Expression]] = {}
    for variable in variables:
        law = world.law(variable)
        groups.setdefault(law.variables if isinstance(law, JointTable) else variable, []).append(
            variable
        )
    if len(groups) > 1 and not world.problem.are_independent(variables):
        raise Unanswered("dependent", *variables)
    return list(groups.values())


def _own_cells(world: World, group: Sequence[Expression]) -> list[Cell]:
    if table := table_of(world, group[0]):
        return [
            (dict(zip(table.variables, row, strict=True)), chance) for row, chance in table.rows
        ]
    match distribution_of(world, group[0]):
        case Listed(rows):
            return [({group[0]: value}, chance) for value, chance in rows]
        case CountFamily() as count:
            return [({group[0]: value}, chance) for value, chance in _counted(count)]
    raise Unanswered("cells")


def cells_of(world: World, variables: Sequence[Expression]) -> Iterator[Cell]:
    """Every way in which discrete variables can turn out, but for LEFT_OUT of an endless one."""
    tables = [_own_cells(world, group) for group in groups_of(world, variables)]
    if math.prod(map(len, tables)) > MOST_CELLS:
        raise Unanswered("cells")
    for cells in itertools.product(*tables):
        world.pause()
        values = {name: value for own, _ in cells for name, value in own.items()}
        yield values, joined("*", (chance for _, chance in cells))


def tabulated(world: World, subject: Expr, condition: Expr | None = None) -> Listed:
    """The table of any formula in discrete variables."""
    condition = ONE if condition is None else condition
    cells = cells_of(world, world.problem.variables_in(subject, condition))
    table = listed(
        (number(replaced(subject, values)), number(chance))
        for values, chance in cells
        if chance != 0 and number(replaced(condition, values))
    )
    if not (total := sum((chance for _, chance in table.rows), ZERO)):
        raise Unanswered("impossible condition", condition)
    return Listed(tuple((value, chance / total) for value, chance in table.rows))
