"""Screens that are only read: help with the glossary, and progress."""

from collections.abc import Mapping
from functools import partial

from course.authoring.course_folder import Course
from course.authoring.glossary import NUMBERS, glossary
from display.blocks import Table, View, Words
from display.spans import Span
from tui.screens.page import Page
from tui.widgets.keys import Key, Keys
from tui.widgets.readouts import Tabs
from tui.widgets.view import StagePanel

PAGE_ROWS = 36
KEYS = (
    ("Enter", "answer, or go on", "h", "hint"),
    ("PageDown", "next step, or skip", "a", "show the answer"),
    ("PageUp", "previous step", "l", "open the problem's lab"),
    ("Up, Down, Tab", "move between inputs", "v, V", "next, previous view"),
    ("Left, Right", "adjust; or type a value", "s", "draw a new sample"),
    ("Space", "open a list; press", "r", "reset; redo a question"),
    ("Esc", "back; nothing is lost", "u", "undo a change in a lab"),
    ("Ctrl+L", "repaint the screen", "m", "more, where text is cut"),
    ("Ctrl+C, q", "quit; all is saved", "g", "go to the class's step"),
    ("Ctrl+Z", "suspend", "p", "poll, when presenting"),
)


class ReaderPage(Page):
    def __init__(self, title: str, views: Mapping[str, View]) -> None:
        self.tabs, self.text = Tabs(), StagePanel(shared_up_to=PAGE_ROWS)
        super().__init__(self.tabs, self.text)
        self.header.left = Span(title, "strong")
        self.views, self.tabs.names = views, list(views)
        self._turn(0)

    def _turn(self, by: int) -> None:
        names = self.tabs.names
        at = names.index(self.tabs.current) + by if by else 0
        self.tabs.current = names[at % len(names)]
        self.text.view = self.views[self.tabs.current]
        self.text.others = {
            name: partial(self.views.__getitem__, name) for name in self.tabs.others
        }
        self.text.rewind()

    def own_keys(self) -> Keys:
        return [
            Key("left V shift+tab", "view", lambda: self._turn(-1)),
            Key("right v tab", "view", lambda: self._turn(1)),
            Key("? enter" if "Keys" in self.views else "enter", "", self.router.back),
        ]


def help_page(course: Course) -> ReaderPage:
    rows = [
        [Span(cell, "plain" if at % 2 else "accent") for at, cell in enumerate(row)] for row in KEYS
    ]
    in_boxes = Words("While you type, letters are text. The footer then shows a Ctrl key instead.")
    keys: View = [Table((), rows, 4), Words(), in_boxes, Words(), Words(NUMBERS)]
    return ReaderPage("Help", {"Keys": keys, "Glossary": glossary(course)})
