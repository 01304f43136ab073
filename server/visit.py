"""One student's app, running on their link until one of the two ends."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from classroom.served.seats import Seat
from course.places import Place
from server import limits
from server.desk import ServedRouter
from server.limits import Allowance, Refusal
from server.workers import WorkerShare
from tui.hosted import Hosted
from tui.terminal.guest import GuestDriver
from tui.terminal.kind import TerminalKind

PARTING_SECONDS = 1
FLOOD = "Too many keys came at once. Connect again to go on."
FAILED = "Something went wrong in baserate. Connect again to go on."

Typed = bytes | tuple[int, int] | None  # Keys, or the window's new size, or the link has gone.


class Farewell(Refusal):
    """An ending after which the student is also told that their work is saved, if it is."""


class Link(NamedTuple):
    """To a terminal."""

    kind: TerminalKind
    size: tuple[int, int]
    write: Callable[[bytes], Awaitable[None]]
    read: Callable[[], Awaitable[Typed]]
    means: str = "ssh"


class Visit(ABC):
    def __init__(self, seat: Seat) -> None:
        self.seat, self.loop = seat, asyncio.get_running_loop()
        self.ending: asyncio.Future[Refusal] = self.loop.create_future()
        self.over = asyncio.Event()
        self._noted: Place | None = None

    def end(self, why: Refusal) -> None:
        if not self.ending.done():
            self.ending.set_result(why)

    def end_soon(self, why: Refusal) -> None:
        """From any thread."""
        self.loop.call_soon_threadsafe(self.end, why)

    @abstractmethod
    async def run(
        self, router: ServedRouter, share: WorkerShare, starts: asyncio.Semaphore
    ) -> None:
        """Until `ending` is set."""

    def hear_of_homework(self) -> None:  # noqa: B027
        """Some has been set, changed or withdrawn. Plain mode shows it at its next menu."""

    def _note(self, router: ServedRouter, place: Place) -> None:
        """Whatever the student has seen is noted, even if the server is then killed."""
        if place != (self._noted or router.last_place):
            self._noted = place
            router.note(place)

    def _after_quitting(self, router: ServedRouter) -> None:
        if not self.ending.done():
            router.forget_place()  # After a crash too, or coming back would repeat it.
            self.end(Farewell("quit", ""))


class ScreenVisit(Visit):
    def __init__(self, seat: Seat, link: Link) -> None:
        super().__init__(seat)
        self.link = link
        self._app: Hosted | None = None  # Once it has drawn its first frame.

    def hear_of_homework(self) -> None:
        if self._app:
            self._app.hear_of_homework()

    async def run(
        self, router: ServedRouter, share: WorkerShare, starts: asyncio.Semaphore
    ) -> None:
        drawn = asyncio.Event()
        driver: Any = partial(GuestDriver, kind=self.link.kind)  # Textual calls it as a class.
        async with starts:
            app = Hosted(router, router.last_place, driver, share, drawn.set)
            running = asyncio.create_task(app.run_async(size=self.link.size, mouse=False))
            running.add_done_callback(lambda _: drawn.set())
            await drawn.wait()
        if not running.done():
            self._app = app
            await self._accompany(app, router, running)
        self._after_quitting(router)
        await running
        if app.crash:
            raise app.crash

    async def _accompany(
        self, app: Hosted, router: ServedRouter, running: asyncio.Task[None]
    ) -> None:
        carrying = asyncio.create_task(self._carry(app, router))
        listening = asyncio.create_task(self._listen(app))
        ends: list[asyncio.Future[Any]] = [running, self.ending]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        listening.cancel()
        if not running.done():
            await app.wind_down()
        await asyncio.wait([carrying], timeout=PARTING_SECONDS)
        carrying.cancel()

    async def _carry(self, app: Hosted, router: ServedRouter) -> None:
        async def write(frame: bytes) -> None:
            self._note(router, app.whereabouts)
            await self.link.write(frame)

        with suppress(ConnectionError):  # Listening ends too, once it has taken in what came.
            await app.link.carry(write)

    async def _listen(self, app: Hosted) -> None:
        keys, counted = Allowance(limits.MOST_KEYS, limits.KEYS_A_SECOND), 0
        try:
            while (typed := await self.link.read()) is not None:
                if isinstance(typed, bytes):
                    app.link.receive(typed)
                else:
                    app.link.resize_soon(*typed)
                events, counted = app.link.events_posted - counted, app.link.events_posted
                if not keys.spend(max(events, 1) + len(typed) / limits.BYTES_AS_A_KEY):
                    raise Farewell("stop", FLOOD)
                await asyncio.sleep(0)  # Input that is already here must not starve the others.
            await app.settled()  # An answer may have come just ahead of the end.
            self.end(Refusal("retry", "The link has dropped."))
        except Refusal as refusal:
            self.end(refusal)
        except Exception as error:
            self.ending.set_exception(error)
