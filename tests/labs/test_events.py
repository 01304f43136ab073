"""Events on two dice, joined by 'not', 'and' and 'or'."""

import pytest


@pytest.mark.parametrize(
    ("event", "exact"),
    [
        ("not doubles", "5/6"),
        ("sum is 7 or sum is 11", "2/9"),
        ("Either is 6 and not doubles", "5/18"),
        ("(first is 6 or second is 6)'", "25/36"),
        ("sum is even ∩ first beats second", "1/6"),
        ("neither doubles nor sum is more than 9", "13/18"),
        ("both are even", "1/4"),
    ],
)
def test_events_can_be_joined(calc, event, exact):
    assert calc(f'events --a "{event}"')["p_a"]["exact"] == exact


def test_an_event_that_is_unknown_or_unclear_is_refused(refusal):
    assert "Did you mean 'doubles'?" in refusal("calc events --a 'not dubles'")
    assert "more than one way" in refusal("calc events --a 'doubles or sum is 7 and first is 1'")


@pytest.mark.parametrize(
    ("typed", "chance"),
    [
        ("sum > 9", "1/6"), ("total >= 9", "5/18"), ("sum<4", "1/12"), ("sum = seven", "1/6"),
        ("at least one six", "11/36"), ("no sixes", "25/36"), ("no fives", "25/36"),
        ("both even", "1/4"), ("different numbers", "5/6"), ("sum is prime", "5/12"),
        ("product is even", "3/4"),
    ],
)  # fmt: skip
def test_dice_events_as_students_write_them(calc, typed, chance):
    assert calc(f"events --a '{typed}'")["p_a"]["exact"] == chance
