"""An open problem resumes from its seed, so a seed keeps the numbers that 0.2.0 gave it."""

import hashlib

import pytest

from course.practice.topics import generate

DIGESTS = {
    "conditional": "f00edcc7fca0",
    "independence": "b76c570bdd0a",
    "total": "3538a55a250f",
    "hypotheses": "fbc5144c947f",
    "ppv": "589134a4855f",
    "npv": "1210cf278e10",
    "false-positives": "5e30c11483d4",
    "two-pieces": "b1dc6cdfea85",
    "naive-bayes": "668deb8e4010",
    "expectation": "da28f1618f94",
    "sample-size": "b73aed042427",
}


@pytest.mark.parametrize("topic", DIGESTS)
def test_a_seed_gives_the_numbers_and_answers_of_0_2_0(topic):
    digest = hashlib.sha256()
    for seed in range(100):
        problem = generate(topic, str(seed))
        wrong = [mistake.value for mistake in problem.question.mistakes]
        numbers = [*problem.given.values(), problem.question.answer, *wrong]
        digest.update(" ".join(map(str, numbers)).encode())
    assert digest.hexdigest()[:12] == DIGESTS[topic]
