"""Simulated learners of known strength: how soon does practice find their weak topics?

Each has one ability in the weak topics and another in the rest, learns nothing meanwhile, and
answers by the very model that practice assumes, at the level that practice would set. All topics
are open. Real learners are less tidy in each of these ways.
"""

import random
from typing import NamedTuple

from bench.measure import heading, row
from course.practice.adaptive import choose, level_for
from course.practice.attempts import Attempt
from course.practice.mastery import DIFFICULTY, LESSON_LEVEL, linked
from course.problems.topics import TOPICS
from model import ability

LEARNERS = 400


class Kind(NamedTuple):
    weak: int
    gap: float  # Weak topics have this ability below 0, and the others this ability above.
    took_lessons: bool  # At the same abilities, answering every question that tests a topic.
    spreads: bool = False  # Each further weak topic is linked to one that is weak already.


def _weak_topics(dice, kind):
    if not kind.spreads:
        return set(dice.sample(list(TOPICS), kind.weak))
    links = [{name, each} for name, topic in TOPICS.items() for each in topic.builds_on]
    weak = set(dice.choice(links))
    while len(weak) < kind.weak:
        weak |= dice.choice([link for link in links if link & weak])
    return weak


def _found_after_each_question(seed, kind, adaptive):
    """Whether the weak topics are the ones with the lowest estimates."""
    dice = random.Random(seed)
    weak = _weak_topics(dice, kind)

    def answer(topic, level):
        strength = -kind.gap if topic in weak else kind.gap
        return dice.random() < ability.chance_right(strength, DIFFICULTY[level])

    in_lessons = {
        topic: [answer(topic, LESSON_LEVEL) for _ in TOPICS[topic].checks]
        for topic in TOPICS
        if kind.took_lessons
    }
    attempts, topic = {topic: [] for topic in TOPICS}, ""
    topics = linked(attempts, in_lessons)
    while True:
        topic = choose(topics, 0, topic) if adaptive else dice.choice(list(TOPICS))
        level = level_for(topics[topic])
        attempts[topic] = [*attempts[topic], Attempt(0, answer(topic, level), level)]
        topics = linked(attempts, in_lessons)
        others = topics.keys() - weak
        yield max(topics[name].mean for name in weak) < min(topics[name].mean for name in others)


def _questions_needed(*learner):
    """Until they are found for nine learners in ten."""
    rounds = zip(
        *(_found_after_each_question(seed, *learner) for seed in range(LEARNERS)), strict=True
    )
    return next(asked for asked, found in enumerate(rounds, 1) if sum(found) >= 0.9 * LEARNERS)


def _compare(kind):
    """Random choice is given the same evidence and the same model, so only the choice differs."""
    adaptive, at_random = (_questions_needed(kind, how) for how in (True, False))
    label = f"{kind.weak} of {len(TOPICS)} weak, {ability.chance_right(-kind.gap):.0%} right"
    label += ", linked" * kind.spreads + ", after the lessons" * kind.took_lessons
    row(label, adaptive / at_random, 0.5, " ×", f"{adaptive} against {at_random}")


def learners():
    heading(
        "Questions needed to find the weak topics of simulated learners, adaptive against random"
    )
    for took_lessons in (True, False):
        for weak, gap, spreads in (
            (1, 1.5, False),
            (2, 1.5, False),
            (3, 1.5, False),
            (3, 1.5, True),
            (2, 1, False),
        ):
            _compare(Kind(weak, gap, took_lessons, spreads))
