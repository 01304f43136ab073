"""A Venn diagram of up to three events, with the question shaded. It fits the narrowest screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from display.blocks import Block, Verbatim, View, Words
from display.spans import Line, Span, Tone, clip, plain, width_of
from labs.solve.solution import Solution
from labs.solve.table import UNKNOWN, part_of_question, size
from model.solver.facts import Chance
from notation.writing import number

WIDTH = 38
ROOM = 7  # For the number in a region.
SHADES: dict[Tone, str] = {"first": "▒", "second": "░"}
OUTLINES: Sequence[Tone] = ("third", "fourth", "plain")
Cells = list[list[Span]]


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def holds(self, x: int, y: int) -> bool:
        return self.left < x < self.right and self.top < y < self.bottom


class Plan(NamedTuple):
    height: int
    boxes: Sequence[Box]
    labels: Sequence[tuple[int, int, int]]  # For each box: where its name starts, and its room.
    numbers: Sequence[tuple[int, int]]  # The middle of each region.


PLANS = {
    1: Plan(7, [Box(3, 1, 23, 5)], [(5, 1, 14)], [(13, 3), (30, 3)]),
    2: Plan(
        9,
        [Box(2, 1, 24, 6), Box(13, 2, 35, 7)],
        [(4, 1, 17), (15, 7, 17)],
        [(8, 4), (19, 4), (30, 4), (7, 7)],
    ),
    3: Plan(
        12,
        [Box(2, 1, 23, 7), Box(14, 2, 35, 8), Box(5, 5, 32, 10)],
        [(4, 1, 16), (24, 2, 9), (7, 10, 22)],
        [(8, 3), (19, 3), (29, 3), (10, 6), (19, 6), (28, 6), (19, 9), (31, 1)],
    ),
}


def _outline(cells: Cells, box: Box, corners: str, tone: Tone) -> None:
    strokes = {(x, y): "─" for x in range(box.left, box.right) for y in (box.top, box.bottom)}
    strokes |= {(x, y): "│" for x in (box.left, box.right) for y in range(box.top, box.bottom)}
    ends = [(x, y) for y in (box.top, box.bottom) for x in (box.left, box.right)]
    for (x, y), stroke in (strokes | dict(zip(ends, corners, strict=True))).items():
        cells[y][x] = Span("┼" if cells[y][x].text in "─│" else stroke, tone)


def _write(cells: Cells, x: int, y: int, text: str, tone: Tone) -> None:
    """The cells after the first are left empty, since a character may be two cells wide."""
    taken = width_of(text)
    cells[y][x : x + taken] = [Span(text, tone), *[Span("", tone)] * (taken - 1)]


def _short(solution: Solution, event: int) -> str:
    value = solution.known.region.value(Chance(event, solution.known.space.everything))
    if value is None:
        return UNKNOWN
    forms = solution.symbols.exact(value), f"≈{number(value)}", f"≈{number(value, 1)}"
    return next((form for form in forms if len(form) <= ROOM), f"≈{float(value):.0e}")


def _drawn(solution: Solution, names: Sequence[int]) -> Iterator[Line]:
    plan, space = PLANS[len(names)], solution.known.space

    def region(x: int, y: int) -> int:
        sides = zip(names, plan.boxes, strict=True)
        return space.intersection(n if box.holds(x, y) else space.opposite(n) for n, box in sides)

    tones = {case: part_of_question(solution, case) for case in space.cases(names)}
    rows = [[tones[region(x, y)] for x in range(WIDTH)] for y in range(plan.height)]
    cells = [[Span(SHADES.get(tone, " "), tone) for tone in row] for row in rows]
    _outline(cells, Box(0, 0, WIDTH - 1, plan.height - 1), "┌┐└┘", "faint")
    for box, tone in zip(plan.boxes, OUTLINES, strict=False):
        _outline(cells, box, "╭╮╰╯", tone)
    for name, (x, y, room) in zip(names, plan.labels, strict=True):
        _write(
            cells, x, y, f" {plain(clip(solution.symbols.events.written(name), room))} ", "strong"
        )
    for x, y in plan.numbers:
        text = _short(solution, region(x, y))
        text = f" {text} " if len(text) < ROOM else text
        _write(cells, x - (len(text) + 1) // 2, y, text, "strong")
    for row in cells:
        runs = groupby(row, key=lambda cell: cell.tone)
        yield [Span("".join(cell.text for cell in run), tone) for tone, run in runs]


def _key(solution: Solution, question: Chance) -> Words:
    events, everything = solution.symbols.events, solution.known.space.everything
    asked, rest = (Span(shade * 2, tone) for tone, shade in SHADES.items())

    def sized(event: int) -> Span:
        return Span(f" {events.chance(Chance(event, everything))} = {size(solution, event)}")

    key = [asked, sized(question.event & question.given)]
    if question.given != everything:
        key += [Span(", out of "), asked, rest, sized(question.given)]
    return Words(key)


def venn(solution: Solution) -> View:
    space, question = solution.known.space, solution.problem.question
    if not space.count:
        return [Words("The diagram appears here once a fact names an event.")]
    asked = (
        [n for side in question for n in space.names_in(side)]
        if isinstance(question, Chance)
        else []
    )
    names = list(space.named if space.count in PLANS else dict.fromkeys(asked or space.named))
    if len(names) not in PLANS:
        return [Words("A Venn diagram shows up to three events. The Table view shows them all.")]
    view: list[Block] = [Verbatim(list(_drawn(solution, names)))]
    if isinstance(question, Chance):
        view.append(_key(solution, question))
    if len(names) < space.count:
        view.append(Words(Span("Only the events in the question are drawn.", "faint")))
    return view
