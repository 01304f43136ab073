"""The app routes: between screens, and keys to the screen on top.

Screens other than the first are imported when first wanted, which keeps the first frame early.
"""

import gc
import sys
import threading
from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.screen import Screen

from course.menus import Place, home_menu
from course.progress.learner import Learner
from notation.errors import BadInput
from tui.screens.menus import MenuPage
from tui.screens.page import Page
from tui.widgets.canvas import new_figure
from tui.widgets.keys import Key, Keys
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from classroom.membership import Courier
    from classroom.presentation import Presentation

if sys.platform != "win32":
    from tui.terminal.driver import LeanDriver as DRIVER
else:
    DRIVER = None


class Baserate(App[None]):
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        learner: Learner,
        start: Place,
        courier: "Courier | None" = None,
        presentation: "Presentation | None" = None,
        ascii: bool = False,
    ) -> None:
        super().__init__(driver_class=DRIVER, ansi_color=True)
        self.learner, self.start, self.courier, self.presentation = (
            learner,
            start,
            courier,
            presentation,
        )
        self.animation_level = "none"
        self._disable_tooltips = self._disable_notifications = True
        self._switching: list[Awaitable[Any]] = []
        self._paint_wanted = False
        Panel.ascii = ascii

    def get_default_screen(self) -> Screen[None]:
        return self._page_for(self.start)

    def on_ready(self) -> None:
        # What start-up made lives for good, so later collections need not look through it.
        gc.freeze()
        gc.enable()
        threading.Thread(target=new_figure).start()  # So that no key waits for plotext to load.

    @property
    def page(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def _page_for(self, place: Place) -> Page:
        learner = self.learner
        match place.kind:
            case "lab":
                from tui.screens.lab import LabPage

                return LabPage(learner.lab_session(place.name, place.setup))
            case "lesson":
                from course.lessons.lesson_session import LessonSession
                from tui.screens.lesson import LessonPage

                return LessonPage(LessonSession(learner, place.name, place.step))
            case "practice":
                from course.practice.practice_session import Practice
                from tui.screens.lesson import LessonPage

                return LessonPage(Practice(learner, place.topics, place.seed))
            case "progress":
                from course.progress.review import Review
                from tui.screens.reader import ReaderPage

                return ReaderPage("Your progress", Review(learner).views())
            case "present":
                from course.lessons.lesson_session import LessonSession
                from tui.screens.presenter import PresenterPage

                assert self.presentation
                return PresenterPage(
                    LessonSession(learner, place.name, place.step), self.presentation
                )
            case "notes":
                from tui.screens.notes import NotesPage

                return NotesPage()
        return MenuPage(learner.course.title, lambda: home_menu(learner), is_home=True)

    def go(self, place: Place, instead: bool = False) -> None:
        if place.kind == "home":
            self.back()
        else:
            self.open(self._page_for(place), instead)

    def open(self, page: Page, instead: bool = False) -> None:
        if instead and len(self.screen_stack) == 1:
            self.page.gone = True  # Textual keeps its first screen, so going back passes over it.
        replace = instead and len(self.screen_stack) > 1
        self._switching.append(self.switch_screen(page) if replace else self.push_screen(page))

    def back(self) -> None:
        self.page.leave()
        below = self.screen_stack[-2:-1]
        if isinstance(page := below[0] if below else None, Page) and not page.gone:
            page.returned()
            self._switching.append(self.pop_screen())
        else:
            self.open(self._page_for(Place("home")), instead=True)

    def _help(self) -> None:
        from tui.screens.reader import help_page

        self.open(help_page(self.learner.course))

    def _follow(self, courier: "Courier") -> None:
        self.page.leave()
        at_home = isinstance(self.page, MenuPage) and self.page.is_home
        self.go(courier.presented(), instead=not at_home)

    def _repaint(self) -> None:
        getattr(self._driver, "repaint", self.refresh)()

    def keys(self) -> Keys:
        courier = self.courier
        return [
            *([Key("g ctrl+g", "go to class", lambda: self._follow(courier))] if courier else []),
            Key("escape", "back", self.back),
            Key("?", "help", self._help),
            Key("q ctrl+c", "quit", self.exit),
            Key("ctrl+l", "", self._repaint),
            Key("ctrl+z", "", self.action_suspend_process),
        ]

    def exit(self, *args: Any, **kwargs: Any) -> None:
        for page in self.screen_stack:
            if isinstance(page, Page) and not page.gone:
                page.leave()
        super().exit(*args, **kwargs)

    async def on_event(self, event: events.Event) -> None:
        """Each key is dealt with before the next, however many a slow link delivers at once."""
        if not isinstance(event, events.Key | events.Paste | events.MouseEvent):
            await super().on_event(event)
            return
        try:
            if isinstance(event, events.Paste):
                self.page.paste(event.text)
            elif name := self._key_name(event):
                self.page.press(name)
        except BadInput as error:
            self.page.complain(str(error))
        while self._switching:
            await self._switching.pop(0)
        if not self._paint_wanted:  # Keys that are already waiting share one frame.
            self._paint_wanted = True
            self.call_later(self._paint)

    def _key_name(self, event: events.Key | events.MouseEvent) -> str | None:
        if isinstance(event, events.Key):
            printable = event.is_printable and event.character != " "
            return event.character if printable else {"ctrl+j": "enter"}.get(event.key, event.key)
        if isinstance(event, events.MouseDown):
            footer = self.page.footer
            return footer.key_at(event.x, event.y - footer.region.y)
        return {events.MouseScrollUp: "up", events.MouseScrollDown: "down"}.get(type(event))

    def _paint(self) -> None:
        self._paint_wanted = False
        if not self._exit:
            self.page.paint()
