"""Home, and the menu at the end of a lesson."""

from collections.abc import Callable, Sequence

from course.menus import Menu
from display.layout import MEASURE
from display.spans import Line, Span, wrap
from tui.screens.page import Page
from tui.widgets.keys import Key, Keys
from tui.widgets.lines import Lines
from tui.widgets.menu import MenuPanel
from tui.widgets.panel import Panel


class MenuPage(Page):
    def __init__(
        self,
        title: str,
        menu: Callable[[], Menu],
        foot: Sequence[Panel] = (),
        is_home: bool = False,
    ) -> None:
        self.list, self.about = MenuPanel(), Lines(self._about, least=3)
        super().__init__(self.list, self.about, foot=foot)
        self.header.left = Span(title, "strong")
        self._menu, self.is_home = menu, is_home
        self.list.menu = menu()

    def _open(self) -> None:
        place = self.list.current.place
        if place.kind == "route":
            self.router.learner.switch_route()
            self.list.menu = self._menu()
            self.list.index = [item.place for item in self.list.items].index(place)
        else:
            self.router.go(place, instead=not self.is_home)

    def returned(self) -> None:
        """After a lesson, Continue is what Enter should do again."""
        if self.list.current.place.kind == "lesson":
            self.list.index = 0
        self.list.menu = self._menu()

    def own_keys(self) -> Keys:
        stay = [Key("escape", "", lambda: None)] if self.is_home else []
        return [Key("enter", "open", self._open), *self.list.keys(), *stay]

    def update(self) -> None:
        self.header.right = self.router.learner.name

    def _about(self, width: int) -> list[Line]:
        said = self.list.explains_current
        return [] if said else wrap(self.list.current.about, min(width, MEASURE))
