"""The footer, which lists the keys that work now."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.geometry import Size

from display.spans import Line, Span, Text, clip, join, pad, spans, width_of
from tui.widgets.lines import Lines

GAP = "  "


class Hint(NamedTuple):
    key: str
    shown: str
    label: str
    minor: bool = False  # Listed only in help.
    spare: int = 0  # Short of room, the highest give way first.


def _hint_line(hint: Hint) -> Line:
    return [Span(hint.shown, "accent"), Span(f" {hint.label}")]


def _shortened(hint: Hint) -> Hint:
    return hint._replace(shown=hint.shown.replace("Ctrl+", "^").replace("Left/Right", "←/→"))


@lru_cache(maxsize=256)
def _fitted(offered: tuple[Hint, ...], width: int) -> Sequence[Hint]:
    """Short of room, the spare keys give way. Then names are shortened, and then the last go."""
    hints = list(offered)
    while hints and width_of(join(map(_hint_line, hints), GAP)) > width:
        sparest = max(reversed(hints), key=lambda hint: hint.spare)
        if sparest.spare <= 0 and (short := [*map(_shortened, hints)]) != hints:
            hints = short
        else:
            hints.remove(sparest)
    return hints


class KeyBar(Lines):
    """The keys that matter now.

    The stock Footer mounts a widget for each key whenever the focus moves, which takes longer
    than drawing a chart, and it scrolls sideways where this leaves keys out.
    """

    def __init__(self, hints: Callable[[], Sequence[Hint]]) -> None:
        super().__init__()
        self._hints = hints
        self._shown: Sequence[Hint] = ()
        self._remark: Text = ""

    def remark(self, text: Text) -> None:
        """A few words at the right end."""
        if text != self._remark:
            self._remark = text
            self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1  # Drawing it would ask which panes overflow, and so lay the screen out again.

    def draw(self, width: int, room: int) -> list[Line]:
        remark = clip(self._remark, max(width - 12, 0))
        left = width - width_of(remark)
        self._shown = _fitted(tuple(self._hints()), left)
        return [[*pad(join(map(_hint_line, self._shown), GAP), left), *spans(remark)]]

    def on_click(self, event: events.Click) -> None:
        start = 0
        for hint in self._shown:
            end = start + width_of(_hint_line(hint))
            if start <= event.x < end:
                self.app.simulate_key(hint.key)
            start = end + len(GAP)
