"""Students on laptops: from their export to the lecturer's report."""

import csv
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from classroom.submissions import encode_submission, read_submission
from course.progress.log import Event

RELEASED = Path(__file__).parents[2] / "data" / "format-1"


def answers(path):
    return [event.text for event in read_submission(path).events if event.kind == "answer"]


def guess(began, value=0.9):
    return [Event(began, "answer", "screening", "guess", "x", "noted", data={"value": value})]


@pytest.fixture
def names(cli, tmp_path):
    def names(folder):
        assert cli(["class", "report", folder, "--csv", tmp_path / "marks.csv"])[0] == 0
        rows = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
        return [row[0] for row in rows][1:]

    return names


@pytest.mark.parametrize("flag", ["--learner", "--name"])
def test_a_name_given_only_to_the_export_signs_the_answers(cli, tmp_path, flag):
    cli("lesson screening", "95%\n")
    out = cli(["progress", "export", tmp_path / "file", flag, "Ann Lee"])[1]
    assert "Answers in it: 1." in " ".join(out.split())
    assert answers(tmp_path / "file") == ["95%"]
    assert read_submission(tmp_path / "file").name == "ann lee"


def test_on_a_shared_login_an_export_never_guesses_whose_answers(cli, refusal, tmp_path):
    cli("lesson screening --learner ann", "95%\n")
    assert "--learner ann" in refusal(["progress", "export", tmp_path / "file"])
    cli("lesson screening", "10%\n")
    assert "--name NAME" in refusal(["progress", "export", tmp_path / "file", "--learner", "anne"])
    assert not (tmp_path / "file").exists()
    cli(["progress", "export", tmp_path / "file", "--learner", "ann"])
    assert answers(tmp_path / "file") == ["95%"]


def test_an_export_without_answers_says_why(cli, refusal, tmp_path):
    assert "holds no answers" in cli(["progress", "export", tmp_path / "file"])[1]
    cli("lesson screening", "95%\n")
    own = ["--course", RELEASED / "course"]
    assert "another course" in refusal(["progress", "export", tmp_path / "file", *own])


def test_exports_in_folders_keep_their_senders_apart(names, tmp_path):
    files = {
        "Ann Lee_101_assignsubmission_file_/answers.jsonl": guess(1.0),
        "Ann Lee_101_assignsubmission_file_/again.jsonl": guess(2.0),
        "Bo Ng_102_assignsubmission_file/answers.jsonl": guess(1.0),  # A copy of Ann's.
        "José_103_assignsubmission_file_answers.jsonl": guess(3.0),
        "by mail/cy/answers.jsonl": guess(4.0),
        "__MACOSX/cy/answers.jsonl": guess(5.0),
    }
    for name, events in files.items():
        (path := tmp_path / "download" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode_submission("user", "builtin", events))
    (tmp_path / "download" / "loop").symlink_to(tmp_path / "download")
    assert names(tmp_path / "download") == ["Ann Lee", "Bo Ng", "José", "by mail/cy/user"]


def test_an_export_that_notepad_saved_is_read(tmp_path):
    text = encode_submission("ann", "builtin", guess(1.0)).decode()
    (tmp_path / "file").write_text(text, "utf-8-sig", newline="\r\n")
    assert answers(tmp_path / "file") == ["x"]


def test_a_zip_is_refused_with_what_to_do(refusal, tmp_path):
    (tmp_path / "all.zip").write_bytes(b"PK")
    assert "unzipped" in refusal(["class", "report", tmp_path / "all.zip"])


def test_a_copy_of_a_class_keeps_its_students_apart(cli, names, tmp_path):
    copy = shutil.copytree(RELEASED / "class", tmp_path / "copy")
    for file, account, events in (
        ("a" * 32, "", guess(1.0)),  # Format 1 names no account.
        ("b" * 32, "", guess(2.0)),
        ("c" * 32, "", []),
        ("d" * 32, "", []),
        ("e" * 32, "cy", guess(3.0)),
    ):
        (copy / "inbox" / file).write_bytes(encode_submission("", "builtin", events, account))
    found = names(copy)
    assert len(found) == 6
    assert {"cy", "no name (aaaaaaaa...)"} < set(found)
    assert "only what the files claim" in cli(["class", "report", copy])[2]
    assert names(copy / "inbox") == found


def test_work_of_a_newer_format_is_named_and_never_overwritten(cli, folder, attend):
    attend("ann", "screening", "95%\n")
    (file,) = (folder / "inbox").iterdir()
    file.write_text(newer := file.read_text().replace('"v":1', '"v":2'))
    assert "newer baserate" in cli(["class", "report", folder])[2]
    cli("lesson sacks --step check --learner ann", "40%\n")
    assert file.read_text() == newer
    (folder / "class.json").write_text(json.dumps({"format": 2}))
    assert "newer baserate" in cli(["class", "report", folder])[2]


def test_without_unix_exports_are_read_and_class_folders_refused(
    cli, refusal, names, folder, tmp_path, monkeypatch
):
    monkeypatch.delattr(os, "geteuid")
    monkeypatch.setattr("classroom.folder.files._GUARDS", 0)
    for module in ("pwd", "grp"):
        monkeypatch.setitem(sys.modules, module, None)
    (tmp_path / "sent").mkdir()
    cli("lesson screening", "95%\n")
    cli(["progress", "export", tmp_path / "sent" / "file", "--name", "ann"])
    assert names(tmp_path / "sent") == ["ann"]
    for line in (
        "class new {}-2",
        "class join {}",
        "class report {}",
        "class shared {} lab",
        "class remove {} ann",
        "present sacks --class {}",
    ):
        assert "need Linux or macOS" in refusal(line.format(folder))
