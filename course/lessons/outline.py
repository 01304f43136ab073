"""Where a learner is in a lesson, and how each step has gone. Tall windows show it."""

from collections.abc import Sequence
from typing import NamedTuple

from course.authoring.prose import inline
from course.authoring.schema import Lesson, Step
from course.progress.log import Event, Log, first_answer, first_try, last, settled
from display.blocks import Table
from display.spans import Span, Text

# A title such as "The base-rate fallacy" could give away a prediction, so a step that has not
# been reached is named only by its kind.
AHEAD = {"prose": "reading", "predict": "a prediction", "explain": "in your own words"}


class Outline(NamedTuple):
    title: str
    table: Table
    at: int = 0  # The row to keep in sight.


def _result(step: Step, events: Sequence[Event]) -> Text:
    answer = first_answer(events)
    if not step.asks:
        return ""
    if not settled(events):
        return Span("not yet right" if answer else "not answered", "faint")
    if step.kind == "predict" and answer:
        return [Span("you predicted: ", "faint"), *inline(answer.text)]
    if step.marked and first_try(events):
        return Span("right first time", "right")
    if last(events, "shown"):
        return Span("answer shown", "faint")
    return Span("right" if step.marked else "done", "faint")


def outline(lesson: Lesson, log: Log, at: int | None = None, presenting: bool = False) -> Outline:
    """`at` is the step on show. A class has no results, and has not seen what lies after it."""
    rows: list[Sequence[Text]] = []
    for index, step in enumerate(lesson.steps):
        events, number = log.of(lesson.id, step.id), f"{index + 1:>2}"
        if index == at:
            rows.append([Span(f"> {number}  {step.title}", "accent")])
        elif presenting and index < (at or 0):
            rows.append([f"  {number}  {step.title}"])
        elif events and not presenting:
            rows.append([f"  {number}  {step.title}", _result(step, events)])
        else:
            kind = "a lab" if step.shows_lab else AHEAD.get(step.kind, "a question")
            rows.append([Span(f"  {number}  {kind}", "faint")])
    return Outline("This lesson", Table((), rows, worded=2), at or 0)
