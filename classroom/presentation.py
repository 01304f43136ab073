"""The lecturer's side: say which step is up, and gather the room's answers."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from classroom.class_folder import ClassFolder
from classroom.files import write_record
from classroom.submissions import Pile
from course.authoring.course_folder import Course
from course.progress.learner import state_home
from course.progress.log import Log
from course.progress.storage import make_private

POLL_SECONDS = 0.3


def pointer() -> Path:
    """Private to the lecturer. `baserate notes` follows it."""
    return state_home() / "presenting.json"


class Presentation:
    """All work on the class folder is on one thread, so a hung disk never freezes a slide."""

    def __init__(self, course: Course, folder: ClassFolder | None) -> None:
        self.course, self.folder = course, folder
        self.students: dict[str, Log] = {}
        self.trouble = ""
        self.on_change: Callable[[], None] = lambda: None
        self._started = time.time()
        self._place: tuple[str, str] | None = None
        self.scanned = threading.Event()  # The inbox has been looked at, at least once.
        self._moved, self._closed = threading.Event(), False
        self._thread = threading.Thread(target=self._watch, args=[folder], daemon=True)

    def show(self, lesson: str, step: str) -> None:
        with suppress(OSError):  # Slides go on without notes.
            make_private(state_home())
            times = {"started": self._started, "shown": time.time()}
            place = {"course": self.course.own_folder, "lesson": lesson, "step": step}
            write_record(pointer(), 0o600, **place, **times)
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
                trouble = f"{len(pile.skipped)} skipped: see class report" if pile.skipped else ""
            except OSError:
                students, trouble = self.students, "class folder unreachable"
            if students is not self.students or trouble != self.trouble:
                self.students, self.trouble = students, trouble
                self.on_change()
            self.scanned.set()
            self._moved.wait(POLL_SECONDS)
        with suppress(OSError):
            folder.stop_presenting()

    def close(self) -> None:
        self._closed, self.on_change = True, lambda: None
        self._moved.set()
        with suppress(OSError):
            pointer().unlink()
        if self._thread.ident:
            self._thread.join(1)
