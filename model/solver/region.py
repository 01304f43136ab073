"""All the distributions that fit some linear facts.

The unknowns are weights: one for each combination, and then one for the slack in each inequality.
Weights need not add up to 1, since every chance is a ratio of them.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from operator import mul

from model.solver.combinations import members, union
from model.solver.facts import Chance
from model.solver.simplex import Equations, Pause, Row, Tableau, extended

# Multiples of the weights of some events, which add up to 0.
Balance = Sequence[tuple[Fraction | int, int]]


class Impossible(Exception):
    """No distribution fits."""


def balance(chance: Chance, value: Fraction | int) -> Balance:
    return [(1, chance.event & chance.given), (-value, chance.given)]


def _weight(point: Mapping[int, Fraction], event: int) -> Fraction:
    return sum((weight for at, weight in point.items() if event >> at & 1), Fraction(0))


def _share(point: Mapping[int, Fraction], parts: Balance, given: int) -> Fraction:
    return sum(times * _weight(point, event) for times, event in parts) / _weight(point, given)


@dataclass(frozen=True)
class Region:
    width: int
    pause: Pause
    equations: Equations = field(default_factory=dict)  # With each weight that is forced to 0.
    positive: frozenset[int] = frozenset()  # Events whose weight must be above 0.
    corners: Sequence[Mapping[int, Fraction]] = ()  # Enough to have each weight above 0 in one.

    def _row(self, balance: Balance) -> Row:
        scale = math.lcm(*(times.denominator for times, _ in balance))
        row = [0] * self.width
        for times, event in balance:
            whole = int(times * scale)
            for at in members(event):
                row[at] += whole
        return row

    def _sliced(self, balances: Iterable[Balance]) -> "Region":
        rows = map(self._row, balances)
        return replace(self, equations=extended(self.equations, rows, self.pause))

    def narrowed(self, balances: Iterable[Balance], positive: Iterable[int] = ()) -> "Region":
        """Raises `Impossible` if nothing is left."""
        region = replace(self._sliced(balances), positive=self.positive | {*positive})
        if region.freedom < self.freedom or not self.corners:
            region = region._explored()
        # Mixing solutions gives a solution, so conditions that can each be met can all be met.
        if not all(event & region.possible for event in region.positive):
            raise Impossible
        return region

    def _explored(self) -> "Region":
        unseen = (1 << self.width) - 1
        tableau = Tableau(self.equations, self._row([(1, unseen)]), self.pause)
        corners = []
        while unseen:
            corner = self._best(tableau, unseen)
            if not (found := unseen & union(1 << at for at in corner)):
                break
            corners.append(corner)
            unseen ^= found
        return replace(self._sliced([(1, 1 << at)] for at in members(unseen)), corners=corners)

    def _best(self, tableau: Tableau, event: int) -> Mapping[int, Fraction]:
        return tableau.best(self._row([(1, event)]))

    @property
    def freedom(self) -> int:
        return self.width - len(self.equations)

    @cached_property
    def possible(self) -> int:
        """The combinations that can have a chance above 0."""
        return union(1 << at for corner in self.corners for at in corner)

    @cached_property
    def _in_free_weights(self) -> list[Row]:
        """Each weight as a sum of those that may be chosen freely, all on one scale."""
        free = [at for at in range(self.width) if at not in self.equations]
        scale = math.lcm(*(row[at] for at, row in self.equations.items()))
        return [
            [-row[each] * (scale // row[at]) for each in free]
            if (row := self.equations.get(at))
            else [scale * (each == at) for each in free]
            for at in range(self.width)
        ]

    def _form(self, event: int) -> Row:
        parts = (self._in_free_weights[at] for at in members(event))
        return [sum(column) for column in zip([0] * self.freedom, *parts, strict=True)]

    def value(self, chance: Chance) -> Fraction | None:
        """The value, if it is the same wherever it is defined."""
        return self._ratio(self._form(chance.event & chance.given), chance.given)

    def value_of_sum(self, parts: Balance, given: int) -> Fraction | None:
        """As `value`, for some multiples of weights over the weight of a condition."""
        forms = ([times * each for each in self._form(event)] for times, event in parts)
        return self._ratio([sum(column) for column in zip(*forms, strict=True)], given)

    def _ratio(self, tops: Sequence[Fraction | int], given: int) -> Fraction | None:
        pairs = list(zip(tops, self._form(given), strict=True))
        top, bottom = next((pair for pair in pairs if pair[1]), (0, 0))
        fixed = bottom and all(a * bottom == b * top for a, b in pairs)
        return Fraction(top, bottom) if fixed else None

    def line(self, event: int, x: Chance) -> tuple[Fraction, Fraction] | None:
        """The a and b, if any, that make P(event) = a + bx, under the condition of an unfixed x."""
        forms = map(self._form, (x.given, x.event & x.given, event & x.given))
        match extended({}, zip(*forms, strict=True), self.pause):
            case {0: (scale, _, a), 1: (_, run, rise), **others} if not others:
                return Fraction(a, scale), Fraction(rise, run)
        return None

    def _highest(self, parts: Balance, given: int) -> Fraction:
        tableau = Tableau(self.equations, self._row([(1, given)]), self.pause)
        # The tableau may shrink every weight to 0, so the sum is raised to be above 0 somewhere.
        corner = next(each for each in self.corners if _weight(each, given))
        lift = max(0, 1 - math.ceil(_share(corner, parts, given)))
        return _share(tableau.best(self._row([*parts, (lift, given)])), parts, given)

    def bounds_of_sum(self, parts: Balance, given: int) -> tuple[Fraction, Fraction]:
        """The weight of the condition must put a limit on those of the parts."""
        negated = [(-times, event) for times, event in parts]
        return -self._highest(negated, given), self._highest(parts, given)

    def bounds(self, chance: Chance) -> tuple[Fraction, Fraction]:
        """Either may be approached and not reached. The condition must be possible."""
        return self.bounds_of_sum([(1, chance.event & chance.given)], chance.given)

    def where_sum(self, parts: Balance, given: int, value: Fraction) -> "Region | None":
        try:
            return self.narrowed([[*parts, (-value, given)]], [given])
        except Impossible:
            return None

    def where(self, chance: Chance, value: Fraction) -> "Region | None":
        """The part in which a chance has this value, if there is one."""
        return self.where_sum([(1, chance.event & chance.given)], chance.given, value)

    def surely_positive(self, event: int) -> bool:
        if any(not stated & self.possible & ~event for stated in self.positive):
            return True
        if not event & self.possible:
            return False
        if self.value(Chance(event, self.possible)):
            return True
        try:
            self.narrowed([[(1, event)]])
        except Impossible:
            return True
        return False

    @cached_property
    def _inner_point(self) -> Mapping[int, Fraction]:
        """It is moved off the corners' plane, to have no symmetry that the facts lack."""
        middle = {
            at: sum(corner.get(at, 0) for corner in self.corners) for at in members(self.possible)
        }
        irregular = [pow(7919, turn + 1, 10007) for turn in range(self.freedom)]
        move = {at: sum(map(mul, self._in_free_weights[at], irregular)) for at in middle}
        reach = Fraction(min(middle.values())) / (2 * max(map(abs, move.values())) + 1)
        return {at: middle[at] + reach * move[at] for at in middle}

    def typical(self, chance: Chance) -> Fraction:
        """The value at one inner point. The condition must be possible."""
        return _share(self._inner_point, [(1, chance.event & chance.given)], chance.given)

    def level(self, chance: Chance) -> Row:
        """The equation, in the free weights, that keeps a chance at its typical value."""
        top, bottom = self.typical(chance).as_integer_ratio()
        pairs = zip(self._form(chance.event & chance.given), self._form(chance.given), strict=True)
        return [joint * bottom - condition * top for joint, condition in pairs]
