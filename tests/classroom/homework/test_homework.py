import csv
import getpass
import json
import shutil
import time
from pathlib import Path

import pytest

from classroom import cards
from classroom.courier import courier_for
from classroom.folder.class_folder import open_class
from classroom.homework.grants import Grant
from classroom.homework.homework_session import HomeworkSession
from classroom.homework.student_homework import Homework
from classroom.submissions import encode_submission, read_submission
from course.lessons.step_questions import question_of
from course.lessons.tree_filling import TreeFilling
from course.problems.generator import generate
from course.progress.learner import Learner
from course.progress.log import Event
from course.progress.storage import Progress, StepLog
from tests.support.seat import seat

FORMAT_1 = Path(__file__).parents[2] / "data" / "format-1"
DUE = 4_102_444_800  # 2100-01-01 00:00 UTC
RIGHT = {"gold-games": "130", "which-sack": "9/13", "names": "The likelihood", "check": "40%"}


def hand_in(folder, name, entries, start=DUE - 100):
    """Every answer is claimed to be right."""
    events = [
        Event(start + at, kind, "sacks", step, text, "right" if kind == "answer" else "")
        for at, (kind, step, text) in enumerate(entries)
    ]
    data = encode_submission(name, "builtin", events, getpass.getuser())
    (folder / "inbox" / name).write_bytes(data)


def answers(**changed):
    return [("answer", step, text) for step, text in (RIGHT | changed).items()]


@pytest.fixture
def week(cli, folder, assign, tmp_path, monkeypatch):
    (tmp_path / "list.csv").write_text(
        "Name,Login,Email,Group\nAnn Ng,ann,Ann.Ng@uni.edu,A\nBo Li,bo,bo@uni.edu,A\n"
        "=Cy(),cy,,B\nDi Wu,di,di@uni.edu,B\nEd Fry,ed,ed@uni.edu,B\n"
    )
    assert cli(["class", "roster", folder, tmp_path / "list.csv"])[0] == 0
    assign("Week 1", "--lessons", "sacks", "--due", "2100-01-01", "08:00", "+08:00")
    slips = [("answer", "check", "80%"), ("hint", "names", ""), ("shown", "gold-games", "")]
    hand_in(folder, "ann", answers())
    hand_in(folder, "bo", slips + answers())
    hand_in(folder, "cy", answers(), start=DUE + 58.5)
    hand_in(folder, "di", answers(names="The prior", check="41 elephants")[1:])
    hand_in(folder, "zed", answers())
    monkeypatch.setattr(time, "time", lambda: DUE + 1000)


def test_scores_worked_by_hand(cli, folder, week, results):
    assert results("week 1") == {
        "ann": ("done", 100, 100),
        "bo": ("done", 100, 100),
        "cy": ("late", 100, 50),
        "di": ("missing", 25, 25),
        "ed": ("missing", 0, 0),
        "zed": ("done", 100, 100),
    }
    _, out, err = cli(["class", "report", folder, "--assignment", "Week 1", "--group", "B"])
    assert "=Cy() B late: 1 Jan 08:01 4/4 100% 50%" in " ".join(out.split())
    assert ("Ann" in out, "at any try" in " ".join(out.split())) == (False, True)
    assert "marked wrong: sacks/check (2), sacks/names (1)" in err


def test_the_grades_file_suits_both_importers(cli, folder, week, tmp_path):
    file = tmp_path / "grades.csv"
    assert 'map from "SIS Login ID" to "Username"' in cli(["class", "grades", folder, file])[2]
    assert file.read_text("utf-8-sig").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Email (Integration ID),Section,Week 1",
        "Ann Ng,,,ann,Ann.Ng@uni.edu,A,100",
        "Bo Li,,,bo,bo@uni.edu,A,100",
        "'=Cy(),,,cy,unknown,B,100",
        "Di Wu,,,di,di@uni.edu,B,25",
        "Ed Fry,,,ed,ed@uni.edu,B,0",
    ]
    assert cli(["class", "grades", folder, file, "--on-time"])[0] == 0
    assert "cy,unknown,B,50" in file.read_text()
    assert cli(["class", "grades", folder, tmp_path / "list.csv"])[0] == 2


