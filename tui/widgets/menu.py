"""A menu: its first group across the top, its second on the left, and the rest on the right."""

from itertools import zip_longest

from course.menus import Item, Menu
from display.spans import Line, Span, clip, join, pad, spread, width_of
from tui.widgets.keys import Key
from tui.widgets.panel import Panel

GAP = "   "
NARROW = 64  # Below this width, there is one column.
MAIN, SIDE = 52, 26
DESCRIBED, LAB_NAME = 60, 17  # In a column this wide, labs say what they are beside their names.
# In a large window, each lesson and lab has a second line that says what it is about.
EXPLAINED_WIDTH, EXPLAINED_SIDE = 110, 45
INDENTS = {"lesson": 6, "lab": 4}
AROUND = 10  # The rows that the rest of the screen needs.


class MenuPanel(Panel):
    least = 4

    def __init__(self) -> None:
        super().__init__()
        self.menu: Menu = {}
        self.index = 0
        self.explains_current = False  # Whether the chosen item was last drawn with its whole text.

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

    def _entry(self, item: Item, width: int, explained: bool) -> list[Line]:
        chosen = item is self.current
        label = Span(f"{'>' if chosen else ' '} {item.label}", "accent" if chosen else "plain")
        line = spread(
            label, Span(item.status, "right" if item.status == "done" else "plain"), width
        )
        if explained and item.place.kind in INDENTS:
            about = Span(" " * INDENTS[item.place.kind] + item.about, "faint")
            self.explains_current |= chosen and width_of(about) <= width
            return [line, clip(about, width)]
        if item.place.kind == "lab" and width > DESCRIBED:
            return [clip([*pad(label, LAB_NAME), Span(item.about, "faint")], width)]
        return [line]

    def _stack(
        self, headings: list[str], width: int, above: int = 0, explained: bool = False
    ) -> list[Line]:
        lines: list[Line] = []
        for heading in headings:
            if lines:
                lines.append([])
            if heading:
                lines.append([Span(f"  {heading}", "strong")])
            for item in self.menu[heading]:
                if item is self.current:
                    self.in_sight = above + len(lines)
                lines += self._entry(item, width, explained)
        return lines

    def draw(self, width: int, room: int) -> list[Line]:
        headings, self.explains_current = list(self.menu), False
        if width < NARROW or len(headings) < 3:
            return self._stack(headings, width)
        longest = max(map(len, self.menu.values()))
        explained = width >= EXPLAINED_WIDTH and room >= 2 * longest + AROUND
        main = width - EXPLAINED_SIDE if explained else min(width - SIDE, MAIN)
        top = [*self._stack(headings[:1], width), []]
        left = self._stack(headings[1:2], main, len(top), explained)
        right = self._stack(headings[2:], width - main - len(GAP), len(top), explained)
        rows = zip_longest(left, right, fillvalue=())
        return [*top, *(join([pad(a, main), b], GAP) for a, b in rows)]
