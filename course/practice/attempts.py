"""The problems that a learner has tried, and when each topic is due for review."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable

from msgspec import Struct

from course.problems.problem_id import Level, problem_key
from course.problems.topics import TOPICS
from course.progress.log import Log, first_try

DAY = 86_400
REVIEW_DAYS = (1, 3, 7)  # After a miss, and after each successful review.
USUAL_LEVEL: Level = 2  # Of a problem whose id names none.
CLOCKS_DIFFER = 3600  # Seconds. A date further ahead than this came from a wrong clock.


class Attempt(Struct, frozen=True):
    moment: float
    right: bool  # In every part that was tried, at the first try and unaided.
    level: Level = USUAL_LEVEL


def _dates(log: Log, now: float) -> dict[tuple[str, str], float]:
    """When each problem was begun.

    One that is dated in the future is put a day before whatever came next. Its review may then
    come a little early, but never late.
    """
    dates, following = {}, now
    for event in reversed(log.events):
        if (clock := event.clock) <= now + CLOCKS_DIFFER:
            dates[event.lesson, event.step] = following = clock
        else:
            dates[event.lesson, event.step] = following - DAY
    return dates


def attempts_in(log: Log, topics: Collection[str] = TOPICS) -> dict[str, list[Attempt]]:
    """By topic, oldest first. A problem counts once, however many parts it has."""
    problems: dict[str, dict[object, Attempt]] = defaultdict(dict)
    dates = _dates(log, time.time())
    for (topic, step), events in log.steps.items():
        if topic not in topics or (right := first_try(events)) is None:
            continue
        level, key = problem_key(step)
        if key not in problems[topic] or not right:
            problems[topic][key] = Attempt(dates[topic, step], right, level or USUAL_LEVEL)
    return {topic: [*problems[topic].values()] for topic in topics}


def due_at(attempts: Iterable[Attempt]) -> float | None:
    """When a missed topic comes back. Only a right answer at or after that time moves it on."""
    due, reviews = None, 0
    for attempt in attempts:
        moment = attempt.moment
        if not attempt.right:
            due, reviews = moment + REVIEW_DAYS[0] * DAY, 0
        elif due is not None and moment >= due:
            reviews += 1
            due = moment + REVIEW_DAYS[reviews] * DAY if reviews < len(REVIEW_DAYS) else None
    return due


def topics_due(log: Log, topics: Collection[str] = TOPICS) -> int:
    dates = map(due_at, attempts_in(log, topics).values())
    return sum(due is not None and due <= time.time() for due in dates)
