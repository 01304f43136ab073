"""A list to choose from."""

from collections.abc import Container, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from display.spans import Line
from tui.terminal.lean import Lean
from tui.widgets.lines import content


class Options(OptionList, Lean, inherit_bindings=False, inherit_css=False):
    """The stock OptionList, with an arrow at the highlight, so that it shows without colour.

    PageUp and PageDown are left for the screen.
    """

    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "cursor_up", "choose", key_display="Up/Down"),
        Binding("down", "cursor_down"),
        Binding("home", "first"),
        Binding("end", "last"),
    ]
    _marked: int | None = None
    listed_in = 0  # The room that the options were last drawn for, which holds while it is hidden.

    def draw_option(self, at: int, chosen: bool) -> Sequence[Line]:
        raise NotImplementedError

    @property
    def room(self) -> int:
        return self.scrollable_content_region.width or self.listed_in or self.app.size.width

    def relist(self, count: int, disabled: Container[int] = ()) -> None:
        highlighted, self._marked = self.highlighted, None
        self.listed_in = self.room
        self.set_options(
            Option(content(*self.draw_option(at, False)), disabled=at in disabled)
            for at in range(count)
        )
        self.highlighted = highlighted

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._move_arrow()

    def on_focus(self) -> None:
        self._move_arrow()

    def on_blur(self) -> None:
        self._move_arrow()

    def _move_arrow(self) -> None:
        active = not self.can_focus or (self.is_attached and self.screen.focused is self)
        before, self._marked = self._marked, self.highlighted if active else None
        if before == self._marked:
            return
        for at in (before, self._marked):
            if at is not None:
                prompt = content(*self.draw_option(at, at == self._marked))
                self.replace_option_prompt_at_index(at, prompt)
