"""Slides and their notes, line by line."""

import sys
import time

from classroom.speaker_notes import FOLLOW_SECONDS, SpeakerNotes
from course.places import Place
from display.actions import Action
from display.blocks import Words
from plain.console import Console
from plain.steps import PlainSteps
from routing.slides import Slides

SCAN_SECONDS = 2


class PlainSlides(PlainSteps):
    session: Slides

    def arrive(self) -> None:
        super().arrive()
        self.dialogue.console.say(self.session.address)

    def acted(self, action: Action, place: Place | None) -> None:
        if action.id == "poll":
            self.session.presentation.scanned.wait(SCAN_SECONDS)
            self.dialogue.console.show([Words(self.session.room), *self.session.poll_view])
        super().acted(action, place)


def follow_slides(console: Console, notes: SpeakerNotes) -> None:
    """For as long as a person is watching. In a pipe, the notes are printed once."""
    notes.follow()
    while True:
        console.show([Words(f"== {notes.heading} ({notes.clock}) =="), *notes.view])
        if not (sys.stdin and sys.stdin.isatty()):
            return
        while not notes.follow():
            time.sleep(FOLLOW_SECONDS)
