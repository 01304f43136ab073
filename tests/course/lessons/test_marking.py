from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.authoring.passage import Passage
from course.authoring.schema import Step
from course.lessons.exercise import Exercise
from course.lessons.marking import COUNT, Unit
from course.lessons.questions import Calculate
from course.lessons.step_questions import question_of
from course.progress.storage import Progress, StepLog
from errors import BadInput
from notation.writing import rounded


def outcome(question, entry):
    try:
        return question.mark(entry).outcome
    except BadInput as error:
        return "digit" if "one more digit" in str(error) else "unread"


@pytest.mark.parametrize(
    ("true", "entry", "expected"),
    [
        ("99/598", "17%", "right"),
        ("99/598", "16.3%", "right"),
        ("99/598", "198 out of 1,196", "right"),
        ("99/598", "16%", "wrong"),
        ("99/598", "20%", "digit"),
        ("99/598", "17", "unread"),
        ("99/598", "cannot be determined", "wrong"),
        ("13/16", "81%", "right"),
        ("13/16", "82%", "wrong"),
        ("13/16", "0.8", "digit"),
        ("0.9994", "100%", "digit"),
        ("0.9994", "99.9%", "digit"),
        ("0.9994", "99.94%", "right"),
        ("0.9994", "99%", "wrong"),
        ("98/1093", "5/55", "right"),
        ("0.125", "12%", "right"),
        ("0.125", "13%", "right"),
    ],
)
def test_probabilities(true, entry, expected):
    assert outcome(Calculate(F(true)), entry) == expected


@pytest.mark.parametrize(
    ("true", "entry", "expected"),
    [
        ("4.9", "5", "right"),
        ("49.75", "49.8", "right"),
        ("49.75", "49", "wrong"),
        ("998", "990", "wrong"),
        ("998", "1000", "digit"),
    ],
)
def test_counts(true, entry, expected):
    assert outcome(Calculate(F(true), COUNT), entry) == expected


def step(course, lesson, step_id):
    lesson = course.lesson(lesson)
    return lesson.steps[lesson.index(step_id)]


def test_a_lesson_question_is_diagnosed_in_its_own_words(course):
    verdict = question_of(step(course, "sacks", "check")).mark("16%")
    assert verdict.method == "joint"
    assert "20% × 80%" in verdict.feedback
    assert "draws from sack 1" in verdict.feedback


def test_numbers_that_cannot_tell_methods_apart_say_so(course):
    verdict = question_of(step(course, "screening", "better-test")).mark("99%")
    assert verdict.method == "reversed+base-rate-ignored+false-alarm-complement"
    assert "With these numbers" in verdict.feedback


def test_cannot_be_determined_is_an_answer(course):
    question = question_of(step(course, "causes", "late"))
    assert [outcome(question, e) for e in ("can't tell", "cannot be determined", "20%")] == [
        "right",
        "right",
        "wrong",
    ]


@pytest.mark.parametrize("entry", ["I can't do this", "cannot remember", "unknown", "not enough"])
def test_giving_up_in_words_is_not_an_answer(course, entry):
    assert outcome(question_of(step(course, "causes", "late")), entry) == "unread"


@pytest.mark.parametrize(
    ("prose", "entry", "expected"),
    [
        ("Of all parts, 30% come from A.", "30%", "wrong"),
        ("Of all parts, 30% come from A.", "0.3", "wrong"),
        ("A makes 3 in 10, and B the rest.", "30%", "wrong"),
        ("A makes 0.3.", "30%", "wrong"),
        ("Of all parts, 30% come from A.", "27%", "right"),
        ("Of 30 parts, 130% more come from A.", "30%", "digit"),
    ],
)
def test_a_number_copied_from_the_question_is_not_called_close(prose, entry, expected):
    asked = Step("s", "S", prose=Passage(prose))
    exercise = Exercise(asked, StepLog(Progress(None), "l", "s"), Calculate(F("0.274")))
    assert outcome(exercise.question, entry) == expected


@given(
    st.sampled_from(["probability", "count", "number"]),
    st.fractions(-3, 3, max_denominator=4000),
    st.fractions(-2, 2, max_denominator=200),
)
def test_the_short_cuts_agree_with_the_rules(name, true, error):
    unit, size = Unit(name), min(abs(true), 1 - true) if name == "probability" else abs(true)
    assert all(unit.is_coarse(entry, true) for entry in unit.coarse(true))
    if name != "count" and 0 < true < 1:
        two_figures = F(rounded(size, 2))
        assert unit.accepts(two_figures if size == true else 1 - two_figures, true)
        assert unit.accepts(true + error * size / 100, true)
        assert not unit.accepts(true + size * F(51, 1000), true)
