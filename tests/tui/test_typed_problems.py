"""Typing a problem into `solve`, `draws` and `events`."""

from fractions import Fraction

import pytest

from labs.catalogue import load_lab
from labs.framework.lab_session import LabSession
from tests.support.seat import seat

UNCLEAR = "P(tennis) = 0.4; P(golf) = 0.3; P(tennis and golf or swimming and running) = 0.2"


def at_lab(learner, name, size=(80, 24), **entries):
    return seat(learner, "lab", name, setup=load_lab(name).open(entries), size=size)


def test_a_question_takes_no_digit_from_the_next_fact(learner):
    with at_lab(learner, "solve", given=[], find="P(A)") as at:
        at.type("P(A and B or C) = 0.3").press("enter").type("15% are D").press("enter")
        assert "Fact 2 15% are D" in at.words and "Which do you mean?" in at.words


def test_a_question_takes_no_digit_from_a_number(learner):
    with at_lab(learner, "draws", preset="cards", b="") as at:
        at.press("down").type("a straight").press("enter down").type("13").press("enter")
        assert at.app.screen.query_one("Inputs").cursor.session.setup.draw == 13


def test_after_several_facts_at_once_the_next_replaces_none(learner):
    with at_lab(learner, "solve", given=[], find="P(A)") as at:
        at.type("P(A) = 0.1; P(B) = 0.2").press("enter").type("P(C) = 0.3").press("enter")
        assert "Fact 2 P(B) = 0.2 Fact 3 P(C) = 0.3 > New fact Find P(A)" in at.words


@pytest.mark.parametrize("size", [(80, 24), (42, 24), (120, 36)])
def test_a_question_stands_over_all_its_choices(learner, size):
    with at_lab(learner, "solve", size, given=[], find="P(tennis and golf)") as at:
        said = "".join(at.type(UNCLEAR).press("enter").text.split())
        choices = at.app.screen.query_one("Controls").cursor.choices
        assert len(choices) > 1 and said.count("Which") == 1
        said = "".join(each for each in said if each.isascii())  # Without a scrollbar.
        for choice in choices:
            assert said.index("Which") < said.index(choice.label.replace(" ", ""))


def test_from_a_choice_the_cursor_goes_to_the_entry_in_doubt(learner):
    with at_lab(learner, "draws", preset="cards") as at:
        at.press("down").type("a straight").press("enter").press("down down down down 2")
        assert "> Event A" in at.text and "P(A) = 5/1274" in at.text


def test_an_event_on_two_dice_is_typed_whole_or_stepped_to(learner):
    with at_lab(learner, "events") as at:
        assert "Event A sum is 7" in at.press("right").words and "examples" in at.footer
        assert "P(A) = 5/6" in at.type("not doubles").press("enter").text
        assert "→ least most" in at.type("sum is at ").words
        assert "Event B first is not 6" in at.press("escape end left").type("not ").words
        assert "read as" in at.press("ctrl+u").type("a total of 7").press("enter").text


def test_plain_mode_steps_through_the_examples_too(cli):
    assert "Event A is now sum is 7." in cli("lab events --plain", "a +\n")[1]


def test_a_phrase_from_before_stands_in_brackets(learner):
    with at_lab(learner, "solve", given=["P(A) = 0.7", "P(B) = 0.6"], find="P(A and B)") as at:
        at.press("down down").type("A and B are independent").press("enter")
        assert "42% (was not fixed: between 0.3 and 0.6)" in at.text


@pytest.mark.parametrize(
    ("name", "entries", "kept"),
    [
        ("solve", {"given.0": "P(A) = 0.4", "find": "P(not A)"}, "3/5"),
        ("draws", {"a": "all blue", "b": "first is blue"}, "3/28"),
    ],
)
def test_an_entry_outlasts_the_next_while_it_is_still_being_read(monkeypatch, name, entries, kept):
    lab = load_lab(name)
    session = LabSession(lab, lab.open({"given": []} if name == "solve" else {}))
    session.wait()
    assert session.controls
    monkeypatch.setattr("labs.framework.lab_session.try_inline", lambda _: None)
    for id, text in entries.items():
        session.put(next(each for each in session.controls if each.id == id), text)
    assert Fraction(kept) in session.setup.figures().values()


def test_a_suggestion_shows_only_what_it_adds(learner):
    with at_lab(learner, "solve", given=[], find="") as at:
        assert at.type("P(cat)").text.count("cat)") == 1 and "→ =" in at.text
