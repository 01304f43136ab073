"""The Table view: each discrete variable's values, or a joint table with its margins."""

from contextlib import suppress
from fractions import Fraction

from display.blocks import Table, View, Words, parted
from labs.variables.pictures import extent
from labs.variables.working import MOST_ROWS
from labs.variables.writing import Writer
from model.distributions.counts import CountFamily
from model.distributions.intervals import Interval
from model.distributions.tables import Listed
from model.variables.expressions import Expression, Unanswered, number, of
from model.variables.laws import distribution_of, table_of, tabulated
from model.variables.world import World

MOST_COLUMNS = 6


def _single(name: str, distribution: CountFamily | Listed, write: Writer) -> View:
    if isinstance(distribution, CountFamily):
        low, high = map(int, extent(distribution))
        values = [Fraction(k) for k in range(low, high + 1, (high - low) // MOST_ROWS + 1)]
    else:
        values = [
            value for value, _ in distribution.rows[:: len(distribution.rows) // MOST_ROWS + 1]
        ]
    spans = [(x, Interval(x, x), Interval(None, x)) for x in values]
    rows = [[write(x), *(write(distribution.chance(each)) for each in both)] for x, *both in spans]
    return [Table(["x", f"P({name} = x)", f"P({name} ≤ x)"], rows, worded=0)]


def _joint(world: World, down: Expression, across: Expression, write: Writer) -> View:
    left, top = (tabulated(world, each).rows for each in (down, across))
    if len(top) > MOST_COLUMNS or len(left) > MOST_ROWS:
        return []
    rows = []
    for x, margin in left:
        cells = (
            number(world.value(of("P", of("and", of("=", down, x), of("=", across, y)))))
            for y, _ in top
        )
        rows.append([write(of("=", down, x)), *map(write, cells), write(margin)])
    rows.append(["Total", *(write(margin) for _, margin in top), "1"])
    return [Table(["", *(write(of("=", across, y)) for y, _ in top), "Total"], rows, totalled=True)]


def tables(world: World, write: Writer) -> View:
    views: list[View] = []
    for variable in sorted(world.problem.laws, key=lambda each: each.name):
        with suppress(Unanswered):
            table = table_of(world, variable)
            if table and len(table.variables) == 2 and variable == table.variables[0]:
                views.insert(0, _joint(world, variable, table.variables[1], write))
            if isinstance(distribution := distribution_of(world, variable), CountFamily | Listed):
                views.append(_single(variable.name, distribution, write))
    return parted(*views) or [
        Words("There is a table only for a discrete variable whose distribution is known.")
    ]
