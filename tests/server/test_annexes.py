"""With several cores, terminals are drawn in other processes. Nobody should be able to tell."""

import asyncio
import resource
import signal
import socket
from contextlib import suppress

import psutil
import pyte
import pytest

from bench.served_class import ServedClass
from bench.ssh_class import HEAVIEST
from bench.students import SshStudent
from bench.web_student import Ended, WebStudent
from classroom.folder.class_folder import open_class
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from classroom.inbox import Inbox
from course.places import Place
from labs.catalogue import load_lab
from server.annex import annexes_wanted
from server.calls import Calls, HungUp
from server.limits import Refusal
from tui.terminal.link import RESTORE

several_cores = pytest.mark.skipif(not annexes_wanted(), reason="one process does everything")
SACKS = Place("lesson", "sacks")
PREDICTED = "You predicted: Still a half"


class Typist(SshStudent):
    def __init__(self, server, name, place=SACKS):
        super().__init__(server, name, server.seat(name, place))

    async def enter(self):
        await super().enter()
        self.screen = pyte.Screen(80, 25)
        self.stream = pyte.ByteStream(self.screen)
        self.shell.change_terminal_size(80, 25)  # For a whole frame.
        return self

    @property
    def text(self):
        return " ".join(" ".join(self.screen.display).split())

    async def see(self, text):
        while text not in self.text:
            data = b""
            with suppress(TimeoutError):
                data = await asyncio.wait_for(self.shell.stdout.read(100_000), 30)
            assert data, self.text
            self.stream.feed(data)

    async def answer(self):
        self.shell.stdin.write(b"2\r")
        await self.see(PREDICTED)

    async def parting(self):
        said = await self.shell.stderr.readuntil((b"to close.", b"is saved.\r\n"))
        return " ".join(said.decode().split())


@pytest.fixture
def server(tmp_path):
    with ServedClass(tmp_path / "class") as server:
        server.annexes = sorted(server.processes()[1:], key=lambda each: each.pid)
        yield server
    assert not (errors := server.folder / "server" / "errors.log").exists(), errors.read_text()


def answers_in(server):
    logs = Inbox(open_class(server.folder)).collect().logs.values()
    return [event.text for log in logs for event in log.events if event.kind == "answer"]


def limit_files(process, size):
    process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


async def told(server, news):
    await asyncio.to_thread(server.wait_for, news)


@several_cores
async def test_a_student_moves_between_terminal_and_page_and_a_stop_sees_them_out(server):
    ana = await Typist(server, "ana").enter()
    await ana.answer()
    async with WebStudent(server, "ana", ana.code) as phone:
        assert "somewhere else" in await ana.parting() and PREDICTED in phone.text
        await phone.do("next", "next")
        await (await ana.enter()).see("3 of")
    for process in server.processes():  # As systemd does.
        process.terminate()
    assert "The server has stopped. Your work is saved." in await ana.parting()
    await ana.__aexit__()
    assert await asyncio.to_thread(server.process.wait) == 0
    assert server.said.endswith("All work is saved.\n") and "died" not in server.said
    assert not any(each.is_running() for each in server.annexes)


@several_cores
async def test_slow_work_and_new_homework_reach_the_terminal(server, course):
    heavy = Place("lab", "hospitals", setup=load_lab("hospitals").open(HEAVIEST["hospitals"]))
    ana = await Typist(server, "ana", heavy).enter()
    bo = await Typist(server, "bo", Place("home")).enter()
    assign(open_class(server.folder), course, "Quizzical", read_due("2099-01-01"), ["sacks"], [])
    await ana.see("17.0%")
    assert server.annexes[0].children()
    await bo.see("Quizzical")
    await bo.__aexit__(), await ana.__aexit__()


@several_cores
async def test_a_process_that_dies_costs_its_students_a_reconnection_and_no_answer(server):
    ana, bo = await Typist(server, "ana").enter(), await Typist(server, "bo").enter()
    await ana.answer()
    server.annexes[0].kill()
    assert "Connect again" in await ana.parting()
    await ana.shell.stdout.readuntil(RESTORE.encode())
    assert answers_in(server) == ["Still a half"]
    await bo.answer()
    await (await ana.enter()).see(PREDICTED)

    for annex in server.annexes[1:]:
        annex.kill()
    await bo.parting()
    await (await bo.enter()).see(PREDICTED)
    await bo.__aexit__(), await ana.__aexit__()
    assert "has died" in server.said and "NOT saved" not in server.said


@several_cores
@pytest.mark.parametrize("dies", [False, True])
async def test_work_that_cannot_be_written_waits_in_its_process(server, dies):
    ana, annex = await Typist(server, "ana").enter(), server.annexes[0]
    limit_files(annex, 0)
    await ana.answer()
    with pytest.raises(Ended, match="still saving"):
        await WebStudent(server, "ana", ana.code).enter()
    assert "NOT saved yet (File too large)" in await ana.parting()
    await (await ana.enter()).see(PREDICTED)
    server.process.send_signal(signal.SIGINT)
    await ana.parting(), await ana.__aexit__()
    await told(server, "Waiting until all work is saved")
    assert "1 student is NOT saved" in server.said and answers_in(server) == []
    annex.kill() if dies else limit_files(annex, resource.RLIM_INFINITY)
    await asyncio.to_thread(server.process.wait)
    assert server.said.endswith("NOT saved: ana.\n" if dies else "All work is saved.\n")
    assert answers_in(server) == ([] if dies else ["Still a half"])


@several_cores
async def test_a_server_that_is_killed_leaves_no_process_to_write(server):
    ana = await Typist(server, "ana").enter()
    await ana.answer()
    server.stop(signal.SIGKILL)
    for annex in server.annexes:
        with suppress(psutil.NoSuchProcess):
            while annex.status() != psutil.STATUS_ZOMBIE:
                await asyncio.sleep(0.01)
    server.start()
    await (await ana.enter()).see(PREDICTED)
    await ana.__aexit__()


async def test_calls_carry_results_refusals_faults_and_cancelling():
    class Callee:
        began, cancelled = asyncio.Event(), asyncio.Event()

        async def half(self, number):
            if number < 0:
                raise Refusal("retry", "No.")
            return number / 2

        async def wait(self):
            self.began.set()
            try:
                await asyncio.Future()
            finally:
                self.cancelled.set()

    near, far = [
        Calls(*await asyncio.open_connection(sock=end), Callee()) for end in socket.socketpair()
    ]
    listening = [asyncio.create_task(end.listen()) for end in (near, far)]
    assert await near.ask("half", 3) == 1.5
    with pytest.raises(Refusal, match="No") as refused:
        await near.ask("half", -1)
    assert refused.value.id == "retry"
    with pytest.raises(RuntimeError, match=r"(?s)in half.*TypeError"):
        await near.ask("half", "x")

    waiting = asyncio.create_task(near.ask("wait"))
    await Callee.began.wait()
    waiting.cancel()
    await Callee.cancelled.wait()

    listening[1].cancel()
    for _ in ("as it goes", "afterwards"):
        with pytest.raises(HungUp):
            await near.ask("wait")
