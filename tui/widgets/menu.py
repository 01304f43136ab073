"""A menu: its first group across the top, its second on the left, and the rest on the right."""

from itertools import zip_longest

from course.menu import Item, Menu
from labs.text import Line, Span, clip, join, pad, spread
from tui.widgets.keys import Key
from tui.widgets.panel import Panel

SIDE = 22
MAIN = 52
NARROW = 64
DESCRIBED = 60  # With a column this wide, labs say what they are.


class MenuPanel(Panel):
    least = 4

    def __init__(self) -> None:
        super().__init__()
        self.menu: Menu = {}
        self.index = 0

    @property
    def items(self) -> list[Item]:
        return [item for group in self.menu.values() for item in group]

    @property
    def current(self) -> Item:
        return self.items[self.index]

    def _go(self, index: int) -> None:
        self.index = index % len(self.items)

    def keys(self) -> list[Key]:
        keys = [
            Key("up shift+tab", "move", lambda: self._go(self.index - 1)),
            Key("down tab", "move", lambda: self._go(self.index + 1)),
        ]
        top, left, *right = (*map(len, self.menu.values()), 0)
        if sum(right):
            across = min(max(self.index, top) + left, len(self.items) - 1)
            back = min(self.index - left, top + left - 1)
            on_left = self.index < top + left
            keys.append(Key("left", "column", lambda: self._go(self.index if on_left else back)))
            keys.append(Key("right", "column", lambda: self._go(across if on_left else self.index)))
        return keys

    def _stack(self, headings: list[str], width: int, above: int) -> list[Line]:
        lines: list[Line] = []
        for heading in headings:
            lines += [[]] * bool(lines) + [[Span(f"  {heading}", "strong")]] * bool(heading)
            for item in self.menu[heading]:
                chosen = item is self.current
                if chosen:
                    self.in_sight = above + len(lines)
                label = Span(
                    f"{'>' if chosen else ' '} {item.label}", "accent" if chosen else "plain"
                )
                status = Span(item.status, "right" if item.status == "done" else "plain")
                if item.place.kind == "lab" and width > DESCRIBED:
                    lines.append(clip([*pad(label, 17), Span(item.about, "faint")], width))
                else:
                    lines.append(spread(label, status, width))
        return lines

    def draw(self, width: int, room: int) -> list[Line]:
        headings = list(self.menu)
        if width < NARROW or len(headings) < 3:
            return self._stack(headings, width, 0)
        lines, main = [*self._stack(headings[:1], width, 0), []], min(width - SIDE - 4, MAIN)
        left, right = (
            self._stack(headings[1:2], main, len(lines)),
            self._stack(headings[2:], width - main - 3, len(lines)),
        )
        return [
            *lines,
            *(join([pad(a, main), b], "   ") for a, b in zip_longest(left, right, fillvalue=())),
        ]
