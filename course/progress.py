"""Progress is a log: versioned events, appended as they happen, one JSON object a line.

Each run appends to a file of its own, and reading merges them by time. So two logins never write
to one file, no lock is needed, and a record torn by a crash spoils only itself.
"""

import json
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec

FORMAT: Final = 1
HELPED = frozenset({"hint", "tree", "shown", "lab"})


class Event(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    time: Annotated[float, msgspec.Meta(gt=0, lt=1e11)]
    kind: str
    lesson: str = ""
    step: str = ""
    text: str = ""
    outcome: str = ""  # "right", "wrong", "noted" (not marked), "hint" or "shown".
    method: str = ""  # The wrong methods that the answer matches, joined by "+".
    data: dict[str, Any] = {}  # msgspec gives each event its own.
    v: Literal[1] = FORMAT


_DECODER = msgspec.json.Decoder(Event)


def encode(events: Iterable[Event]) -> bytes:
    records = (msgspec.to_builtins(event) | {"v": FORMAT} for event in events)
    return "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in records).encode()


def decode(data: bytes) -> tuple[list[Event], int]:
    """The sound events, and how many lines were not."""
    events, spoilt = [], 0
    for line in filter(bytes.strip, data.splitlines()):
        try:
            events.append(_DECODER.decode(line))
        except (ValueError, RecursionError):
            spoilt += 1
    return events, spoilt


class Log:
    """Events in order of time, and by step."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.events = sorted(events, key=attrgetter("time"))
        self.steps: dict[tuple[str, str], list[Event]] = defaultdict(list)
        for event in self.events:
            self.steps[event.lesson, event.step].append(event)

    def of(self, lesson: str, step: str = "") -> list[Event]:
        return self.steps.get((lesson, step), [])


def last(events: Sequence[Event], kind: str) -> Event | None:
    return next((event for event in reversed(events) if event.kind == kind), None)


def first_answer(events: Iterable[Event]) -> Event | None:
    return next((event for event in events if event.kind == "answer"), None)


def settled(events: Iterable[Event]) -> bool:
    """Whether the question needs nothing more: answered, or its answer shown."""
    return any(e.kind == "shown" or (e.kind == "answer" and e.outcome != "wrong") for e in events)


def first_try(events: Iterable[Event]) -> bool | None:
    """Right at once and unaided? None if nothing marked has happened yet."""
    for event in events:
        if event.kind in HELPED or event.outcome in ("wrong", "hint", "shown"):
            return False
        if event.kind == "answer" and event.outcome == "right":
            return True
    return None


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

    def add(self, kind: str, lesson: str = "", step: str = "", **fields: Any) -> None:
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
    def events(self) -> list[Event]:
        """Those since the learner last asked to try the step afresh."""
        events = self.progress.of(self.lesson, self.step)
        restarts = [at + 1 for at, event in enumerate(events) if event.kind == "again"]
        return events[max(restarts, default=0) :]

    def has(self, kind: str) -> bool:
        return last(self.events, kind) is not None

    def add(self, kind: str, **fields: Any) -> None:
        self.progress.add(kind, self.lesson, self.step, **fields)
