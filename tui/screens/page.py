"""The base of every screen: a column of panels, fitted to the window, and one list of keys."""

from collections.abc import Sequence
from typing import Protocol, cast

from textual.app import ComposeResult
from textual.screen import Screen

from course.menus import Place
from course.progress.learner import Learner
from display.spans import Line, wrap
from tui.screens.rows import SMALLEST, Rows
from tui.widgets.bars import Footer, Header, Notice
from tui.widgets.keys import Key, Keys, Typing, press, spelling, working_name
from tui.widgets.panel import Panel

WIDEST = 118  # Wider charts cost bytes and show no more.


class Router(Protocol):
    """What a screen may ask of the app."""

    learner: Learner

    def go(self, place: Place, instead: bool = False) -> None: ...
    def open(self, page: "Page", instead: bool = False) -> None: ...
    def back(self) -> None: ...
    def keys(self) -> Keys: ...


class Page(Screen[None]):
    AUTO_FOCUS = ""  # Keys go by `keys()`. Textual's focus would restyle widgets on every move.
    DEFAULT_CSS = "Page { overflow: hidden hidden; }"

    def __init__(self, *body: Panel, foot: Sequence[Panel] = ()) -> None:
        super().__init__()
        self.gone = False
        self.header, self.notice, self.footer = Header(), Notice(), Footer()
        self.panels: Sequence[Panel] = (self.header, *body, self.notice, *foot, self.footer)
        self._foot = (*foot, self.footer)[0]  # Spare rows go above this.

    @property
    def router(self) -> Router:
        return cast(Router, self.app)

    def compose(self) -> ComposeResult:
        yield from self.panels

    def own_keys(self) -> Keys:
        return []

    def update(self) -> None:
        """Bring the panels up to date with whatever the screen shows."""

    def leave(self) -> None:
        """Save what is half typed."""

    def returned(self) -> None:
        """The screen above this one has closed."""

    def complain(self, message: str) -> None:
        self.notice.text = message

    def keys(self) -> Keys:
        long = [panel for panel in self.panels if panel.hidden_lines and panel.in_sight is None]

        def scroll(lines: int | None) -> None:
            for panel in long:
                panel.turn_page() if lines is None else panel.nudge(lines)

        scrolling = [
            Key("m ctrl+n pagedown", "", lambda: scroll(None)),
            Key("down", "", lambda: scroll(1)),
            Key("up", "", lambda: scroll(-1)),
            Key("pageup", "", lambda: scroll(-10)),
        ]
        return [*self.own_keys(), *self.router.keys(), *scrolling]

    def press(self, name: str) -> None:
        for panel in self.panels:
            panel.forget()
        self.update()
        press(self.keys(), name)

    def paste(self, text: str) -> None:
        self.update()
        for key in self.keys():
            if isinstance(key, Typing) and text.strip():
                key.action(" ".join(text.splitlines()))
                return

    def paint(self) -> None:
        self.update()
        self.notice.text = self.notice.text or self.router.learner.take_warning()
        columns, rows = self.app.size
        width = min(columns - 2, WIDEST)
        if columns < SMALLEST[0] or rows < SMALLEST[1]:
            message = (
                f"Too small: baserate needs {SMALLEST[0]}x{SMALLEST[1]}. Enlarge the window, or"
                " use --plain."
            )
            shown = {self.panels[0]: wrap(message, width)[:rows]}
        else:
            shown = self._arrange(width, rows)
        moved = [
            panel.show(shown.get(panel, ()), max(columns - width, 0) // 2) for panel in self.panels
        ]
        if any(moved):
            self._clear_arrangement_cache()
            self._layout_required = True
        # Textual would draw at its next tick, and might catch the panels half changed.
        if self.is_running and self.is_current:
            self._dirty_widgets.update(panel for panel in self.panels if panel._repaint_regions)
            self._on_timer_update()

    def _arrange(self, width: int, height: int) -> dict[Panel, list[Line]]:
        keys = self.footer.keys = self.keys()
        more = next(key for key in keys if isinstance(key, Key) and key.takes("ctrl+n"))
        more_key = spelling(working_name(keys, more) or "")
        return Rows(self.panels, width, height).lines(self._foot, more_key)

    def on_mount(self) -> None:
        self.paint()

    def on_resize(self) -> None:
        self.paint()

    def on_screen_resume(self) -> None:
        self.paint()
