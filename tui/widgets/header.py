"""The header of every screen, and the notice that may lie over one."""

from collections.abc import Sequence

from rich.style import Style

from display.spans import Line, Span, pad, width_of, wrap
from tui.widgets.lines import Lines

BRAND = " baserate "
MOST_MARKS = 20
LEAST_TITLE = 44  # The progress marks give way before the title is cut to less than this.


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
