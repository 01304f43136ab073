"""The proportion lab, against SciPy."""

from fractions import Fraction

import pytest
from scipy.stats import beta

from labs.framework.lab_session import LabSession
from labs.proportion import LAB

PRIORS = [(1, 1), (0.5, 0.5), (0.01, 0.01), (0.001, 3), (2, 0.2), (50, 50), (1000000, 1)]


@pytest.mark.parametrize("trials", [0, 1, 2, 10, 250, 10_000, 1_000_000, 10_000_000])
def test_every_figure_agrees_with_scipy(trials):
    for successes in {0, min(1, trials), trials // 3, trials // 2, trials}:
        for a, b in PRIORS:
            theirs = beta(a + successes, b + trials - successes)
            near_the_mean = min(max(round(theirs.mean(), 4), 0.0001), 0.9999)
            for level, above in ((0.5, 0.5), (0.95, near_the_mean), (0.999, 0.02)):
                given = {"successes": successes, "trials": trials, "level": level, "above": above}
                entries = {
                    name: f"{each:f}".rstrip("0").rstrip(".") for name, each in given.items()
                }
                ours = LAB.open(entries | {"prior": [f"{a * 1000:.0f}/1000", str(b)]}).figures()
                wanted = theirs.mean(), *theirs.interval(level), theirs.sf(above)
                found = [float(ours[name]) for name in ("mean", "low", "high", "above")]
                assert found == pytest.approx(wanted, abs=1e-7), (given, a, b)


def test_seven_in_ten(calc):
    figures = calc("proportion --successes 7 --trials 10")
    exact = [figures[name]["exact"] for name in ("a", "b", "mean", "next", "mode")]
    assert exact == ["8", "4", "2/3", "2/3", "7/10"]


@pytest.mark.parametrize(
    ("prior", "mode"),
    [
        ("1 1", None),
        ("1/2 1/3", None),
        ("1 3", 0),
        ("1/2 1", 0),
        ("2 1", 1),
        ("3 2", Fraction(2, 3)),
    ],
)
def test_the_mode_is_null_without_one_peak(prior, mode):
    assert LAB.open({"preset": "fresh", "prior": prior}).figures()["mode"] == mode


@pytest.mark.parametrize("trials", [0, 10, 1000, 1_000_000])
def test_the_curve_holds_all_the_belief_and_shades_the_interval(trials):
    setup = LAB.open({"successes": str(trials * 7 // 10), "trials": str(trials)})
    (chart,) = setup.curve()
    xs, heights = zip(*chart.series[0].points, strict=True)
    assert sum(heights) * (xs[1] - xs[0]) == pytest.approx(1, abs=0.01)
    assert chart.x.low <= chart.shade.low == setup.figures()["low"] < chart.x.high


def test_tosses_arrive_by_the_buttons():
    session = LabSession(LAB, LAB.open({"preset": "fresh"}))
    for label in ("Add a success", "Add a failure", "Add a success"):
        session.put(next(each for each in session.controls if each.label == label), None)
    assert (session.setup.successes, session.setup.trials) == (2, 3)


def test_impossible_counts_and_priors_are_refused(refusal):
    assert "more successes (11) than trials (10)" in refusal("calc proportion --successes 11")
    assert "out of range" in refusal("calc proportion --prior 0 1")


@pytest.mark.parametrize(
    ("prior", "mean"),
    [
        ("'Beta(2,2)'", "9/14"),
        ("beta '(2,' '2)'", "9/14"),
        ("'Beta(0,5; 0,5)'", "15/22"),
        ("uniform", "2/3"),
    ],
)
def test_a_prior_may_be_written_as_a_book_does(calc, prior, mean):
    assert calc(f"proportion --successes 7 --trials 10 --prior {prior}")["mean"]["exact"] == mean
