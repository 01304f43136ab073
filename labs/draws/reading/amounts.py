"""Events about how many draws are of a kind, in any order."""

from collections.abc import Iterator, Sequence

from errors import BadInput
from labs.draws.reading.kinds import Described, is_numeral, name_of
from labs.draws.reading.scene import Scene, listed_places, summed_up
from labs.draws.wording import counted
from model.draws import MarkSum, Parity
from model.whole_numbers import Between
from notation.events import Atom, Count, Event, Not, Or, all_of, amount_in_words, any_of, opposite
from notation.grammar import logic
from notation.grammar.logic import Extent, Form, Phrasing

MOST_AMONG = 8
ONE = (Between(1, 1),)


def check_total(stated: int | None, draws: int) -> None:
    if stated not in (None, draws):
        raise BadInput(
            f"That speaks of {stated} draws, but there are {draws:,}. Change the number of draws,"
            " or say which, as in 'the first two'."
        )


def _among(scene: Scene, ranges: Sequence[Between], kind: Event, places: Sequence[int]) -> Event:
    if not places:
        return scene.count(ranges, kind)
    if len(places) > MOST_AMONG:
        raise BadInput(f"A count can be over all the draws, or over up to {MOST_AMONG} of them.")
    hits = Count(tuple(scene.at(place, kind) for place in places), tuple(ranges))
    return summed_up(
        f"{amount_in_words(ranges)} of the {listed_places(places)} is {name_of(kind)}", hits
    )


def each_way(scene: Scene, kind: Event, places: Sequence[int]) -> Iterator[Event]:
    def each(kind: Event) -> Event:
        return all_of(scene.at(place, kind) for place in places) if places else scene.every(kind)

    if isinstance(kind, Or):
        yield any_of(map(each, kind.parts))
    yield each(kind)


def how_many(
    scene: Scene,
    quantity: Extent,
    kinds: Described | None = None,
    description: Described | None = None,
    places: Sequence[int] = (),
    total: int | None = None,
    denied: str = "",
) -> Iterator[Phrasing]:
    """`kinds` follow the number, as in '2 red'. A `description` follows 'is' or 'are'."""
    said = kinds or description
    assert said
    kind = opposite(said.description) if denied else said.description
    draws, form = len(places) or scene.draws, Form.DESCRIBES if description else Form.PLAIN
    check_total(total, draws)
    scene.check_kind(said.description)
    if quantity.word == "all":
        is_whole_kind = said.article == "the" or quantity.among not in (None, draws)
        if is_whole_kind and not scene.replace and quantity.among in (None, scene.size(kind)):
            yield Phrasing(_among(scene, [Between(*[scene.size(kind)] * 2)], kind, places))
            return
        check_total(quantity.among, draws)
        yield from (Phrasing(event, form) for event in each_way(scene, kind, places))
        if isinstance(kind, Not) and said.denies:
            yield from (
                Phrasing(opposite(event), form) for event in each_way(scene, kind.part, places)
            )
        return
    # "One of them is a girl" is the puzzle in which the two readings differ.
    if description and not quantity.word and quantity.ranges == ONE:
        yield Phrasing(_among(scene, [Between(1)], kind, places), form)
    yield Phrasing(_among(scene, quantity.ranges, kind, places), form)
    # "Two kings or queens" may be two kings or two queens.
    if kinds and isinstance(kind, Or) and min(each.low for each in quantity.ranges) > 1:
        yield Phrasing(any_of(_among(scene, quantity.ranges, part, places) for part in kind.parts))


def so_many(
    scene: Scene,
    quantity: Extent,
    kinds: Described,
    places: Sequence[int] = (),
    total: int | None = None,
) -> Iterator[Phrasing]:
    if kinds.article not in ("a", "an"):
        yield from how_many(scene, quantity, kinds, places=places, total=total)


def every_time(
    scene: Scene, kinds: Described, total: int | str | None = None
) -> Iterator[Phrasing]:
    check_total(None if total is None else int(total), scene.draws)
    scene.check_kind(kinds.description)
    return (Phrasing(event) for event in each_way(scene, kinds.description, ()))


def nothing_but(scene: Scene, kinds: Described) -> Iterator[Phrasing]:
    """'Only boys'. 'Only a six' may be one six, so that is left unread."""
    if not kinds.article and not is_numeral(kinds.description):
        yield from every_time(scene, kinds)


def whole_kind(scene: Scene, kinds: Described) -> Iterator[Phrasing]:
    """'All aces are drawn' may be every ace that there is."""
    if not scene.replace and (size := scene.size(kinds.description)) <= scene.draws:
        yield Phrasing(scene.count([Between(size, size)], kinds.description))


