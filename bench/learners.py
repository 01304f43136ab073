"""Simulated learners of known strength: how soon does practice find their weak topics?"""

import random
from statistics import median

from bench.measure import heading, row
from course.practice.adaptive import Mastery, choose
from course.practice.topics import TOPICS
from model import ability

LEARNERS = 400
MOST_QUESTIONS = 400


def _questions_needed(seed, weak_count, gap, adaptive):
    """Until the weak topics are the lowest estimates, and stay so for one round of the topics."""
    dice = random.Random(seed)
    weak = set(dice.sample(list(TOPICS), weak_count))
    topics, topic, streak = dict.fromkeys(TOPICS, Mastery()), "", 0
    for asked in range(1, MOST_QUESTIONS + 1):
        topic = choose(topics, 0, topic) if adaptive else dice.choice(list(TOPICS))
        right = dice.random() < ability.chance_right(-gap if topic in weak else gap)
        topics[topic] = Mastery([*topics[topic].attempts, (0, right)])
        means = {name: ability.mean(each.belief) for name, each in topics.items()}
        found = max(means[n] for n in weak) < min(0, *(means[n] for n in means.keys() - weak))
        streak = streak + 1 if found else 0
        if streak == len(TOPICS):
            return asked - streak + 1
    return MOST_QUESTIONS


def learners():
    heading(
        "Questions needed to find the weak topics of simulated learners, adaptive against random"
    )
    for weak_count, gap in ((1, 1.5), (2, 1.5), (3, 1.5), (2, 1)):
        adaptive, at_random = (
            median(_questions_needed(seed, weak_count, gap, how) for seed in range(LEARNERS))
            for how in (True, False)
        )
        rates = f"{ability.chance_right(-gap):.0%} right, the rest {ability.chance_right(gap):.0%}"
        detail = f"median {adaptive:.0f} against {at_random:.0f}"
        row(f"{weak_count} of {len(TOPICS)} weak: {rates}", adaptive / at_random, 0.5, " ×", detail)
