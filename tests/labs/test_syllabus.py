"""Every figure that the course rests on, worked by hand or taken from its source."""

from fractions import Fraction as F

import pytest

DEPARTMENTS = (
    "bayes --hypotheses Accounting/Milton Accounting/others Engineering/Peter Engineering/others"
    " --prior .6*.25 .6*.75 .4*.5 .4*.5 --likelihood 90% 15% 20% 5%"
)
OFFICE = "bayes --hypotheses A B C --prior 10% 70% 20% --likelihood 80% 10% 30%"
BUILDS = "bayes --prior 10% 90% --likelihood"
EXIT = "screening --prevalence 0.5% --sensitivity 98% --specificity 95% --population 1000"

EXACT = [
    ("sacks", "posterior|sack 1", "9/13"),
    ("sacks", "evidence", "13/24"),
    ("sacks --first 150 50 --second 100 200 --prior 1:2", "posterior|sack 1", "9/17"),
    ("sacks --prior 4:9", "posterior|sack 1", "1/2"),
    ("sacks --second 300 100 --prior 30%", "posterior|sack 1", "3/10"),
    ("sacks --preset fruit --drawn apple", "evidence", "11/20"),
    ("sacks --preset fruit", "evidence", "9/20"),
    ("sacks --preset fruit", "posterior|red box", "2/3"),
    ("sacks --preset fruit --first 2 2 --second 2 2", "posterior|red box", "2/5"),
    ("bayes --prior 30% 70% --likelihood 60% 0", "joint|H1", "0.18"),
    ("bayes --prior 1/10 9/10 --likelihood 80% 32/90", "posterior|H1", "1/5"),
    (OFFICE, "evidence", "0.21"),
    (OFFICE, "posterior|A", "8/21"),
    (OFFICE, "posterior|B", "1/3"),
    (OFFICE, "posterior|C", "2/7"),
    (DEPARTMENTS, "evidence", "0.2525"),
    (DEPARTMENTS, "posterior|Accounting/Milton", "54/101"),
    (DEPARTMENTS, "posterior|Engineering/Peter", "16/101"),
    ("screening --prevalence 0.2% --sensitivity 99% --specificity 99%", "ppv", "99/598"),
    ("screening --prevalence 2%", "ppv", "99/148"),
    ("screening --specificity 99.9%", "ppv", "990/1489"),
    ("screening --prevalence 0.4%", "ppv", "33/116"),
    ("screening --preset disease", "ppv", "99/2097"),
    ("screening --preset disease", "positives", "2097"),
    ("screening --preset disease --specificity 99%", "ppv", "11/122"),
    ("bayes --prior 1:3 --likelihood .2 .4", "posterior|H1", "1/7"),
    ("bayes --prior 10% 90%", "posterior|H1", "1/10"),
    (f"{BUILDS} 90% 20%", "posterior|H1", "1/3"),
    (f"{BUILDS} 10% 80%", "posterior|H1", "1/73"),
    ("classifier", "prior|USA", "48/93"),
    ("classifier", "prior|non-USA", "45/93"),
    ("classifier", "likelihoods|Man.trans.avail|USA|No", "26/48"),
    ("classifier", "likelihoods|Man.trans.avail|non-USA|No", "6/45"),
    ("classifier", "posterior|USA", "13/16"),
    ("classifier --features Type", "likelihoods|Type|USA|Large", "11/48"),
    ("classifier --features Type", "likelihoods|Type|non-USA|Large", "0"),
    ("dice", "expectation", "3.5"),
    ("hospitals", "small|expected", "309/2048"),
    (EXIT, "true_positives", "4.9"),
    (EXIT, "false_positives", "49.75"),
    (EXIT, "ppv", "98/1093"),
    ("events --a 'sum is 7' --b 'first is 6'", "a_given_b", "1/6"),
    ("events --a doubles --b 'sum is 8'", "a_or_b", "10/36"),
    ("distributions --n 15 --p 1/2 --low 10", "probability", "309/2048"),
    ("bayes --preset monty-hall", "posterior|door 2", "2/3"),
    ("bayes --likelihood .1 .2 --likelihood .2 .1 --times 400 401", "posterior|H1", "2/3"),
    ("bayes" + " --likelihood .1 .2" * 400 + " --likelihood .2 .1" * 401, "posterior|H1", "2/3"),
]  # fmt: skip

ROUNDED = [
    ("screening --sensitivity 100%", "ppv", "0.167"),
    ("spam --message free", "posterior|spam", "0.7963976868"),
    ("spam --message 'free money'", "posterior|spam", "0.9867652030"),
    ("spam --message 'Free money, FREE meeting zzyzx'", "posterior|spam", "0.8820002301"),
    ("classifier", "score|USA", "0.280"),
    ("classifier", "score|non-USA", "0.065"),
    ("hospitals", "large|expected", "0.0676"),
    ("hospitals", "small|days_a_year", "55."),
    ("hospitals", "large|days_a_year", "25."),
    ("hospitals --at-least", "small|expected", "0.304"),
    ("hospitals --at-least", "large|expected", "0.116"),
    ("hospitals --p-boy 0.51", "small|expected", "0.170"),
    ("hospitals --p-boy 0.51", "large|expected", "0.087"),
    ("hospitals --threshold 80%", "small|expected", "0.00369"),
    ("hospitals --threshold 80%", "large|expected", "0.0000077"),
    ("hospitals --small 16", "small|expected", "0.227"),
    ("hospitals --days 1000000000", "small|observed", "0.151"),
    ("distributions --mean 100 --sd 15 --low 70 --high 130", "probability", "0.9545"),
    ("distributions --mean 9e8 --sd 2e8 --low 9e8", "probability", "0.500000000"),
    ("dice --values -1 35 --weights 36 1", "expectation", "-0.027"),
]


def at(result, path):
    for key in path.split("|"):
        result = result[key]
    return result


@pytest.mark.parametrize(("line", "path", "value"), EXACT, ids=lambda text: text[:50])
def test_exact(calc, line, path, value):
    assert at(calc(line), path) == {"exact": str(F(value)), "value": float(F(value))}


@pytest.mark.parametrize(("line", "path", "value"), ROUNDED)
def test_rounded(calc, line, path, value):
    assert round(at(calc(line), path)["value"], len(value.split(".")[1])) == float(value)


def test_the_cars(calc, cli):
    assert calc("classifier")["correct"] == 65
    split = calc("classifier --train 70%")
    assert (split["training_rows"], split["test_rows"], split["positive"]) == (65, 28, "USA")
    table = cli("calc classifier --view likelihoods")[1]
    assert "4.06" in table
    assert "0.529" in table


def test_doubling_the_prevalence_doubles_the_odds(calc):
    before, after = (calc(f"screening --prevalence {p}")["ppv"]["value"] for p in ("0.2%", "0.4%"))
    assert (after / (1 - after)) / (before / (1 - before)) == pytest.approx(2, abs=0.005)


def test_the_sentence_that_compares_the_hospitals_is_computed(calc):
    assert calc("hospitals --small 15 --large 16")["more_extreme"] == "large"


def test_test_results_move_more_than_the_table_over_shuffles(calc):
    runs = [calc(f"classifier --train 70% --seed {seed}") for seed in range(1, 21)]
    learnt = [run["likelihoods"]["Man.trans.avail"]["USA"]["No"]["value"] for run in runs]
    tested = [run["sensitivity"]["value"] for run in runs]
    assert max(tested) - min(tested) > 1.5 * (max(learnt) - min(learnt))
