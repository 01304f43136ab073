"""The lines at the top and bottom of every screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.style import Style
from textual import events

from display.spans import Line, Span, Text, clip, join, pad, spans, width_of, wrap
from tui.widgets.lines import Lines

BRAND = " baserate "
MOST_MARKS = 20
LEAST_TITLE = 44  # The progress marks give way before the title is cut to less than this.
GAP = "  "


class Header(Lines):
    """The place on the left, and how far the learner has got on the right."""

    base = Style(reverse=True)
    _shown: tuple[Sequence[str], str, tuple[int, int] | None] = (), "", None

    def show(self, *place: str, status: str = "", reached: tuple[int, int] | None = None) -> None:
        if (place, status, reached) != self._shown:
            self._shown = place, status, reached
            self.redraw()

    def draw(self, width: int, room: int) -> list[Line]:
        place, status, reached = self._shown
        left = width - len(BRAND) - 2
        title = " › ".join(place)
        if reached:
            status = "{} of {}".format(*reached)
            spare = left - len(status) - 2 - min(width_of(title), LEAST_TITLE)
            if reached[1] <= min(spare, MOST_MARKS):
                status = f"{'■' * reached[0]:□<{reached[1]}} {status}"
        elif width_of(title) + width_of(status) >= left:
            status = ""
        left -= width_of(status) + 1
        if width_of(title) > left and place:
            title = place[-1]
        brand = BRAND if width_of(title) <= left else ""
        left = max(left + len(BRAND) - len(brand), 0)
        return [[Span(brand, "accent"), Span(" "), *pad(title, left), Span(f" {status} ")]]


class Notice(Lines):
    """A message that stays until the next key. It lies over the screen, so nothing moves."""

    _text = ""

    def say(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.redraw()

    def draw(self, width: int, room: int) -> list[Line]:
        return wrap(Span(self._text, "wrong"), width - 1, " ")[:4] if self._text else []


class Hint(NamedTuple):
    key: str
    shown: str
    label: str
    minor: bool = False  # Listed only in help.
    spare: int = 0  # Short of room, the highest give way first.


def _hint_line(hint: Hint) -> Line:
    return [Span(hint.shown, "accent"), Span(f" {hint.label}")]


def _fitted(hints: Sequence[Hint], width: int) -> list[Hint]:
    """Short of room, the spare keys give way. Then Ctrl is written as ^, and then the last go."""
    hints = list(hints)
    while hints and width_of(join(map(_hint_line, hints), GAP)) > width:
        sparest = max(reversed(hints), key=lambda hint: hint.spare)
        if sparest.spare <= 0 and any("Ctrl+" in hint.shown for hint in hints):
            hints = [hint._replace(shown=hint.shown.replace("Ctrl+", "^")) for hint in hints]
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

    def on_mount(self) -> None:
        for signal in (
            self.screen.bindings_updated_signal,
            self.screen.screen_layout_refresh_signal,
        ):
            signal.subscribe(self, lambda _: self.redraw())

    def remark(self, text: Text) -> None:
        """A few words at the right end."""
        if text != self._remark:
            self._remark = text
            self.redraw()

    def draw(self, width: int, room: int) -> list[Line]:
        remark = clip(self._remark, max(width - 12, 0))
        room = width - width_of(remark)
        self._shown = _fitted(self._hints(), room)
        return [[*pad(join(map(_hint_line, self._shown), GAP), room), *spans(remark)]]

    def on_click(self, event: events.Click) -> None:
        start = self.gutter.left
        for hint in self._shown:
            end = start + width_of(_hint_line(hint))
            if start <= event.x < end:
                self.app.simulate_key(hint.key)
            start = end + len(GAP)
