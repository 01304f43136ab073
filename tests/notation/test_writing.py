from fractions import Fraction as F

from hypothesis import given
from hypothesis import strategies as st

from labs.framework.inputs import PROBABILITY
from notation.reading import read_number
from notation.writing import number, percent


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
