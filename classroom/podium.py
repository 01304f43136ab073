"""The lecturer's side: say which step is up, and gather the room's answers."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from classroom.files import read_record, write_record
from classroom.folder import ClassFolder
from classroom.papers import Pile
from course.course import BUILT_IN, Course, open_course
from course.handout import teaching_notes
from course.learner import state_home
from course.progress import Log, make_private
from course.prose import render
from labs.errors import BadInput
from labs.views import View, Words

POLL_SECONDS = 0.3


def _pointer() -> Path:
    """Private to the lecturer. `baserate notes` follows it."""
    return state_home() / "presenting.json"


class Podium:
    """All work on the class folder is on one thread, so a hung disk never freezes a slide."""

    def __init__(self, course: Course, folder: ClassFolder | None) -> None:
        self.course, self.folder = course, folder
        self.students: dict[str, Log] = {}
        self.trouble = ""
        self.on_change: Callable[[], None] = lambda: None
        self._started = time.time()
        self._place: tuple[str, str] | None = None
        self._moved, self._closed = threading.Event(), False
        self._thread = threading.Thread(target=self._watch, args=[folder], daemon=True)

    def show(self, lesson: str, step: str) -> None:
        course = "" if self.course.folder == BUILT_IN else str(self.course.folder)
        with suppress(OSError):  # Slides go on without notes.
            make_private(state_home())
            times = {"started": self._started, "shown": time.time()}
            write_record(_pointer(), 0o600, course=course, lesson=lesson, step=step, **times)
        self._place = lesson, step
        self._moved.set()
        if self.folder and not self._thread.ident:
            self._thread.start()

    def _watch(self, folder: ClassFolder) -> None:
        pile, told = Pile(folder.inbox, folder.course_key, by_owner=True), None
        while not self._closed:
            self._moved.clear()
            try:
                if (place := self._place) and place != told:
                    folder.present(*place)
                    told = place
                students = pile.collect()
                trouble = f"{len(pile.skipped)} skipped: see class report" * bool(pile.skipped)
            except OSError:
                students, trouble = self.students, "class folder unreachable"
            if students is not self.students or trouble != self.trouble:
                self.students, self.trouble = students, trouble
                self.on_change()
            self._moved.wait(POLL_SECONDS)
        with suppress(OSError):
            folder.stop_presenting()

    def close(self) -> None:
        self._closed, self.on_change = True, lambda: None
        self._moved.set()
        with suppress(OSError):
            _pointer().unlink()
        if self._thread.ident:
            self._thread.join(1)


class Prompter:
    """The teaching notes for whatever is being presented."""

    def __init__(self) -> None:
        self._now: dict[str, Any] | None = None
        self.heading = "Notes"
        self.view: View = [
            Words("Waiting for a presentation. In another terminal, run: baserate present LESSON")
        ]
        self._waiting = self.heading, self.view

    def follow(self) -> bool:
        """Whether the presenter has moved."""
        now = read_record(_pointer(), course=str, lesson=str, step=str, started=float, shown=float)
        if now == self._now:
            return False
        self._now, (self.heading, self.view) = now, self._waiting
        if now:
            try:
                lesson = open_course(now["course"]).lesson(now["lesson"])
                index = lesson.index(now["step"])
                self.heading = f"Notes {index + 1}/{len(lesson.steps)}: {lesson.steps[index].title}"
                self.view = render(teaching_notes(lesson, index))
            except BadInput as error:
                self.view = [Words(str(error))]
        return True

    @property
    def clock(self) -> str:
        if not self._now:
            return time.strftime("%H:%M")
        lesson, step = (divmod(int(time.time() - self._now[k]), 60) for k in ("started", "shown"))
        return (
            f"{time.strftime('%H:%M')}  lesson {lesson[0]}:{lesson[1]:02}  step"
            f" {step[0]}:{step[1]:02}"
        )
