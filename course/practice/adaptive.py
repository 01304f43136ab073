"""A belief about each topic, on the model of the ability lab, and the choice of what comes next."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from course.progress.log import Log, first_try
from model import ability

DAY = 86_400
REVIEW_DAYS = (1, 3, 7)  # After a miss, and after each successful review.
MEMORY = 20  # Older answers are let go, because people learn.
WEAK_BELOW = 0  # The ability at which half the problems go right.
# In bits: what it is worth to practise a weak topic, even when that tells nothing new. Much more,
# and two weak topics would crowd out the search for a third.
DRILL = 0.03
CLOCKS_DIFFER = 3600  # Seconds. A date further ahead than this came from a wrong clock.


@lru_cache(maxsize=512)
def _belief(right: int, wrong: int) -> ability.Belief:
    return reduce(ability.update, [True] * right + [False] * wrong, ability.PRIOR)


@lru_cache(maxsize=512)
def _priority(belief: ability.Belief) -> float:
    weak = ability.chance_below(belief, WEAK_BELOW)
    return round(ability.information_on_level(belief, WEAK_BELOW) + DRILL * weak, 9)


@dataclass(frozen=True)
class Mastery:
    attempts: Sequence[tuple[float, bool]] = ()  # When, and whether right at the first try.

    @cached_property
    def belief(self) -> ability.Belief:
        recent = [right for _, right in self.attempts[-MEMORY:]]
        return _belief(sum(recent), len(recent) - sum(recent))

    @cached_property
    def due(self) -> float | None:
        """When a missed topic comes back. Only a right answer at or after that time moves it on."""
        due, reviews = None, 0
        for moment, right in self.attempts:
            if not right:
                due, reviews = moment + REVIEW_DAYS[0] * DAY, 0
            elif due is not None and moment >= due:
                reviews += 1
                due = moment + REVIEW_DAYS[reviews] * DAY if reviews < len(REVIEW_DAYS) else None
        return due


def _dates(log: Log, now: float) -> dict[tuple[str, str], float]:
    """When each problem was begun.

    One that is dated in the future is put a day before whatever came next. Its review may then
    come a little early, but never late.
    """
    dates, following = {}, now
    for event in reversed(log.events):
        if event.clock <= now + CLOCKS_DIFFER:
            dates[event.lesson, event.step] = following = event.clock
        else:
            dates[event.lesson, event.step] = following - DAY
    return dates


def masteries(log: Log, topics: Iterable[str]) -> dict[str, Mastery]:
    attempts: dict[str, list[tuple[float, bool]]] = {topic: [] for topic in topics}
    dates = _dates(log, time.time())
    for (topic, problem), events in log.steps.items():
        if topic in attempts and (right := first_try(events)) is not None:
            attempts[topic].append((dates[topic, problem], right))
    return {topic: Mastery(each) for topic, each in attempts.items()}


def choose(topics: Mapping[str, Mastery], now: float, previous: str = "") -> str:
    """A review that is due; else a topic that may be weak, where an answer would tell much."""
    others = {name: each for name, each in topics.items() if name != previous} or topics
    due = {name: each.due for name, each in others.items() if each.due and each.due <= now}
    if due:
        return min(due, key=due.__getitem__)
    return max(others, key=lambda name: _priority(others[name].belief))
