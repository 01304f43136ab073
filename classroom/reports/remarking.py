"""Marking every answer again from what the student entered.

A file's own mark is used only for an option that the lecturer has reworded since, and is reported.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from classroom.folder.files import replace_file
from classroom.homework.assignments import Address, Assignment
from classroom.students import Student
from course.authoring.course_folder import BUILT_IN, Course
from course.lessons.questions import Choose, Question, question_of, worded_now
from course.problems.generator import exists, generate
from course.problems.problem import Problem
from course.problems.problem_id import ProblemId
from course.progress.log import Event, Log, Outcome
from course.progress.storage import make_private
from notation.errors import BadInput


class Marked(NamedTuple):
    outcome: Outcome
    method: str = ""


def _marked(question: Question | None, answer: Event) -> Marked:
    with suppress(BadInput):
        if question:
            verdict = question.mark(worded_now(question, answer))
            return Marked(verdict.outcome, verdict.method)
    return Marked("wrong")


class _Problems:
    """The marks of one assignment's problems.

    Making every student's problems takes long, so marks are kept in the marker's own state.
    """

    def __init__(self, assignment: Assignment, folder: Path) -> None:
        self.assignment, self.parts = assignment, assignment.parts
        self._path = folder / f"{assignment.id}.json"
        self._marks: dict[str, Marked] = {}
        with suppress(OSError, msgspec.DecodeError):
            self._marks = msgspec.json.decode(self._path.read_bytes(), type=dict[str, Marked])
        self._saved = len(self._marks)
        self._latest: tuple[ProblemId, Problem] | None = None

    def _question(self, id: ProblemId, part: int) -> Question | None:
        if not exists(id):
            return None
        if not self._latest or self._latest[0] != id:
            self._latest = id, generate(id)
        parts = self._latest[1].parts
        return parts[part].question if part < len(parts) else None

    def mark(self, student: str, answer: Event) -> Marked:
        number, part = self.parts[answer.lesson, answer.step]
        key = f"{number} {part} {len(student)} {student} {answer.text}"
        if key not in self._marks:
            question = self._question(self.assignment.dealt_to(student, number), part)
            self._marks[key] = _marked(question, replace(answer, data={}))
        return self._marks[key]

    def save(self) -> None:
        if len(self._marks) > self._saved:
            with suppress(OSError):  # They can always be worked out again.
                make_private(self._path.parent)
                replace_file(self._path, msgspec.json.encode(self._marks), 0o600)


class Marker:
    def __init__(self, course: Course, assignments: Iterable[Assignment], state: Path) -> None:
        self._steps = {
            (lesson.id, step.id): step for lesson in course for step in lesson.steps if step.marked
        }
        self._course = course
        self._questions: dict[Address, Question | None] = {}
        self._marks: dict[tuple[Address, str, str], Marked | None] = {}
        self._practice = [_Problems(each, state / "marks") for each in assignments]
        self._problems = {address: each for each in self._practice for address in each.parts}
        self.disputed: Counter[str] = Counter()  # Answers called right that are not, by place.
        self.disputing: set[str] = set()  # The students who gave them.
        # Who keeps a right mark for words that are no longer an option, by place and words.
        self.unchecked: defaultdict[tuple[str, str], set[str]] = defaultdict(set)

    def _may_be_reworded(self, question: Question | None, answer: Event) -> bool:
        """The built-in lessons list all of their options' old words, but an author need not."""
        if not isinstance(question, Choose) or question.chosen(answer):
            return False
        return self._course.file(answer.lesson).parent != BUILT_IN

    def _in_lesson(self, address: Address, answer: Event) -> Marked | None:
        """None if there is nothing left to mark it against."""
        key = address, answer.text, str(answer.data.get("option"))
        if key not in self._marks:
            if address not in self._questions:
                self._questions[address] = question_of(self._steps[address])
            question = self._questions[address]
            is_lost = self._may_be_reworded(question, answer)
            self._marks[key] = None if is_lost else _marked(question, answer)
        return self._marks[key]

    def _again(self, student: str, answer: Event) -> Event:
        address = answer.lesson, answer.step
        if address in self._steps:
            marked, place = self._in_lesson(address, answer), "/".join(address)
        elif problems := self._problems.get(address):
            marked, place = problems.mark(student, answer), problems.assignment.name
        else:
            return answer
        if marked is None:
            if answer.outcome == "right":
                self.unchecked[place, answer.text].add(student)
            return answer
        if marked == (answer.outcome, answer.method):
            return answer
        if answer.outcome == "right" != marked.outcome:
            self.disputed[place] += 1
            self.disputing.add(student)
        return replace(answer, outcome=marked.outcome, method=marked.method)

    def log_of(self, student: Student) -> Log:
        id, events = student.identity.id, student.log.events
        marked = [self._again(id, each) if each.kind == "answer" else each for each in events]
        return student.log if marked == events else Log(marked)

    def finish(self) -> None:
        for problems in self._practice:
            problems.save()
