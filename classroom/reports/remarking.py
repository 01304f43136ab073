"""Marking every answer again from what the student entered.

A file's own mark is used only for an option that the lecturer has reworded since, and is reported.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from classroom.homework.assignments import Address, Assignment
from classroom.reports.problem_marks import Marked, ProblemMarks, mark_expected, marked
from classroom.students import Student
from course.authoring.course_folder import BUILT_IN, Course
from course.lessons.questions import Choose, Question
from course.lessons.step_questions import question_of
from course.progress.log import Event, Log


class Marker:
    def __init__(self, course: Course, assignments: Iterable[Assignment], state: Path) -> None:
        self._steps = {
            (lesson.id, step.id): step for lesson in course for step in lesson.steps if step.marked
        }
        self._course = course
        self._questions: dict[Address, Question | None] = {}
        self._marks: dict[tuple[Address, str, str], Marked | None] = {}
        self._practice = [ProblemMarks(each, state / "marks") for each in assignments]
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
            self._marks[key] = None if is_lost else marked(question, answer)
        return self._marks[key]

    def _again(self, student: str, answer: Event) -> Event:
        address = answer.lesson, answer.step
        if address in self._steps:
            mark, place = self._in_lesson(address, answer), "/".join(address)
        elif problems := self._problems.get(address):
            mark, place = problems.of(student, answer), problems.assignment.name
        else:
            return answer
        if mark is None:
            if answer.outcome == "right":
                self.unchecked[place, answer.text].add(student)
            return answer
        if mark == (answer.outcome, answer.method):
            return answer
        if answer.outcome == "right" != mark.outcome:
            self.disputed[place] += 1
            self.disputing.add(student)
        return replace(answer, outcome=mark.outcome, method=mark.method)

    def _log_of(self, student: Student) -> Log:
        id, events = student.identity.id, student.log.events
        again = [self._again(id, each) if each.kind == "answer" else each for each in events]
        return student.log if again == events else Log(again)

    def logs_of(self, students: Mapping[str, Student]) -> dict[str, Log]:
        for student in students.values():
            for event in student.log.events:
                problems = self._problems.get((event.lesson, event.step))
                if problems and event.kind == "answer":
                    problems.expect(student.identity.id, event)
        mark_expected(self._practice)
        return {id: self._log_of(student) for id, student in students.items()}
