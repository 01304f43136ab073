from labs.catalogue import load_lab


def test_the_outcomes_are_also_counted_and_drawn(cli):
    out = " ".join(cli("calc events --a doubles --b 'sum is 8'")[1].split())
    assert "A 1 5 6 not A 4 26 30 total 5 31 36" in out
    assert "P(A given not B) 5/31" in out


def test_the_rule_decides_whether_a_day_at_the_threshold_is_marked():
    for rule, fewest in (("more than", 10), ("at least", 9)):
        setup = load_lab("hospitals").open({"at_least": rule})
        small, large = setup.histograms()[0].histograms
        assert small.marked.start == fewest
        assert small.rules == large.rules == [0.6]
