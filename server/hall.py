"""Who is here now. Each has one visit: the app, running on their link."""

import asyncio
import gc
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from classroom.homework.assignments import Assignment, assignments
from classroom.served.seats import Seat
from course.authoring.course_folder import Course
from errors import BadInput
from server import limits
from server.annex import Annex
from server.entrance import Entrance
from server.limits import Allowances, Lobby, Refusal
from server.plain_visit import PlainLink, PlainVisit
from server.room import VisitRoom
from server.visit import FAILED, Farewell, Link, ScreenVisit, Visit
from server.web_visit import WebLink, WebVisit

REVIEW_SECONDS = 3
READING_SECONDS, LAST_READING_SECONDS = 60, 5  # For a parting message; when the server stops.

ELSEWHERE = "You have opened the course somewhere else, so it has closed here."
STILL_SAVING = "The server is still saving the work that you did by ssh. Wait, or go on there."
STOPPING = "The server has stopped."
SAVED = "Your work is saved."
UNSAVED = (
    "Your latest work is NOT saved yet ({cause}). The server holds it, and keeps trying."
    " Tell your lecturer."
)

log = logging.getLogger(__name__)

AnyLink = Link | PlainLink | WebLink


def _visit_on(link: AnyLink, seat: Seat) -> Visit:
    if isinstance(link, WebLink):
        return WebVisit(seat, link)
    return PlainVisit(seat, link) if isinstance(link, PlainLink) else ScreenVisit(seat, link)


class Hall:
    def __init__(self, entrance: Entrance, course: Course, say: Callable[[str], None]) -> None:
        self.entrance, self.course, self.say = entrance, course, say
        self.lobby, self.room = Lobby(), VisitRoom(entrance.folder, course, say)
        self.annexes: list[Annex] = []
        self.visits: dict[str, Visit] = {}
        self.desks = self.room.desks
        self._readers: set[asyncio.Task[None]] = set()
        self._logins = Allowances(limits.MOST_LOGINS, limits.LOGINS_A_SECOND)
        self._closing = self._has_litter = False
        self._homework: list[Assignment] = []

    async def add(self, annex: Annex) -> None:
        await annex.open(self.desks)
        self.annexes.append(annex)

    async def host(self, seat: Seat, link: AnyLink, zone: str) -> Refusal:
        """Run the course for a student, and return what they are told at the end."""
        why = await self._run(seat, link, zone)
        if cause := self.desks.failure_of(seat.name):
            id = "stop" if why.id == "quit" else why.id
            return Refusal(id, f"{why} {UNSAVED.format(cause=cause)}".strip())
        return Refusal(why.id, f"{why} {SAVED}".strip()) if isinstance(why, Farewell) else why

    async def _run(self, seat: Seat, link: AnyLink, zone: str) -> Refusal:
        visit = _visit_on(link, seat)
        try:
            await self._make_room(seat)
            self.visits[seat.name] = visit
            self.say(f"{seat.name} came in by {link.means}. Here now: {len(self.visits)}.")
            return await self._in_some_room(visit, zone)
        except Refusal as refusal:
            return refusal
        except Exception:
            log.exception("A visit failed")  # With no name, so that erasing a student leaves none.
            self.say(f"The course failed for {seat.name}. The cause is in server/errors.log.")
            return Farewell("stop", FAILED)
        finally:
            visit.over.set()
            self._has_litter = True
            if self.visits.get(seat.name) is visit:
                del self.visits[seat.name]
                self.say(f"{seat.name} left. Here now: {len(self.visits)}.")

    async def _in_some_room(self, visit: Visit, zone: str) -> Refusal:
        """Work that is not saved yet stays in its process, so its student must go there."""
        name = visit.seat.name
        holders = [each for each in self.annexes if name in each.held]
        annexes = holders or [each for each in self.annexes if each.is_open]
        if annexes and isinstance(visit, ScreenVisit) and not self.desks.holds(name):
            return await min(annexes, key=lambda each: len(each.visits)).host(visit, zone)
        if holders:
            return Refusal("retry", STILL_SAVING)
        return await self.room.host(visit, zone)

    async def _make_room(self, seat: Seat) -> None:
        self.entrance.check(seat)
        if not self._logins.of(seat.name).spend():
            raise Refusal("retry", "You have connected too often. Wait a few seconds.")
        # A phone that wakes comes back before its old link is known to be dead.
        while earlier := self.visits.get(seat.name):
            earlier.end(Refusal("stop", ELSEWHERE))
            await earlier.over.wait()
        if self._closing:
            raise Refusal("retry", STOPPING)
        if len(self.visits) >= limits.MOST_AT_ONCE:
            raise Refusal("retry", "The server is full. Try again when someone has left.")

    async def let_read(self, dismissing: Coroutine[Any, Any, None]) -> None:
        """Wait a while for a student to dismiss a parting message."""
        self._readers.add(reader := asyncio.create_task(dismissing))
        await asyncio.wait([reader], timeout=READING_SECONDS)
        self._readers.remove(reader)
        reader.cancel()

    async def keep_order(self) -> None:
        """Save what is waiting, show out the removed, and free memory when nobody would wait."""
        while True:
            await asyncio.sleep(REVIEW_SECONDS)
            self.desks.review()
            self._announce_homework()
            for visit in list(self.visits.values()):
                try:
                    self.entrance.check(visit.seat)
                except Refusal as refusal:
                    visit.end(refusal)
                except (OSError, BadInput):  # A folder that is out of reach ends no lesson.
                    break
                await asyncio.sleep(0)
            if self._has_litter and not self.visits:
                self._has_litter = False
                gc.collect()

    def _announce_homework(self) -> None:
        before = self._homework
        with suppress(OSError, BadInput):
            self._homework = assignments(self.entrance.folder)
        if self._homework != before:
            for visit in self.visits.values():
                visit.hear_of_homework()
            for annex in self.annexes:
                annex.hear_of_homework()

    async def close(self) -> None:
        self._closing = True
        self.lobby.clear()
        for visit in (visits := list(self.visits.values())):
            visit.end(Farewell("retry", STOPPING))
        for visit in visits:
            await visit.over.wait()
        self.room.workers.stop()
        if self._readers:
            await asyncio.wait(self._readers, timeout=LAST_READING_SECONDS)
