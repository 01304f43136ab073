"""Slides, their polls, and the notes."""

import getpass

import pytest

from classroom.folder.class_folder import open_class
from classroom.lecture.poll import Poll
from classroom.lecture.presentation import Presentation
from classroom.lecture.room import Room
from course.progress.learner import Learner
from course.progress.log import Event, Log
from tests.support.seat import seat

ME = getpass.getuser()


@pytest.fixture
def presentation(course, folder):
    presentation = Presentation(course, open_class(folder))
    yield presentation
    presentation.close()


def test_the_poll_shows_a_count_then_a_histogram_then_the_truth(
    course, attend, presentation, state
):
    with seat(
        Learner(course, saving=False), "present", "screening", presentation=presentation
    ) as slides:
        assert "baserate lesson screening --step guess" in slides.text
        attend("ann", "screening", "95%\n")
        attend("bo", "screening", "85%\n")
        assert "90%" not in slides.wait_for("2 of 2 answered").text
        assert "2 answers, median 90%" in slides.press("p").text
        assert not any(secret in slides.text for secret in ("16.6%", "ann", "Expect"))
        assert "The true value: 99/598 = 16.6%" in slides.press("p").text
        assert "more below" not in slides.text
    assert not (state / "builtin").exists()


@pytest.mark.parametrize(
    ("lesson", "step", "expected"),
    [("hospitals", "run", "expected 24.7"), ("exit", "simulate", "expected 49.75")],
)
def test_the_classs_runs_are_pooled(course, attend, presentation, lesson, step, expected):
    attend("ann", f"{lesson} --step {step}", "s\ns\ns\n")
    attend("bo", f"{lesson} --step {step}", "s\n")
    with seat(
        Learner(course, saving=False), "present", lesson, step, presentation=presentation
    ) as slides:
        slides.wait_for("1 of 2 answered, 4 runs").press("p p")
        assert "the class's 4 runs" in slides.text
        assert expected in slides.text


def test_notes_follow_the_slides_and_stay_off_them(cli, course):
    presentation = Presentation(course, None)
    assert "Waiting for a presentation" in cli("notes")[1]
    with seat(
        Learner(course, saving=False), "present", "screening", presentation=presentation
    ) as slides:
        assert "Debrief" in cli("notes")[1]
        slides.press("enter")
        notes = cli("notes")[1]
        assert all(
            part in notes for part in ("call out each node", "99/598", "Next: The base-rate")
        )
        assert "198" not in slides.text
        assert "Five flags in six" in slides.press("enter").text
        assert "call out" not in slides.text


def test_a_filled_tree_brings_back_the_guesses_in_ranges_that_touch(cli, folder, attend):
    for name, guess in (("ann", "17%"), ("bo", "95%"), ("cy", "99%")):
        attend(name, "screening", f"{guess}\n\n200\n99800\n198\n998\n198\n1196\n")
    out = cli(["present", "screening", "--step", "count", "--class", folder], "p\n")[1]
    words = " ".join(out.split())
    assert "3 answers, median 95%. The peak is at 92.5% to 100%." in words
    assert "12.5% to 22.5% 33.3% 22.5% to 32.5% 0%" in words


def test_the_slides_never_name_a_step_that_lies_ahead(course):
    slides = Learner(course, saving=False), "present", "screening"
    with seat(*slides, presentation=Presentation(course, None), size=(120, 40)) as screen:
        assert "fallacy" not in screen.press("pagedown pagedown pageup pageup").text


def test_junk_in_the_inbox_stays_off_the_projector(course, folder):
    (folder / "inbox" / "junk").write_text("hello")
    presentation = Presentation(course, open_class(folder))
    presentation.show("screening", "guess")
    assert presentation.scanned.wait(10)
    presentation.close()
    assert (presentation.trouble, presentation.room.everyone) == ("", [])


def test_a_vote_brings_at_most_ten_runs(course):
    lesson = course.lesson("hospitals")
    log = Log(Event(at + 1.0, "run", "hospitals", "run") for at in range(50))
    assert len(Poll("hospitals", lesson.steps[lesson.index("run")], Room([log])).runs) == 10


def choices(second):
    options = f'options = [{{ text = "Heads", right = true }}, {{ {second} }}]'
    steps = (f'## {k}\n```{k}\nid = "{k}"\n{options}\n```\n' for k in ("predict", "choice"))
    return "# One\n" + "".join(steps)


def test_a_choice_poll_and_its_report_outlast_a_rewording(cli, own_course, tmp_path):
    course, folder = own_course(one=choices('text = "Tales"')), tmp_path / "own-class"
    cli(["class", "new", folder, "--course", course])
    cli(["class", "shared", folder, ME])

    def choose(name, option):
        cli(["class", "join", folder, "--learner", name])
        for step in ("predict", "choice"):
            cli(f"lesson one --step {step} --learner {name}", f"{option}\n")

    choose("ann", 1)
    choose("bo", 2)
    own_course(one=choices('text = "Tails", was = ["Tales"]'))
    choose("cy", 2)
    slides = " ".join(cli(["present", "one", "--class", folder], "p\n")[1].split())
    assert "3 of 3 answered" in slides
    assert "1 Heads: 1 vote 2 Tails: 2 votes" in slides
    assert "right" not in slides.partition("answered")[2]
    assert "Heads (right)" in cli(["present", "one", "--class", folder], "p\np\n")[1]
    report = " ".join(cli(["class", "report", folder])[1].split())
    assert "one/choice 1 of 3 2 × Tails" in report
    assert "class 2 × Tails; 1 × Heads truth Heads" in report


def test_only_a_first_answer_is_polled(cli, folder, attend):
    attend("ann", "sacks --step check", "80%\n40%\n")
    out = cli(["present", "sacks", "--step", "check", "--class", folder], "p\n")[1]
    assert "1 answer, median 80%" in out


def test_without_a_class_there_is_no_poll(cli):
    assert "poll" not in cli("present screening")[1].partition("Commands:")[2]
