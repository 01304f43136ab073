"""A student's side of a class: joining, handing in, and finding the presented step.

The class folder may be on a network disk that hangs, so a lesson only touches it from threads.
"""

import os
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from classroom.class_folder import ClassFolder
from classroom.files import read_record, replace_file, write_record
from classroom.submissions import SHARED_KINDS, merged, read_paper, write_paper
from course.menus import Place
from course.progress.learner import Learner
from course.progress.log import Event
from course.progress.storage import make_private
from notation.errors import BadInput

RETRY_SECONDS = 2
PATIENCE_SECONDS = 0.7


@dataclass(frozen=True)
class Membership:
    folder: ClassFolder
    secret: str

    def hand_in(self, learner: Learner) -> None:
        self.folder.check_private()
        path, handed_in = self.folder.inbox / self.secret, None
        # Two logins share this file, and no lock. Each looks again after it has written, so
        # whichever writes last has the other's answers too.
        while (elsewhere := learner.progress.meanwhile()) != handed_in:
            before: list[Event] = []
            with suppress(FileNotFoundError, BadInput):
                before = read_paper(path).events
            events = merged(before, elsewhere, list(learner.progress.events))
            replace_file(path, write_paper(learner.name, learner.course.key, events), 0o644)
            handed_in = elsewhere


def _card(learner: Learner) -> Path:
    return learner.home / "class.json"


def membership(learner: Learner) -> Membership | None:
    card = read_record(_card(learner), path=str, owner=int, course=str, folder=str, secret=str)
    if card is None:
        return None
    folder = ClassFolder(Path(card["path"]), card["owner"], card["course"], card["folder"])
    return Membership(folder, card["secret"])


def join(learner: Learner, folder: ClassFolder) -> None:
    folder.check_course(learner.course)
    folder.check_private()
    before = membership(learner)
    secret = before.secret if before and before.folder.path == folder.path else os.urandom(16).hex()
    make_private(learner.home)
    # The course may have moved since the class was made. The card says where it is now.
    folder = replace(folder, course_folder=folder.course_folder and str(learner.course.folder))
    place = {"path": str(folder.path), "owner": folder.owner}
    course = {"course": folder.course_key, "folder": folder.course_folder}
    Membership(folder, secret).hand_in(learner)
    write_record(_card(learner), 0o600, **place, **course, secret=secret)


def leave(learner: Learner) -> Membership | None:
    joined = membership(learner)
    _card(learner).unlink(missing_ok=True)
    return joined


class Courier:
    """Hands in a learner's answers as they happen, and keeps trying until they arrive."""

    def __init__(self, learner: Learner, joined: Membership) -> None:
        self.learner, self.joined = learner, joined
        self._waiting = threading.Event()
        self._delivered = -1
        self._wanted = 0
        self._waiting.set()  # Whatever an earlier run could not deliver goes first.
        learner.progress.listeners.append(self._notice)
        threading.Thread(target=self._run, daemon=True).start()

    def _notice(self) -> None:
        if self.learner.progress.events[-1].kind in SHARED_KINDS:
            self._wanted += 1
            self._waiting.set()

    def _run(self) -> None:
        while True:
            self._waiting.wait(None if self._delivered == self._wanted else RETRY_SECONDS)
            self._waiting.clear()
            wanted = self._wanted
            with suppress(OSError, BadInput):
                # Leaving the class, in another login, stops this one too.
                if membership(self.learner) == self.joined:
                    self.joined.hand_in(self.learner)
                self._delivered = wanted

    def finish(self) -> None:
        """Wait a moment for the last answer. What does not arrive goes with the next run."""
        if self._delivered != self._wanted:
            self._waiting.set()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._delivered != self._wanted and time.monotonic() < deadline:
            time.sleep(0.005)

    def presented(self) -> Place:
        """The step on the projector."""
        found: list[tuple[str, str] | None] = []

        def look() -> None:
            with suppress(OSError, BadInput):
                found.append(self.joined.folder.presented())

        thread = threading.Thread(target=look, daemon=True)
        thread.start()
        thread.join(PATIENCE_SECONDS)
        if not found:
            raise BadInput("The class folder cannot be reached. Your answers will follow later.")
        if found[0] is None:
            raise BadInput("Nothing is being presented just now.")
        lesson, step = found[0]
        self.learner.course.lesson(lesson).index(step)  # The lecturer's copy may be newer.
        return Place("lesson", lesson, step)


def courier_for(learner: Learner) -> Courier | None:
    joined = membership(learner)
    if joined and joined.folder.course_key == learner.course.key:
        return Courier(learner, joined)
    return None
