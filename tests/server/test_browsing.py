"""The page's messages and its sign-in, with no browser."""

import asyncio
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.asyncio.client import connect

from bench.web_student import Ended, WebStudent, post
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from classroom.inbox import Inbox
from course.places import Place
from labs.catalogue import LABS
from server import hall
from server.cookies import Cookie
from tests.support.hosting import hosting
from web.patches import patches

GAMES = Place("lesson", "sacks", "gold-games")
MARKUP = '"><img src=x>&amp;'


def answers_in(entrance):
    logs = Inbox(entrance.folder).collect().logs.values()
    return [event.text for log in logs for event in log.events if event.kind == "answer"]


@given(*[st.lists(st.sampled_from(["", "a", "b", "c"]), min_size=least) for least in (0, 1)])
def test_patches_turn_any_drawing_into_any_other(old, new):
    pieces = list(old)
    for at, count, text in patches(old, new):
        pieces[at : at + count] = text.split("<")
    assert pieces == new


async def test_an_answer_counts_once_however_it_is_repeated(entrance, course):
    async with hosting(entrance, course) as server:
        async with server.student("ana", GAMES) as ana:
            message = json.dumps(["act", 1, ana.key, "answer", "7"])
            for _ in range(2):
                await ana.socket.send(message)
                await ana.hear()
        async with ana:
            assert ana.heard == 1
    async with hosting(entrance, course) as ana.server, ana:  # It has forgotten the numbers.
        await ana.socket.send(message)
        await ana.see("had already changed when your answer '7' arrived")
    assert answers_in(entrance) == ["7"]


async def test_a_second_press_skips_no_feedback_and_no_step(entrance, course):
    async with hosting(entrance, course) as server, server.student("ana", GAMES) as ana:
        await ana.send("answer", "130")
        await ana.act("next", then="step 2 of")
        await ana.send("onward")
        await ana.act("next", then="step 3 of")
        assert "step 3 of" in ana.text


async def test_what_one_student_left_unsent_is_not_the_next_ones(entrance, course):
    async with hosting(entrance, course) as server, server.student("ana", GAMES) as ana:
        key = ana.key
        async with server.student("bo", GAMES) as bo:
            bo.key = key
            await bo.act("answer", "130")
    assert answers_in(entrance) == []


async def test_an_exam_keeps_a_marked_option_and_marks_what_the_box_shows(entrance, course):
    exam = Place("exam", questions=40, seed=2)
    async with hosting(entrance, course) as server, server.student("ana", exam) as ana:
        await ana.act("answer", 0, then="Question 1")
        while 'id="entry"' not in ana.html:
            await ana.do("next")
        await ana.act("answer", "0")
        await ana.do("previous")
        await ana.act("entry", "1")
        await ana.do("next", "previous", then="Your answer: 1.")
        while 'type="radio"' not in ana.html:
            await ana.do("next")
        await ana.act("entry", 1)
        await ana.do("next", "previous", then="Your answer:")


async def test_new_homework_appears_and_no_class_is_offered_without_slides(
    entrance, course, monkeypatch
):
    monkeypatch.setattr(hall, "REVIEW_SECONDS", 0.01)
    monkeypatch.setattr("web.browsing.LOOK_SECONDS", 0.01)
    async with hosting(entrance, course) as server, server.student("ana") as ana:
        keeping_order = asyncio.create_task(server.hall.keep_order())
        assign(entrance.folder, course, "<b>Week", read_due("2099-01-01"), ["sacks"], [])
        await ana.see("<b>Week")
        assert "Go to class" not in ana.text
        keeping_order.cancel()


async def test_back_goes_up_one_level_in_the_exams_topics(entrance, course):
    async with hosting(entrance, course) as server, server.student("ana", Place("exam")) as ana:
        await ana.do("back", then="Work it out")
        await ana.tap("Mock exam", then="Choose the topics")
        at = re.findall(r'value="(\d)"[^>]*><span>Choose the topics', ana.html)[0]
        await ana.act("answer", at, then="Done")
        await ana.do("back", then="Start the exam")


@pytest.mark.parametrize("lab", LABS)
async def test_any_value_for_any_control_stays_text_and_ends_nothing(entrance, course, lab):
    async with hosting(entrance, course) as server:
        server.hall.room.workers.start = lambda student, slow, future: future.set_result(slow())
        async with server.student("ana", Place("lab", lab)) as ana:
            await ana.act("extras")
            for name in re.findall(r'<(?:input|textarea|select)[^>]* name="(.*?)"', ana.html):
                for control in (name, f"{name}!"):
                    await ana.act(control, MARKUP)
                    assert "<img" not in ana.html
            assert not re.search(r"baserate (calc|lab)|Ctrl\+", ana.text)


async def test_the_cookie_is_hidden_from_scripts_and_no_refusal_erases_it(entrance, course):
    async with hosting(entrance, course) as server:
        form = {"name": "ana", "code": server.student("ana").code}
        head, _ = await post(server.url, form | {"keep": 1})
        assert "HttpOnly; SameSite=Strict; Max-Age=34560000" in head and "Secure" not in head
        head, _ = await post(server.url, form, origin=server.url.replace("http", "https"))
        assert "Secure" in head and "Max-Age" not in head
        head, body = await post(server.url, form | {"code": "wrong"})
        assert "Set-Cookie" not in head and "do not match" in body
        head, _ = await post(server.url, form, origin="http://127.0.0.1:1")
        assert "403" in head and "Set-Cookie" not in head
    assert Cookie("one class").name != Cookie("another").name


async def test_only_a_personal_code_in_the_classs_own_cookie_opens_the_socket(entrance, course):
    async with hosting(entrance, course) as server:
        await (ana := server.student("ana")).sign_in()
        name, _, value = ana.cookie.partition("=")
        for cookie, end in [
            (f"baserate-other={value}", "who"),
            (f"{name}=name=ana&code=wrong", "code"),
            (f"{name}=name=new&code=open-sesame", "code"),
        ]:
            ana.cookie = cookie
            await ana.knock()
            assert (await ana.ending())["end"] == end
        ana.cookie = f'odd cookie={{"a": 1}}; {name}={value}'
        await ana.knock()
        await ana.see("Begin")


@pytest.mark.parametrize("query", ["", "%ff", '["pulse",390]'])
async def test_a_socket_whose_address_holds_no_hello_is_told_to_load_again(entrance, course, query):
    async with hosting(entrance, course) as server:
        address = f"{server.url.replace('http', 'ws')}/?{query}"
        async with connect(address, origin=server.url, proxy=None) as socket:
            assert "Load it again" in await socket.recv()


async def test_signing_out_ends_the_connected_tab_but_nobody_elses(entrance, course):
    async with hosting(entrance, course) as server, server.student("ana") as ana:
        await post(server.url, {"leave": 1}, ana.cookie.replace(ana.code, "wrong"))
        await ana.do("account", then=ana.code)
        head, _ = await post(server.url, {"leave": 1}, ana.cookie)
        assert "Max-Age=0" in head and "signed out" in (await ana.ending())["why"]
        with pytest.raises(Ended, match="do not match"):
            await WebStudent(server, "ana", "").enter()
