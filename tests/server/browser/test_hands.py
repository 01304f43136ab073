"""Clumsy thumbs, a phone's keyboard, a laptop's keys, and the browser's memory."""

import json

import pytest

from bench.served_class import COURSE, DESKTOP, PHONE
from course.places import Place

GAMES, SCREENING = Place("lesson", "sacks", "gold-games"), Place("lab", "screening")
KEYBOARD_UP = {"width": 360, "height": 360}
IN_SIGHT = """node => {
  const box = node.getBoundingClientRect(), frame = node.closest(".pane,#desk").getBoundingClientRect();
  return box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
}"""  # noqa: E501


def seated(served, visit, name, place=None, device=PHONE):
    student = visit(served.url, device)
    student.sign_in(name, served.seat(name, place))
    student.wait()
    student.page.locator("body:not(.tight)").wait_for()  # The form's keyboard has gone.
    return student


def keys(student, *names):
    for name in names:
        student.page.keyboard.press(name)
        student.wait()


def test_a_double_tap_skips_no_feedback(served, visit):
    ana = seated(served, visit, "tapper", Place("lesson", "sacks"))
    ana.choose("Still a half")
    ana.page.wait_for_timeout(600)
    for _ in range(2):
        ana.page.touchscreen.tap(300, 815)
        ana.wait()
    assert "You predicted" in ana.page.inner_text("#app") and ana.page.is_visible("[name=onward]")


def test_a_slider_reaches_round_values_and_its_knob_can_be_touched(served, visit):
    bo = seated(served, visit, "slider", SCREENING)
    bo.page.fill('[name="in:prevalence"]', "0.23%")
    keys(bo, "Enter")
    slider = bo.page.locator('[name="slide:prevalence"]')
    box, seen = slider.bounding_box(), set()
    along = int(slider.input_value()) / int(slider.get_attribute("max"))
    x, y = box["x"] + 8 + along * (box["width"] - 16), box["y"] + box["height"] / 2
    bo.page.touchscreen.tap(x, y)
    bo.wait()
    assert slider.get_attribute("aria-valuetext") == "0.23%"
    bo.page.mouse.move(x, y)
    bo.page.mouse.down()
    for to in range(int(x), 380, 4):
        bo.page.mouse.move(to, y)
        bo.wait()
        seen.add(slider.get_attribute("aria-valuetext"))
    assert {"5%", "10%", "50%", "95%"} < seen
    assert slider.evaluate(IN_SIGHT) and bo.page.locator("[role=tabpanel] svg").evaluate(IN_SIGHT)


def test_typing_replaces_an_example_and_a_table_keeps_the_keyboard(served, visit):
    cy = seated(served, visit, "typist", Place("lab", "bayes"))
    cy.tap('[name="in:hypotheses.0"]')
    for text in ("<b>Machine A", "10%", "1/2"):
        cy.page.keyboard.type(text)
        keys(cy, "Enter")
    assert cy.page.input_value('[name="in:hypotheses.0"]') == "<b>Machine A"
    assert cy.page.input_value('[name="in:likelihood.0.0"]') == "50%"
    assert cy.page.evaluate("document.activeElement.name") == "in:hypotheses.1"
    cy.see("P(<b>Machine A | missing)")
    cy.page.click('[name="in:prior.2"]', position={"x": 15, "y": 15}, delay=100)
    cy.page.keyboard.type("5%")
    assert cy.page.input_value('[name="in:prior.2"]') == "5%"


def test_with_the_keyboard_up_the_tree_the_box_and_the_feedback_are_in_sight(served, visit):
    di = seated(served, visit, "counter", Place("lesson", "screening", "count"))
    di.tap("#entry")
    di.page.set_viewport_size(KEYBOARD_UP)
    di.page.locator(".tight").wait_for()
    for entry in ("200", "7"):
        di.answer(entry)
    assert di.page.evaluate("document.activeElement.id") == "entry"
    for part in (".aid svg", "#entry", ".told"):
        assert di.page.locator(part).evaluate(IN_SIGHT), part


def test_a_refusal_is_announced_and_the_entry_stays(served, visit):
    ed = seated(served, visit, "wordy", GAMES)
    ed.answer("lots")
    assert "'lots'" in ed.page.text_content("#news[aria-live]")
    assert ed.page.input_value("#entry") == "lots"


def test_the_keys_of_the_terminal(served, visit):
    flo = seated(served, visit, "keys", device=DESKTOP)
    keys(flo, *["ArrowDown"] * 3, "Enter", "a", "2", "Enter")
    flo.see("You predicted: Still a half")
    keys(flo, "Enter", "Alt+t")
    flo.see("Hint:")
    keys(flo, *"130", "Enter", "Enter", "PageUp", "?")
    flo.see("Glossary")
    keys(flo, "Escape", "Escape")
    flo.page.focus('[name="to:lab:screening"]')
    keys(flo, "Enter", "ArrowRight")
    flo.see("23.0%")
    keys(flo, "v", "u")
    assert flo.page.text_content("[aria-selected=true]") == "Tree"
    assert flo.page.text_content(".key b") == "16.6%"


def test_a_browser_that_the_last_release_remembered_is_still_signed_in(served, visit):
    gil = visit(served.url, PHONE)
    for code, kept in (("of-another-class", 1), (served.seat("old"), 0)):
        remembered = json.dumps({"name": "old", "code": code, "keep": True})
        gil.page.evaluate("text => localStorage.setItem('/', text)", remembered)
        gil.page.reload()
        gil.page.locator("#who" if kept else "[name=account]").wait_for()
        assert gil.page.evaluate("'/' in localStorage") == kept
    gil.page.reload()
    gil.see("Begin")
    assert gil.page.evaluate("document.cookie") == ""
    assert gil.page.context.cookies()[0]["expires"] > 0


