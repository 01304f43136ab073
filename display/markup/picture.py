"""An SVG being drawn, which keeps its labels inside its edges and clear of one another."""

from collections.abc import Iterable, Sequence
from typing import Literal

from display.blocks import Point
from display.markup.geometry import Box, short
from display.markup.measure import LINE, length_of, longest_word, wrapped
from display.markup.text import escaped
from display.spans import Text, spans

NARROWEST, LIFE_SIZE, WIDEST = 280, 400, 640
ABOVE, BELOW = 11, 3  # The reach of letters from their baseline.

Anchor = Literal["start", "mid", "end"]
Spot = tuple[float, float, Anchor]
_USUAL = "plain", "start", ""  # These need no class.
_BEFORE: dict[Anchor, float] = {"start": 0, "mid": 0.5, "end": 1}


def units_in(pixels: int) -> int:
    """A wide column shows more detail, and also larger type."""
    return min(
        max(pixels, NARROWEST),
        (pixels + LIFE_SIZE) // 2 if pixels > LIFE_SIZE else LIFE_SIZE,
        WIDEST,
    )


def _box(length: float, x: float, y: float, anchor: Anchor) -> Box:
    left = x - length * _BEFORE[anchor]
    return Box(left, y - ABOVE, left + length, y + BELOW)


class Picture:
    """A `look` is one or more classes of blocks.css, such as a tone."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.usual_height = width // 2 + 50
        self.height = 0.0  # As far down as anything has been drawn.
        self.taken: list[Box] = []
        self.lines: list[Sequence[Point]] = []  # Labels keep off these, where they can.
        self.fills: list[Sequence[Point]] = []  # And off all that lies under these.
        self._shapes: list[str] = []
        self._labels: list[str] = []
        self._notes: list[Text] = []  # Labels that found no room.

    def add(self, layer: "Picture") -> None:
        self._shapes += layer._shapes
        self._labels += layer._labels
        self.taken += layer.taken
        self.height = max(self.height, layer.height)

    def path(self, look: str, steps: str, thickness: float | None = None) -> None:
        thick = "" if thickness is None else f' stroke-width="{thickness:.3g}"'
        if steps:
            self._shapes.append(f'<path class="{look}" d="{steps}"{thick}/>')

    def dotted(self, tone: str, steps: str) -> None:
        if steps:
            self._shapes += [
                '<pattern id="dots" width="7" height="7" patternUnits="userSpaceOnUse">',
                f'<circle class="solid {tone}" cx="3" cy="3" r="0.8"/></pattern>',
                f'<path fill="url(#dots)" fill-rule="evenodd" d="{steps}"/>',
            ]

    def rect(self, look: str, box: Box, corner: int = 0) -> None:
        left, top, right, bottom = box
        size = f'width="{short(right - left)}" height="{short(bottom - top)}"'
        place = f'x="{short(left)}" y="{short(top)}"' + f' rx="{corner}"' * (corner > 0)
        self._shapes.append(f'<rect class="{look}" {place} {size}/>')
        self.height = max(self.height, bottom)

    def circle(self, look: str, x: float, y: float, radius: float) -> None:
        place = f'cx="{short(x)}" cy="{short(y)}" r="{short(radius)}"'
        self._shapes.append(f'<circle class="{look}" {place}/>')

    def write(
        self, text: Text, x: float, y: float, anchor: Anchor = "start", look: str = ""
    ) -> None:
        """On the baseline `y`, and moved sideways if it would cross an edge."""
        if not (parts := [part for part in spans(text) if part.text]):
            return
        length = length_of(text)
        left = x - length * _BEFORE[anchor]
        x += max(-left, 0) + min(self.width - left - length, 0)
        self.taken.append(_box(length, x, y, anchor))
        self.height = max(self.height, y + BELOW)
        tone, words = parts[0].tone, escaped(parts[0].text)
        if parts[1:]:
            tone = "plain"
            words = "".join(f'<tspan class="{t}">{escaped(part)}</tspan>' for part, t in parts)
        looks = " ".join(each for each in dict.fromkeys((tone, anchor, look)) if each not in _USUAL)
        looks = looks and f' class="{looks}"'
        self._labels.append(f'<text{looks} x="{x:.0f}" y="{y:.0f}">{words}</text>')

    def tag(self, text: Text, x: float, y: float, anchor: Anchor = "mid") -> None:
        """On a ground of its own."""
        left, top, right, bottom = _box(length_of(text), x, y, anchor)
        self.rect("tag", Box(left - 3, top - 1, right + 3, bottom + 1), 3)
        self.write(text, x, y, anchor)

    def paragraph(self, text: Text, left: float = 0, anchor: Anchor = "start") -> None:
        """Under all that has been drawn, on as many lines as it needs."""
        x = left + (self.width - left) * _BEFORE[anchor]
        for line in wrapped(text, self.width - left):
            self.write(line, x, self.height + LINE - BELOW, anchor)

    def _is_free(self, box: Box, over_lines: bool) -> bool:
        if box.meets_any(self.taken):
            return False
        if over_lines:
            return True
        column = Box(box.left, 0, box.right, box.bottom)
        return not (
            any(map(box.is_crossed_by, self.lines)) or any(map(column.is_crossed_by, self.fills))
        )

    def place(
        self, rows: Sequence[Text], spots: Iterable[Spot], within: Box, over_lines: bool = False
    ) -> bool:
        """One row under another, about the first spot that is free, if any is."""
        first = LINE * (1 - len(rows)) / 2
        laid = [(row, length_of(row), first + at * LINE) for at, row in enumerate(rows)]
        longest = max((length for _, length, _ in laid), default=0)
        highest, lowest = within.top + ABOVE - first, within.bottom - BELOW + first
        for x, y, anchor in spots:
            left = x - longest * _BEFORE[anchor]
            if not (highest <= y <= lowest and within.left <= left <= within.right - longest):
                continue
            boxes = (_box(length, x, y + down, anchor) for _, length, down in laid)
            if all(self._is_free(box, over_lines) for box in boxes):
                for row, _, down in laid:
                    (self.tag if over_lines else self.write)(row, x, y + down, anchor)
                return True
        return False

    def label(self, text: Text, spots: Sequence[Spot], within: Box) -> None:
        """Clear of the lines on up to three rows, or else over them, or else under the picture."""
        if self.place([text], spots, within):
            return
        length, word = length_of(text), longest_word(text)
        two, three = (wrapped(text, max(length * share, word)) for share in (0.7, 0.45))
        tries = (two, False), (three, False), ([text], True), (two, True)
        if not any(self.place(rows, spots, within, over) for rows, over in tries):
            self._notes.append(text)

    def ends(self, left: Text, right: Text) -> None:
        """A new row with a text at each end, or more rows if they would touch."""
        if length_of(left) + length_of(right) + 12 > self.width:
            self.paragraph(left)
            self.paragraph(right, anchor="end")
            return
        y = self.height + LINE - BELOW
        self.write(left, 0, y)
        self.write(right, self.width, y, "end")

    def svg(self) -> str:
        while self._notes:
            self.paragraph(self._notes.pop(0))
        inside = "".join(self._shapes + self._labels)
        size = f"0 0 {self.width} {self.height + 2:.0f}"
        return f'<svg viewBox="{size}" aria-hidden="true">{inside}</svg>'
