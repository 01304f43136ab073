"""What a front end leaves to the sessions: the way back, drafts and clocks."""

import pytest

from course.exam.exam_session import Exam
from course.places import Place
from course.progress.learner import Learner
from display.actions import action_named
from errors import BadInput
from sessions.reader import help_with
from sessions.router import Router
from sessions.trail import Trail


def act(trail, id):
    trail.run(action_named(id, trail.actions()))


def test_going_back_retraces_the_menus_and_a_failed_move_goes_nowhere(learner):
    trail = Trail(Router(learner), Place("home"))
    trail.go(Place("labs"))
    trail.go(Place("lab", "dice"))
    with pytest.raises(BadInput):
        trail.go(Place("lesson", "no such lesson"))
    for kind in ("lab", "labs", "home", "home"):
        assert trail.whereabouts.kind == kind
        trail.back()


def test_a_lesson_that_was_only_paged_through_is_not_done(learner):
    trail = Trail(Router(learner), Place("lesson", "sacks"))
    while trail.here.session.kind == "steps":
        act(trail, "next")
    assert trail.here.session.title.startswith("End of:")
    trail.back()
    home = trail.here.session
    item = next(i for items in home.main.values() for i in items if i.word == "3")
    assert item.share_done == 0 and "skipped" in item.status and "done" not in item.status
    assert home.status.startswith("0 of")


@pytest.mark.parametrize("leave", [Trail.back, lambda trail: act(trail, "next")])
def test_what_is_half_typed_is_kept_however_a_step_is_left(course, leave):
    place = Place("lesson", "sacks", "check")
    trail = Trail(Router(Learner(course)), place)
    trail.here.session.exercise.type("2/")
    leave(trail)
    exercise = Router(Learner(course)).open(place).exercise
    with pytest.raises(BadInput):
        exercise.answer()
    assert exercise.draft == "2/"


def test_a_lab_takes_what_is_typed_when_it_is_left(learner):
    trail = Trail(Router(learner), Place("lab", "screening"))
    lab = trail.here.session
    lab.type(lab.controls[0], "7%")
    trail.back()
    trail.go(Place("lab", "screening"))
    assert trail.here.session.controls[0].shown == "7%"


def test_an_exam_marks_what_the_box_last_showed(learner):
    exam = Exam(learner, seed=1)
    exam.exercise.answer("Start the exam")
    at = next(at for at, item in enumerate(exam.paper.items) if hasattr(item.part.question, "unit"))
    for _ in range(at):
        exam.forward()
    exam.exercise.answer("1/7")
    for typed, counted in (("1/8", "1/8"), ("1/", "1/8")):
        exam.back()
        exam.exercise.type(typed)
        exam.run(action_named("next", exam.actions()))
        assert exam.paper.items[at].answer == counted


def test_an_aside_is_no_place_to_come_back_to_and_goes_with_what_it_covers(learner):
    trail = Trail(Router(learner), Place("home"))
    assert not trail.can_go_back
    trail.go(Place("lesson", "sacks"))
    trail.lay_over(help_with(learner.course, {}))
    assert (trail.here.session.title, trail.whereabouts.name) == ("Help", "sacks")
    trail.go(Place("lab", "dice"))
    assert [stop.place.kind for stop in trail.stops] == ["home", "lab"]
