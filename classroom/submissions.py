"""A paper is what one student hands in: a heading, then the events that may be shared."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from classroom.class_folder import account
from classroom.files import read_guarded, refusal
from course.progress.log import HELPED, Event, Log, decode, encode, last
from notation.errors import BadInput

SHARED = (
    "where you are in the lessons, your predictions, your answers to marked questions, when you"
    " took a hint, and the results of your simulation runs"
)
PRIVATE = "your written explanations, your practice, and what you do in the labs on their own"

SHARED_KINDS = HELPED | {"answer", "run", "node", "finish", "visit"}
RUNS_KEPT = 10
# One account may be a whole class on a shared login, but it may not drown the rest.
MAX_BYTES_AN_ACCOUNT = 20_000_000
MAX_FILES_AN_ACCOUNT = 1000


def _shareable(events: Sequence[Event]) -> Iterable[Event]:
    runs: Counter[tuple[str, str]] = Counter()
    place = last(events, "visit")
    for event in (event for event in events if event.kind in SHARED_KINDS):
        if event.kind == "answer":
            value = {"value": event.data["value"]} if "value" in event.data else {}
            yield replace(event, text="" if event.data.get("private") else event.text, data=value)
        elif event.kind == "run":
            runs[event.lesson, event.step] += bool(event.data)
            if event.data and runs[event.lesson, event.step] <= RUNS_KEPT:
                yield event
        elif event.kind == "node":
            if event.outcome != "right":
                yield replace(event, text="")
        elif event.kind != "visit" or event is place:
            yield event


def merged(*logs: Iterable[Event]) -> list[Event]:
    unique = {(e.time, e.kind, e.lesson, e.step): e for events in logs for e in events}
    return [unique[key] for key in sorted(unique)]


def write_paper(name: str, course_key: str, events: Sequence[Event]) -> bytes:
    # The time of the first event tells two students of one name apart.
    heading = Event(events[0].time if events else 1.0, "paper", course_key, text=name)
    return encode([heading, *_shareable(events)])


@dataclass(frozen=True)
class Paper:
    file: str
    owner: int
    heading: Event
    events: list[Event]
    spoilt: int


def is_paper(start: bytes) -> bool:
    return [event.kind for event in decode(start.partition(b"\n")[0])[0]] == ["paper"]


def read_paper(path: Path) -> Paper:
    data, owner = read_guarded(path)
    events, spoilt = decode(data)
    if not events or events[0].kind != "paper":
        raise BadInput("it is corrupt, or not a file of answers")
    return Paper(path.name, owner, events[0], events[1:], spoilt)


def _printable_name(name: str) -> str:
    """The name of a student's own file is their secret, so only its start is ever printed."""
    return f"{name[:8]}..." if re.fullmatch("[0-9a-f]{32}", name) else name


@dataclass
class Pile:
    """The papers in a folder. Collecting again reads only the files that changed."""

    folder: Path
    course_key: str
    by_owner: bool  # In a class folder, a file is whoever owns it, whatever it claims.
    skipped: list[str] = field(default_factory=list)
    _read: dict[tuple[str, int, int, int], Paper | str] = field(default_factory=dict)
    _students: dict[str, Log] = field(default_factory=dict)

    def _paper(self, path: Path, status: os.stat_result) -> Paper | str:
        try:
            paper = refusal(status) or read_paper(path)
        except (OSError, BadInput) as error:
            return getattr(error, "strerror", None) or str(error)
        other = isinstance(paper, Paper) and paper.heading.lesson != self.course_key
        return "it is for another course, which --course DIR can name" if other else paper

    def collect(self) -> dict[str, Log]:
        """Each student's log, by name."""
        read, skipped = {}, []
        sizes: Counter[int] = Counter()
        files: Counter[int] = Counter()
        for entry in os.scandir(self.folder):
            try:
                status = entry.stat(follow_symlinks=False)
            except OSError:  # Replaced or removed since it was listed.
                continue
            if entry.name.startswith("."):  # Still being written.
                continue
            uid = status.st_uid
            key = entry.name, status.st_ino, status.st_mtime_ns, status.st_size
            files[uid] += 1
            sizes[uid] += 0 if refusal(status) else status.st_size
            if self.by_owner and (
                files[uid] > MAX_FILES_AN_ACCOUNT or sizes[uid] > MAX_BYTES_AN_ACCOUNT
            ):
                skipped.append(f"Skipped files of {account(uid)}: that account has too much here.")
                continue
            paper = read[key] = self._read.get(key) or self._paper(Path(entry.path), status)
            name = _printable_name(entry.name) + (f" ({account(uid)})" if self.by_owner else "")
            if isinstance(paper, str):
                skipped.append(f"Skipped {name}: {paper}.")
            elif paper.spoilt:
                skipped.append(f"Skipped {paper.spoilt} corrupt lines of {name}.")
        if read.keys() != self._read.keys():
            self._students = self._named(
                [each for each in read.values() if isinstance(each, Paper)]
            )
        self._read, self.skipped = read, sorted(set(skipped))
        return self._students

    def _named(self, papers: list[Paper]) -> dict[str, Log]:
        groups: dict[tuple[str, float], list[Paper]] = defaultdict(list)
        for paper in sorted(papers, key=lambda paper: paper.file):
            claimed = paper.heading.text[:40]
            if self.by_owner:
                groups[account(paper.owner) + (f"/{claimed}" if claimed else ""), 0].append(paper)
            else:
                groups[claimed or paper.file, paper.heading.time].append(paper)
        namesakes = Counter(name for name, _ in groups)
        return {
            name if namesakes[name] == 1 else f"{name} ({group[0].file})": Log(
                merged(*(paper.events for paper in group)) if group[1:] else group[0].events
            )
            for (name, _), group in sorted(groups.items())
        }
