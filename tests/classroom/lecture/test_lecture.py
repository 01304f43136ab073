"""One lecture across lessons: its route, its clock and its slides."""

import pytest

from classroom.lecture.cue import Cue
from classroom.lecture.plan import Plan
from classroom.lecture.presentation import Presentation
from classroom.lecture.speaker_notes import SpeakerNotes
from classroom.lecture.timer import Timer
from course.authoring.course_folder import open_course
from course.progress.learner import Learner
from display.spans import width_of
from sessions.slides import Slides
from tests.support.seat import seat
from tui.widgets.slides.board import Board


def prose(title, keys):
    return f"## {title}\nAbout {title}.\n```prose\n{keys}\n```\n"


@pytest.fixture
def own(own_course):
    one = prose("Apples", "minutes = 4") + prose("Aside", "optional = true\nminutes = 30")
    two = prose("Pairs", "timer = 5\nminutes = 6") + prose("Plums", "minutes = 2")
    return own_course(one="# One\n" + one, two="# Two\n" + two)


@pytest.fixture
def slides(own):
    course = open_course(str(own))
    presentation = Presentation(course, None, plan=Plan(course, ["one", "two"]))
    with seat(Learner(course, saving=False), "present", presentation=presentation) as slides:
        yield slides


def test_a_lecture_opens_with_its_route_and_passes_over_optional_steps(slides):
    assert "1 One 4 2 Two 8 About 12 minutes in all." in slides.words
    assert "About Apples" in slides.press("enter").text
    assert "About Pairs" in slides.press("enter").text
    assert "About Apples" in slides.press("pageup").text
    assert "About Aside" in slides.press("x").text
    assert "About Aside" in slides.press("pagedown pageup").text
    assert "3 of 3" in slides.press("enter enter").text
    assert "That was the last step" in slides.press("enter").text


def test_any_step_can_be_jumped_to(slides):
    assert "About Aside" in slides.press("j").type("asi").press("enter").text
    assert "About Aside" in slides.press("j").type("plu").press("escape").text


def test_plain_mode_has_the_same_lecture(cli, own):
    typed = "\n\nt\nj\nzzz\n1.2\nj\nplums\n"
    out = cli(["present", "--course", own], typed)[1]
    order = ["Today's route", "About Apples", "About Pairs", "5:00 left", "exactly one of"]
    places = [out.index(part) for part in (*order, "About Aside", "About Plums")]
    assert places == sorted(places)
    assert "About Aside" in cli(["present", "one", "--optional", "--course", own], "\n")[1]
    assert "About Plums" in cli(["present", "--step", "two/plums", "--course", own])[1]


def test_a_lecture_that_cannot_be_meant_is_refused(refusal, own):
    assert "not both" in refusal("present sacks --route short")
    assert "no short route" in refusal(["present", "--route", "short", "--course", own])
    assert "not one of the lessons" in refusal("present sacks --step screening/guess")


def test_the_timer_counts_down_to_the_end(slides):
    assert "in pairs" in slides.press("enter enter").text
    assert "5:00 left" in slides.press("t").footer
    session = slides.app.screen.session
    session.timer = Timer(5, session.timer.started - 300)
    assert "Time is up" in slides.wait_for("time is up").footer
    assert "Time is up" not in slides.press("t").footer


def test_the_notes_hold_the_slide_and_the_pace(cli, slides, monkeypatch):
    assert "Next: Apples" in cli("notes")[1]
    slides.press("enter")
    notes = " ".join(cli("notes")[1].split())
    assert all(part in notes for part in ("On time", "Next: Pairs", "Optional: Aside", "About Ap"))
    assert "4 minutes ahead" in (slides.press("enter"), cli("notes")[1])[1]
    later = slides.app.screen.session.cue(()).started + 13 * 60  # Pairs should end at minute 10.
    monkeypatch.setattr("classroom.lecture.speaker_notes.time.time", lambda: later)
    notes = SpeakerNotes()
    notes.follow()
    assert "3 minutes late" in str(notes.view)


def test_the_end_is_foretold_from_the_delay():
    cue = Cue("", "", "", started=1000, shown=1000 + 900, before=10, length=2, after=8)
    assert cue.ends(now=1000 + 900) == 1000 + 25 * 60


def test_every_slide_of_the_short_route_fits_80_by_24(course):
    plan = Plan(course, course.short)
    slides = Slides(Learner(course, saving=False), "", None, Presentation(course, None, plan=plan))
    for at, stop in enumerate(plan.stops):
        if stop.planned and not stop.step.shows_lab:
            slides.go(at)
            asked = Board(slides).draw(78, 22)
            if slides.exercise.can_give_up:
                slides.exercise.give_up()
            slides.exercise.show_more()
            for lines in (asked, Board(slides).draw(78, 22)):
                assert len(lines) <= 22, stop.step.title
                assert max(map(width_of, lines)) <= 78
