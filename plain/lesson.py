"""From step to step of a lesson, or of practice, line by line."""

from typing import TYPE_CHECKING

from course.lessons.lesson_session import LessonSession, lab_of
from notation.errors import BadInput
from plain.dialogue import Command, Commands, Dialogue, done, offer
from plain.lab import explore
from plain.step import PlainStep

if TYPE_CHECKING:
    from course.practice.practice_session import Practice


class PlainLesson:
    step: PlainStep

    def __init__(self, dialogue: Dialogue, walk: "LessonSession | Practice") -> None:
        self.dialogue, self.walk = dialogue, walk
        self._finished = False

    def run(self) -> None:
        while not self._finished:
            self.arrive()
            self.dialogue.talk(self.commands, self._enter, self.step.show_news)

    def arrive(self) -> None:
        self.step = PlainStep(self.dialogue.console, self.walk.exercise)
        self.step.show(", ".join(filter(None, (self.walk.title, self.walk.place))))

    def forward(self) -> None:
        self._finished = self.walk.forward() is not None
        done()

    def commands(self) -> Commands:
        walk = self.walk
        commands = {**self.step.commands(), "n next skip": Command("next step", self.forward)}
        if walk.can_go_back:
            commands["b back"] = Command("previous step", walk.back, done)
        if walk.offers_lab:
            commands["l lab"] = Command("lab", self._explore, done)
        return commands

    def _explore(self) -> None:
        explore(self.dialogue, lab_of(self.walk.exercise))

    def _enter(self, line: str) -> None:
        exercise = self.walk.exercise
        if line:
            self.step.enter(line)
        elif exercise.has_more:
            exercise.show_more()
        elif exercise.settled:
            self.forward()
        else:
            self.enter_early()

    def enter_early(self) -> None:
        """Enter alone, at a step that still waits for something."""
        raise BadInput(f"This step is not done yet. {offer(self.commands())}")
