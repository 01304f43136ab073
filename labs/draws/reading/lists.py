"""Events that list a kind for each of several draws, in order or in any order."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from errors import BadInput
from labs.draws.reading.kinds import Described, name_of, spreads
from labs.draws.reading.scene import Scene, summed_up
from model.whole_numbers import Between
from notation.events import Atom, Event, all_of, any_of, opposite
from notation.grammar.logic import Form, Phrasing

MOST_OVERLAPPING = 4
_COUNTED = "one"  # As an article.
Step = tuple[Described, ...]  # "Two heads" is two of them.


def step(
    scene: Scene, kinds: Described, denied: str = "", count: int | None = None
) -> Iterator[Step]:
    if count is None:
        yield (Described(opposite(kinds.description), denies=True) if denied else kinds,)
    elif 0 < count <= scene.draws and not kinds.article:
        yield (Described(kinds.description, _COUNTED),) * count


def _in_order(scene: Scene, kinds: Sequence[Event]) -> Event:
    return all_of(scene.at(place, kind) for place, kind in enumerate(kinds))


def _overlap(scene: Scene, kinds: Iterable[Event]) -> bool:
    return any(scene.types(a) & scene.types(b) for a, b in combinations({*kinds}, 2))


def _in_any_order(scene: Scene, kinds: Sequence[Event]) -> Event:
    """Each has a draw of its own. That can be, if every group of them has enough between them."""
    wanted = Counter(kinds)
    overlap = _overlap(scene, wanted)
    if overlap and len(wanted) > MOST_OVERLAPPING:
        raise BadInput(f"Up to {MOST_OVERLAPPING} kinds in a list may overlap.")
    sizes = range(1, len(wanted) + 1 if overlap else 2)
    groups = (group for size in sizes for group in combinations(wanted, size))
    event = all_of(
        scene.count([Between(sum(map(wanted.__getitem__, g)))], any_of(g)) for g in groups
    )
    names = (f"({name})" if " or " in name else name for name in map(name_of, kinds))
    return summed_up(f"{', '.join(names)} in any order", event) if overlap else event


def sequence(scene: Scene, steps: Sequence[Step], order: str = "this") -> Phrasing:
    kinds = [each.description for step in steps for each in step]
    return Phrasing((_in_order if order == "this" else _in_any_order)(scene, kinds), Form.CLAUSE)


def spelt(scene: Scene, initials: Sequence[str], order: str = "this") -> Phrasing:
    kinds = scene.collection.kinds
    return sequence(scene, [(Described(Atom(name, kinds[name])),) for name in initials], order)


def in_a_list(
    scene: Scene, steps: Sequence[Step], joins: Sequence[str], order: str = ""
) -> Iterator[Phrasing]:
    """'A six and an even number' may be one roll or two, and 'red, blue' may be in that order."""
    each = [kind for step in steps for kind in step]
    plain = [kind.description for kind in each]
    if not order and any(kind.article == _COUNTED for kind in each):
        # Other rules read "one ace and one heart" as exactly one of each.
        if len(each) == scene.draws and _overlap(scene, plain):
            yield Phrasing(_in_any_order(scene, plain))
        return
    if not order and (scene.draws == 1 or ("and" in joins and any(kind.denies for kind in each))):
        return
    for kinds in spreads(each):
        if order:
            yield sequence(scene, [(Described(kind),) for kind in kinds], order)
            continue
        fills_the_draws = len(kinds) == scene.draws and not any(kind.article for kind in each)
        if len(kinds) <= scene.draws and ("and" not in joins or fills_the_draws):
            yield Phrasing(_in_order(scene, kinds), Form.BARE)
        yield Phrasing(_in_any_order(scene, kinds), Form.BARE)
        if len({*kinds}) == len(kinds):
            yield Phrasing(all_of(map(scene.some, kinds)), Form.BARE)
