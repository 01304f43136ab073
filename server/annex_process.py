"""Inside an annex: a room of Textual apps, whose terminals are reached through the hall."""

import asyncio
import gc
import logging
import os
import signal
import socket
from functools import partial
from typing import NoReturn

from classroom.folder.class_folder import ClassFolder
from classroom.served.seats import Seat
from course.authoring.course_folder import Course
from server.calls import Calls
from server.limits import Refusal
from server.room import VisitRoom
from server.visit import Link, ScreenVisit
from tui.terminal.kind import TerminalKind

RETRY_SECONDS = 1
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


class AnnexRoom:
    """The hall calls `host`, `end` and `hear_of_homework`."""

    def __init__(self, folder: ClassFolder, course: Course) -> None:
        self._room = VisitRoom(folder, course, lambda news: self._hall.tell("say", news))
        self._visits: dict[str, ScreenVisit] = {}

    async def run(self, to_hall: socket.socket) -> NoReturn:
        """It ends with the hall, however that ends, so no student's work has two writers."""
        self._hall = Calls(*await asyncio.open_connection(sock=to_hall), self)
        listening = asyncio.create_task(self._hall.listen())
        try:
            while not listening.done():
                self._report()
                await asyncio.wait([listening], timeout=RETRY_SECONDS)
        except Exception:
            logging.getLogger(__name__).exception("An annex failed")
        finally:
            self._room.workers.stop()
            os._exit(0)

    def _report(self) -> None:
        self._hall.tell("hold", self._room.desks.failures())

    async def host(
        self, seat: Seat, kind: TerminalKind, size: tuple[int, int], zone: str
    ) -> Refusal:
        write, read = (partial(self._hall.ask, each, seat.name) for each in ("write", "read"))
        visit = self._visits[seat.name] = ScreenVisit(seat, Link(kind, size, write, read))
        try:
            return await self._room.host(visit, zone)
        finally:
            del self._visits[seat.name]
            self._report()
            if not self._visits:  # So nobody waits while memory is freed.
                visit.loop.call_later(RETRY_SECONDS, gc.collect)

    async def end(self, name: str, why: Refusal) -> None:
        if visit := self._visits.get(name):
            visit.end(why)

    async def hear_of_homework(self) -> None:
        for visit in self._visits.values():
            visit.hear_of_homework()


def run_annex(
    to_hall: socket.socket, halls_ends: list[socket.socket], folder: ClassFolder, course: Course
) -> None:
    # Ctrl+C and systemd signal every process. The hall sees the students out first.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    for end in halls_ends:  # A copy here would hide that the hall has gone.
        end.close()
    asyncio.run(AnnexRoom(folder, course).run(to_hall))
