"""The words that plain mode takes besides answers."""


def replies(cli, line, *typed):
    """What is printed after each typed line, without its line breaks."""
    out = cli(line, "".join(f"{each}\n" for each in typed))[1]
    return [" ".join(reply.split()) for reply in out.split("\n> ")[1:-1]]


def test_help_and_the_glossary_are_on_offer_anywhere(cli):
    help, glossary = replies(cli, "lesson sacks", "?", "glossary")
    assert "Commands:" in help and "1 out of 4" in help
    assert "Confusion matrix" in glossary


def test_a_lab_shows_itself_again_and_names_the_options_of_an_input(cli):
    _, shown, turned, bare = replies(cli, "lab sacks", "prior 1/4", "show", "v", "drawn")
    assert "25%" in shown and "= 3/7" in shown  # (1/4 × 3/4) / (1/4 × 3/4 + 3/4 × 1/3)
    assert turned.startswith("v View:")
    assert "with a value after it" in bare and "gold" in bare


def test_a_problems_lab_is_a_visit_that_comes_back(cli):
    _, lab, back = replies(cli, "practice --topic hypotheses --seed 3", "a", "l", "b")
    assert "== bayes lab ==" in lab
    assert "Problem 1 ==" in back