def open_ended(
    scene: Scene, count: int | str, kinds: Described, bound: str = ""
) -> Iterator[Phrasing]:
    return how_many(scene, logic.amount([count], bound), kinds)


def all_bounded(
    scene: Scene, bound: str, counts: Sequence[int], each: Sequence[Described], join: str = ""
) -> Phrasing:
    """'At least one pear, one plum and one fig', with the bound on each of them."""
    pairs = zip(counts, each, strict=True)
    events = (scene.count(logic.amount([n], bound).ranges, kind.description) for n, kind in pairs)
    return Phrasing((any_of if join == "or" else all_of)(events))


def with_the_rest(
    scene: Scene,
    quantity: Extent,
    description: Described,
    rest: Described | None = None,
    total: int | None = None,
    last: str = "",
) -> Iterator[Phrasing]:
    """A `last` 'one' is the rest only where one draw is left."""
    check_total(total, scene.draws)
    if last and quantity.ranges != (Between(scene.draws - 1, scene.draws - 1),):
        return
    one = description.description
    other = rest.description if rest else opposite(one)
    if not scene.types(one) & scene.types(other):
        yield Phrasing(all_of([scene.count(quantity.ranges, one), scene.every(Or((one, other)))]))
        return
    if scene.draws != 2 or quantity.ranges != ONE or quantity.word:
        raise BadInput("Some items are of both kinds, so say how many of each: 'exactly 2 aces'.")
    yield Phrasing(any_of(all_of([scene.at(at, one), scene.at(1 - at, other)]) for at in (0, 1)))


def _each_kind(scene: Scene, sort: str | None) -> Iterator[tuple[str, list[Event]]]:
    for name, kinds in scene.sorts(sort):
        yield name, [Atom(*each) for each in kinds.items() if scene.size(Atom(*each))]


def of_each(scene: Scene, quantity: Extent, sort: str | None = None) -> Iterator[Phrasing]:
    for name, kinds in _each_kind(scene, sort):
        has_spare = not quantity.word and quantity.ranges == ONE and len(kinds) < scene.draws
        ranges = [Between(1)] if has_spare else quantity.ranges
        event = any_of(all_of(scene.count([each], kind) for kind in kinds) for each in ranges)
        yield Phrasing(summed_up(f"{amount_in_words(ranges)} of each {name}", event))


def all_present(scene: Scene, sort: str, count: int | None = None) -> Iterator[Phrasing]:
    if count is not None:
        return variety(scene, logic.amount([count]), sort)
    return of_each(scene, logic.amount([1], "at least"), sort)


def missing(scene: Scene, quantity: Extent, sort: str) -> Iterator[Phrasing]:
    for name, kinds in _each_kind(scene, sort):
        absent = tuple(scene.count([Between(0, 0)], kind) for kind in kinds)
        is_vague = not quantity.word and quantity.ranges == ONE
        for ranges in (quantity.of(len(kinds)), *[(Between(1),)] * is_vague):
            words = f"{amount_in_words(ranges)} {name} is missing"
            yield Phrasing(summed_up(words, Count(absent, ranges)))


def variety(scene: Scene, quantity: Extent, sort: str) -> Iterator[Phrasing]:
    for name, kinds in _each_kind(scene, sort):
        words = f"{amount_in_words(quantity.ranges)} different {name}s"
        if quantity.ranges == (Between(scene.draws, scene.draws),):
            yield Phrasing(
                scene.repeats(f"all different in {name}", dict(scene.sorts(sort))[name], ())
            )
        else:
            yield Phrasing(summed_up(words, Count(tuple(map(scene.some, kinds)), quantity.ranges)))


def parity(scene: Scene, word: str, kinds: Described) -> Phrasing:
    name, kind = name_of(kinds.description), scene.types(kinds.description)
    test = Parity(scene.marks(kind), int(word == "odd"))
    return Phrasing(scene.tested(f"an {word} number of {counted(name, None)}", test, {name: kind}))


def outnumbered(scene: Scene, kinds: Described, other: Described, way: str = "") -> Phrasing:
    sides = [other, kinds] if way in ("fewer", "less") else [kinds, other]
    (one, ones), (two, twos) = ((name_of(s.description), scene.types(s.description)) for s in sides)
    marks = tuple(a - b for a, b in zip(scene.marks(ones), scene.marks(twos), strict=True))
    first, second = counted(one, None), counted(two, None)
    words = f"more {first} than {second}" if way else f"as many {first} as {second}"
    return Phrasing(
        scene.tested(
            words, MarkSum(marks, 1) if way else MarkSum(marks, 0, 0), {one: ones, two: twos}
        )
    )
