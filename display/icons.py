"""Set an icon array: everyone as a crowd and, beside it, the few who matter as another."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from display.blocks import IconGroup, Icons
from display.spans import Line, Span, clip, flow, side_by_side, wrap
from notation.writing import number, rounded

GAP = 4
BESIDE = 64  # From this width, the two crowds stand side by side.


class Crowd(NamedTuple):
    columns: int
    rows: int
    spaced: bool = True

    @property
    def width(self) -> int:
        return self.columns * 2 - 1 if self.spaced else self.columns


# Round numbers of icons, in order of preference.
_SHAPES = [
    Crowd(40, 25), Crowd(50, 20), Crowd(25, 20), Crowd(20, 25), Crowd(25, 16), Crowd(20, 20),
    Crowd(50, 10, False), Crowd(25, 10), Crowd(20, 10), Crowd(50, 5, False), Crowd(40, 5, False),
    Crowd(10, 10), Crowd(20, 5), Crowd(25, 4, False), Crowd(10, 5), Crowd(25, 2, False),
]  # fmt: skip
_HUNDREDS = [
    Crowd(10, 10),
    Crowd(20, 5),
    Crowd(20, 5, False),
    Crowd(25, 4, False),
    Crowd(10, 5),
]


def _fitting(shapes: Sequence[Crowd], width: int, rows: int) -> Crowd:
    fits = (shape for shape in shapes if shape.width <= width and shape.rows <= rows)
    return next(fits, Crowd(min(width, 25), 2, False))


def _apportioned(groups: Sequence[IconGroup], icons: int) -> list[int]:
    """By largest remainder, so that each is within one icon of its share."""
    total = sum(group.count for group in groups)
    due = [group.count * icons / total for group in groups]
    counts = [math.floor(each) for each in due]
    neediest = sorted(range(len(due)), key=lambda at: counts[at] - due[at])
    for at in neediest[: icons - sum(counts)]:
        counts[at] += 1
    return counts


def crowd_of(groups: Sequence[IconGroup], icons: int) -> tuple[list[int], str]:
    """How many of at most so many icons each group has, and what one icon stands for."""
    total = sum(group.count for group in groups)
    if total < icons and total == int(total):
        icons = int(total)
    each = total / icons
    worth = f"≈ {number(float(rounded(each, 2)))}" if each % 1 else f"= {number(each)}"
    return _apportioned(groups, icons), f"1 icon {worth}"


def _crowd(groups: Sequence[IconGroup], unit: str, shape: Crowd, width: int) -> list[Line]:
    """A heading, the icons, and what one icon stands for. Groups stand together, in columns."""
    counts, scale = crowd_of(groups, shape.columns * shape.rows)
    crowd = [group for group, count in zip(groups, counts, strict=True) for _ in range(count)]
    gap = " " if shape.spaced else ""
    rows: list[Line] = []
    for y in range(min(shape.rows, len(crowd))):
        runs = groupby(crowd[y :: shape.rows], key=lambda group: (group.icon, group.tone))
        *row, last = (Span((icon + gap) * len(list(run)), tone) for (icon, tone), run in runs)
        rows.append([*row, Span(last.text.rstrip(), last.tone)])
    heading = Span(f"{number(sum(group.count for group in groups))} {unit}", "strong")
    return [clip(heading, width), *rows, clip(Span(scale, "faint"), width)]


def set_icons(icons: Icons, width: int, height: int) -> list[Line]:
    entries = (
        [Span(group.icon, group.tone), Span(f" {number(group.count)} {group.label}")]
        for group in icons.groups
    )
    key = flow(entries, width, "  ")
    rows = height - len(key) - 2
    few = icons.groups[: icons.closer]
    if not sum(group.count for group in icons.groups):
        return wrap(f"There are no {icons.unit}.", width)
    if not sum(group.count for group in few):
        lines = _crowd(icons.groups, icons.unit, _fitting(_SHAPES, width, rows), width)
    elif width < BESIDE:
        near = _fitting(_HUNDREDS, width, rows // 2)
        far = _fitting(_SHAPES, width, rows - near.rows - 2)
        lines = _crowd(icons.groups, icons.unit, far, width)
        lines += _crowd(few, icons.closer_unit, near, width)
    else:
        near = _fitting(_HUNDREDS, width // 3 + 3, rows)
        side = max(near.width, 23)
        far = _fitting(_SHAPES, width - side - GAP, rows)
        whole = _crowd(icons.groups, icons.unit, far, width - side - GAP)
        part = _crowd(few, icons.closer_unit, near, side)
        lines = side_by_side(whole, part, max(far.width, 30) + GAP)
    gap: list[Line] = [[]] if len(lines) + len(key) < height else []
    return [*lines, *gap, *key]