def test_signing_out_ends_every_tab(served, visit):
    hal = seated(served, visit, "leaver")
    other = hal.page.context.new_page()
    other.goto(hal.url)
    hal.page.get_by_text("somewhere else").wait_for()
    hal.page.click("#leave")
    other.get_by_text("You have signed out").wait_for()
    assert other.context.cookies() == [] and "leaver" not in other.inner_text("body")


def test_enter_goes_on_to_the_next_fact_and_an_example_can_be_picked(served, visit):
    ida = seated(served, visit, "solver", Place("lab", "solve"))
    ida.tap('[name="in:given.3"]')
    for text in ("P(C) = 0.1", "P(C and A) = 0"):
        ida.page.keyboard.type(text)
        keys(ida, "Enter")
    assert ida.page.input_value('[name="in:given.4"]') == "P(C and A) = 0"
    jo = seated(served, visit, "roller", Place("lab", "events"))
    jo.page.select_option('[name="like:a"]', "sum is even")
    jo.wait()
    assert (jo.page.input_value('[name="in:a"]'), jo.page.inner_text(".key b")) == (
        "sum is even",
        "1/2",
    )


def type_with_the_keyboard_up(student, box, entry):
    student.tap(f'[name="in:{box}"]')
    student.page.set_viewport_size(KEYBOARD_UP)
    student.page.locator(".tight").wait_for()
    student.page.keyboard.insert_text(entry)
    keys(student, "Enter")


@pytest.mark.parametrize(("lesson", "entry"), [("cutoff", "110"), ("normal", "10")])
def test_an_entry_in_a_task_brings_its_chart_above_the_keyboard(served, visit, lesson, entry):
    step = next(each for each in COURSE.lesson(lesson).steps if each.shows_lab)
    kim = seated(served, visit, f"task-{lesson}", Place("lesson", lesson, step.id))
    box = kim.page.locator("#desk input").first.get_attribute("name").removeprefix("in:")
    type_with_the_keyboard_up(kim, box, entry)
    for part in (".key", "#result figure", ":focus"):
        assert kim.page.locator(part).evaluate(IN_SIGHT), part


def is_uncovered(student, selector):
    return student.page.locator(selector).first.evaluate("""node => {
      const { left, width, top, bottom } = node.getBoundingClientRect();
      const seen = y => node.contains(document.elementFromPoint(left + width / 2, y));
      return seen(top + 3) && seen(bottom - 3);
    }""")


@pytest.mark.parametrize(("width", "height"), [(360, 360), (375, 553), (740, 360)])
def test_in_a_low_window_a_lab_opens_with_its_chart_and_a_control(served, visit, width, height):
    phone = PHONE | {"viewport": {"width": width, "height": height}}
    for name in ("sacks", "screening", "cutoff", "dice", "proportion", "hospitals"):
        ned = seated(served, visit, f"low-{name}-{width}", Place("lab", name), phone)
        for part in (".key", "[aria-selected=true]", "#result figure", "#desk input"):
            assert is_uncovered(ned, part), (name, part)
        ned.page.close()


def test_many_controls_leave_a_task_its_chart(served, visit):
    assert is_uncovered(
        seated(served, visit, "nan", Place("lesson", "proportion", "narrow")), "figure"
    )


def test_a_choice_from_a_list_brings_its_table_into_sight(served, visit):
    phone = PHONE | {"viewport": {"width": 360, "height": 440}}
    pia = seated(served, visit, "lister", Place("lesson", "classifier", "zero"), phone)
    assert not is_uncovered(pia, "#result table")
    pia.page.select_option("#desk select", "Van")
    pia.wait()
    assert is_uncovered(pia, "#result table")


def test_a_shadow_shows_where_there_is_more_to_see(served, visit):
    oli = seated(served, visit, "scroller", SCREENING, PHONE | {"viewport": KEYBOARD_UP})
    for part in (".bench > .pane", "#desk", "[role=tablist]"):
        assert oli.page.locator(part).evaluate("it => getComputedStyle(it).boxShadow") != "none"
        oli.page.locator(part).evaluate("it => it.scrollTo(9999, 9999)")
        oli.page.locator(f"{part}:not([data-more])").wait_for()
    assert not oli.page.locator("[data-more]").count()


def test_a_doubt_and_its_choices_are_in_sight_above_the_keyboard(served, visit):
    lu = seated(served, visit, "doubter", Place("lab", "solve"))
    type_with_the_keyboard_up(lu, "find", "P(A and B do not occur)")
    for part in ("#result >> text=Which", ".offers button >> nth=0", ".offers button >> nth=1"):
        assert lu.page.locator(part).evaluate(IN_SIGHT), part
    lu.tap(".offers button")
    assert lu.page.inner_text(".key b") == "40%"  # Neither: 1 - P(A or B).


def test_one_tap_puts_a_topic_in_the_exam(served, visit):
    mo = seated(served, visit, "chooser", Place("exam", seed=1))
    mo.choose("topics")
    mo.press("answer")
    for words in ("Bayes", "Take them all out", "After a positive", "After a neg", "After a neg"):
        mo.tap(f'.menu > :has-text("{words}")')
    ticked = mo.page.get_by_role("checkbox", checked=True)
    assert ticked.evaluate("it => it.labels[0].innerText") == "After a positive result"
    for _ in range(2):
        mo.press("pick:1")
    mo.see("(all); After a positive result; Random")
