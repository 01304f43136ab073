"""A lesson as data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from labs.framework.inputs import Entry
from notation.errors import find

UNDETERMINED = "cannot be determined"
UNREAD: Final = "unread"  # The kind of a step whose fence is not TOML.

StepKind = Literal[
    "lesson", "prose", "predict", "choice", "number", "tree", "explain", "lab", "task", "unread"
]  # fmt: skip
UnitName = Literal["probability", "count", "number"]


def blank_lines(match: re.Match[str]) -> str:
    """In place of a match, so that the lines after it keep their numbers."""
    return "\n" * match[0].count("\n")


class Passage(NamedTuple):
    """Markdown, and the line of its file on which it starts."""

    text: str = ""
    line: int = 0

    def line_of(self, text: str) -> int:
        """The line that starts with this text or else holds it, for the checker's reports."""
        lines = self.text.splitlines()
        starts = (at for at, line in enumerate(lines) if line.lstrip().startswith(text))
        within = (at for at, line in enumerate(lines) if text in line)
        return self.line + next(starts, next(within, 0))


@dataclass(frozen=True)
class Option:
    text: str
    right: bool = False
    feedback: str = ""
    id: str = ""
    was: Sequence[str] = ()  # Earlier wordings, under which answers may have been saved.

    @property
    def wordings(self) -> tuple[str, ...]:
        return self.text, *self.was


@dataclass(frozen=True)
class Step:
    id: str
    title: str
    kind: StepKind = "prose"
    prose: Passage = field(default_factory=Passage)
    hint: Passage = field(default_factory=Passage)
    reveal: Passage = field(default_factory=Passage)
    notes: Passage = field(default_factory=Passage)
    fence: Passage = field(default_factory=Passage)
    earlier: "Step | None" = None  # The step that `recall` names.
    # The rest are the keys of the fence. docs/writing-lessons.md says what each means.
    lab: str = ""
    given: Mapping[str, Entry] = field(default_factory=dict)
    recall: str = ""
    options: Sequence[Option] = ()
    answer: str = ""
    unit: UnitName | None = None
    also: Sequence[str] = ()
    mistakes: Mapping[str, str] = field(default_factory=dict)
    total: int = 0
    words: Sequence[str] = ()
    change: Sequence[str] | None = None
    views: Sequence[str] = ()
    hide: Sequence[str] = ()
    goal: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    solution: Mapping[str, Entry] = field(default_factory=dict)
    draws: int = 0
    practice: Sequence[str] = ()
    pool: Mapping[str, str] = field(default_factory=dict)

    @property
    def asks(self) -> bool:
        return self.kind not in ("prose", "lab", "lesson", UNREAD)

    @property
    def marked(self) -> bool:
        return self.kind in ("choice", "number", "tree")

    @property
    def shows_lab(self) -> bool:
        return self.kind in ("lab", "task")


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    summary: str
    head: Step  # All that stands above the first step: notes, and what steps inherit.
    steps: Sequence[Step]

    def index(self, step_id: str) -> int:
        ids = [step.id for step in self.steps]
        return ids.index(find(f"step in {self.id} called", step_id, ids))


class Fault(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"