def test_one_assignment_as_a_spreadsheet(cli, folder, week, tmp_path):
    cli(["class", "report", folder, "--assignment", "Week 1", "--csv", tmp_path / "w.csv"])
    rows = list(csv.reader((tmp_path / "w.csv").read_text().splitlines()))
    assert rows[3] == [
        "cy",
        "'=Cy()",
        "B",
        "late",
        "2100-01-01T08:01:01+08:00",
        "4",
        "100.0",
        "50.0",
        "",
    ]


def test_an_archive_gives_the_same_report_without_the_folder(cli, folder, week, tmp_path):
    before, file = cli(["class", "report", folder]), tmp_path / "term.zip"
    assert [cli(["class", "archive", folder, file])[0] for _ in range(2)] == [0, 2]
    shutil.rmtree(folder)
    assert cli(["class", "report", file]) == before
    file.write_bytes(file.read_bytes()[:500])
    assert "is damaged" in cli(["class", "report", file])[2]


def test_an_archive_holds_a_course_of_ones_own(cli, own_course, tmp_path):
    course = own_course(one="# Mine\n## S\n")
    cli(["class", "new", tmp_path / "c", "--course", course])
    cli(["class", "assign", tmp_path / "c", "Read", "--lessons", "one", "--due", "2100-01-01"])
    cli(["class", "join", tmp_path / "c"])
    cli("lesson one", "\n")
    cli(["class", "archive", tmp_path / "c", tmp_path / "term.zip"])
    shutil.rmtree(course)
    assert "done 1/1 100%" in " ".join(
        cli(["class", "report", tmp_path / "term.zip", "--assignment", "Read"])[1].split()
    )


def test_an_answer_reached_through_the_tree_stands(cli, folder, attend):
    attend("ann", "screening --step count", "200\n99800\n198\n998\n198\n1196\n")
    _, out, err = cli(["class", "report", folder])
    assert ("screening/count 1 of 1" in " ".join(out.split()), err) == (True, "")


def test_every_tree_in_the_course_ends_in_an_answer_that_is_marked_right(course):
    questions = [question_of(step) for lesson in course for step in lesson.steps if step.marked]
    for question in (each for each in questions if getattr(each, "counting", None)):
        tree = TreeFilling(question.counting, StepLog(Progress(None), "", ""))
        for node in question.counting.nodes:
            tree.submit(str(node.count))
        assert question.mark(tree.record.events[-1].text).outcome == "right"


def keys(assignment, name):
    student = f"{getpass.getuser()}/{name}"
    problems = [generate(assignment.dealt_to(student, n)) for n in range(len(assignment.practice))]
    return [
        str(part.question.answer or "cannot be determined")
        for problem in problems
        for part in problem.parts
    ]


def test_problems_are_each_students_own(cli, folder, assign, results):
    assignment = assign("Tests", "--practice", "ppv=2", "npv=1", "--due", "2100-01-01")
    assert [each.topic for each in assignment.practice] == ["ppv", "npv", "ppv"]
    for name in ("ann", "bo"):
        cli(["class", "join", folder, "--learner", name])
    typed = "".join(f"{key}\n\n" for key in keys(assignment, "ann"))
    out = cli("--learner ann", f"hw1\nproblems\n{typed}")[1]
    assert ("due in" in out, "Tests (done, 100%)" in out) == (True, True)
    files = {read_submission(path).name: path for path in (folder / "inbox").iterdir()}
    files["bo"].write_text(files["ann"].read_text().replace('"ann"', '"bo"'))
    for _ in range(2):  # The second time, from the marks that were kept.
        marks = results("Tests")
        assert (marks["ann"], marks["bo"][1] < 100) == (("done", 100, 100), True)


def test_assigned_practice_goes_to_its_own_class_alone(cli, folder, assign, tmp_path):
    assign("Tests", "--practice", "ppv=1", "--due", "2100-01-01")
    cli(["class", "new", tmp_path / "other"])
    for place in (folder, tmp_path / "other"):
        cli(["class", "join", place])
    cli("", "hw1\nproblems\n0.12345\n")
    cli("practice", "0.54321\n")
    cli(["progress", "export", tmp_path / "export"])
    own, other = (
        next((each / "inbox").iterdir()).read_text() for each in (folder, tmp_path / "other")
    )
    assert ("0.12345" in own, "0.54321" in own) == (True, False)
    assert "0.12345" not in other + (tmp_path / "export").read_text()


