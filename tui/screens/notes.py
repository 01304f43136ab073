"""The lecturer's second terminal: notes, answer, next step and a clock."""

from classroom.podium import Prompter
from labs.text import Span
from tui.screens.page import Page
from tui.widgets.keys import Key, Keys
from tui.widgets.view import ViewPanel

NOTES_SECONDS = 0.2


class NotesPage(Page):
    def __init__(self) -> None:
        self.text, self.prompter = ViewPanel(), Prompter()
        super().__init__(self.text)

    def on_mount(self) -> None:
        self.set_interval(NOTES_SECONDS, self.paint)

    def own_keys(self) -> Keys:
        return [Key("escape", "", lambda: None)]

    def update(self) -> None:
        if self.prompter.follow():
            self.text.rewind()
        self.header.left, self.header.right = (
            Span(self.prompter.heading, "strong"),
            self.prompter.clock,
        )
        self.text.view = self.prompter.view
