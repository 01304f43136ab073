"""The Area view: all the cases as one rectangle, in which the evidence leaves only the patches."""

from collections.abc import Sequence

from display.blocks import Area, Axis, Formula, Patch, View, Words
from display.markup.axes import Ruler, gutter, y_axis
from display.markup.geometry import Box
from display.markup.measure import LINE, length_of
from display.markup.picture import Picture, Spot
from display.spans import Span
from notation.writing import percent

LIKELIHOOD = Axis("likelihood", 0, 1, percent)
GAP, APART = 3, 10  # Between columns, and between their labels.
WORKING = 48  # Of the usual height, left for what follows the picture.
MOST_TERMS = 4


def _row(picture: Picture, labels: Sequence[Span], columns: Sequence[Box], y: float) -> bool:
    """Each label at its column, though its neighbours may push it along. All fit, or none."""
    sizes = [length_of(label) + APART for label in labels]
    if sum(sizes) - APART > picture.width - (edge := columns[0].left):
        return False
    for at, (label, column) in enumerate(zip(labels, columns, strict=True)):
        centred = (column.left + column.right - sizes[at] + APART) / 2
        left = min(max(centred, edge), picture.width + APART - sum(sizes[at:]))
        picture.write(label, left + (sizes[at] - APART) / 2, y, "mid")
        edge = left + sizes[at]
    return True


def _figures(picture: Picture, labels: Sequence[Span], columns: Sequence[Box], y: float) -> None:
    """Where there are too many, only those whose own columns hold them."""
    if not _row(picture, labels, columns, y):
        for label, column in zip(labels, columns, strict=True):
            picture.place(
                [label],
                [((column.left + column.right) / 2, y, "mid")],
                column._replace(top=0, bottom=y + LINE),
            )


def _heading(picture: Picture, patches: Sequence[Patch], columns: Sequence[Box]) -> None:
    """Each name with its prior, or else above it."""
    both = [Span(f"{patch.name}: {percent(patch.prior)}", patch.tone) for patch in patches]
    if not _row(picture, both, columns, 12):
        named = _row(picture, [Span(patch.name, patch.tone) for patch in patches], columns, 12)
        priors = [Span(percent(patch.prior), patch.tone) for patch in patches]
        _figures(picture, priors, columns, 12 + LINE * named)


def _likelihood(picture: Picture, patch: Patch, seen: str, column: Box, top: float) -> bool:
    """Just inside the top of its patch, or just above it."""
    middle, figure = (column.left + column.right) / 2, percent(patch.likelihood)
    inside, above = column._replace(top=top), column._replace(bottom=top)
    return any(
        picture.place([Span(words, "strong")], [(middle, top + LINE, "mid")], inside)
        or picture.place([Span(words, patch.tone)], [(middle, top - 6, "mid")], above)
        for words in (f"{figure} {seen}", figure)
    )


def draw_area(area: Area, width: int) -> Picture:
    picture, patches = Picture(width), area.patches
    left, foot = float(gutter(LIKELIHOOD, 0)), picture.usual_height - WORKING
    across, columns = width - 1 - left - GAP * (len(patches) - 1), []
    for patch in patches:
        columns.append(Box(left, 0, left + across * float(patch.prior), foot))
        left = columns[-1].right + GAP
    _heading(picture, patches, columns)
    y = Ruler(LIKELIHOOD, foot, max(picture.height, LINE) + 7)
    columns = [column._replace(top=y.stop) for column in columns]
    picture.add(y_axis(width, y, columns[0].left - 4, columns[0].left))
    for patch, column in zip(patches, columns, strict=True):
        picture.rect("track", column)
        picture.rect(f"patch {patch.tone}", column._replace(top=y.at(float(patch.likelihood))))
    joints = [Span(percent(patch.joint), patch.tone) for patch in patches]
    if not _row(
        picture, [Span(f"area {text}", tone) for text, tone in joints], columns, foot + LINE + 1
    ):
        _figures(picture, joints, columns, foot + LINE + 1)
    tops = [y.at(float(patch.likelihood)) for patch in patches]
    placed = [
        _likelihood(picture, p, area.seen, c, t)
        for p, c, t in zip(patches, columns, tops, strict=True)
    ]
    if len(patches) == 2 and not placed[0] and patches[0].prior:  # Its neighbour has the room.
        words = Span(f"← {percent(patches[0].likelihood)} {area.seen}", patches[0].tone)
        spots: list[Spot] = [(columns[1].left + 2, tops[0] + d, "start") for d in (5, 13, -4, 30)]
        picture.place([words], spots, columns[1]._replace(bottom=tops[1]))
    return picture


def working(area: Area) -> View:
    """What is left, magnified, and the division."""
    if area.posterior is None:
        return [Words(area.caption)]
    division = area.division(added_up=len(area.patches) > MOST_TERMS)
    sides = area.question, division, Span(percent(area.posterior), "strong")
    return [Words(Span(area.caption, "faint")), area.left, Formula(sides)]
