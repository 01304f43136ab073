"""Exact linear algebra and linear programming, in whole numbers.

Every equation says that a weighted sum of the unknowns is 0, so a row may be scaled freely, and
all zeros is always a solution to start from.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

Row = Sequence[int]
# By leading column. A row is above 0 there, and every other row is 0 there.
Equations = Mapping[int, Row]
Pause = Callable[[], None]  # Called between the parts of long work. It may raise, to stop it.


def _without(row: Row, column: int, by: Row) -> Row:
    """A positive multiple of the row, less what of another row clears this column."""
    if not (excess := row[column]):
        return row
    scale = by[column]
    cleared = [mine * scale - theirs * excess for mine, theirs in zip(row, by, strict=True)]
    common = math.gcd(*cleared)
    return [each // common for each in cleared] if common > 1 else cleared


def _reduced(row: Row, equations: Equations) -> Row:
    for column, by in equations.items():
        row = _without(row, column, by)
    return row


def _led_by(row: Row, column: int, others: Equations) -> dict[int, Row]:
    return {at: _without(other, column, row) for at, other in others.items()} | {column: row}


def extended(equations: Equations, rows: Iterable[Row], pause: Pause) -> Equations:
    """With those of the rows that say something new.

    >>> extended({}, [[1, -1, 0], [2, -2, 0], [0, 1, -3]], lambda: None)
    {0: [1, 0, -3], 1: [0, 1, -3]}
    """
    for row in rows:
        pause()
        row = _reduced(row, equations)
        if (column := next((at for at, each in enumerate(row) if each), None)) is not None:
            equations = _led_by(row if row[column] > 0 else [-x for x in row], column, equations)
    return equations


class Tableau:
    """The solutions with no unknown below 0, and one sum of them at most 1."""

    def __init__(self, equations: Equations, capped: Row, pause: Pause) -> None:
        self.width, self.pause = len(capped), pause
        # Two more columns: what the capped sum has to spare, and the right-hand side.
        self.rows: dict[int, Row] = {at: [*row, 0, 0] for at, row in equations.items()}
        self.rows[self.width] = _reduced([*capped, 1, 1], self.rows)
        self._tie_breakers = [-1, *self.rows]

    def _leaving(self, entering: int) -> int:
        """Ties are the rule here, and breaking them in a fixed order prevents a cycle."""
        tied = {at: row for at, row in self.rows.items() if row[entering] > 0}
        for column in self._tie_breakers:
            ratios = {
                at: row[column] and Fraction(row[column], row[entering]) for at, row in tied.items()
            }
            least = min(ratios.values())
            tied = {at: row for at, row in tied.items() if ratios[at] == least}
            if len(tied) == 1:
                break
        return next(iter(tied))

    def best(self, objective: Row) -> dict[int, Fraction]:
        """The unknowns above 0 at a solution where the objective, which is bounded, is largest."""
        gains = _reduced([*objective, 0, 0], self.rows)
        while (gain := max(gains[:-1])) > 0:
            self.pause()
            entering = gains.index(gain)
            row = self.rows.pop(self._leaving(entering))
            self.rows = _led_by(row, entering, self.rows)
            gains = _without(gains, entering, row)
        return {
            at: Fraction(row[-1], row[at])
            for at, row in self.rows.items()
            if row[-1] and at < self.width
        }
