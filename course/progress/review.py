"""What a learner has done and learnt, derived from their logs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from course.authoring.prose import inline
from course.authoring.schema import Lesson, PredictStep
from course.lessons.diagnosis import METHODS, method_names
from course.lessons.step_questions import question_of, wording
from course.practice.estimates import estimate_of, topics_table
from course.practice.mastery import masteries
from course.progress.learner import Learner
from course.progress.log import Event, first_answer, first_try, score_of, settled
from display.blocks import Block, Gap, Heading, Inset, Labelled, Table, View, Words
from display.spans import Span, Text
from notation.writing import counted

ESTIMATES = (
    "The estimate is your chance of getting the next problem right unaided. The range holds at"
    " least 80% of the belief, and narrows as you practise. Homework is not counted here."
)


class LessonReview(NamedTuple):
    id: str
    title: str
    steps: int
    seen: int
    done: bool
    status: str
    attempted: int
    right_first_time: int
    first_answers: dict[str, str]


class PastPrediction(NamedTuple):
    lesson: str
    step: str
    title: str
    prediction: str
    result: str | None  # Hidden until the lesson itself has shown it.


def wrong_methods(events: Iterable[Event]) -> Counter[str]:
    return Counter(event.method for event in events if event.method.partition("+")[0] in METHODS)


class Review:
    def __init__(self, learner: Learner) -> None:
        self.learner, self.log = learner, learner.progress
        self.topics = masteries(learner.practice, learner.course.bank.topics, self.log)
        self.mistakes = wrong_methods([*self.log.events, *learner.practice.events]).most_common()

    @cached_property
    def lessons(self) -> list[LessonReview]:
        return [self._lesson(lesson) for lesson in self.learner.course]

    @cached_property
    def predictions(self) -> list[PastPrediction]:
        return [each for lesson in self.learner.course for each in self._predictions(lesson)]

    def _lesson(self, lesson: Lesson) -> LessonReview:
        log, standing = self.log, self.learner.standing(lesson.id)
        score = score_of(first_try(log.of(lesson.id, s.id)) for s in lesson.steps if s.marked)
        answers = [(s, first_answer(log.of(lesson.id, s.id))) for s in lesson.steps if s.asks]
        return LessonReview(
            lesson.id,
            lesson.title,
            standing.steps,
            standing.seen,
            standing.finished,
            str(standing) or "not started",
            attempted=score.tried,
            right_first_time=score.right,
            first_answers={step.id: wording(step, answer) for step, answer in answers if answer},
        )

    def _predictions(self, lesson: Lesson) -> Iterator[PastPrediction]:
        log, finished = self.log, self.log.reached_end(lesson.id)
        for step in lesson.steps:
            if isinstance(step, PredictStep) and (
                guess := first_answer(log.of(lesson.id, step.id))
            ):
                later = [(s, log.of(lesson.id, s.id)) for s in lesson.steps if s.recall == step.id]
                known = finished or any(settled(e) or (e and not s.asks) for s, e in later)
                question = question_of(step) if known else None
                result = question.key if question else None
                yield PastPrediction(lesson.id, step.id, step.title, wording(step, guess), result)

    def as_json(self) -> dict[str, Any]:
        return {
            "lessons": [each._asdict() for each in self.lessons],
            "topics": {name: estimate_of(each)._asdict() for name, each in self.topics.items()},
            "mistakes": dict(self.mistakes),
            "predictions": [each._asdict() for each in self.predictions],
        }

    def views(self) -> dict[str, View]:
        lessons: list[list[Text]] = [
            [
                f"{n:>2}",
                each.title,
                Span(each.status, "right" if each.done else "accent" if each.seen else "faint"),
                f"{each.right_first_time} of {each.attempted}" if each.attempted else "",
            ]
            for n, each in enumerate(self.lessons, 1)
        ]
        tallies = [
            (counted(n, "{n} time", "{n} times"), method_names(name)) for name, n in self.mistakes
        ]
        mistakes = [Labelled(tallies)] if tallies else []
        predictions: list[Block] = []
        for each in self.predictions:
            result = inline(each.result) if each.result else Span("still to come", "faint")
            said = (Span("you said", "faint"), each.prediction), (Span("result", "faint"), result)
            predictions += [Heading(each.title), Inset([Labelled(said)])]
        return {
            "Lessons": [Table(("", "lesson", "steps seen", "right first time"), lessons, 3)],
            "Topics": [topics_table(self.topics), Gap(), Words(ESTIMATES)],
            "Mistakes": mistakes or [Words("No answer so far has matched a known wrong method.")],
            "Predictions": predictions or [Words("Your predictions in lessons will gather here.")],
        }
