"""The lecturer's second terminal: notes, answer, next step and a clock."""

from classroom.speaker_notes import FOLLOW_SECONDS, SpeakerNotes
from display.spans import Span
from tui.screens.page import Page
from tui.widgets.keys import Key, Keys
from tui.widgets.view import ViewPanel


class NotesPage(Page):
    def __init__(self) -> None:
        self.text, self.prompter = ViewPanel(), SpeakerNotes()
        super().__init__(self.text)

    def on_mount(self) -> None:
        self.set_interval(FOLLOW_SECONDS, self.paint)

    def own_keys(self) -> Keys:
        return [Key("escape", "", lambda: None)]

    def update(self) -> None:
        if self.prompter.follow():
            self.text.rewind()
        self.header.left = Span(self.prompter.heading, "strong")
        self.header.right = self.prompter.clock
        self.text.view = self.prompter.view
