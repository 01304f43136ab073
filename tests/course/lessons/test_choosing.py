"""What is typed at a list of options is taken as the option that was meant."""

import pytest

from classroom.lecture.slide import Unplanned
from classroom.lecture.unplanned import step_for
from course.lessons.step_questions import question_of
from course.progress.learner import Learner
from tests.support.seat import seat


@pytest.mark.parametrize(
    ("options", "typed", "meant"),
    [
        (("0", "1", "2"), "1", 1),
        (("0 heads", "1 head", "2 heads"), "2", None),
        (("0 heads", "1 head", "2 heads"), "2 Heads", 2),
        (("50%", "1%"), "1", None),
        (("1", "2", "10"), "1", 0),
        (("1/3", "1/2", "2/3"), "1/2", 1),
        (("1/3", "1/2", "2/3"), "3", 2),
        (("AA", "Aa", "aa"), "Aa", 1),
        (("AA", "Aa", "aa"), "aA", None),
        (("Yes.", "No."), "no", 1),
    ],
)
def test_a_poll_reads_an_option_as_it_is_written(options, typed, meant):
    assert question_of(step_for(Unplanned("?", options))).named(typed) == meant


def test_one_means_one_on_screen_and_in_plain_mode(learner, course, cli):
    with seat(learner, "lesson", "language", "impossible") as screen:
        assert "1 (tried)" in screen.type("1").press("enter").text
    cli("lesson language --step impossible --learner ear", "1\n")
    events = Learner(course, "ear").progress.of("language", "impossible")
    assert [each.answered.option for each in events if each.kind == "answer"] == ["one"]


def test_a_second_digit_changes_the_choice(learner):
    with seat(learner, "lesson", "sacks") as screen:
        assert "> 3 Less" in screen.type("13").text
