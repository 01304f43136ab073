"""Line API widgets that draw toned spans, and repaint only the lines that changed."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.containers import Container, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from display.actions import with_means
from display.blocks import View
from display.spans import Line, Span, Text, safe, spans
from tui.keys import key_for
from tui.terminal.lean import Lean
from tui.widgets.drawing import draw_view
from tui.widgets.styles import STYLES


def _markup(style: Style) -> str:
    """A Rich style would be turned into a fixed colour. By name, it stays the terminal's own."""
    words = [name for name in ("bold", "dim", "reverse") if getattr(style, name)]
    return " ".join([*words, f"ansi_{style.color.name}"] if style.color else words)


_MARKUP = {tone: _markup(style) for tone, style in STYLES.items()}


def content(*lines: Text) -> Content:
    """For Textual's own widgets. Users' text stays text, and is never read as markup."""
    return _content(tuple(tuple(spans(line)) for line in lines))


@lru_cache(maxsize=512)
def _content(lines: tuple[tuple[Span, ...], ...]) -> Content:
    return Content("\n").join(
        Content.assemble(*((text, _MARKUP[tone]) for text, tone in line)) for line in lines
    )


@lru_cache(maxsize=2048)
def _strip(line: tuple[Span, ...], width: int, base: Style) -> Strip:
    segments = [Segment(safe(text), base + STYLES[tone]) for text, tone in line]
    return Strip(segments).crop_extend(0, width, base)


class Pane(VerticalScroll, Lean, can_focus=False, inherit_bindings=False):
    """Its keys are the screen's, since the arrows and PageDown mean other things in a lesson."""

    BLANK = True  # It only holds other widgets, so Textual need not draw it.

    def rewind(self) -> None:
        if self.scroll_y:
            self.scroll_to(y=0, animate=False, immediate=True)


def bring_into_sight(widget: Widget) -> None:
    """Once the screen has been laid out anew."""
    widget.call_after_refresh(widget.scroll_visible, animate=False, immediate=True)


class Holder(Container, Lean):
    BLANK = True


class Stack(VerticalGroup, Lean):
    """As tall as what it holds."""

    BLANK = True


class Lines(Lean):
    """As tall as what it draws."""

    base = Style()  # Under every tone.

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._drawn_for: Size | None = None
        self._lines: list[Line] = []

    def draw(self, width: int, room: int) -> list[Line]:
        """`room` is the height of the container."""
        raise NotImplementedError

    def _lines_for(self, size: Size) -> list[Line]:
        if size != self._drawn_for:
            self._drawn_for, self._lines = size, self.draw(*size) if size.width else []
        return self._lines

    def redraw(self) -> None:
        if (size := self._drawn_for) is None:
            return
        old, self._drawn_for = self._lines, None
        new = self._lines_for(size)
        if len(new) != len(old):
            self.refresh(layout=True)
        elif changed := [y for y, line in enumerate(new) if line != old[y]]:
            self.refresh(*(Region(0, y, size.width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines_for(Size(width, self._room(container))))

    def _room(self, container: Size) -> int:
        return 0

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's pass for borders and padding is slow, so it is skipped where there are none."""
        if self.gutter.width:
            return super().render_lines(crop)
        return [strip.crop(crop.x, crop.right) for strip in self._strips(crop.line_range)]

    def render_line(self, y: int) -> Strip:
        return self._strips(range(y, y + 1))[0]

    def _strips(self, rows: range) -> list[Strip]:
        assert isinstance(self.parent, Widget)
        width = self.size.width
        lines = self._lines_for(Size(width, self._room(self.parent.size)))
        return [_strip(tuple(lines[y]) if y < len(lines) else (), width, self.base) for y in rows]


class Prose(Lines):
    """Words, tables and trees. With nothing to show, it takes no room."""

    view: View = ()

    def show(self, view: View) -> None:
        self.display = bool(view)
        if view != self.view:
            self.view = view
            self.redraw()

    def draw(self, width: int, room: int) -> list[Line]:
        return draw_view(with_means(self.view, key_for), width, room)


class Illustration(Prose):
    """A view whose charts stretch to fill its container."""

    def _room(self, container: Size) -> int:
        return container.height

    def draw(self, width: int, room: int) -> list[Line]:
        lines = super().draw(width, room)
        return [[], *lines] if len(lines) < room else lines
