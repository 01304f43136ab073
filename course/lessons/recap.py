"""How each question of a finished lesson went."""

from collections.abc import Sequence

from course.authoring.prose import inline
from course.authoring.schema import Lesson, Step
from course.lessons.step_questions import wording
from course.progress.log import Event, Log, first_answer, first_try, last, settled
from display.blocks import Table, View
from display.spans import Span, Text


def _result(step: Step, events: Sequence[Event]) -> Text:
    answer = first_answer(events)
    if not settled(events):
        return Span("not yet right" if answer else "not answered", "faint")
    if step.kind == "predict" and answer:
        return [Span("you predicted: ", "faint"), *inline(wording(step, answer))]
    if step.marked and first_try(events):
        return Span("right first time", "right")
    if last(events, "shown"):
        return Span("answer shown", "faint")
    return "right" if step.marked else "done"


def recap(lesson: Lesson, log: Log) -> View:
    asked = (step for step in lesson.steps if step.asks)
    rows = [[step.title, _result(step, log.of(lesson.id, step.id))] for step in asked]
    return [Table(("question", "how it went"), rows, worded=2)] if rows else []
