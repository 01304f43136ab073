import pytest
from textual import events

from display.spans import plain
from labs.catalogue import LABS, load_lab
from tables.bundled import bundled_file
from tests.support.seat import seat


@pytest.mark.parametrize("name", LABS)
def test_every_view_shows_and_is_ascii_when_asked(learner, name):
    views = [view.label for view in load_lab(name).views.values()]
    with seat(learner, "lab", name, ascii=True) as screen:
        assert any(line.startswith(" > ") for line in screen.text.splitlines()[2:4])
        for view in views:
            assert f"[{view}]" in screen.text or len(views) == 1
            assert screen.text.isascii()
            # A character with no stand-in would turn into one more question mark.
            drawn = "".join(plain(row) for panel in screen.app.page.panels for row in panel._rows)
            assert screen.text.count("?") == drawn.count("?"), screen.text
            screen.press("ctrl+o")


def test_before_and_after_then_undo_and_reset(learner):
    with seat(learner, "lab", "screening") as screen:
        assert "= 28.4% (was 16.6%)" in screen.press("right right").text
        assert "reads as 99.9%" in screen.press("down down").type("99,9%").text
        assert "= 79.9% (was 28.4%)" in screen.press("enter").text
        assert "= 28.4% (was 79.9%)" in screen.press("u").text
        assert "= 16.6%" in screen.press("r").text


def test_a_small_chance_looks_neither_like_zero_nor_like_a_tenth(learner):
    def bar(prior):
        screen.type(prior).press("enter")
        return next(line for line in screen.text.splitlines() if "P(sack 1) " in line).split("┤")[1]

    with seat(learner, "lab", "sacks") as screen:
        assert [bar("0"), bar("0.2%"), bar("10%")[:5]] == ["", "▏", "█████"]


def test_an_empty_sack_is_explained_and_can_be_refilled(learner):
    with seat(learner, "lab", "sacks") as screen:
        assert "it is empty" in screen.press("down down down 0 down 0 enter").text
        assert "P(sack 1 | gold) = 0%" in screen.press("right").text


def test_a_textbook_problem_typed_into_the_bayes_lab(learner):
    with seat(learner, "lab", "bayes") as screen:
        screen.press("down " * 6).type("fair, two-headed").press("enter")
        screen.press("up up up up").type("1/2").press("down").type("1").press("enter")
        assert "P(fair | missing) = 1/3" in screen.text
        screen.press("down " * 4).type("10").press("enter")
        assert "= 1/1025" in screen.text
        assert "Likelihood of E2" in screen.press("down down space").text


def test_spam_updates_as_each_word_is_typed_or_pasted(learner):
    with seat(learner, "lab", "spam") as screen:
        assert "= 79.6%" in screen.press("ctrl+u").type("free").text
        assert "= 98.7%" in screen.send(events.Paste(" qq\x1b\nmoney")).text
        assert "skipped: qq" in screen.text


def test_a_file_is_opened_by_completion_and_read_only_once(learner, tmp_path):
    (tmp_path / "tables").mkdir()
    (path := tmp_path / "tables" / "birds.csv").write_bytes(bundled_file("penguins").read_bytes())
    with seat(learner, "lab", "classifier") as screen:
        screen.press("down " * 5 + "space").type(f"{tmp_path}/ta").press("tab tab enter")
        screen.wait_for("year in the 344")
        path.unlink()
        screen.press("down space").type("spec").press("enter").wait_for("P(Gentoo)")
        screen.press("down space tab").type("isl").press("space enter").wait_for("244 of 344")
        screen.press("down space").type("year").press("space enter V").wait_for("read as")
        assert "year numeric" in screen.press("m").words
