"""The app routes from screen to screen.

Screens other than the first are imported when first wanted, which keeps the first frame early.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from importlib import import_module
from typing import Any

from textual import events, on
from textual.driver import Driver
from textual.screen import Screen

from course.places import Place
from sessions.router import Router
from sessions.trail import Trail, TrailStop
from tui.screens.page import Page, PagedApp
from work.executor import Background

# For each kind of session, a module of tui/screens and a class in it.
SCREENS = {
    "menu": "menu.MenuScreen",
    "lab": "lab.LabScreen",
    "steps": "steps.StepsScreen",
    "slides": "slides.SlidesScreen",
    "reader": "reader.ReaderScreen",
    "picking": "picker.Picker",
    "form": "slide_form.FormScreen",
    "joining": "joining.JoiningScreen",
}


def _page_for(stop: TrailStop) -> Page:
    session = stop.session
    is_slides = session.kind == "steps" and session.projected
    module, name = SCREENS["slides" if is_slides else session.kind].split(".")
    page: Page = getattr(import_module(f"tui.screens.{module}"), name)(stop)
    return page


class Ground(Screen[None], inherit_css=False):
    """Under every page. Like them, it spares the start the parsing of Textual's own styles."""


class Baserate(PagedApp, inherit_bindings=False, inherit_css=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # The terminal's own selection works, since the mouse is not captured.

    def __init__(
        self,
        router: Router,
        start: Place,
        driver: type[Driver] | None = None,
        executor: Executor | None = None,
        when_drawn: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(driver_class=driver, ansi_color=True)
        self.router, self.start, self.when_drawn = router, start, when_drawn
        self.executor = executor or Background()
        self.animation_level = "none"

    def get_default_screen(self) -> Screen[None]:
        return Ground()

    async def on_mount(self) -> None:
        self.trail = Trail(self.router, self.start)
        await self._follow_trail()
        self.draw_soon().add_done_callback(lambda _: self.when_drawn())

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    def before_input(self, event: events.Event) -> None:
        if self.pages and not isinstance(event, events.MouseMove | events.MouseUp):
            self.pages[-1].complain("")

    @on(Page.Left)
    async def _follow_trail(self) -> None:
        """A page for each stop."""
        self.turn_page()
        stops = self.trail.stops
        while len(self.pages) > len(stops):
            await self.pop_screen()
        if self.pages and (stop := stops[len(self.pages) - 1]) is not self.pages[-1].stop:
            await self.switch_screen(_page_for(stop))
        for stop in stops[len(self.pages) :]:
            await self.push_screen(_page_for(stop))

    def exit(self, *args: Any, **kwargs: Any) -> None:
        if self.pages:
            self.trail.leave()
        super().exit(*args, **kwargs)
