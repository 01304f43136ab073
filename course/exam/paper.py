"""A paper being sat. All that is known of it is derived from its events in the practice log."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from string import ascii_lowercase
from typing import Annotated

import msgspec

from course.lessons.questions import Calculate, Question
from course.problems.bank import NONE_WORKS, Bank
from course.problems.generator import deal, exists, generate
from course.problems.problem import Part, Problem
from course.problems.problem_id import ProblemId
from course.progress.log import last
from course.progress.payloads import checked
from course.progress.storage import Progress, StepLog
from errors import BadInput

EXAM = "exam"  # In the log, where a problem has its topic.
QUESTIONS, MINUTES_EACH = 10, 4
MAX_QUESTIONS, MAX_MINUTES = 100, 600


class Setting(msgspec.Struct, frozen=True):
    """The problems are listed, so that a paper stays the same when topics or shapes are added."""

    seed: int
    minutes: Annotated[int, msgspec.Meta(gt=0, le=MAX_MINUTES)]
    problems: Annotated[list[ProblemId], msgspec.Meta(min_length=1)]
    topics: list[str] = []  # Those that were asked for. Empty for the whole course.


class Bookmark(msgspec.Struct, frozen=True):
    # The item on show. One past the last is the page for handing in.
    at: Annotated[int, msgspec.Meta(ge=0)] = 0
    seconds: Annotated[float, msgspec.Meta(ge=0, le=60 * MAX_MINUTES)] = 0


def set_paper(
    bank: Bank, topics: Sequence[str], questions: int, minutes: int, seed: int
) -> Setting:
    """The topics take turns, and the easiest questions come first."""
    if not any(map(bank.workable, topics)):
        raise BadInput(NONE_WORKS)
    run, ids = os.urandom(3).hex(), deal(topics, f"exam-{seed}", bank.workable)
    dealt = (id._replace(run=run) for id in islice(ids, questions))
    chosen = [] if len(topics) == len(bank.topics) else list(topics)
    return Setting(seed, minutes, sorted(dealt, key=lambda id: id.level), chosen)


def read_entry(question: Question, entry: str) -> None:
    """Raises BadInput if it is no answer. Marking a number could say that it is close."""
    if isinstance(question, Calculate):
        question.read(entry)
    else:
        question.mark(entry)


@dataclass(frozen=True)
class ExamItem:
    """A part of a question, worth one mark."""

    number: int
    id: ProblemId
    problem: Problem
    at: int
    record: StepLog

    @property
    def part(self) -> Part:
        return self.problem.parts[self.at]

    @property
    def label(self) -> str:
        letter = ascii_lowercase[self.at] if len(self.problem.parts) > 1 else ""
        return f"{self.number}{letter}"

    @property
    def _typed(self) -> str:
        """What was left in the box, or marked in the list, since the last answer was entered."""
        events = [event for event in self.record.history if event.kind in ("draft", "answer")]
        return events[-1].text.strip() if events and events[-1].kind == "draft" else ""

    @property
    def unreadable(self) -> str:
        """What was left in the box, if it is no answer."""
        with suppress(BadInput):
            read_entry(self.part.question, self._typed)
            return ""
        return self._typed

    def enter(self, entry: str) -> None:
        self.record.add("answer", text=entry, outcome="noted")

    def enter_what_is_typed(self) -> None:
        if self._typed and not self.unreadable:
            self.enter(self._typed)

    @property
    def answer(self) -> str:
        """What was left in the box or, if that is no answer, the last one that was entered."""
        if self._typed and not self.unreadable:
            return self._typed
        entered = last(self.record.history, "answer")
        return entered.text if entered else ""


@dataclass(frozen=True)
class Paper:
    setting: Setting
    record: StepLog

    @cached_property
    def items(self) -> Sequence[ExamItem]:
        log, run = self.record.progress, self.record.step
        problems = [(id, generate(id)) for id in self.setting.problems]
        return [
            ExamItem(number, id, problem, at, StepLog(log, EXAM, f"{run}/{number}/{at}"))
            for number, (id, problem) in enumerate(problems, 1)
            for at in range(len(problem.parts))
        ]

    def before(self, item: ExamItem) -> list[ExamItem]:
        """The earlier parts of the same question."""
        return [each for each in self.items if each.number == item.number][: item.at]

    @property
    def handed_in(self) -> bool:
        return self.record.has("finish")

    @property
    def _bookmark(self) -> Bookmark:
        visit = last(self.record.events, "visit")
        return checked(visit.data if visit else {}, Bookmark, Bookmark())

    @property
    def seconds_used(self) -> float:
        return self._bookmark.seconds

    @property
    def left_at(self) -> int:
        return min(self._bookmark.at, len(self.items))

    def note(self, at: int, seconds_used: float) -> None:
        self.record.add("visit", data=Bookmark(at, round(seconds_used, 1)))


def begin(log: Progress, setting: Setting) -> Paper:
    record = StepLog(log, EXAM, setting.problems[0].run)
    record.add("settings", data=setting)
    return Paper(setting, record)


def latest_paper(log: Progress) -> Paper | None:
    """None too if this version cannot make its problems."""
    heading = last([event for event in log.events if event.lesson == EXAM], "settings")
    if heading is None:
        return None
    setting = checked(heading.data, Setting, Setting(0, 0, []))
    known = setting.problems and all(map(exists, setting.problems))
    return Paper(setting, StepLog(log, EXAM, heading.step)) if known else None
