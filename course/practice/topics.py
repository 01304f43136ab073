"""The topics, in the order of the course, and a problem for any seed."""

from collections.abc import Callable
from typing import NamedTuple

from course.practice import averages, foundations, posteriors, sources, two_signs
from course.practice.problem import Problem
from course.practice.stories import Draw

MAX_DRAWS = 2000


class Topic(NamedTuple):
    title: str
    generate: Callable[[Draw], Problem]


TOPICS = {
    "conditional": Topic("Complement and conditional", foundations.conditional),
    "independence": Topic("Independence", foundations.independence),
    "total": Topic("Joint and total probability", sources.total),
    "hypotheses": Topic("Three or more hypotheses", sources.hypotheses),
    "ppv": Topic("After a positive result", posteriors.ppv),
    "npv": Topic("After a negative result", posteriors.npv),
    "false-positives": Topic("Expected false positives", posteriors.false_positives),
    "two-pieces": Topic("Two pieces of evidence", two_signs.two_pieces),
    "naive-bayes": Topic("Naive Bayes by hand", two_signs.naive_bayes),
    "expectation": Topic("Expectation", averages.expectation),
    "sample-size": Topic("Sample size", averages.sample_size),
}


def generate(topic: str, seed: str) -> Problem:
    """Numbers are drawn again until every wrong method gives an answer of its own."""
    draw = Draw(f"{topic} {seed}")
    for _ in range(MAX_DRAWS):
        if (problem := TOPICS[topic].generate(draw)).distinct:
            return problem
    raise RuntimeError(f"In the topic {topic}, two methods always give the same answer.")
