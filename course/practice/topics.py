"""The topics, in the order of the course, and a problem for any seed."""

from collections.abc import Callable
from typing import NamedTuple

from course.practice import foundations, posteriors
from course.practice.problem import Problem
from course.practice.stories import Draw


class Topic(NamedTuple):
    title: str
    generate: Callable[[Draw], Problem]


TOPICS = {
    "conditional": Topic("Complement and conditional", foundations.conditional),
    "independence": Topic("Independence", foundations.independence),
    "total": Topic("Joint and total probability", foundations.total),
    "hypotheses": Topic("Three or more hypotheses", posteriors.hypotheses),
    "ppv": Topic("After a positive result", posteriors.ppv),
    "npv": Topic("After a negative result", posteriors.npv),
    "false-positives": Topic("Expected false positives", posteriors.false_positives),
    "two-pieces": Topic("Two pieces of evidence", posteriors.two_pieces),
    "naive-bayes": Topic("Naive Bayes by hand", posteriors.naive_bayes),
    "expectation": Topic("Expectation", foundations.expectation),
    "sample-size": Topic("Sample size", foundations.sample_size),
}


def generate(topic: str, seed: str) -> Problem:
    """Numbers are drawn again until every wrong method gives an answer of its own."""
    draw = Draw(f"{topic} {seed}")
    while not (problem := TOPICS[topic].generate(draw)).distinct:
        pass
    return problem
