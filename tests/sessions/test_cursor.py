"""A lab's inputs by keys, with no screen."""

import pytest

from errors import BadInput
from sessions.cursor import Cursor
from sessions.picking import Picking


def cursor_in(learner, lab):
    (session := learner.lab_session(lab)).wait()
    (cursor := Cursor(session)).catch_up()
    return cursor


def test_it_stays_in_a_box_that_cannot_be_read_until_that_is_mended(learner):
    cursor = cursor_in(learner, "screening")
    cursor.type("lots")
    with pytest.raises(BadInput):
        cursor.move(1)
    assert (cursor.current.label, cursor.box) == ("Prevalence", "lots")
    cursor.type("1 in 4")
    cursor.move(1)
    assert (cursor.current.label, cursor.box) == ("Sensitivity", None)
    assert cursor.controls[0].shown == "25%"


def test_enter_goes_along_a_row_of_a_table(learner):
    cursor = cursor_in(learner, "bayes")
    names, priors, likelihoods = (group.controls for group in cursor.groups[:3])
    assert cursor.current.id == priors[0].id
    cursor.enter()
    assert cursor.current.id == likelihoods[0].id
    cursor.enter()
    assert cursor.current.id == names[1].id


def test_ticks_are_put_together_when_their_list_is_left(learner):
    cursor = cursor_in(learner, "classifier")
    control = next(each for each in cursor.controls if each.input == "features")
    picking = Picking.of(cursor.session, control)
    picking.type("horsy")
    assert picking.asking.startswith("No name")
    picking.type("horse ")
    picking.choose()
    assert "Horsepower" not in (cursor.session.setup.features or ())
    picking.leave()
    assert {*cursor.session.setup.features} == {*control.value, "Horsepower"}
