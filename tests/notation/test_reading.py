from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from labs.framework.inputs import PROBABILITY
from notation.errors import BadInput
from notation.reading import read_number, read_probability
from notation.writing import number, percent


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "0.166": "166/1000", ".166": "166/1000", "16.6%": "166/1000", "16.6 %": "166/1000",
        "16,6%": "166/1000", "0,166": "166/1000", "16,667%": "16667/100000", "99/598": "99/598",
        "99 out of 598": "99/598", "198 of 1,196": "99/598", "1 in 1,000": "1/1000", "2:1": "2/3",
        "2e-3": "1/500", ".75*.4/(.75*.4+.25*.6)": "2/3", "0.5^3": "1/8", "5% of 20%": "1/100",
        "1 − 1/6": "5/6", "2 in 3+5": "1/4", "1": "1", "0": "0",
    }.items(),
)  # fmt: skip
def test_every_form_is_read_exactly(text, value):
    assert read_probability(text) == F(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("99", "did you mean 99%?"),
        ("150%", "not a probability"),
        ("-0.1", "not a probability"),
        ("0/0", "undefined"),
        ("", "not a number"),
        ("nan", "not a number"),
        ("__import__('os')", "not a number"),
        ("(1/2", "bracket"),
        ("1e999999999", "too many digits"),
        ("9^9^9", "power"),
        ("(9^300)^300", "too many digits"),
        ("1" * 201, "too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause.replace("?", r"\?")):
        read_probability(text)


@settings(max_examples=1500)
@given(st.text() | st.text("0123456789.,%/*+-^():e inoutf") | st.text("-+(^2", min_size=150))
def test_any_text_is_a_fraction_or_bad_input(text):
    with suppress(BadInput):
        assert isinstance(read_number(text), F)
        assert 0 <= read_probability(text) <= 1


@given(st.fractions(0, 1), st.integers(0, 400), st.booleans())
def test_only_certainty_is_shown_as_0_or_100_percent(chance, tiny, flip):
    chance = chance / 10**tiny
    chance = 1 - chance if flip else chance
    shown = percent(chance)
    assert (float(shown.strip("<>%")) == 100) == (chance == 1)
    assert (shown == "0%") == (chance == 0)


@given(st.fractions(-(10**9), 10**9, max_denominator=10**9))
def test_what_is_shown_reads_back_to_three_figures(value):
    assert abs(read_number(number(value)) - value) <= abs(value) / 200


def test_arrows_reach_the_lessons_values_in_a_few_presses():
    value = F(99, 100)
    for _ in range(5):
        value = PROBABILITY.step(value, 1)
    assert value == F(999, 1000)
    assert PROBABILITY.step(F(166, 1000), -1) == F(15, 100)
    assert PROBABILITY.step(F(1), 1) == 1
