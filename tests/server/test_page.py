"""The page in real Chromium, on a phone and on a desktop."""

import gzip
import signal
import urllib.request

import pytest

from bench.served_class import CLASS_CODE, DESKTOP, PHONE, ServedClass
from course.places import Place

pytestmark = pytest.mark.xdist_group("served")


def test_the_page_is_small(served):
    asking = urllib.request.Request(served.url, headers={"Accept-Encoding": "gzip"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asking) as response:
        packed = response.read()
    assert len(packed) < 9000 and b"Bayes&#x27; theorem" in gzip.decompress(packed)


def test_a_phone_joins_and_takes_a_lesson_and_a_lab_by_touch(served, visit):
    ana = visit(f"{served.url}/#{CLASS_CODE}", PHONE)
    ana.sign_in("Ana")
    ana.press("Go on as Ana")
    ana.tap("Two sacks")
    ana.tap("Still a half")
    ana.see("> 2 Still a half")  # One tap only marks it.
    ana.press("answer")
    ana.see("You predicted: Still a half")
    ana.press("go on")
    ana.see("2 of")
    ana.page.keyboard.press("PageDown")
    ana.see("3 of")
    ana.page.get_by_placeholder("Type here").fill("9/13")
    ana.see("reads as 69.2%")
    ana.page.reload()
    ana.see("reads as 69.2%")
    assert ana.page.input_value("#field") == "9/13"
    ana.page.keyboard.press("Escape")
    ana.see("Continue")
    ana.page.keyboard.press("End")
    ana.page.keyboard.press("Enter")
    ana.see("Events on two dice")
    ana.tap("What a positive")
    ana.see("PPV = 16.6%")
    x, y = ana.where("●")
    ana.page.mouse.move(x, y)
    ana.page.mouse.down()
    ana.page.mouse.move(389, y + 30)
    ana.page.mouse.up()
    ana.see("PPV = 100%")
    ana.page.get_by_placeholder("Value").fill("50%")
    ana.press("set")
    ana.see("49,500 fraud")
    assert {url.partition("#")[0] for url in ana.requests} == {f"{served.url}/"}
    assert ana.page.evaluate("document.documentElement.scrollWidth") == 390
    ana.page.close()


def test_a_phones_keyboard_back_button_and_other_side(served, visit):
    di = visit(served.url, PHONE)
    di.sign_in("di", served.seat("di", Place("lesson", "sacks")))
    di.press("skip")
    di.see("Your answer")
    x, y = di.where("or: it cannot")
    di.page.touchscreen.tap(x, y - 21)
    di.page.locator("#field:focus").fill("9")
    di.page.set_viewport_size({"width": 390, "height": 400})  # The keyboard comes up.
    di.page.locator("#view.tight").wait_for()
    di.press("answer")
    assert di.where("Not yet")[1] < di.page.locator("#dock").bounding_box()["y"]
    di.page.set_viewport_size({"width": 720, "height": 340})
    di.see("In how many of the 240 games would you expect to draw gold?")
    assert di.page.locator("#view.tight").count() == 0
    di.page.go_back()
    di.see("Continue")
    di.page.close()


def test_a_second_tap_at_hint_does_not_show_the_answer(served, visit):
    ed = visit(served.url, PHONE)
    ed.sign_in("ed", served.seat("ed", Place("lesson", "sacks")))
    ed.see("One coin")
    arrives_untouchable = """() => {
      showButtons([["a", "a", "show answer"]]);
      return getComputedStyle($("others").firstChild).pointerEvents;
    }"""
    assert ed.page.evaluate(arrives_untouchable) == "none"
    ed.page.close()


def test_a_desktop_types_and_markup_stays_text(served, visit):
    bo = visit(served.url, DESKTOP)
    bo.sign_in("bo", code := served.seat("bo", Place("lab", "spam")))
    bo.page.locator("#field:focus").wait_for()
    bo.page.keyboard.press("Control+a")
    bo.page.keyboard.type("<img src=x> 日本 🎲 [b]")
    bo.see("<img src=x> 日本 🎲 [b]")
    assert bo.page.locator("img").count() == 0
    bo.page.keyboard.press("Escape")
    bo.page.mouse.click(*bo.where("Any Bayes problem"))
    bo.see("Prior")
    bo.page.keyboard.press("Escape")
    bo.see("Begin")
    bo.page.keyboard.press("q")
    bo.page.get_by_text(code).wait_for()  # Signing out must not lock out someone who forgot it.
    bo.press("Sign out")
    assert bo.page.evaluate("localStorage.length + sessionStorage.length") == 0
    bo.page.close()


def test_the_page_comes_back_by_itself_after_the_server_is_killed(tmp_path, visit):
    with ServedClass(tmp_path / "class") as server:
        cy = visit(server.url, DESKTOP)
        cy.sign_in("cy", server.seat("cy", Place("lesson", "sacks")))
        cy.see("One coin")
        cy.page.keyboard.type("3\n")
        cy.see("You predicted")
        server.stop(signal.SIGKILL)
        cy.page.get_by_text("Connecting again").wait_for()
        server.start()
        cy.page.get_by_text("Connecting again").wait_for(state="hidden")
        cy.see("You predicted: Less than a half")
        cy.page.keyboard.press("Enter")
        cy.see("2 of")
