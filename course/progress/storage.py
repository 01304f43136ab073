"""Keeping a learner's events, by appending each as it happens.

Each run appends to a file of its own, and reading merges them by time. So two logins never write
to one file, no lock is needed, and a record torn by a crash spoils only itself.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from course.progress.log import Details, Event, Kind, Log, decode, encode, last


class Progress(Log):
    """A log that is kept in a folder or, with no folder, only in memory."""

    def __init__(self, folder: Path | None, warn: Callable[[str], None] = lambda _: None) -> None:
        self.folder, self.warn = folder, warn
        self.listeners: list[Callable[[], None]] = []
        self._name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.jsonl"
        self._unsaved = b""
        self._sizes: dict[Path, int] = {}
        events = []
        for path in self._other_runs():
            try:
                events += decode(data := path.read_bytes())[0]
                self._sizes[path] = len(data)
            except OSError as error:
                warn(f"Some saved progress cannot be read ({error.strerror}): {path}")
        super().__init__(events)

    def _other_runs(self) -> list[Path]:
        with suppress(OSError):  # Trouble with the folder is reported when it is written to.
            paths = self.folder.glob("*.jsonl") if self.folder else ()
            return sorted(path for path in paths if path.name != self._name)
        return []

    def meanwhile(self) -> list[Event]:
        """The events of any other login that has written since this log was opened."""
        events = []
        for path in self._other_runs():
            with suppress(OSError):
                if path.stat().st_size != self._sizes.get(path):
                    events += decode(path.read_bytes())[0]
        return events

    def add(self, kind: Kind, lesson: str = "", step: str = "", **fields: Unpack[Details]) -> None:
        # A clock that was set back must not put this event before those that it follows.
        now = max(time.time(), self.events[-1].time + 1e-4 if self.events else 0)
        event = Event(round(now, 4), kind, lesson, step, **fields)
        self.events.append(event)
        self.steps[lesson, step].append(event)
        if self.folder:
            self._save(self.folder, encode([event]))
        for listener in self.listeners:
            listener()

    def _save(self, folder: Path, record: bytes) -> None:
        """What cannot be written now is kept, and goes out with the next record."""
        self._unsaved += record
        try:
            make_private(folder)
            file = os.open(folder / self._name, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
            try:
                while self._unsaved:
                    self._unsaved = self._unsaved[os.write(file, self._unsaved) :]
            finally:
                os.close(file)
        except OSError as error:
            self.warn(f"Progress is not being saved ({error.strerror}). You can carry on.")


def make_private(folder: Path) -> None:
    """Create a folder, and any missing above it, that no one else can look into."""
    if not folder.is_dir():
        make_private(folder.parent)
        folder.mkdir(0o700, exist_ok=True)


@dataclass(frozen=True)
class Record:
    """One step's part of the log."""

    progress: Progress
    lesson: str
    step: str

    @property
    def history(self) -> list[Event]:
        return self.progress.of(self.lesson, self.step)

    @property
    def events(self) -> list[Event]:
        """Those since the learner last asked to try the step afresh."""
        events = self.history
        restarts = [at + 1 for at, event in enumerate(events) if event.kind == "again"]
        return events[max(restarts, default=0) :]

    def has(self, kind: Kind) -> bool:
        return last(self.events, kind) is not None

    def add(self, kind: Kind, **fields: Unpack[Details]) -> None:
        self.progress.add(kind, self.lesson, self.step, **fields)
