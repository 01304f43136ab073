import pytest

from course.lessons.questions import Choose
from course.practice.attempts import DAY
from course.practice.practice_session import Practice
from course.problems.generator import generate, shapes_of
from course.problems.problem_id import ProblemId
from course.problems.topics import TOPICS
from tests.support.seat import seat


def longest(topic, shape):
    """Of a few seeds, the one with the most to read."""

    def length(id):
        problem = generate(id)
        return len(problem.text) + sum(len(part.solution) for part in problem.parts)

    return max((ProblemId(topic, shape.id, shape.level, str(n)) for n in range(12)), key=length)


def wordiest_mistake(question):
    if isinstance(question, Choose):
        return next(option.text for option in question.options if not option.right)
    return str(max(question.mistakes, key=lambda each: len(each.feedback)).value)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_shape_fits_80x24_with_its_feedback_aid_and_solution(learner, topic):
    with seat(learner, "practice", topics=[topic], seed=1) as screen:
        practice = screen.app.screen.session
        ids = [longest(topic, shape) for shape in shapes_of(topic).values()]
        for id in ids:
            practice._add_problem(id)
        for part in (part for id in ids for part in generate(id).parts):
            screen.press("pagedown")
            practice.exercise.submit(wordiest_mistake(part.question))
            for key in ("ctrl+t", "ctrl+r"):
                assert not screen.press(key).overflows(), screen.text
            assert "Counts" in screen.text and "Symbols" in screen.text


def test_the_lab_and_the_lesson_are_visits_that_come_back(learner):
    with seat(learner, "practice", topics=["hypotheses"], seed=3) as screen:
        solved = screen.press("ctrl+r").text
        assert screen.press("l").app.screen.session.kind == "lab"
        assert screen.press("escape").text == solved
        assert "step" in screen.press("L").text.splitlines()[0]
        assert screen.press("escape").text == solved
    with seat(learner, "progress") as screen:
        assert "0 of 1" in screen.press("v").text


def test_home_says_how_many_topics_are_due(learner, monkeypatch, cli):
    for topic in ("ppv", "npv"):
        Practice(learner, [topic]).exercise.give_up()
    tomorrow = learner.practice.events[-1].time + DAY + 1
    monkeypatch.setattr("time.time", lambda: tomorrow)
    with seat(learner) as screen:
        assert "Practice 2 topics due" in screen.wait_for("due").words
        assert "Practice 2 topics due" in screen.press("enter escape").wait_for("due").words
    assert "Practice (2 topics due)" in cli("--plain", "q\n")[1]


def test_going_back_finds_the_same_problem(learner):
    with seat(learner, "practice", topics=["ppv"], seed=3) as screen:
        first = screen.text
        assert screen.press("pagedown").text != first
        assert screen.press("pageup").text == first
