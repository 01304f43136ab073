import hashlib
import json
import math
from fractions import Fraction as F

import pytest

from course.lessons.diagnosis import METHODS
from course.lessons.lesson_session import lab_of
from course.practice.adaptive import DAY, Mastery, choose
from course.practice.practice_session import Practice
from course.practice.topics import TOPICS, generate
from course.progress.log import first_try
from labs.catalogue import load_lab
from notation.writing import rounded

SEEDS = 2000
POSTERIORS = ("conditional", "hypotheses", "two-pieces", "naive-bayes")


def share(wanted, *others):
    return F(wanted) / (wanted + sum(others))


def listed(given, kind):
    return [value for name, value in given.items() if name.startswith(kind)]


def possible_answers(topic, g):
    """Worked out afresh from the given numbers, without the model."""
    b, h, s = (g.get(name) for name in ("prevalence", "sensitivity", "specificity"))
    joints = [p * q for p, q in zip(listed(g, "prior_"), listed(g, "likelihood_"), strict=False)]
    match topic:
        case "ppv":
            return [share(b * h, (1 - b) * (1 - s))]
        case "npv":
            return [share((1 - b) * s, b * (1 - h))]
        case "false-positives":
            return [g["population"] * (1 - b) * (1 - s)]
        case "conditional":
            return [F(g["asked"], g["positive"]) if "total" in g else None]
        case "independence":
            both = g["a"] * g["b"]
            return [both if g["events_needed"] == 2 else g["a"] + g["b"] - both, None]
        case "total":
            return [joints[g["source"] - 1] if "source" in g else sum(joints)]
        case "hypotheses":
            return [joints[g["source"] - 1] / sum(joints) if joints else None]
        case "two-pieces" | "naive-bayes":
            true, false = (
                g[f"first_if_{case}"] * g[f"second_if_{case}"] for case in ("true", "false")
            )
            return [share(g["prior"] * true, (1 - g["prior"]) * false)]
        case "expectation":
            return [
                sum(x * p for x, p in zip(listed(g, "value"), listed(g, "chance"), strict=True))
            ]
        case "sample-size":
            n, p = g["size"], g["chance"]
            masses = [math.comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]
            return [sum(masses[g["fewest"] :])]
    pytest.fail(f"Add a case here that works out the answer for {topic}.")


@pytest.mark.parametrize("topic", TOPICS)
def test_keys_pass_and_each_wrong_method_is_diagnosed_as_itself(topic):
    undetermined = 0
    for seed in range(SEEDS):
        problem = generate(topic, str(seed))
        question = problem.question
        assert question.answer in possible_answers(topic, problem.given)
        undetermined += question.answer is None
        assert question.answer is not None or "independent" not in problem.text
        for form in question.key.split(" = "):
            assert question.mark(form).outcome == "right"
        for mistake in question.mistakes:
            verdict = question.mark(
                f"{rounded(mistake.value, 6):e}" if seed % 2 else str(mistake.value)
            )
            assert (verdict.outcome, verdict.method) == ("wrong", mistake.method)
            assert mistake.method in METHODS
        if question.counting:
            assert all(node.count.denominator == 1 for node in question.counting.nodes)
    assert undetermined < SEEDS / 4
    assert bool(undetermined) == (topic in ("conditional", "independence", "hypotheses"))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_problem_opens_in_a_lab_that_shows_its_numbers(topic):
    readouts = {
        "ppv": "ppv",
        "npv": "npv",
        "false-positives": "false_positives",
        "expectation": "expectation",
        "sample-size": "small.expected",
        **dict.fromkeys(POSTERIORS, "posterior.{setup.hypotheses[0]}"),
    }
    for seed in range(20):
        problem = generate(topic, str(seed))
        lab = load_lab(problem.lab)
        setup = lab.open(problem.entries)
        assert setup.headline()
        if topic in readouts and problem.question.answer is not None:
            figure = lab.figure(setup, readouts[topic].format(setup=setup))
            assert getattr(figure, "value", figure) == problem.question.answer


