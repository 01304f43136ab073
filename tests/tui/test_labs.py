import re
import threading

import pytest
from textual import events

from display.ascii import to_ascii
from labs import hospitals
from labs.catalogue import LABS, load_lab
from labs.framework.inputs import PROBABILITY
from tables.bundled import bundled_file
from tests.support.seat import seat
from tui.widgets.lab.slider import knob
from work.reporting import report


def go_to(screen, label):
    for _ in range(40):
        if screen.app.screen.bench.inputs.cursor.current.label == label:
            return screen
        screen.press("down")
    raise AssertionError(f"There is no input {label}:\n{screen.text}")


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (42, 30)])
@pytest.mark.parametrize("name", LABS)
def test_every_view_shows_in_characters_that_ascii_has_stand_ins_for(learner, name, size):
    with seat(learner, "lab", name, size=size) as screen:
        bench = screen.app.screen.bench
        assert " view" in screen.footer
        for id, view in load_lab(name).views.items():
            assert (bench.session.view, f" {view.label} " in screen.text) == (id, True)
            assert to_ascii(screen.text).count("?") == screen.text.count("?"), screen.text
            assert bench.stage.size.height >= (12 if size[0] > 42 else 10), screen.text
            screen.press("ctrl+o")
        cells = bench.inputs.controls.cells
        cut = [c.control.label for c in cells if 0 < c.widths.label < len(c.control.label)]
        assert cut == []


def test_enter_passes_over_a_cell_that_is_right_as_it_is(learner):
    with seat(learner, "lab", "bayes") as screen:
        assert "> 10%" in screen.text
        assert "> 80%" in screen.press("enter").text


def test_before_and_after_then_undo_and_reset(learner):
    with seat(learner, "lab", "screening") as screen:
        assert "= 28.4% was 16.6%" in screen.press("right right").text
        assert "reads as 99.9%" in screen.press("down down").type("99,9%").text
        assert "= 79.9% was 28.4%" in screen.press("enter").text
        assert "= 28.4% was 79.9%" in screen.press("u").text
        assert "= 16.6%" in screen.press("r").text


@pytest.mark.parametrize(
    ("typed", "value"),
    [("half", "50%"), ("a quarter", "25%"), ("one in ten", "10%"), ("v2%", "2%")],
)
def test_a_word_may_begin_with_letters_that_are_commands(learner, typed, value):
    with seat(learner, "lab", "screening") as screen:
        assert re.search(rf"Prevalence .* {value}", screen.type(typed).press("enter").text)


def test_an_entry_that_cannot_be_read_stays_until_it_is_mended_or_cancelled(learner):
    with seat(learner, "lab", "screening") as screen:
        assert "did you mean 20%?" in screen.type("20").press("down").text
        assert "= 96.1%" in screen.type("%").press("enter").text
        assert "ten per" in screen.type("ten per").text
        assert "= 96.1%" in screen.press("escape").text
        assert "ten per" not in screen.text


def test_inputs_that_the_idea_does_not_need_wait_behind_one_key(learner):
    with seat(learner, "lab", "screening") as screen:
        assert ("Seed" in screen.text, "o more inputs" in screen.footer) == (False, True)
        assert "Seed" in screen.press("o").text


def test_a_slider_shows_that_it_is_not_linear(learner):
    with seat(learner, "lab", "screening") as screen:
        assert re.search("1% {3,}99%", screen.text)
        cells = screen.app.screen.bench.inputs.controls.cells[0].widths.slider
    tenth, more = (knob(PROBABILITY, PROBABILITY.read(p), cells) for p in ("10%", "30%"))
    assert tenth < more


def test_the_mouse_works_tabs_and_sliders(learner):
    with seat(learner, "lab", "screening") as screen:
        assert "100,000 transactions" in screen.click("Tree").text
        assert "= 0% was 16.6%" in screen.click("Sensitivity ━", len("Sensitivity ")).text


def test_an_empty_sack_is_explained_and_can_be_refilled(learner):
    with seat(learner, "lab", "sacks") as screen:
        assert "it is empty" in go_to(screen, "Sack 1 gold").press("0 down 0 enter").text
        assert "P(sack 1 | gold) = 0%" in screen.press("right").text


