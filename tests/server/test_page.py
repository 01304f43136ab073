"""A quick look at the page in real Chromium. `make test-browser` takes a long one."""

import gzip
from urllib.parse import urlsplit

import pytest

from bench.served_class import CLASS_CODE, PHONE
from server.notices import PRIVACY
from web.page import document

pytestmark = pytest.mark.xdist_group("served")


def test_a_phone_joins_and_takes_a_lesson_and_a_lab_by_touch(served, visit):
    ana = visit(f"{served.url}/#{CLASS_CODE}", PHONE)
    ana.sign_in("Ana")
    ana.page.get_by_text("This is your own code").wait_for()
    ana.page.reload()
    ana.press("to:lesson:sacks")
    ana.choose("Still a half")
    ana.press("answer")
    ana.see("You predicted: Still a half")
    ana.press("onward")
    ana.press("next")
    ana.page.fill("#entry", "9/13")
    ana.see("Read as 69.2%")
    ana.page.reload()
    ana.see("Read as 69.2%")
    assert ana.page.input_value("#entry") == "9/13"
    ana.page.go_back()
    ana.press("tab:Work it out")
    ana.press("to:lab:screening")
    ana.see("16.6%")
    ana.press("more:prevalence")
    ana.see("23.0%")
    assert {urlsplit(url).netloc for url in ana.requests} == {urlsplit(ana.url).netloc}
    ana.page.close()


def test_the_page_is_small_and_its_title_is_text():
    html = document("<b>Bayes", PRIVACY).html
    assert len(gzip.compress(html.encode())) < 9900 and "<b>Bayes" not in html