def test_an_unmatched_answer_leads_into_the_tree_which_ends_in_the_answer(learner):
    exercise = Practice(learner, ["ppv"], seed=1).exercise
    exercise.submit("0.00001")
    nodes = exercise.tree.counting.nodes
    exercise.submit("3")
    assert exercise.asking == nodes[0].question
    exercise.hint()
    for node in nodes[1:]:
        assert not exercise.settled
        exercise.submit(str(node.count))
    assert exercise.settled
    assert nodes[-2].count / nodes[-1].count == exercise.question.answer
    assert first_try(exercise.record.events) is False


def test_looking_in_the_lab_first_is_not_a_first_try(learner):
    exercise = Practice(learner, ["ppv"], seed=1).exercise
    lab_of(exercise)
    exercise.submit(str(exercise.question.answer))
    assert first_try(exercise.record.events) is False


def test_redoing_a_problem_does_not_make_it_right_first_time(learner):
    practice = Practice(learner, ["ppv"], seed=1)
    practice.exercise.give_up()
    practice.exercise.again()
    practice.exercise.submit(str(practice.exercise.question.answer))
    assert practice.place.endswith("0 of 1 right first time")


def test_an_unfinished_problem_is_resumed(learner):
    left = Practice(learner).exercise
    left.hint()
    resumed = Practice(learner)
    assert resumed.exercise.step.prose == left.step.prose
    assert len(resumed.outline.table.rows) == len(TOPICS)


def test_practice_dwells_on_the_weak_topic(learner):
    practice, topics = Practice(learner, seed=1), []
    for _ in range(5 * len(TOPICS)):
        exercise = practice.exercise
        topics.append(exercise.record.lesson)
        if topics[-1] == "npv":
            exercise.give_up()
        else:
            exercise.submit(exercise.question.key.split(" = ")[0])
        practice.forward()
    assert set(topics) == set(TOPICS)
    assert topics.count("npv") > 2 * 5


def test_a_missed_topic_comes_back_after_days():
    mended = [(0, False), *[(60, True)] * 19]
    topics = {"missed": Mastery(mended), "untried": Mastery()}
    assert [choose(topics, now) for now in (DAY - 1, DAY)] == ["untried", "missed"]
    reviews = [(DAY, True), (4 * DAY, True), (11 * DAY, True)]
    assert [Mastery(mended + reviews[:n]).due for n in (1, 2, 3)] == [4 * DAY, 11 * DAY, None]


def test_a_sheet_is_the_same_everywhere_and_its_key_is_apart(cli):
    first_eleven = [f"--topic={topic}" for topic in list(TOPICS)[:11]]
    sheet = cli(["practice", "--sheet", 20, "--seed", 7, *first_eleven])[1]
    problems, key = sheet.split("# Key")
    assert problems.count("\n## ") == key.count(". **") == 20
    assert hashlib.sha256(sheet.encode()).hexdigest()[:12] == "959ec64dbf84"


def test_a_sheet_as_json(cli):
    (problem,) = json.loads(cli("practice --topic ppv --sheet 1 --seed 7 --json")[1])
    b, h, s = (
        F(problem["given"][name]["exact"]) for name in ("prevalence", "sensitivity", "specificity")
    )
    assert F(problem["answer"]["exact"]) == share(b * h, (1 - b) * (1 - s))
    methods = [
        h,
        s,
        h / (h + 1 - s),
        b,
        b * h,
        b * h + (1 - b) * (1 - s),
        h - (1 - s),
        1 - F(problem["answer"]["exact"]),
    ]
    assert sorted(F(each["exact"]) for each in problem["mistakes"].values()) == sorted(methods)


def test_looking_back_does_not_name_the_topic_of_an_open_problem(learner):
    practice = Practice(learner, ["ppv", "npv"], seed=1)
    practice.exercise.give_up()
    practice.forward()
    before = practice.outline
    practice.exercise.submit("0.00001")
    practice.back()
    assert practice.outline == before
    practice.forward()
    assert practice.outline == before
