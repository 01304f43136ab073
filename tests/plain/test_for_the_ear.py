def test_a_lab_says_given_for_the_bar(cli):
    out = cli("lab sacks", "v formula\nv table\n")[1]
    assert "P(sack 1 given gold) = 9/13" in out
    assert "|" not in out


def test_the_tree_is_said_when_it_opens_and_when_it_is_full(cli):
    out = cli("lesson screening --step count", "200\n99800\n198\n998\n198\n1196\n")[1]
    assert "Right" in out
    assert out.count("\n100,000 transactions\n") == 2
