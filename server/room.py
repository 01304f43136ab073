"""What one process has for the visits that it runs."""

import asyncio
from collections.abc import Callable
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from classroom.folder.class_folder import ClassFolder
from classroom.lecture.lookout import Lookout
from course.authoring.course_folder import Course
from server.desks import Desks
from server.limits import Refusal
from server.visit import Visit
from server.workers import Workers, WorkerShare

STARTS_AT_ONCE = 3  # With more, nobody is in sooner, and the keys of those who are in must wait.

_zones = cache(available_timezones)


class VisitRoom:
    def __init__(self, folder: ClassFolder, course: Course, say: Callable[[str], None]) -> None:
        self.desks, self.workers = Desks(Lookout(folder), course, say), Workers()
        self._starts = asyncio.Semaphore(STARTS_AT_ONCE)

    async def host(self, visit: Visit, zone: str) -> Refusal:
        """Run the visit, and return why it ended."""
        name = visit.seat.name
        async with self.desks.used_by(name, visit.end_soon) as desk:
            desk.learner.zone = ZoneInfo(zone) if zone in _zones() else None
            await visit.run(desk, WorkerShare(self.workers, name), self._starts)
        return visit.ending.result()
