"""The lecturer's side: say which step is up, and gather the room's answers."""

import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

import msgspec

from classroom.class_folder import ClassFolder, Slide
from classroom.files import write_record
from classroom.inbox import Inbox
from course.authoring.course_folder import Course
from course.progress.learner import state_home
from course.progress.log import Log
from course.progress.storage import make_private
from notation.errors import BadInput
from work.executor import Background

POLL_SECONDS = 0.3
PATIENCE_SECONDS = 1


class Pointer(msgspec.Struct, frozen=True):
    """Where the slides are. Private to the lecturer: `baserate notes` follows it."""

    course: str
    lesson: str
    step: str
    started: float
    shown: float


def pointer_file(state: Path | None) -> Path:
    return (state or state_home()) / "presenting.json"


class Presentation:
    """All work on the class folder is on one thread, so a hung disk never freezes a slide."""

    def __init__(
        self, course: Course, folder: ClassFolder | None, state: Path | None = None
    ) -> None:
        self.course, self.folder = course, folder
        self._pointer = pointer_file(state)
        self.students: dict[str, Log] = {}  # One for each vote.
        self.trouble = ""
        self._started = time.time()
        self._place: tuple[str, str] | None = None
        self.scanned = threading.Event()  # The inbox has been looked at, at least once.
        self._moved, self._closed = threading.Event(), False
        self._watching: Future[None] | None = None

    def show(self, lesson: str, step: str) -> None:
        with suppress(OSError):  # Slides go on without notes.
            make_private(self._pointer.parent)
            pointer = Pointer(self.course.own_folder, lesson, step, self._started, time.time())
            write_record(self._pointer, pointer, 0o600)
        self._place = lesson, step
        self._moved.set()
        if self.folder and not self._watching:
            self._watching = Background().submit(self._watch, self.folder)

    def _watch(self, folder: ClassFolder) -> None:
        inbox, told = Inbox(folder), None
        while not self._closed:
            self._moved.clear()
            try:
                if (place := self._place) and place != told:
                    folder.present(Slide(*place, time.time()))
                    told = place
                self.students, self.trouble = inbox.collect().voters, ""
            except (OSError, BadInput):
                self.trouble = "class folder unreachable"
            self.scanned.set()
            self._moved.wait(POLL_SECONDS)
        with suppress(OSError):
            folder.stop_presenting()

    def close(self) -> None:
        self._closed = True
        self._moved.set()
        with suppress(OSError):
            self._pointer.unlink()
        if self._watching:
            with suppress(TimeoutError):
                self._watching.result(PATIENCE_SECONDS)