def test_a_textbook_problem_is_typed_into_the_bayes_table_row_by_row(learner):
    with seat(learner, "lab", "bayes") as screen:
        go_to(screen, "Start my own").press("space")
        for entry in ("fair", "0.99", "1/8", "two-headed", "0.01", "1"):
            screen.type(entry).press("enter")
        assert "P(fair | E1) = 99/107" in screen.text
        assert "P(two-headed | E1) = 8/107" in go_to(screen, "Ask about").press("right").text


def test_spam_updates_as_each_word_is_typed_or_pasted(learner):
    with seat(learner, "lab", "spam") as screen:
        assert "= 79.6%" in screen.press("ctrl+u").type("free").text
        assert "= 98.7%" in screen.send(events.Paste(" qq\x1b\nmoney")).text
        assert "skipped: qq" in screen.text


def test_a_file_is_opened_by_completion_and_its_columns_are_picked(learner, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "birds.csv").write_bytes(bundled_file("titanic").read_bytes())
    with seat(learner, "lab", "classifier") as screen:
        go_to(screen, "Data").press("space").type(f"{tmp_path}/ta").press("tab tab enter")
        assert "birds.csv" in screen.text
        go_to(screen, "Features").press("space tab").type("sex").press("space enter")
        assert "1,708 of 2,201" in screen.text


def test_slow_work_shows_progress_while_keys_work_and_escape_cancels(learner, monkeypatch):
    stopped = threading.Event()

    def endless(*_):
        try:
            while True:
                report("Counting babies", 0.5)
        finally:
            if threading.current_thread() is not threading.main_thread():
                stopped.set()

    def press(key):
        return screen.send(events.Key(key, None), finish_work=False)

    with seat(learner, "lab", "hospitals") as screen:
        before = screen.text
        monkeypatch.setattr(hospitals, "_hospital", endless)
        assert "Esc cancel" in press("right").wait_for("█░░░░░░░░ Counting babies").footer
        assert " 17 " in press("right").text
        press("escape")
        assert stopped.wait(5)
        assert screen.pause().send().text == before


def test_a_wide_window_shows_a_second_view_that_moves_with_the_first(learner):
    with seat(learner, "lab", "screening", size=(120, 36)) as screen:
        assert "200 fraud" in screen.text
        assert "300 fraud" in screen.press("right").text
        assert "100,000" not in screen.resize(80, 24).text


def test_a_scale_stands_right_under_its_slider_and_moves_nothing_else(learner):
    with seat(learner, "lab", "hospitals") as screen:
        before = screen.text.splitlines()
        after = go_to(screen, "Large hospital").text.splitlines()
    for rows, y in ((before, 2), (after, 3)):
        assert rows[y].startswith(" > ") and rows[y][rows[y + 1].index("1k")] == "┬"
    assert before[7:] == after[7:]


def test_the_cursor_keeps_to_its_input_when_more_inputs_come_and_go(learner):
    with seat(learner, "lab", "classifier") as screen:
        assert "> Target" in go_to(screen, "Target").press("o").text
        assert "> Target" in screen.press("o").text


def test_reset_drops_what_is_half_typed(learner):
    with seat(learner, "lab", "screening") as screen:
        screen.press("right").type("77%").press("ctrl+x down")
        assert ("PPV = 16.6%" in screen.text, "77%" in screen.text) == (True, False)


def test_enter_presses_a_button_and_opens_a_list(learner):
    with seat(learner, "lab", "ability") as screen:
        assert "Answers so far = 1" in screen.press("enter").text
    with seat(learner, "lab", "draws") as screen:
        assert "children" in go_to(screen, "Story").press("enter").text


def test_a_question_about_a_file_starts_on_its_first_answer(learner, tmp_path):
    (tmp_path / "own.csv").write_text("price;sold\n1,200;yes\n2,500;no\n3,100;yes\n4,200;no\n")
    with seat(learner, "lab", "classifier") as screen:
        go_to(screen, "Data").press("space").type(f"{tmp_path}/own.csv").press("enter")
        assert "> 1 [The point" in screen.text
        assert "cars" not in screen.text


def test_enter_goes_along_a_row_of_the_table_however_it_is_folded(learner):
    setup = load_lab("bayes").open(
        {"hypotheses": ["a very long name for this", "b"], "likelihood": ["1/2 1/2"] * 2}
    )
    with seat(learner, "lab", "bayes", setup=setup, size=(42, 30)) as screen:
        for entry in ("50%", "90%", "80%", "other", "50%", "10%", "20%"):
            screen.type(entry).press("enter")
        assert "36/37 = 97.3%" in screen.words  # 0.72 / (0.72 + 0.02)
