"""A belief about each topic, from practice, from the lessons, and from the topics beneath it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property, lru_cache
from statistics import fmean

from msgspec import Struct

from course.authoring.course_folder import Course
from course.practice.attempts import Attempt, attempts_in, due_at
from course.problems.problem_id import Level
from course.problems.topics import STARTERS, TOPICS
from course.progress.learner import Learner
from course.progress.log import Log, first_try
from model import ability

MEMORY = 20  # Older answers are let go, because people learn.
DIFFICULTY: dict[Level, float] = {1: -0.75, 2: 0, 3: 0.75}
LESSON_LEVEL: Level = 1  # A lesson asks just after it has explained.
INHERITED = 0.5  # The share of the ability in the topics beneath that a topic starts from.
# Their lesson could be finished before it had their steps, so only an answer shows they were met.
ANSWER_FIRST = ("variance", "joint")


@lru_cache(maxsize=4096)
def _belief(centre: float, answers: tuple[tuple[bool, Level], ...]) -> ability.Belief:
    if not answers:
        return ability.prior_around(centre)
    right, level = answers[-1]
    return ability.update(_belief(centre, answers[:-1]), right, DIFFICULTY[level])


class Mastery(Struct, frozen=True, dict=True):
    attempts: Sequence[Attempt] = ()
    in_lessons: Sequence[bool] = ()  # Whether each question on the topic was right first time.
    centre: float = 0  # The ability that is expected before any answer.

    @cached_property
    def belief(self) -> ability.Belief:
        answers = [(right, LESSON_LEVEL) for right in self.in_lessons]
        answers += [(each.right, each.level) for each in self.attempts[-MEMORY:]]
        return _belief(self.centre, tuple(sorted(answers[-MEMORY:])))

    @cached_property
    def mean(self) -> float:
        return ability.mean(self.belief)

    @cached_property
    def due(self) -> float | None:
        return due_at(self.attempts)


def linked(
    attempts: Mapping[str, Sequence[Attempt]], in_lessons: Mapping[str, Sequence[bool]]
) -> dict[str, Mastery]:
    """Every topic, each starting from what is believed of those that it builds on."""
    topics: dict[str, Mastery] = {}
    for name, topic in TOPICS.items():
        beneath = fmean([topics[each].mean for each in topic.builds_on] or [0])
        centre = round(INHERITED * beneath, 1)  # Rounded, so that beliefs can be reused.
        topics[name] = Mastery(attempts.get(name, ()), in_lessons.get(name, ()), centre)
    return topics | {name: Mastery(own) for name, own in attempts.items() if name not in TOPICS}


def _marks_in(lessons: Log, topic: str) -> list[bool]:
    marks = (first_try(lessons.of(*check.split("/"))) for check in TOPICS[topic].checks)
    return [mark for mark in marks if mark is not None]


def masteries(
    practice: Log, topics: Collection[str], lessons: Log | None = None
) -> dict[str, Mastery]:
    in_lessons = {name: _marks_in(lessons or Log(), name) for name in TOPICS}
    every = linked(attempts_in(practice, {*TOPICS, *topics}), in_lessons)
    return {name: every[name] for name in topics}


def topics_met(learner: Learner) -> list[str]:
    """Those answered in a lesson or in practice, and those that a finished lesson teaches.

    A course's own topic is offered from the start, unless its problems name their lessons.
    """
    course, lessons = learner.course, learner.progress
    met = {name for name in TOPICS if _marks_in(lessons, name)}
    for (name, _), events in learner.practice.steps.items():
        if name not in met and first_try(events) is not None:
            met.add(name)
    for lesson in filter(lessons.reached_end, course.order):
        met.update(_taught_by(course, lesson))
    for name, shapes in course.bank.own.items():
        waits_for = {shape.taught.partition("/")[0] for shape in shapes.values()}
        if name not in TOPICS and any(not e or lessons.reached_end(e) for e in waits_for):
            met.add(name)
    return [name for name in course.bank.topics if name in met or name in STARTERS]


def _taught_by(course: Course, lesson: str) -> Sequence[str]:
    """A built-in lesson is known without being read, which keeps the first problem early."""
    if course.own_folder:
        return course.parse(lesson)[0].head.practice
    return [
        name
        for name, topic in TOPICS.items()
        if name not in ANSWER_FIRST
        and any(check.partition("/")[0] == lesson for check in topic.checks)
    ]
