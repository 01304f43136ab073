"""Events about which draw is of which kind."""

from collections.abc import Iterator, Sequence

from errors import BadInput
from labs.draws.reading.amounts import each_way
from labs.draws.reading.kinds import Described, name_of
from labs.draws.reading.scene import Scene, summed_up
from labs.draws.wording import counted
from model.whole_numbers import Between
from notation.events import Event, Not, Or, all_of, any_of, opposite
from notation.grammar.logic import Form, Phrasing

MOST_FOR_RUNS = 12  # Every order is counted, so each further draw doubles the work.


def numbered_place(scene: Scene, count: int) -> int:
    return count - 1


def places(scene: Scene, places: Sequence[int]) -> tuple[int, ...]:
    scene.check(places)
    return tuple(dict.fromkeys(places))


def end_places(scene: Scene, end: str, count: int) -> tuple[int, ...]:
    if not 0 < count <= scene.draws:
        raise BadInput(f"'{end} {count}': give a number from 1 to {scene.draws:,}.")
    start = 0 if end == "first" else scene.draws - count
    return tuple(range(start, start + count))


def _all_at(scene: Scene, places: Sequence[int], kind: Event) -> Event:
    return all_of(scene.at(place, kind) for place in places)


def placed(
    scene: Scene, places: Sequence[int], description: Described, denied: str = ""
) -> Iterator[Phrasing]:
    kind = opposite(description.description) if denied else description.description
    if places[1:]:
        scene.check_kind(description.description)
    events = each_way(scene, kind, places) if places[1:] else [scene.at(places[0], kind)]
    yield from (Phrasing(event, Form.DESCRIBES) for event in events)


def seen_at(
    scene: Scene, kinds: Described, places: Sequence[int], on: str = "on"
) -> Iterator[Phrasing]:
    """'A six in the first two rolls' is at least one, and 'heads on the first two' is both."""
    if places[1:]:
        scene.check_kind(kinds.description)
    is_single, is_within = kinds.article in ("a", "an"), on in ("in", "among")
    if is_single or is_within:
        yield Phrasing(any_of(scene.at(place, kinds.description) for place in places))
    if not (is_single and is_within):
        yield Phrasing(_all_at(scene, places, kinds.description))


def only_placed(
    scene: Scene, places: Sequence[int], description: Described, denied: str = ""
) -> Phrasing:
    kind = opposite(description.description) if denied else description.description
    no_others = scene.count([Between(len(places), len(places))], kind)
    return Phrasing(all_of([_all_at(scene, places, kind), no_others]), Form.DESCRIBES)


def either_placed(
    scene: Scene, places: Sequence[int], description: Described, denied: str = ""
) -> Phrasing:
    kind = opposite(description.description) if denied else description.description
    return Phrasing(any_of(scene.at(place, kind) for place in places), Form.DESCRIBES)


def placed_and_rest(
    scene: Scene, places: Sequence[int], description: Described, rest: Described
) -> Phrasing:
    others = [place for place in range(scene.draws) if place not in places]
    if not others:
        raise BadInput("No draws are left for 'the rest'.")
    own = _all_at(scene, places, description.description)
    return Phrasing(all_of([own, _all_at(scene, others, rest.description)]), Form.DESCRIBES)


def first_time(scene: Scene, kinds: Described, places: Sequence[int]) -> Iterator[Phrasing]:
    if len(places) == 1:
        then = scene.at(places[0], kinds.description)
        before = (Not(scene.at(at, kinds.description)) for at in range(places[0]))
        yield Phrasing(all_of([*before, then]))


def in_a_row(
    scene: Scene, kinds: Described, count: int = 2, denied: str = "", word: str = ""
) -> Iterator[Phrasing]:
    """A longer run counts too. A run of 'heads or tails' may be of either, or of both mixed."""
    if scene.draws > MOST_FOR_RUNS:
        raise BadInput(f"Runs are counted in up to {MOST_FOR_RUNS} draws. Use fewer.")
    if word and scene.collection.values and len(scene.types(kinds.description)) > 1:
        raise BadInput(
            f"'{word.capitalize()}' may be said of the numbers or of the draws. For draws, write it"
            " as in '3 even in a row'."
        )
    if not 0 < count <= scene.draws:
        raise BadInput(f"A run can be of 1 to {scene.draws} draws.")

    def run_of(kind: Event) -> Event:
        starts, name = range(scene.draws - count + 1), counted(name_of(kind), None)
        run = any_of(_all_at(scene, range(at, at + count), kind) for at in starts)
        if denied:
            return summed_up(f"never {count} {name} in a row", opposite(run))
        return summed_up(f"{count} or more {name} in a row", run)

    if isinstance(kinds.description, Or):
        yield Phrasing((all_of if denied else any_of)(map(run_of, kinds.description.parts)))
    yield Phrasing(run_of(kinds.description))
