"""The work of everyone who is here, and of anyone who left before theirs could be saved."""

import asyncio
from collections import ChainMap
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from classroom.cards import cards
from classroom.courier import Courier
from classroom.folder.class_folder import ClassFolder
from classroom.lecture.lookout import Lookout
from classroom.served.seats import Seats
from classroom.served.sitting import get_up, sit_down
from course.authoring.course_folder import Course
from notation.writing import counted
from server.desk import ServedRouter
from server.limits import Refusal
from server.served_learner import End, ServedLearner

CANNOT_START = "The server cannot save work just now ({cause}). Tell your lecturer."
LOST = "The latest work of these students is NOT saved: {names}."
SAVED_AGAIN = "All work is saved again."


class _Desk(NamedTuple):
    learner: ServedLearner
    courier: Courier

    def failure(self) -> str:
        """After another try. Work counts as saved only when a report would find it."""
        return self.learner.save() or self.courier.failure

    def tidy(self, folder: ClassFolder) -> None:
        self.learner.finish()
        self.courier.wait()
        get_up(self.learner, folder)


class Desks:
    def __init__(self, lookout: Lookout, course: Course, say: Callable[[str], None]) -> None:
        """One lookout watches the slides for everyone."""
        self.lookout, self.course, self.say = lookout, course, say
        self._desks: dict[str, _Desk] = {}
        self._in_use: set[str] = set()
        self._has_warned = False
        self.elsewhere: ChainMap[str, str] = ChainMap()  # The `failures` of other processes.
        self.lost: set[str] = set()

    def _set_up(self, name: str, end: End) -> _Desk:
        folder = self.lookout.folder
        learner = ServedLearner(self.course, name, Seats(folder.path).work_folder(name), end)
        sit_down(learner, folder)
        return _Desk(learner, Courier(learner, cards(learner)[:1], [self.lookout]))

    @asynccontextmanager
    async def used_by(self, name: str, end: End) -> AsyncIterator[ServedRouter]:
        self._in_use.add(name)
        try:
            desk = self._desks[name] = self._desks.get(name) or await self._new_desk(name, end)
            await asyncio.to_thread(desk.learner.begin_visit, end)
            try:
                yield ServedRouter(desk.learner, desk.courier, opens_files=False)
            finally:
                await asyncio.to_thread(desk.tidy, self.lookout.folder)
        finally:
            self._in_use.discard(name)
            self._clear(name)

    async def _new_desk(self, name: str, end: End) -> _Desk:
        try:
            return await asyncio.to_thread(self._set_up, name, end)
        except OSError as error:
            self.say(f"{name} could not start: {error.strerror}.")
            raise Refusal("stop", CANNOT_START.format(cause=error.strerror)) from error

    def _was_erased(self, desk: _Desk) -> bool:
        """Then what is waiting must not bring the student back."""
        with suppress(OSError):
            return self.lookout.folder.served.is_dir() and not desk.learner.home.is_dir()
        return False

    def _clear(self, name: str) -> None:
        if name in self._in_use or not (desk := self._desks.get(name)):
            return
        if self._was_erased(desk) or not (desk.failure() or desk.courier.is_behind):
            del self._desks[name]

    def holds(self, name: str) -> bool:
        return name in self._desks

    def failure_of(self, name: str) -> str:
        return desk.failure() if (desk := self._desks.get(name)) else self.elsewhere.get(name, "")

    @property
    def names(self) -> list[str]:
        return sorted({*self._desks, *self.elsewhere})

    def failures(self) -> dict[str, str]:
        """Try again to save what is waiting. For each desk that stays, the cause, or nothing."""
        for name in self.names:
            self._clear(name)
        return {name: self.failure_of(name) for name in self.names}

    def lose(self, names: set[str]) -> None:
        """Their work was held by a process that has died."""
        self.lost |= names
        if names:
            self.say(LOST.format(names=", ".join(sorted(names))))

    def review(self) -> None:
        """Tell the lecturer when saving begins to fail, and when that ends."""
        causes = [*filter(None, self.failures().values())]
        if causes and not self._has_warned:
            one = "The latest work of {n} student is NOT saved ({cause})."
            many = "The latest work of {n} students is NOT saved ({cause})."
            advice = " The server holds it, and keeps trying. Mend the cause before you stop it."
            self.say(counted(len(causes), one, many, cause=causes[0]) + advice)
        elif self._has_warned and not (causes or self.lost):
            self.say(SAVED_AGAIN)
        self._has_warned = bool(causes)
