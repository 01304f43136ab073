"""What a learner has done and learnt, derived from their logs."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from course.diagnosis import METHODS, method_names
from course.learner import Learner
from course.lesson import Lesson
from course.practice.adaptive import Mastery, masteries
from course.practice.topics import TOPICS
from course.progress import Event, Log, first_answer, first_try, settled
from course.prose import inline
from course.questions import question_of
from labs.figures import plural
from labs.text import Span, Text
from labs.views import Block, Table, View, Words
from model import ability


def wrong_methods(events: Iterable[Event]) -> Counter[str]:
    return Counter(event.method for event in events if event.method.partition("+")[0] in METHODS)


def _predictions(lesson: Lesson, log: Log, finished: bool) -> Iterator[dict[str, Any]]:
    for step in lesson.steps:
        if step.kind == "predict" and (guess := first_answer(log.of(lesson.id, step.id))):
            # The result stays hidden until the lesson itself has shown it.
            shown = [(s, log.of(lesson.id, s.id)) for s in lesson.steps if s.recall == step.id]
            known = finished or any(settled(e) or (e and not s.asks) for s, e in shown)
            question = question_of(step) if known else None
            yield {
                "lesson": lesson.id,
                "step": step.id,
                "title": step.title,
                "prediction": guess.text,
                "result": question.key if question else None,
            }


def _topic(mastery: Mastery) -> dict[str, Any]:
    low, high = map(ability.chance_right, ability.interval(mastery.belief))
    return {
        "answered": len(mastery.attempts),
        "right": sum(right for _, right in mastery.attempts),
        "estimate": ability.expected_right(mastery.belief),
        "low": low,
        "high": high,
        "due": mastery.due and time.strftime("%Y-%m-%d", time.localtime(mastery.due)),
    }


def review(learner: Learner) -> dict[str, Any]:
    log, lessons = learner.progress, []
    predictions: list[dict[str, Any]] = []
    for lesson in learner.course:
        standing = learner.standing(lesson.id)
        marked = [first_try(log.of(lesson.id, s.id)) for s in lesson.steps if s.marked]
        answers = {s.id: first_answer(log.of(lesson.id, s.id)) for s in lesson.steps if s.asks}
        lessons.append(
            {
                "id": lesson.id,
                "title": lesson.title,
                "steps": standing.steps,
                "seen": standing.seen,
                "done": standing.finished,
                "status": str(standing) or "not started",
                "attempted": len(marked) - marked.count(None),
                "right_first_time": marked.count(True),
                "first_answers": {step: event.text for step, event in answers.items() if event},
            }
        )
        predictions += _predictions(lesson, log, standing.finished)
    return {
        "lessons": lessons,
        "topics": {
            name: _topic(each) for name, each in masteries(learner.practice, TOPICS).items()
        },
        "mistakes": dict(wrong_methods([*log.events, *learner.practice.events]).most_common()),
        "predictions": predictions,
    }


def _topic_row(name: str, topic: dict[str, Any]) -> list[Text]:
    if not topic["answered"]:
        return [TOPICS[name].title, Span("not tried", "faint")]
    estimate, low, high = (
        min(max(round(topic[k] * 100), 1), 99) for k in ("estimate", "low", "high")
    )
    tried = f"{topic['right']} of {topic['answered']}"
    return [
        TOPICS[name].title,
        tried,
        Span(f"{estimate}%", "strong"),
        f"{low} to {high}%",
        topic["due"] or "",
    ]


def review_views(learner: Learner) -> dict[str, View]:
    data = review(learner)
    lessons = [
        [
            f"{n:>2} {each['title']}",
            each["status"],
            f"{each['right_first_time']} of {each['attempted']}" * bool(each["attempted"]),
        ]
        for n, each in enumerate(data["lessons"], 1)
    ]
    topics = [_topic_row(name, topic) for name, topic in data["topics"].items()]
    mistakes = [
        Words(method_names(name), f"{plural(n, 'time'):>10}  ")
        for name, n in data["mistakes"].items()
    ]
    predictions: list[Block] = []
    for each in data["predictions"]:
        result = inline(each["result"]) if each["result"] else Span("still to come", "faint")
        predictions += [
            Words(Span(each["title"], "strong")),
            Words(each["prediction"], Span("  you said  ", "faint")),
            Words(result, Span("  result    ", "faint")),
        ]
    return {
        "Lessons": [Table(("lesson", "steps seen", "right first time"), lessons, 2)],
        "Topics": [
            Table(("topic", "right", "estimate", "likely range", "review on"), topics),
            Words(),
            Words(
                "The estimate is your chance of getting the next problem right unaided. The range"
                " holds at least 80% of the belief, and narrows as you practise."
            ),
        ],
        "Mistakes": mistakes or [Words("No answer so far has matched a known wrong method.")],
        "Predictions": predictions or [Words("Your predictions in the lessons will gather here.")],
    }
