"""Every kind of screen of the page, for the tests of access and for pictures."""

import sys

from bench.served_class import CLASS_CODE, COURSE
from bench.terminal import Terminal
from classroom.folder.class_folder import open_class
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from course.places import Place
from labs.catalogue import LABS, load_lab


def _first(kind):
    lesson, step = next((a, b) for a in COURSE for b in a.steps if b.kind == kind)
    return Place("lesson", lesson.id, step.id)


def _seated(server, visit, name, place=None):
    student = visit(server.url)
    student.sign_in(name, server.seat(name, place))
    student.page.locator("#app h1").wait_for()
    student.wait()
    return student


def entering(server, visit):
    student = visit(server.url)
    student.page.locator("#who").wait_for()
    yield "sign in", student
    student.sign_in("Ana", "wrong")
    student.page.get_by_text("do not match").wait_for()
    yield "refused", student
    student.sign_in("Ana", CLASS_CODE)
    student.page.get_by_text("This is your own code").wait_for()
    yield "own code", student
    assign(
        open_class(server.folder), COURSE, "Week 1", read_due("2099-01-01"), ["sacks"], ["ppv=2"]
    )
    student.page.reload()
    student.see("Week 1")
    yield "home", student
    for control in ("account", "help", "to:progress", "to:formulas", "to:labs", "to:homework"):
        student.page.locator(f'[name^="{control}"]').first.evaluate("it => it.click()")
        student.wait()
        yield control.removeprefix("to:"), student
        student.press("back")


def lessons(server, visit):
    student = _seated(server, visit, "bo", _first("choice"))
    student.tap("[role=radiogroup] label >> nth=-1")
    yield "choice", student
    student.press("answer")
    yield "feedback", student
    student.touch("#more summary")
    yield "more", student
    student = _seated(server, visit, "cy", Place("lesson", "screening", "count"))
    for entry in ("200", "99800", "198", "7"):
        student.answer(entry)
    student.page.fill("#entry", "1% of 99800")
    student.wait()
    yield "tree", student
    student = _seated(server, visit, "di", Place("lesson", "sacks", "gold-games"))
    student.answer("lots")
    yield "unreadable", student
    student = _seated(server, visit, "ed", _first("explain"))
    student.page.fill("#entry", "Because the prior matters as much as the evidence does.")
    yield "explanation", student
    student = _seated(server, visit, "flo", Place("lesson", "sacks", "tie"))
    yield "task", student
    while student.page.locator("[name=next]").count():
        student.page.keyboard.press("PageDown")
        student.wait()
    yield "end of lesson", student


def problems(server, visit):
    student = _seated(server, visit, "gil", Place("practice", topics=["ppv"], seed=1))
    yield "practice", student
    student.press("show_answer")
    yield "solution", student
    student = _seated(server, visit, "hal", Place("exam", seed=1))
    yield "exam cover", student
    student.choose("topics")
    student.press("answer")
    yield "exam topics", student
    student.press("pick:2")
    yield "exam ticks", student
    for _ in range(2):
        student.press("pick:1")
    student.choose("Start")
    student.press("answer")
    yield "exam question", student
    while student.page.locator("[name=next]").count():
        student.press("next")
    student.choose("Hand in")
    student.press("answer")
    yield "exam marks", student


def lecture(server, visit):
    student = _seated(server, visit, "ida")
    line = [sys.executable, "-m", "baserate", "present", "sacks", "--class", str(server.folder)]
    with Terminal(line) as slides:
        slides.wait_for(CLASS_CODE)
        slides.send("enter")
        student.see("Go to class")
        yield "slides are up", student
        student.press("follow")
        student.see("The class is voting")
        yield "poll", student
        student.choose("Still a half")
        student.press("answer")
        yield "voted", student
        slides.send("ctrl+c")
        slides.exit_status(5)


def labs(server, visit):
    for name in LABS:
        student = _seated(server, visit, f"lab-{name}", Place("lab", name))
        views = load_lab(name).views
        for view in views:
            if len(views) > 1:
                student.press(f"tab:{view}")
            yield f"{name} {view}", student
        student.page.close()


def inputs(server, visit):
    student = _seated(server, visit, "jo", Place("lab", "bayes"))
    student.page.fill('[name="in:prior.0"]', "40%")
    student.page.keyboard.press("Enter")
    student.wait()
    yield "offer", student
    student.press("extras")
    yield "more inputs", student
    student = _seated(server, visit, "kit", Place("lab", "solve"))
    student.page.fill('[name="in:find"]', "P(A ")
    student.wait()
    yield "suggestions", student
    student = _seated(server, visit, "lu", Place("lab", "classifier"))
    student.touch(".ticks summary")
    yield "ticks", student


TOURS = entering, lessons, problems, lecture, labs, inputs
