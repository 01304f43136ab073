"""Real accounts in one shared group, and a real sshd."""

import os
import time

import pytest

from bench.server import obstacle, teaching_server

pytestmark = [
    pytest.mark.xdist_group("ssh"),
    pytest.mark.skipif(
        "BASERATE_SSH_TESTS" not in os.environ,
        reason="these make Unix accounts: set BASERATE_SSH_TESTS=1, as root",
    ),
]


@pytest.fixture(scope="module")
def server():
    assert obstacle() == ""
    with teaching_server(students=3) as server:
        yield server


@pytest.fixture(scope="module")
def folder(server):
    folder = server.home(server.lecturer) / "class"
    assert server.run(server.lecturer, f"umask 002; baserate class new {folder}").returncode == 0
    for student in server.students:
        assert "Not shared" in server.run(student, f"baserate class join {folder}").stdout
    server.run(server.students[0], "umask 002; baserate lesson screening", "91%\n")
    return folder


def report(server, folder):
    done = server.run(server.lecturer, f"baserate class report {folder}")
    assert done.returncode == 0
    return done.stdout + done.stderr


def test_a_student_cannot_find_read_change_or_delete_anothers_answers(server, folder):
    victim, nosy, _ = server.students
    paper = next(path for path in (folder / "inbox").iterdir() if path.owner() == victim)
    before = paper.read_bytes()
    assert b"91%" in before
    assert not server.run(nosy, f"grep -rl 91% {server.folder}/home").stdout
    # Even with the secret name, which a student has no way to learn, nothing can be altered.
    for attempt in (
        f"ls {folder}/inbox",
        f"cat {server.home(victim)}/.local/state/baserate/class.json",
        f"baserate class report {folder}",
        f"baserate class report {folder}/inbox",
        f"echo x >> {paper}",
        f"rm -f {paper}",
        f"echo x > ~/mine && mv -f ~/mine {paper}",
        f"mv {folder}/inbox {folder}/gone",
        f"mv {folder} {folder}-gone",
        f"chmod 777 {folder}/inbox",
    ):
        assert server.run(nosy, attempt).returncode != 0, attempt
    assert paper.read_bytes() == before


def test_a_student_cannot_steer(server, folder):
    for attempt in (f"echo x > {folder}/now.json", f"baserate present sacks --class {folder}"):
        assert server.run(server.students[1], attempt).returncode != 0, attempt
    assert not (folder / "now.json").exists()


def test_identity_is_the_owner_of_the_file(server, folder):
    victim, _, forger = server.students
    line = f"baserate progress export ~/x --learner {victim} && install -m 644 ~/x {folder}/inbox/x"
    assert server.run(forger, line).returncode == 0
    assert f"{forger}/{victim}" in report(server, folder)


def test_a_class_with_a_poll_and_a_dropped_link(server, folder):
    student = server.students[1]
    with server.terminal(server.lecturer, f"baserate present hospitals --class {folder}") as slides:
        size = len(list((folder / "inbox").iterdir()))
        slides.wait_for(f"0 of {size} answered")
        with server.terminal(student, "baserate") as screen:
            screen.wait_for("go to class")
            screen.send("g")
            screen.wait_for("More boys than usual")
            screen.send("text:3\r")
            screen.wait_for("You predicted")
        slides.wait_for(f"1 of {size} answered")
        slides.send("p")
        slides.wait_for("share of the answers")
        assert student not in slides.text
        slides.send("q")
        assert slides.exit_status(10) == 0
    with server.terminal(student, "baserate") as screen:
        screen.wait_for("Continue: 11")
        screen.send("enter")
        screen.wait_for("You predicted: About the same")


def test_answers_arrive_once_the_folder_is_back(server, folder):
    with server.terminal(server.students[2], "baserate lesson language --step peek") as screen:
        screen.wait_for("A peek")
        folder.chmod(0o700)
        try:
            screen.send("text:37%\r")
            screen.wait_for("You predicted")
            screen.send("g")
            screen.wait_for("cannot be reached")
            assert "37%" not in report(server, folder)
        finally:
            folder.chmod(0o755)
        deadline = time.monotonic() + 20
        while "37%" not in report(server, folder):
            assert time.monotonic() < deadline


def test_the_doctor_finds_nothing_to_fix_in_a_shared_install(server, folder):
    done = server.run(server.students[0], "baserate doctor")
    assert f"ok   class folder: {folder}" in done.stdout
    assert done.returncode == 0, done.stdout
