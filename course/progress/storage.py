"""Keeping a learner's events, by appending each as it happens.

Each run appends to a file of its own, and reading merges them by time. So two logins never write
to one file, no lock is needed, and a record torn by a crash spoils only itself.
"""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import msgspec

from course.progress.log import HELPED, Details, Event, Kind, Log, decode, encode, last
from course.progress.run_file import RunFile
from course.progress.run_file import make_private as make_private

NEWER = "Some progress was saved by a newer baserate, and this one cannot read it. Upgrade it."
_ATTEMPTS = HELPED | {"answer", "node"}  # Their order decides what was right first time.
_SAME_MOMENT = 1  # Seconds.


class Progress(Log):
    """A log that is kept in a folder or, with no folder, only in memory."""

    def __init__(self, folder: Path | None, warn: Callable[[str], None] = lambda _: None) -> None:
        self.folder = folder
        self.listeners: list[Callable[[], None]] = []
        name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}.jsonl"
        self.file = RunFile(folder / name) if folder else None
        self._sizes: dict[str, int] = {}
        self._borrowed: set[int] = set()  # The ids of events that another log keeps.
        self.gaps: list[str] = []  # Why some saved events are missing, if any are.
        try:
            runs = self._other_runs()
        except OSError as error:
            runs = []
            self.gaps.append(_unreadable(error))
        super().__init__(event for run in runs for event in self._load(run))
        for gap in self.gaps:
            warn(gap)

    def borrow(self, events: Iterable[Event]) -> None:
        """Read these as the learner's own, but never save them or hand them in."""
        known = {(e.time, e.kind, e.lesson, e.step) for e in self.events}
        new = [e for e in events if (e.time, e.kind, e.lesson, e.step) not in known]
        self._borrowed.update(map(id, new))
        Log.__init__(self, [*self.events, *new])

    @property
    def own(self) -> list[Event]:
        return [event for event in list(self.events) if id(event) not in self._borrowed]

    def go_on_in_last_file(self) -> None:
        """For a learner who has only one login at a time. The blank line ends a torn record."""
        if self.folder and self._sizes:
            self.file = RunFile(self.folder / max(self._sizes), lead=b"\n")

    def _other_runs(self) -> list[os.DirEntry[str]]:
        if not self.file:
            return []
        try:
            entries = list(os.scandir(self.folder))
        except (FileNotFoundError, NotADirectoryError):  # Nothing has been saved there.
            return []
        own = self.file.path.name
        runs = (each for each in entries if each.name.endswith(".jsonl") and each.name != own)
        return sorted(runs, key=lambda run: run.name)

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
        if self.file:
            self.file.append(encode([event]), is_answer=kind in ("answer", "vote"))
        for listener in self.listeners:
            listener()


def _unreadable(error: OSError) -> str:
    return f"Some saved progress cannot be read ({error.strerror}): {error.filename}"


@dataclass(frozen=True)
class StepLog:
    """One step's part of the log."""

    progress: Progress
    lesson: str
    step: str

    @classmethod
    def unsaved(cls) -> "StepLog":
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