def test_someone_who_joined_before_is_asked_first(cli, course, folder, assign, state):
    assign("Tests", "--practice", "ppv=1", "--due", "2100-01-01")
    cli(["class", "join", folder])
    card = json.loads((state / "class.json").read_text())
    del card["shares_practice"]
    (state / "class.json").write_text(json.dumps(card))
    out = cli("", "hw1\n\nhw1\nproblems\n")[1]
    assert ("you must agree" in " ".join(out.split()), "Problem 1" in out) == (True, False)
    assert not cards.cards(Learner(course))[0].shares_practice
    cli("", "hw1\nagree\n0.12345\n")
    assert "0.12345" in next((folder / "inbox").iterdir()).read_text()
    assert "must agree" not in " ".join(cli("", "hw1\n")[1].split())


def test_on_screen_for_a_student_with_no_account(course, folder, assign, results, tmp_path):
    assignment = assign("Week [b]1", "--practice", "expectation=1", "--due", "2100-01-01")
    learner = Learner(course, "ann", state=tmp_path / "theirs")
    cards.join(learner, open_class(folder), served=True)
    courier = courier_for(learner)
    with seat(learner, courier=courier) as screen:
        assert "Week [b]1" in screen.text
        assert "Fri 1 Jan 2100, 23:59" in screen.press("down enter").words
        screen.press("enter")
        for part in generate(assignment.dealt_to("served/ann", 0)).parts:
            screen.type(str(part.question.answer)).press("enter enter")
        assert "done, 100%" in screen.text
        assert "Homework" in screen.text
    courier.finish()
    assert results("Week [b]1") == {"ann": ("done", 100, 100)}


def test_a_problems_lab_waits_for_its_last_answer(course, folder, assign, tmp_path):
    assignment = assign("Week 1", "--practice", "ppv=20", "--due", "2100-01-01")
    learner = Learner(course, "ann", state=tmp_path / "theirs")
    cards.join(learner, open_class(folder), served=True)
    session = HomeworkSession(
        Homework(learner, cards.cards(learner)[0], assignment, 0, learner.progress, Grant())
    )
    offered = []
    for _ in assignment.parts:
        assert not session.offers_lab
        (page := session.page).give_up()
        if session.offers_lab:
            offered.append(page.part is page.problem.parts[-1])
        session.forward()
    assert offered and all(offered)


def test_a_part_that_was_skipped_keeps_the_lab_shut(course, folder, assign, tmp_path):
    assignment = assign("Week 1", "--practice", "ppv=20", "total=20", "--due", "2100-01-01")
    learner = Learner(course, "ann", state=tmp_path / "theirs")
    cards.join(learner, open_class(folder), served=True)
    session = HomeworkSession(
        Homework(learner, cards.cards(learner)[0], assignment, 0, learner.progress, Grant())
    )
    offered = []
    for _ in assignment.parts:
        if (page := session.page).at > 0 and page.step.lab:
            page.give_up()
            offered.append(session.offers_lab)
        session.forward()
    assert offered and not any(offered)


def test_changing_and_withdrawing(cli, folder, assign, refusal):
    first = assign("A", "--lessons", "3", "--practice", "ppv=1", "--due", "2100-01-01")
    later = assign("A", "--due", "2100-02-01")
    assert (later.id, later.practice, later.due.moment.month) == (first.id, first.practice, 2)
    assert "cannot change" in refusal(["class", "assign", folder, "a", "--practice", "ppv=2"])
    assert assign("A", "--undo") is None
    assert assign("A") == later


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--lessons sacks", "Say when it is due"),
        ("--due 2100-01-01", "Say what to do"),
        ("--lessons sack --due 2100-01-01", "Did you mean 'sacks'"),
        ("--practice ppv --due 2100-01-01", "as in ppv=3"),
        ("--practice ppv=51 --due 2100-01-01", "up to 50"),
    ],
)
def test_bad_homework(refusal, folder, flags, cause):
    assert cause in refusal(f"class assign {folder} A {flags}")


def test_a_class_of_format_1_takes_homework(cli, results, tmp_path):
    old = shutil.copytree(FORMAT_1 / "class", tmp_path / "old")
    assert cli(["class", "assign", old, "A", "--lessons", "sacks", "--due", "2100-01-01"])[0] == 0
    assert len(results("A", old)) == 1
