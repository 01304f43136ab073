"""Wordings that a careless reader gets wrong, and ordinary ones that it might refuse.

An answer that starts with ? is given after one question. Every reading, typed back in, must give
the same answer with no question.
"""

from fractions import Fraction
from pathlib import Path

import pytest

from errors import BadInput, Doubt
from labs.catalogue import load_lab
from labs.framework.evaluation import Evaluation


def rows(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split(" >> ") for line in lines if not line.startswith("#")]


def setups(lab, entries, answer):
    """The one setup, or one for each choice that the lab offers."""
    lab = load_lab(lab)
    if not answer.startswith("?"):
        return [lab.open(entries)]
    with pytest.raises(Doubt) as doubt:
        lab.open(entries).figures()
    return [lab.open(entries | dict(choice.entries)) for choice in doubt.value.readings]


@pytest.mark.parametrize(("facts", "question", "answer"), rows("traps_solve.txt"))
def test_solve(facts, question, answer):
    figures = setups("solve", {"given": facts, "find": question}, answer)[0].figures()
    expected = None if answer == "undetermined" else Fraction(answer.lstrip("?"))
    assert figures["answer"] == expected
    again = load_lab("solve").open(figures["read_as"]).figures()
    assert (again["answer"], again["status"]) == (expected, figures["status"])


@pytest.mark.parametrize(("source", "draws", "event", "answer"), rows("traps_draws.txt"))
def test_draws(source, draws, event, answer):
    entries = {"from": source, "a": event, "replace": "yes" if "r" in draws else "no"}
    entries |= {} if draws == "-" else {"draw": draws.rstrip("r")}
    found = {setup.figures()["p_a"]: setup for setup in setups("draws", entries, answer)}
    setup = found[expected := Fraction(answer.lstrip("?"))]
    again = {"from": setup.collection.words, "draw": str(setup.draw), "a": setup.read_as["a"]}
    assert load_lab("draws").open(entries | again).figures()["p_a"] == expected
    assert not Evaluation("draws", setup, "counting", "tree")().fault


@pytest.mark.parametrize(
    "event",
    [row[2] for row in rows("traps_draws.txt") if row[:2] == ["a die", "2"] and "?" not in row[3]],
)
def test_the_two_labs_that_know_dice_agree(event):
    dice = load_lab("draws").open({"from": "two dice", "a": event}).figures()
    assert load_lab("events").open({"a": event}).figures()["p_a"] == dice["p_a"]


def test_an_expectation_is_not_the_event_e_and_x(calc, cli):
    status, out, _ = cli("calc solve --given 'E(X) = 0.4' --find 'P(E and X)'")
    assert status == 2 or "40%" not in out


def test_a_missing_partition_is_one_key_away(calc):
    result = calc("solve --given 'P(M) = .5' 'P(D|M) = .05' 'P(D|W) = .01' --find 'P(M | D)'")
    assert result["offers"][0]["label"] == "Add the fact partition(M, W)"


def test_a_root_makes_the_answer_inexact(calc):
    facts = "'P(A) = 1/sqrt(2)' 'P(B) = e^-1' 'independent(A, B)'"
    answer = calc(f"solve --given {facts} --find 'P(A and B)'")["answer"]
    assert answer == {"value": pytest.approx(0.2601300475), "exact": None}
    chance = calc("draws --from 'a=e^-20 b=1-e^-20' --draw 2 --a 'all a'")["p_a"]
    assert chance == {"value": pytest.approx(4.248354255e-18, rel=1e-9, abs=0), "exact": None}


@pytest.mark.parametrize(
    ("facts", "question"),
    [
        ("P(A) = .5; P(B) = .2; P(AB) = .1", "are A and B not independent?"),
        ("P(A) = .5; P(B) = .2; A and B not independent", "P(A and B)"),
        ("P(A) = .5; P(B) = .2; P(C) = .1; independent", "P(only A and B do not occur)"),
        ("P(A) = .5; P(B) = .2; independent", "P(A never occurs without B)"),
        ("P(flu) = .1; P(+ | flu) = .9; P(+ | without it) = .1", "P(flu | +)"),
        ("P(Ann wins) = .5; P(Bob wins) = .2; independent", "P(someone wins)"),
        ("P(Ann wins) = .5; P(Bob wins) = .2; independent", "P(no one wins)"),
        ("partition(A, B, C); B and C are twice as likely as A", "P(A)"),
        ("P(B) = .6; P(A) is a third less than P(B)", "P(A)"),
        ("the odds of rain are 50-50", "P(rain)"),
        ("P(A) = .5; P(B) = .2; A and B cannot be independent", "P(A and B)"),
        ("P(A) = .5; P(B) = .2; neither A nor B is independent", "P(A and B)"),
        ("P(A) = .2; A and B not are equally likely", "P(B)"),
        ("A not = 0.3", "P(A)"),
        ("P(A) = .7; P(B) = .5; neither A nor B is impossible", "P(A and B)"),
        ("P(A) = .5; P(B) = .2; A and B are conditionally independent", "P(A and B)"),
        ("P(A) = .7; P(B) = .3; only one of A and B can occur", "P(A or B)"),
        ("1 student smokes", "P(smokes)"),
        ("P(flu) = .1; P(+ | flu) = .9; P(+ | no flu) = .1", "P(is positive | tests positive)"),
        ("P(flu) = .1; P(+ | flu) = .9; P(+ | no flu) = .1", "P(is really positive)"),
    ],
)
def test_what_the_grammar_cannot_follow_gets_no_number(facts, question):
    with pytest.raises(BadInput):
        load_lab("solve").open({"given": facts, "find": question}).figures()


@pytest.mark.parametrize(
    ("source", "draws", "event"),
    [
        ("a die", "2", "no 7"),
        ("a die", "2", "a 7 on both dice"),
        ("a die", "3", "a 7 on the first two"),
        ("a die", "2", "the dice are even and odd"),
        ("a die", "2", "double even"),
        ("a die", "2", "same colour"),
        ("365 days", "2", "same month"),
        ("1 to 20", "1", "contains a 1"),
        ("red=4 blue=3", "3", "one is red and one is not"),
    ],
)
def test_a_draw_that_the_grammar_cannot_follow_gets_no_number(source, draws, event):
    with pytest.raises(BadInput):
        load_lab("draws").open({"from": source, "draw": draws, "a": event}).figures()


def test_a_list_of_outcomes_that_was_not_put_back_is_asked_about(refusal):
    assert "--replace" in refusal("calc draws --from '1 to 365' --draw 23 --a 'a repeat'")


@pytest.mark.parametrize(
    ("source", "event", "cause"),
    [
        ("1 to 10", "three consecutive even numbers", "of the numbers or of the draws"),
        ("red=3 blue=2", "same size", "does not know the size"),
    ],
)
def test_what_draws_cannot_tell_is_refused(source, event, cause):
    with pytest.raises(BadInput, match=cause):
        load_lab("draws").open({"from": source, "draw": "3", "a": event, "b": ""}).figures()
