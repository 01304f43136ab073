"""Slides and their notes, line by line."""

import sys
import time

from classroom.poll import Poll, polled_step
from classroom.presentation import Presentation
from classroom.speaker_notes import FOLLOW_SECONDS, SpeakerNotes
from course.authoring.schema import Step
from course.lessons.lesson_session import LessonSession
from display.blocks import Words
from plain.console import Console
from plain.dialogue import Command, Commands, Dialogue
from plain.lesson import PlainLesson

SCAN_SECONDS = 2


class PlainSlides(PlainLesson):
    walk: LessonSession

    def __init__(self, dialogue: Dialogue, walk: LessonSession, presentation: Presentation) -> None:
        super().__init__(dialogue, walk)
        self.presentation = presentation

    def arrive(self) -> None:
        super().arrive()
        self.presentation.show(self.walk.lesson.id, self.walk.exercise.step.id)
        self.dialogue.console.say(self.walk.address)

    def _show_poll(self, step: Step, told: bool) -> None:
        self.presentation.scanned.wait(SCAN_SECONDS)
        poll = Poll(self.walk.lesson.id, step, self.presentation.students.values())
        self.dialogue.console.show([Words(poll.count), *poll.view(told)])

    def commands(self) -> Commands:
        step = polled_step(self.walk.lesson.steps, self.walk.index)
        if not (step and self.presentation.folder):
            return super().commands()
        return {
            **super().commands(),
            "p poll": Command("poll", lambda: self._show_poll(step, told=False)),
            "t": Command("true value", lambda: self._show_poll(step, told=True)),
        }

    def enter_early(self) -> None:
        if self.walk.exercise.can_give_up:
            self.walk.exercise.give_up()
        else:
            self.forward()


def follow_slides(console: Console) -> None:
    """For as long as a person is watching. In a pipe, the notes are printed once."""
    prompter = SpeakerNotes()
    prompter.follow()
    while True:
        console.show([Words(f"== {prompter.heading} ({prompter.clock}) =="), *prompter.view])
        if not (sys.stdin and sys.stdin.isatty()):
            return
        while not prompter.follow():
            time.sleep(FOLLOW_SECONDS)
