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
from typing import TYPE_CHECKING, Unpack

import msgspec

from course.progress.log import HELPED, Details, Event, Kind, Log, decode, encode, last

if TYPE_CHECKING:
    from concurrent.futures import Future

NEWER = "Some progress was saved by a newer baserate, and this one cannot read it. Upgrade it."
_ATTEMPTS = HELPED | {"answer", "node"}  # Their order decides what was right first time.
_SAME_MOMENT = 1  # Seconds.


class Progress(Log):
    """A log that is kept in a folder or, with no folder, only in memory."""

    def __init__(self, folder: Path | None, warn: Callable[[str], None] = lambda _: None) -> None:
        self.folder, self.warn = folder, warn
        self.listeners: list[Callable[[], None]] = []
        self._name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.jsonl"
        self._unsaved = b""
        self._flushes: list[Future[None]] = []
        self._sizes: dict[str, int] = {}
        self.gaps: list[str] = []  # Why some saved events are missing, if any are.
        try:
            runs = self._other_runs()
        except OSError as error:
            runs = []
            self.gaps.append(_unreadable(error))
        super().__init__(event for run in runs for event in self._load(run))
        for gap in self.gaps:
            warn(gap)

    def _other_runs(self) -> list[os.DirEntry[str]]:
        try:
            entries = list(os.scandir(self.folder)) if self.folder else []
        except (FileNotFoundError, NotADirectoryError):  # Nothing has been saved there.
            return []
        runs = (each for each in entries if each.name.endswith(".jsonl"))
        return sorted((run for run in runs if run.name != self._name), key=lambda run: run.name)

    def _load(self, run: os.DirEntry[str]) -> list[Event]:
        try:
            data = Path(run).read_bytes()
        except OSError as error:
            self.gaps.append(_unreadable(error))
            return []
        self._sizes[run.name] = len(data)
        decoded = decode(data)
        if decoded.newer:
            self.gaps.append(NEWER)
        return decoded.events

    def meanwhile(self) -> list[Event]:
        """The events of any other login that has written since this log was opened."""
        events = []
        with suppress(OSError):
            for run in self._other_runs():
                with suppress(OSError):
                    if run.stat().st_size != self._sizes.get(run.name):
                        events += decode(Path(run).read_bytes()).events
        return events

    def add(self, kind: Kind, lesson: str = "", step: str = "", **fields: Unpack[Details]) -> None:
        # Clocks go wrong, and two hosts differ, so an event is dated after all that it follows.
        earlier = self.events[-1:] + (self.meanwhile() if kind in _ATTEMPTS else [])
        clock = time.time()
        moment = max([clock, *(event.time + 1e-4 for event in earlier)])
        ahead = round(moment - clock, 4) if moment - clock > _SAME_MOMENT else 0
        event = Event(
            round(moment, 4), kind, lesson, step, ahead=ahead, **msgspec.to_builtins(fields)
        )
        self.events.append(event)
        self.steps[lesson, step].append(event)
        if self.folder:
            self._save(self.folder / self._name, event)
        for listener in self.listeners:
            listener()

    def _save(self, path: Path, event: Event) -> None:
        """What cannot be written now is kept, and goes out with the next record."""
        self._unsaved += encode([event])
        try:
            make_private(path.parent)
            with open(path, "ab", buffering=0, opener=_open_private) as file:
                while self._unsaved:
                    self._unsaved = self._unsaved[file.write(self._unsaved) :]
        except OSError as error:
            self.warn(f"Progress is not being saved ({error.strerror}). You can carry on.")
            return
        if event.kind == "answer":
            from work.executor import Background

            self._flushes = [flush for flush in self._flushes if not flush.done()]
            self._flushes.append(Background().submit(_outlast_power_cut, path))

    def finish(self) -> None:
        """No key waits for answers to reach the disk, but leaving does."""
        for flush in self._flushes:
            flush.result()


def _unreadable(error: OSError) -> str:
    return f"Some saved progress cannot be read ({error.strerror}): {error.filename}"


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _outlast_power_cut(path: Path) -> None:
    for each, flags in ((path, os.O_WRONLY), (path.parent, os.O_RDONLY)):
        with suppress(OSError):  # Windows, for one, cannot do this to a folder.
            descriptor = os.open(each, flags)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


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

    @classmethod
    def unsaved(cls) -> "Record":
        """For a step that belongs to no lesson, and leaves no trace."""
        return cls(Progress(None), "", "")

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
