"""Who has a vote, and how choices are counted."""

import getpass
from dataclasses import replace

import pytest

from classroom.class_folder import open_class
from classroom.inbox import Inbox
from classroom.poll import Poll
from classroom.presentation import Presentation
from classroom.submissions import encode_submission
from course.progress.log import Event, Log, decode

ME = getpass.getuser()


@pytest.fixture
def poll(cli, folder):
    def poll(lesson="screening", typed="p\n"):
        return " ".join(cli(["present", lesson, "--class", folder], typed)[1].split())

    return poll


def test_an_account_has_one_vote_unless_it_is_shared(cli, folder, attend, poll):
    for name, guess in (("zed", "90%"), ("ann", "10%"), ("bo", "20%")):
        attend(name, "screening", f"{guess}\n")
    assert "3 answers, median 20%" in poll()
    cli(["class", "shared", folder, ME, "--undo"])
    assert "1 of 1 answered 1 answer, median 90%" in poll()
    _, out, err = cli(["class", "report", folder])
    assert "3 students" in out
    assert f"baserate class shared {folder} {ME}" in err


def test_a_removed_student_stays_out_and_loses_nothing(cli, folder, attend, poll):
    attend("ann", "screening", "10%\n")
    attend("fake", "screening", "90%\n")
    assert cli(["class", "remove", folder, "Fake"])[0] == 0
    cli("class leave --learner fake")
    attend("fake", "sacks --step check", "40%\n")
    assert "1 answer, median 10%" in poll()
    _, out, err = cli(["class", "report", folder])
    assert ("fake" in out, f"{ME}/fake" in err) == (False, True)
    cli(["class", "remove", folder, f"{ME}/fake", "--undo"])
    assert "2 answers, median 50%" in poll()
    assert "sacks/check 1 of 1" in " ".join(cli(["class", "report", folder])[1].split())


def test_a_mistyped_name_changes_nothing(refusal, folder, attend):
    attend("annie", "screening", "")
    before = (folder / "register.json").read_bytes()
    assert f"Did you mean '{ME}/annie'" in refusal(["class", "remove", folder, f"{ME}/anie"])
    assert "no account" in refusal(["class", "shared", folder, "no-such-login"])
    assert (folder / "register.json").read_bytes() == before


def test_a_spoilt_register_is_not_taken_for_an_empty_one(refusal, folder):
    (folder / "register.json").write_text("{")
    assert "register.json cannot be read" in refusal(["class", "report", folder])
    assert "register.json cannot be read" in refusal(["present", "sacks", "--class", folder])


def test_junk_in_the_inbox_stays_off_the_projector(course, folder):
    (folder / "inbox" / "junk").write_text("hello")
    presentation = Presentation(course, open_class(folder))
    presentation.show("screening", "guess")
    assert presentation.scanned.wait(10)
    presentation.close()
    assert (presentation.trouble, presentation.students) == ("", {})


def test_an_unchanged_inbox_is_not_read_again(folder, attend):
    attend("ann", "screening", "")
    inbox = Inbox(open_class(folder))
    assert inbox.collect() is inbox.collect()


def test_a_vote_brings_at_most_ten_runs(course):
    lesson = course.lesson("hospitals")
    log = Log(Event(at + 1.0, "run", "hospitals", "run") for at in range(50))
    assert len(Poll("hospitals", lesson.steps[lesson.index("run")], [log]).runs) == 10


def test_an_answer_shares_its_option_and_value_and_no_more():
    event = Event(1.0, "answer", data={"option": "half", "value": 0.5, "draft": "mine"})
    shared = decode(encode_submission("", "builtin", [event])).events[1]
    assert shared.data == {"option": "half", "value": 0.5}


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
    assert "option 1 1 vote option 2 2 votes" in slides.replace(":", "")
    assert "right" not in slides.partition("answered")[2]
    assert "right: option 1" in cli(["present", "one", "--class", folder], "p\np\n")[1]
    report = " ".join(cli(["class", "report", folder])[1].split())
    assert "one/choice 1 of 3 2 × Tails" in report
    assert "class 2 × Tails; 1 × Heads truth Heads" in report


def test_only_a_first_answer_is_polled(cli, folder, attend):
    attend("ann", "sacks --step check", "80%\n40%\n")
    out = cli(["present", "sacks", "--step", "check", "--class", folder], "p\n")[1]
    assert "1 answer, median 80%" in out


def test_without_a_class_there_is_no_poll(cli):
    assert "poll" not in cli("present screening")[1].partition("Commands:")[2]


@pytest.mark.parametrize(("files", "size"), [(1001, 0), (11, 1_900_000)])
def test_an_account_cannot_drown_the_rest(folder, files, size):
    for at in range(files):
        (folder / "inbox" / str(at)).write_bytes(
            encode_submission(str(at), "builtin", []).ljust(size)
        )
    someone_elses = replace(open_class(folder), owner=folder.stat().st_uid + 1)
    intake = Inbox(someone_elses).collect()
    assert len(intake.students) == files - 1
    assert intake.remarks == [f"Skipped files of {ME}: that account has too much here."]
    assert len(Inbox(open_class(folder)).collect().students) == files  # As in a copy.
