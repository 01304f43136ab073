"""Events about draws that are numbers: their sum, product, difference and order."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import Any

from errors import BadInput
from labs.draws.reading.amounts import check_total, how_many
from labs.draws.reading.kinds import Described, comparison, is_numeral, name_of
from labs.draws.reading.matches import different, same
from labs.draws.reading.scene import Scene, listed_places, summed_up
from labs.draws.wording import ordinal
from model.draws import Joint, product_is, sum_is
from model.whole_numbers import Between, Numbers
from notation.events import And, Atom, Event, Not, Or, all_of, any_of, substituted
from notation.grammar.logic import Form, Phrasing, quantity

MOST_LISTED = 50_000  # Outcomes of the draws that one event compares.
_MEASURES: dict[str, Callable[[Sequence[int]], int]] = {
    "sum": sum,
    "product": math.prod,
    "difference": lambda values: abs(values[0] - values[1]),
    "largest": max,
    "smallest": min,
}
_WAYS: dict[str, Callable[[int, int], bool]] = {
    "more than": operator.gt, "fewer than": operator.lt, "at least": operator.ge,
    "at most": operator.le, "twice": lambda first, second: first == 2 * second,
}  # fmt: skip


def _values(scene: Scene) -> tuple[int, ...]:
    if not scene.collection.values:
        raise BadInput("Only numbers have a sum or a size. Draw from a die, or from '1 to 10'.")
    return scene.collection.values


def _jointly(
    scene: Scene, words: str, places: Sequence[int], passes: Callable[[Sequence[int]], bool]
) -> Event:
    values = _values(scene)
    if len(values) ** len(places) > MOST_LISTED:
        raise BadInput("That compares too many outcomes. Use fewer draws, or fewer numbers.")
    allowed = frozenset(filter(passes, product(values, repeat=len(places))))
    test = Joint(values, tuple(places), allowed)
    return scene.tested(words, test, scene.collection.sorts["kind"])


def _extreme(scene: Scene, measured: str, numbers: Numbers) -> Event:
    """The largest is in a range when some draw reaches that range, and none is beyond it."""

    def within(low: int, high: int) -> Event:
        ends = [(low, "at least"), (high, "more than")]
        if measured == "smallest":
            ends = [(high, "at most"), (low, "fewer than")]
        reaches, beyond = (comparison([count], bound) for count, bound in ends)
        return all_of([scene.some(reaches), scene.count([Between(0, 0)], beyond)])

    runs = [
        [*run] for passes, run in groupby(sorted(_values(scene)), numbers.__contains__) if passes
    ]
    return any_of(within(run[0], run[-1]) for run in runs) if runs else within(1, 0)


def measure(
    scene: Scene,
    measured: str,
    description: Described | Event,
    places: Sequence[int] = (),
    total: int | None = None,
) -> Phrasing:
    check_total(total, scene.draws)
    values = _values(scene)
    said = description.description if isinstance(description, Described) else description
    if isinstance(said, And) and any(map(is_numeral, said.parts)):
        raise BadInput("Say what that number is of, as in 'sum is even and at least one 3'.")
    if measured == "difference" and (len(places) or scene.draws) != 2:
        raise BadInput("A difference is of two draws. Say which: 'first and last differ by 1'.")
    subject = f"{measured} of the {listed_places(places)}" if places else measured

    def test(leaf: Atom) -> Event:
        words, numbers = f"{subject} is {name_of(leaf)}", leaf.meaning
        if isinstance(numbers, Or):
            return substituted(numbers, test)
        assert isinstance(numbers, Numbers)
        if places or measured == "difference":
            of = _MEASURES[measured]
            return _jointly(scene, words, places or (0, 1), lambda drawn: of(drawn) in numbers)
        if measured in ("largest", "smallest"):
            return summed_up(words, _extreme(scene, measured, numbers))
        made = (sum_is if measured == "sum" else product_is)(values, numbers)
        return scene.tested(words, made, scene.collection.sorts["kind"])

    if isinstance(description, Described):
        return Phrasing(substituted(description.description, test), Form.DESCRIBES)
    return Phrasing(substituted(description, test))


def they_are(
    scene: Scene, verb: str, description: Described, total: int | None = None
) -> Iterator[Phrasing]:
    """'The dice show 6' may be said of their sum, of one, or of each."""
    if verb == "show" and scene.draws > 1 and scene.collection.values:
        yield measure(scene, "sum", description, total=total)
        if scene.is_past_one_draw(description.description):
            return
        yield Phrasing(scene.some(description.description), Form.DESCRIBES)
    if scene.draws == 1 or verb in ("are", "were", "show"):
        yield from how_many(scene, quantity("all", total), description=description)


def differs_from(
    scene: Scene, places: Sequence[int], sort: str, other: Sequence[int]
) -> Iterator[Phrasing]:
    if len(places) == len(other) == 1:
        yield from different(scene, sort, (*places, *other))


def ordered(scene: Scene, denied: str = "", **compared: Any) -> Iterator[Phrasing]:
    return (Phrasing(Not(p.event)) if denied else p for p in _compared(scene, **compared))


def _compared(
    scene: Scene, places: Sequence[int], way: str, other: Sequence[int], count: int | None = None
) -> Iterator[Phrasing]:
    if len(places) != 1 or len(other) != 1 or places == other:
        return
    pair = *places, *other
    first, second = map(ordinal, pair)
    if count is not None and way in ("more than", "fewer than"):
        gap = count if way == "more than" else -count
        words = f"{first} is {count} {way.replace('fewer', 'less')} {second}"
        yield Phrasing(_jointly(scene, words, pair, lambda drawn: drawn[0] - drawn[1] == gap))
    elif count is None and way in _WAYS:
        words = f"{first} is {way.replace('fewer', 'less')} {second}"
        yield Phrasing(_jointly(scene, words, pair, lambda drawn: _WAYS[way](*drawn)))
    elif count is None:
        yield from (same if way == "exactly" else different)(scene, places=pair)


def in_order(scene: Scene, way: str, total: int | None = None) -> Phrasing:
    check_total(total, scene.draws)
    follows = operator.lt if way == "increasing" else operator.gt

    def passes(drawn: Sequence[int]) -> bool:
        return all(follows(*pair) for pair in pairwise(drawn))

    return Phrasing(_jointly(scene, f"strictly {way}", range(scene.draws), passes))
