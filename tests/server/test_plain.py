"""Plain mode for served students, and last words that a closing window does not take away."""

import asyncio
import gc
import os
import shutil
import subprocess
from contextlib import asynccontextmanager

import asyncssh
import pytest

from bench.terminal import Terminal
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from course.places import Place
from server import hall, limits, ssh_terminal
from tests.support.hosting import hosting

SACKS = Place("lesson", "sacks")
needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")
pytestmark = pytest.mark.xdist_group("served")


@asynccontextmanager
async def shell(server, student, command=(), **options):
    settings = {"known_hosts": None, "agent_path": None, "config": None, "client_keys": None}
    login = {"username": student.name, "password": student.code}
    async with asyncssh.connect("127.0.0.1", server.ssh_port, **login, **settings) as link:
        yield await link.create_process(command, stderr=asyncssh.STDOUT, **options)


@needs_openssh
def test_openssh_with_no_terminal_takes_a_lesson(served, tmp_path):
    (asker := tmp_path / "ask").write_text(f"#!/bin/sh\necho {served.seat('pip', SACKS)}\n")
    asker.chmod(0o700)
    asking = os.environ | {"SSH_ASKPASS": str(asker), "SSH_ASKPASS_REQUIRE": "force"}
    done = subprocess.run(served.ssh("pip", "-T"), env=asking, input=b"2\n", capture_output=True)
    assert b"You predicted: Still a half" in done.stdout
    assert b"\x1b" not in done.stdout and b"\r" not in done.stdout
    assert (done.returncode, done.stderr.splitlines()[-1]) == (0, b"Your work is saved.")


@needs_openssh
def test_openssh_asks_for_plain_mode_and_mends_a_line(served):
    code = served.seat("una", Place("lesson", "screening"))
    with Terminal([*served.ssh("una", "-t"), "plain"], "80x50") as terminal:
        terminal.wait_for("the class code:")
        terminal.send(f"text:{code}\r")
        terminal.wait_for("Your prediction")
        terminal.send(b"9x\x7f\x1b[D5%\r")
        terminal.wait_for("You predicted: 95%")
        assert "> 95%" in terminal.text
        terminal.send(b"\x04")
        assert terminal.exit_status(5) == 0


async def test_plain_mode_opens_no_file_and_leaves_heavy_work_to_the_workers(
    entrance, course, tmp_path, monkeypatch
):
    (table := tmp_path / "secret.csv").write_text("label,text\nspam,hidden\n")
    monkeypatch.setattr("labs.framework.live_result.try_inline", lambda job: None)  # All is heavy.
    async with hosting(entrance, course) as server:
        jobs = []

        def start(student, slow, future):
            jobs.append(student)
            future.set_result(slow())

        monkeypatch.setattr(server.hall.room.workers, "start", start)
        async with shell(server, server.student("ana", Place("home"))) as ana:
            ana.stdin.write(f"classifier\ndata {table}\ndata titanic\nq\n")
            said = await ana.stdout.read()
    assert "There is no choice" in said and "hidden" not in said
    assert "is now titanic" in said and "ana" in jobs


async def test_a_flood_of_lines_ends_the_visit(entrance, course, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KEYS", 30)
    async with hosting(entrance, course) as server:
        student = server.student("ana", SACKS)
        async with shell(server, student) as ana:
            ana.stdin.write("?\n" * 10_000)
            assert "Too many keys" in await ana.stdout.read()


async def test_a_second_login_takes_over_from_plain_mode_at_the_same_place(entrance, course):
    async with hosting(entrance, course) as server:
        student = server.student("ana", Place("home"))
        async with shell(server, student) as ana:
            ana.stdin.write("3\n2\n")
            await ana.stdout.readuntil("You predicted")
            async with student:
                await student.see("You predicted: Still a half")
            assert "somewhere else" in await ana.stdout.read()


@pytest.mark.parametrize("command", [(), "plain"])
async def test_a_window_stays_open_until_its_last_words_are_dismissed(
    entrance, course, monkeypatch, command
):
    monkeypatch.setattr(ssh_terminal, "DEAF_SECONDS", 0.6)
    async with hosting(entrance, course) as server:
        student = server.student("ana", SACKS)
        async with shell(server, student, command, term_type="xterm") as ana:
            await ana.stdout.readuntil("coin")
            closing = asyncio.create_task(server.hall.close())
            said = await ana.stdout.readuntil(ssh_terminal.DISMISS)
            assert f"{hall.STOPPING} {hall.SAVED}" in said
            ana.stdin.write("\r")  # It was on its way already.
            await asyncio.sleep(0.7)
            assert ana.returncode is None and not closing.done()
            ana.stdin.write("\r")
            assert (await ana.wait()).returncode == 1
            await closing


@pytest.mark.parametrize(
    ("zone", "told"), [("Asia/Tokyo", "21:00 UTC+09:00"), ("../../etc/passwd", "12:00 UTC.")]
)
async def test_a_due_date_is_told_in_the_students_own_zone(entrance, course, zone, told):
    assign(entrance.folder, course, "W", read_due("2099-01-01 12:00 UTC"), ["sacks"], [])
    async with hosting(entrance, course) as server:
        student = server.student("ana", Place("home"))
        async with shell(server, student, env={"TZ": zone}) as ana:
            ana.stdin.write("hw1\nq\n")
            assert told in " ".join((await ana.stdout.read()).split())


async def test_a_link_that_drops_leaves_nothing_behind(entrance, course):
    def connections():
        gc.collect()
        return sum(isinstance(each, asyncssh.SSHServerConnection) for each in gc.get_objects())

    async with hosting(entrance, course) as server:
        before = connections()
        async with shell(server, server.student("ana", SACKS), term_type="xterm") as ana:
            await ana.stdout.readuntil("One coin")
        await server.emptied()
        async with asyncio.timeout(10):
            while connections() > before:
                await asyncio.sleep(0.05)


async def test_new_homework_appears_on_a_home_screen_that_is_open(entrance, course, monkeypatch):
    monkeypatch.setattr(hall, "REVIEW_SECONDS", 0.01)
    async with (
        hosting(entrance, course) as server,
        shell(server, server.student("ana", Place("home")), term_type="xterm") as ana,
    ):
        await ana.stdout.readuntil("Begin")
        keeping_order = asyncio.create_task(server.hall.keep_order())
        assign(entrance.folder, course, "Quizzical", read_due("2099-01-01"), ["sacks"], [])
        assert await asyncio.wait_for(ana.stdout.readuntil("Quizzical"), 10)
        keeping_order.cancel()
