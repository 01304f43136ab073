"""More processes for the Textual apps, since a slow core cannot draw for a whole class.

The hall keeps every connection, and decides who is here. An annex has its students' desks.
"""

import asyncio
import multiprocessing
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from classroom.folder.class_folder import ClassFolder
from course.authoring.course_folder import Course
from server.annex_process import run_annex
from server.calls import Calls, HungUp
from server.desks import Desks
from server.limits import Refusal
from server.visit import FAILED, PARTING_SECONDS, ScreenVisit, Typed
from tui.terminal.link import RESTORE

MOST_ANNEXES = 4  # Each costs memory, and one process still encrypts for them all.
DIED = "One of the server's processes has died. Its students can connect again, to the others."


class Annex:
    """As the hall sees it. The annex calls `read`, `write`, `say` and `hold`."""

    def __init__(self, to_annex: socket.socket) -> None:
        self._socket, self.is_open = to_annex, False
        self.visits: dict[str, ScreenVisit] = {}
        self.held: dict[str, str] = {}  # Whose desks it has, and why their work is not saved.

    async def open(self, desks: Desks) -> None:
        self._calls = Calls(*await asyncio.open_connection(sock=self._socket), self)
        self._desks, self.is_open = desks, True
        desks.elsewhere.maps.append(self.held)
        self._attending = asyncio.create_task(self._attend())

    async def _attend(self) -> None:
        await self._calls.listen()
        self.is_open = False
        self._desks.say(DIED)
        self._desks.lose(
            {name for name, cause in self.held.items() if cause or name not in self.visits}
        )
        self.held.clear()

    async def host(self, visit: ScreenVisit, zone: str) -> Refusal:
        name, link = visit.seat.name, visit.link

        def pass_on(ending: asyncio.Future[Refusal]) -> None:
            if self.visits.get(name) is visit:
                self._calls.tell("end", name, ending.result())

        self.visits[name] = visit
        visit.ending.add_done_callback(pass_on)
        try:
            why: Refusal = await self._calls.ask("host", visit.seat, link.kind, link.size, zone)
        except HungUp:
            # Each answer was written as it came. Opening the desk hands in any that were not.
            with suppress(Refusal):
                async with self._desks.used_by(name, visit.end_soon):
                    pass
            with suppress(ConnectionError, TimeoutError):
                await asyncio.wait_for(link.write(RESTORE.encode()), PARTING_SECONDS)
            why = Refusal("retry", FAILED)
        finally:
            del self.visits[name]
        return why

    def hear_of_homework(self) -> None:
        self._calls.tell("hear_of_homework")

    async def read(self, name: str) -> Typed:
        return await self.visits[name].link.read()

    async def write(self, name: str, data: bytes) -> None:
        await self.visits[name].link.write(data)

    async def say(self, news: str) -> None:
        self._desks.say(news)

    async def hold(self, failures: dict[str, str]) -> None:
        self.held.clear()
        self.held.update(failures)


def annexes_wanted() -> int:
    """One for each core, if there are several. Forking is not safe on macOS."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    return min(cores, MOST_ANNEXES) if cores > 1 else 0


@contextmanager
def forked(count: int, folder: ClassFolder, course: Course) -> Iterator[list[Annex]]:
    """Call it before any thread starts. They share the memory of what is loaded by then."""
    ours: list[socket.socket] = []
    with ExitStack() as joining, ExitStack() as closing:
        for _ in range(count):
            to_annex, to_hall = socket.socketpair()
            ours.append(closing.enter_context(to_annex))
            given = to_hall, ours, folder, course
            process = multiprocessing.get_context("fork").Process(target=run_annex, args=given)
            with to_hall:
                process.start()
            joining.callback(process.join)
        yield [*map(Annex, ours)]
