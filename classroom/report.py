"""What a class understood, for the lecturer."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from statistics import median

from classroom.poll import first_answers, numbers
from course.authoring.course_folder import Course
from course.authoring.prose import inline, parted
from course.authoring.schema import Lesson, PredictStep, Step
from course.lessons.diagnosis import method_names
from course.lessons.questions import Calculate, question_of, worded_now
from course.progress.log import Event, Log, first_try, last, score_of
from course.progress.review import wrong_methods
from display.blocks import Block, Table, View, Words
from display.spans import Span, Text, safe
from notation.writing import counted

CAUTION = (
    "This is for teaching, not for exams: students can read the lessons' answers, and can edit"
    " what they hand in."
)
COMMONEST = 8
HEADER = ("student", "last at", "lessons done", "tried", "right first time")


def is_gradebook(start: bytes) -> bool:
    return start.decode("utf-8-sig", "replace").startswith(",".join(map('"{}"'.format, HEADER)))


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = safe(cell)
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _commonest(step: Step, answers: Iterable[Event], count: int, width: int) -> str:
    """An option is counted as one, however it was worded when each student chose it."""
    question = question_of(step)
    tally = Counter(worded_now(question, answer) for answer in answers).most_common(count)
    return "; ".join(f"{times} × {text[:width]}" for text, times in tally)


def _spread(question: Calculate, values: Sequence[float]) -> str:
    low, middle, high = (
        question.unit.show(Fraction(f"{pick(values):.12g}")) for pick in (min, median, max)
    )
    return f"median {middle}, from {low} to {high}"


@dataclass(frozen=True)
class Report:
    course: Course
    students: Mapping[str, Log]

    @cached_property
    def _steps(self) -> list[tuple[Lesson, Step]]:
        return [(lesson, step) for lesson in self.course for step in lesson.steps]

    @cached_property
    def _questions(self) -> list[tuple[str, str]]:
        return [(lesson.id, step.id) for lesson, step in self._steps if step.marked]

    @cached_property
    def _tries(self) -> dict[str, list[bool | None]]:
        return {
            name: [first_try(log.of(*question)) for question in self._questions]
            for name, log in self.students.items()
        }

    @cached_property
    def _places(self) -> dict[tuple[str, str], str]:
        return {
            (lesson.id, step.id): f"{lesson.id}, step {at} of {len(lesson.steps)}"
            for lesson in self.course
            for at, step in enumerate(lesson.steps, 1)
        }

    def _student(self, name: str) -> list[str]:
        log, score = self.students[name], score_of(self._tries[name])
        place = "not started"
        if visit := last(log.events, "visit"):
            place = self._places.get((visit.lesson, visit.step), "a removed step")
        done = sum(map(log.finished, self.course.order))
        return [name, place, str(done), str(score.tried), str(score.right)]

    def _success(self) -> View:
        rows: list[Sequence[Text]] = []
        by_question = zip(*self._tries.values(), strict=True)
        marked = (each for each in self._steps if each[1].marked)
        for (lesson, step), score in zip(marked, map(score_of, by_question), strict=True):
            if score.tried:
                answers = first_answers(self.students.values(), lesson.id, step.id)
                wrong = (answer for answer in answers if answer.outcome == "wrong")
                rows.append([f"{lesson.id}/{step.id}", str(score), _commonest(step, wrong, 1, 40)])
        return [Table(("question", "right", "commonest wrong answer"), rows, 3)] if rows else []

    def _predictions(self) -> Iterator[Block]:
        for lesson, step in (each for each in self._steps if isinstance(each[1], PredictStep)):
            answers = first_answers(self.students.values(), lesson.id, step.id)
            if not answers or not (question := question_of(step)):
                continue
            if isinstance(question, Calculate) and (values := numbers(answers)):
                said = _spread(question, values)
            else:
                said = _commonest(step, answers, COMMONEST, 80)
            count = counted(len(answers), "{n} prediction", "{n} predictions")
            yield Words(f"{lesson.id}/{step.id}, {count}")
            yield Words(said, "  class  ")
            yield Words(inline(question.key or "a matter of opinion"), "  truth  ")

    def view(self) -> View:
        count = counted(len(self.students), "{n} student", "{n} students")
        heading = [Words(f"{self.course.title}: {count}"), Words(CAUTION)]
        if not self.students:
            return heading
        methods = wrong_methods(event for log in self.students.values() for event in log.events)
        sections: dict[str, View] = {
            "Who has reached where": [Table(HEADER, [*map(self._student, self.students)], 2)],
            "First-try success": self._success(),
            "Commonest wrong methods": [
                Words(method_names(m), f"{n:>5}  ") for m, n in methods.most_common(COMMONEST)
            ],
            "Predictions against the truth": list(self._predictions()),
        }
        titled = (
            [Words(Span(title.upper())), *(view or [Words("Nothing yet.")])]
            for title, view in sections.items()
        )
        return parted(heading, *titled)

    def gradebook(self) -> bytes:
        """For each question: 1 if right at the first try, 0 if not, and empty if not tried."""
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerow([*HEADER, *map("/".join, self._questions)])
        for name, tries in self._tries.items():
            marks = ("" if each is None else int(each) for each in tries)
            writer.writerow([*map(_as_text, self._student(name)), *marks])
        return text.getvalue().encode("utf-8-sig")  # The mark tells Excel the encoding.
