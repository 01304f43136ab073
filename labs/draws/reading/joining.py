"""Events that are only a kind, such as 'an ace', and what they mean beside others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from errors import BadInput
from labs.draws.reading.kinds import Described, is_numeral, name_of
from labs.draws.reading.measures import measure
from labs.draws.reading.scene import Scene, summed_up
from model.whole_numbers import Between
from notation.events import Atom, Event, Not, leaves, substituted
from notation.grammar import logic
from notation.grammar.logic import Form, Phrasing


@dataclass(frozen=True)
class _Vague:
    """'Red', of several draws, does not say how many."""

    kind: Event


def alone(scene: Scene, kinds: Described) -> Phrasing:
    kind = kinds.description
    if scene.draws == 1:
        return Phrasing(scene.at(0, kind), Form.BARE)
    is_unique = not scene.replace and scene.size(kind) == 1
    # Of two dice, "a prime number" and "a 5 or a 7" may be the sum.
    are_dice = scene.collection.endless and scene.collection.values
    are_faces = all(map(is_numeral, leaves(kind)))
    may_be_sum = scene.is_past_one_draw(kind) or (are_dice and not are_faces)
    if not may_be_sum and (is_unique or (kinds.article in ("a", "an") and scene.types(kind))):
        return Phrasing(scene.some(kind), Form.BARE)
    return Phrasing(Atom(name_of(kind), _Vague(kind)), Form.BARE)


def digit_of(scene: Scene, kinds: Described) -> Iterator[Phrasing]:
    if scene.draws == 1 and max(scene.collection.values, default=0) > 9:
        raise BadInput("The lab does not read digits. List the numbers, as in '1, 10 or 11'.")
    yield from ()


def anything(scene: Scene) -> Phrasing:
    everything = Atom("kind", scene.collection.everything)
    return Phrasing(summed_up("anything", scene.count([Between(0)], everything)))


def finished(scene: Scene, part: Phrasing) -> Phrasing:
    """'A six is rolled' is a whole clause."""
    return Phrasing(part.event) if not _vague_kinds(part.event) else part


def with_condition(scene: Scene, **_: object) -> Event:
    raise BadInput("An event has no condition. Put that in event B, and read P(A | B).")


def _vague_kinds(event: Event) -> list[Event]:
    return [leaf.meaning.kind for leaf in leaves(event) if isinstance(leaf.meaning, _Vague)]


def _settled(scene: Scene, event: Event, way: str) -> Event:
    def settle(leaf: Atom) -> Event:
        if not isinstance(leaf.meaning, _Vague):
            return leaf
        kind = leaf.meaning.kind
        if way == "sum":
            return measure(scene, "sum", kind).event
        if way == "first":
            return scene.at(0, kind)
        return scene.some(kind) if way == "some" else scene.every(kind)

    return substituted(event, settle)


def _is_read_elsewhere(scene: Scene, first: Phrasing, join: str, second: Phrasing) -> bool:
    """The ace in 'first is a king or an ace' is the first draw, and 'a king and an ace' a list."""
    if Form.BARE not in second.form:
        return Form.BARE in first.form and Form.CLAUSE in second.form and join in ("and", ",")
    are_plain = Form.BARE in first.form and not any(
        isinstance(p.event, Not) for p in (first, second)
    )
    is_a_list = scene.draws > 1 and (are_plain or join == ",") and join in ("and", ",")
    return Form.DESCRIBES in first.form or (is_a_list and Form.BARE in first.form)


def joined(
    scene: Scene, parts: Sequence[Phrasing], joins: Sequence[str] = (), **_: bool
) -> Iterator[Event]:
    vague = [kind for part in parts for kind in _vague_kinds(part.event)]
    if not joins:
        ways = ["some", "every", "first"] if all(map(scene.types, vague)) else []
        ways += ["sum"] * bool(vague and scene.collection.values)
        yield from (_settled(scene, parts[0].event, way) for way in ways)
        return
    if any(
        _is_read_elsewhere(scene, a, join, b)
        for (a, b), join in zip(pairwise(parts), joins, strict=True)
    ):
        return
    if vague and not all(Form.BARE in part.form for part in parts):
        return
    for kind in vague:
        scene.check_kind(kind)
    counted = [part for part in parts if part.form == Form.PLAIN]
    if {*joins} <= {"and", ","} and len({*counted}) < len(counted):
        raise BadInput("One count is there twice. Give it once, such as 'exactly 2 red'.")
    yield from (_settled(scene, event, "some") for event in logic.joined(parts, joins))
