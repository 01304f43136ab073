"""The teaching notes for whatever is being presented, for the lecturer's second terminal."""

import time
from pathlib import Path

from classroom.files import read_record
from classroom.presentation import Pointer, pointer_file
from course.authoring.course_folder import open_course
from course.authoring.handout import teaching_notes
from course.authoring.prose import render
from display.blocks import View, Words
from notation.errors import BadInput

FOLLOW_SECONDS = 0.2
WAITING = "Waiting for a presentation. In another terminal, run: baserate present LESSON"


def _since(moment: float) -> str:
    minutes, seconds = divmod(int(time.time() - moment), 60)
    return f"{minutes}:{seconds:02}"


def _notes(now: Pointer | None) -> tuple[str, View]:
    if not now:
        return "Notes", [Words(WAITING)]
    try:
        lesson = open_course(now.course).lesson(now.lesson)
        index = lesson.index(now.step)
        heading = f"Notes {index + 1}/{len(lesson.steps)}: {lesson.steps[index].title}"
        return heading, render(teaching_notes(lesson, index))
    except BadInput as error:
        return "Notes", [Words(str(error))]


class SpeakerNotes:
    def __init__(self, state: Path | None = None) -> None:
        self._pointer = pointer_file(state)
        self._now: Pointer | None = None
        self.heading, self.view = _notes(None)

    def follow(self) -> bool:
        """Whether the presenter has moved."""
        now = read_record(self._pointer, Pointer)
        if now == self._now:
            return False
        self._now = now
        self.heading, self.view = _notes(now)
        return True

    @property
    def clock(self) -> str:
        hour, now = time.strftime("%H:%M"), self._now
        if not now:
            return hour
        return f"{hour}  lesson {_since(now.started)}  step {_since(now.shown)}"
