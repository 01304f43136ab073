"""Simulated learners of known strength: how soon does practice find their weak topics?"""

import random

from bench.measure import heading, row
from course.practice.adaptive import Mastery, choose
from course.practice.topics import TOPICS
from model import ability

LEARNERS = 1000


def _found_after_each_question(seed, weak_count, gap, adaptive):
    """Whether the weak topics are the ones with the lowest estimates."""
    dice = random.Random(seed)
    weak = set(dice.sample(list(TOPICS), weak_count))
    topics, topic = dict.fromkeys(TOPICS, Mastery()), ""
    means = dict.fromkeys(TOPICS, 0.0)
    while True:
        topic = choose(topics, 0, topic) if adaptive else dice.choice(list(TOPICS))
        right = dice.random() < ability.chance_right(-gap if topic in weak else gap)
        topics[topic] = Mastery([*topics[topic].attempts, (0, right)])
        means[topic] = ability.mean(topics[topic].belief)
        yield max(means[name] for name in weak) < min(means[name] for name in means.keys() - weak)


def _questions_needed(*learner):
    """Until they are found for nine learners in ten."""
    rounds = zip(
        *(_found_after_each_question(seed, *learner) for seed in range(LEARNERS)), strict=True
    )
    return next(asked for asked, found in enumerate(rounds, 1) if sum(found) >= 0.9 * LEARNERS)


def learners():
    heading(
        "Questions needed to find the weak topics of simulated learners, adaptive against random"
    )
    for weak_count, gap in ((1, 1.5), (2, 1.5), (3, 1.5), (2, 1)):
        adaptive, at_random = (_questions_needed(weak_count, gap, how) for how in (True, False))
        rates = f"{ability.chance_right(-gap):.0%} right, the rest {ability.chance_right(gap):.0%}"
        detail = f"{adaptive:.0f} against {at_random:.0f}"
        row(f"{weak_count} of {len(TOPICS)} weak: {rates}", adaptive / at_random, 0.5, " ×", detail)
