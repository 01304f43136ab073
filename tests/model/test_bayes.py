import math
from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from model import ability, bayes, binomial, sample_space, simulation, variables
from model.screening import expected

tenths = st.integers(0, 10).map(lambda n: F(n, 10))


@st.composite
def problems(draw):
    weights = draw(st.lists(st.integers(0, 4), min_size=2, max_size=4).filter(sum))
    piece = st.lists(tenths, min_size=len(weights), max_size=len(weights))
    return weights, draw(st.lists(piece, min_size=1, max_size=3))


def solve(weights, pieces):
    likelihoods = [bayes.all_of(column) for column in zip(*pieces, strict=True)]
    return bayes.posterior([F(w, sum(weights)) for w in weights], likelihoods)


@given(problems())
def test_the_posterior_is_what_counting_every_world_gives(problem):
    weights, pieces = problem
    worlds = [
        h
        for h, weight in enumerate(weights)
        for _, *dice in product(range(weight), *[range(10)] * len(pieces))
        if all(die < piece[h] * 10 for die, piece in zip(dice, pieces, strict=True))
    ]
    counted = [F(worlds.count(h), len(worlds)) for h in range(len(weights))] if worlds else None
    assert solve(weights, pieces) == counted
    assert counted is None or sum(counted) == 1


@given(problems(), st.randoms(use_true_random=False))
def test_updating_one_piece_at_a_time_in_any_order_gives_the_same(problem, random):
    weights, pieces = problem
    assume(together := solve(weights, pieces))
    belief = priors = [F(w, sum(weights)) for w in weights]
    for piece in random.sample(pieces, len(pieces)):
        belief = bayes.posterior(belief, piece)
    assert belief == together
    assert list(bayes.beliefs(priors, pieces))[-1] == pytest.approx([float(p) for p in together])


@given(problems(), tenths.filter(bool))
def test_equal_likelihoods_leave_the_prior(problem, likelihood):
    weights, _ = problem
    assert solve(weights, [[likelihood] * len(weights)]) == [F(w, sum(weights)) for w in weights]


def test_a_float_belief_is_never_rounded_to_certainty():
    likely, unlikely = bayes.normalise_logs([0, -5000])
    assert 0 < unlikely < likely < 1


@given(tenths, tenths, tenths)
def test_the_ppv_is_a_posterior(prevalence, sensitivity, specificity):
    posterior = bayes.posterior([prevalence, 1 - prevalence], [sensitivity, 1 - specificity])
    assert expected(prevalence, sensitivity, specificity, 77).ppv == (posterior and posterior[0])


@given(st.integers(1, 8), tenths, tenths, st.booleans())
def test_the_binomial_tail_is_what_listing_every_day_gives(n, p, threshold, at_least):
    def extreme(share):
        return share >= threshold if at_least else share > threshold

    days = (day for day in product((0, 1), repeat=n) if extreme(F(sum(day), n)))
    listed = sum(math.prod(p if boy else 1 - p for boy in day) for day in days)
    assert binomial.tail(n, p, threshold, at_least) == listed


def test_conditioning_on_the_impossible_is_undefined():
    assert sample_space.conditional(lambda _: True, given=lambda roll: sum(roll) == 13) is None


def test_normal_tails_keep_their_digits():
    # From published tables: the upper tail beyond 6 SD is 9.866e-10.
    assert variables.normal_between(0, 1, 6, 99) == pytest.approx(9.8659e-10, rel=1e-4)
    assert variables.normal_between(0, 1, -99, -6) == pytest.approx(9.8659e-10, rel=1e-4)


def test_a_simulation_repeats_with_its_seed_and_a_longer_run_extends_a_shorter():
    short, long = (simulation.running_tally([1, 3], trials, 5) for trials in (100, 10**9))
    assert (short[:-1] == long[: len(short) - 1]).all()
    assert long[-1].sum() == 10**9
    assert long[-1][0] / 10**9 == pytest.approx(0.25, abs=1e-4)
    assert simulation.tally([1, 3], 1000, 5) != simulation.tally([1, 3], 1000, 6)


def test_information_is_the_mutual_information_of_answer_and_ability():
    belief = ability.update(ability.PRIOR, True)
    right = ability.expected_right(belief, 1)
    chances = [ability.chance_right(level, 1) for level in ability.ABILITIES]
    noise = sum(p * ability.entropy([c, 1 - c]) for p, c in zip(belief, chances, strict=True))
    assert ability.information(belief, 1) == pytest.approx(
        ability.entropy([right, 1 - right]) - noise
    )
