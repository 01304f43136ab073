"""Events about draws that are alike, such as 'same suit' and 'full house'."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from errors import BadInput
from labs.draws.collection import Kinds
from labs.draws.reading.amounts import check_total
from labs.draws.reading.scene import Scene, listed_places, summed_up
from model.draws import Run
from model.whole_numbers import Between
from notation.events import Atom, Event, Not, all_of, any_of
from notation.grammar.logic import Extent, Phrasing

HANDS = {
    "one pair": (2,), "two pairs": (2, 2), "three of a kind": (3,), "full house": (2, 3),
    "four of a kind": (4,), "five of a kind": (5,),
}  # fmt: skip
ROYAL = ("10", "jack", "queen", "king", "ace")


def _alike_at(scene: Scene, places: Sequence[int], kinds: Kinds) -> Event:
    if len(places) < 2:
        raise BadInput("Name two draws to compare, as in 'first and third are the same'.")
    return any_of(all_of(scene.at(at, Atom(*kind)) for at in places) for kind in kinds.items())


def _check(scene: Scene, word: str, total: int | None) -> None:
    check_total(2 if word == "both" else total, scene.draws)


def same(
    scene: Scene,
    sort: str | None = None,
    places: Sequence[int] = (),
    word: str = "",
    total: int | None = None,
) -> Iterator[Phrasing]:
    _check(scene, word, total)
    for name, kinds in scene.sorts(sort):
        if places:
            words = f"{listed_places(places)} are the same {name}"
            yield Phrasing(summed_up(words, _alike_at(scene, places, kinds)))
        else:
            yield Phrasing(scene.repeats(f"all the same {name}", kinds, None))


def not_same(scene: Scene, **which: Any) -> Iterator[Phrasing]:
    return (Phrasing(Not(part.event)) for part in same(scene, **which))


def different(
    scene: Scene,
    sort: str | None = None,
    places: Sequence[int] = (),
    word: str = "",
    total: int | None = None,
) -> Iterator[Phrasing]:
    _check(scene, word, total)
    for name, kinds in scene.sorts(sort):
        if places:
            pairs = combinations(places, min(2, len(places)))
            apart = all_of(Not(_alike_at(scene, pair, kinds)) for pair in pairs)
            yield Phrasing(summed_up(f"{listed_places(places)} are different in {name}", apart))
            continue
        yield Phrasing(scene.repeats(f"all different in {name}", kinds, ()))
        if scene.draws > 2 and word != "all":
            yield Phrasing(Not(scene.repeats(f"all the same {name}", kinds, None)))


def some_alike(
    scene: Scene, quantity: Extent | None = None, sort: str | None = None, total: int | None = None
) -> Iterator[Phrasing]:
    """'At least two are the same', which is also what no quantity means."""
    check_total(total, scene.draws)
    wanted, *others = quantity.ranges if quantity else [Between(2)]
    if others or wanted.low < 2 or wanted.high not in (None, wanted.low):
        return
    for name, kinds in scene.sorts(sort):
        if wanted.low == scene.draws:
            yield Phrasing(scene.repeats(f"all the same {name}", kinds, None))
            continue
        if wanted.high:
            words = f"exactly {wanted.low} are the same {name}"
            yield Phrasing(scene.repeats(words, kinds, (wanted.low,)))
        if not (quantity and quantity.word == "exactly"):
            words = f"at least {wanted.low} are the same {name}"
            if wanted.low == 2:
                yield Phrasing(
                    summed_up(words, Not(scene.repeats(f"all different in {name}", kinds, ())))
                )
            else:
                each = (scene.count([Between(wanted.low)], Atom(*kind)) for kind in kinds.items())
                yield Phrasing(summed_up(words, any_of(each)))


def _run(scene: Scene, ranks: Kinds) -> Event:
    if values := scene.collection.values:
        return scene.tested("consecutive numbers", Run(values, ace=False), ranks)
    return scene.tested("straight of any suits", Run(scene.marks_by(ranks), ace=True), ranks)


def hand(scene: Scene, hand: str) -> Iterator[Phrasing]:
    [(name, ranks)], suits = scene.sorts("rank"), scene.collection.sorts.get("suit")
    if hand in HANDS:
        yield Phrasing(scene.repeats(f"{hand}, and no other match", ranks, HANDS[hand]))
    elif hand == "doubles":
        check_total(2, scene.draws)
        yield Phrasing(scene.repeats("doubles", ranks, None))
    elif scene.collection.values and hand in ("run", "straight"):
        yield Phrasing(_run(scene, ranks))
    elif not suits:
        raise BadInput(f"A {hand} is of cards. Draw from 'a deck', or ask for 'the same {name}'.")
    else:
        flush, run = scene.repeats("all the same suit", suits, None), _run(scene, ranks)
        royal = (scene.count([Between(1, 1)], Atom(rank, ranks[rank])) for rank in ROYAL)
        # Books differ on whether a straight flush counts as a straight.
        readings = {
            "flush": [flush],
            "run": [run],
            "straight": [run, summed_up("straight but not a flush", all_of([run, Not(flush)]))],
            "straight flush": [all_of([run, flush])],
            "royal flush": [summed_up(hand, all_of([flush, *royal]))],
        }
        yield from map(Phrasing, readings[hand])
