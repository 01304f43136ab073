from labs.catalogue import load_lab


def test_the_outcomes_are_also_counted_and_drawn(cli):
    out = " ".join(cli("calc events --a doubles --b 'sum is 8'")[1].split())
    assert "A 1 5 6 not A 4 26 30 total 5 31 36" in out
    assert "P(A | not B) 5/31" in out


def test_the_line_in_a_hospital_parts_the_days_that_count_from_the_rest():
    for rule, fewest in (("more than", 10), ("at least", 9)):
        setup = load_lab("hospitals").open({"at_least": rule})
        (line,) = setup.histograms()[0].histograms[0].rules
        assert fewest - 1 < line * 15 < fewest
