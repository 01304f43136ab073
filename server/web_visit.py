"""A student at the page. Each message is acted on once, and answered with what has changed."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection

from classroom.served.seats import Seat
from display.spans import safe
from server import limits
from server.desk import ServedRouter
from server.limits import Allowance, Refusal
from server.messages import Act, Hello, Pulse, understand
from server.visit import FLOOD, Farewell, Visit
from server.workers import WorkerShare
from web.browsing import Browsing
from web.patches import patches


@dataclass
class Heard:
    """The last message from a student's tab. It outlasts a link, since a reply may be lost."""

    tab: str
    number: int = 0


class WebLink(NamedTuple):
    socket: ServerConnection
    hello: Hello
    heard: Heard
    code: str
    means: str = "browser"


class WebVisit(Visit):
    def __init__(self, seat: Seat, link: WebLink) -> None:
        super().__init__(seat)
        self.link = link
        self._pieces: list[str] = []  # Of the HTML that the page has.
        self._keys = Allowance(limits.MOST_KEYS, limits.KEYS_A_SECOND)
        self._has_new_homework = False

    def hear_of_homework(self) -> None:
        self._has_new_homework = True

    async def run(
        self, router: ServedRouter, share: WorkerShare, starts: asyncio.Semaphore
    ) -> None:
        talking = asyncio.create_task(self._talk(router, share, starts))
        self.ending.add_done_callback(lambda _: talking.cancel())
        await asyncio.wait([talking])
        if not talking.cancelled() and (crash := talking.exception()):
            router.forget_place()  # Or coming back would repeat it.
            raise crash

    async def _talk(
        self, router: ServedRouter, share: WorkerShare, starts: asyncio.Semaphore
    ) -> None:
        hello, code = self.link.hello, self.link.code
        async with starts:
            browsing = Browsing(router, router.last_place, share, code, hello.has_keyboard)
            browsing.window = hello.width
            await asyncio.sleep(0)  # Those who are in must not wait for a whole room to come.
        try:
            while True:
                await self._show(browsing, router)
                await self._wait_for_change(browsing)
        except ConnectionClosed:
            self.end(Refusal("retry", "The link has dropped."))
        except Refusal as refusal:
            self.end(refusal)
        finally:
            browsing.trail.leave()

    async def _show(self, browsing: Browsing, router: ServedRouter) -> None:
        before, self._pieces = self._pieces, browsing.draw().split("<")
        self._note(router, browsing.trail.whereabouts)
        changes = patches(before, self._pieces)
        frame = {"heard": self.link.heard.number, "key": browsing.key, "patches": changes}
        with suppress(ConnectionClosed):  # An answer may have come just ahead of the end.
            await self.link.socket.send(msgspec.json.encode(frame), text=True)
        await asyncio.sleep(0)  # Input that is already here must not starve the others.

    async def _wait_for_change(self, browsing: Browsing) -> None:
        while not browsing.wake():
            if self._has_new_homework:
                self._has_new_homework = False
                browsing.trail.hear_of_homework()
                return
            try:
                async with asyncio.timeout(browsing.wakes_in):
                    data = await self.link.socket.recv()
            except TimeoutError:
                continue
            self._take(browsing, data)
            return

    def _take(self, browsing: Browsing, data: str | bytes) -> None:
        if not self._keys.spend(1 + len(data) / limits.BYTES_AS_A_KEY):
            raise Farewell("stop", FLOOD)
        match understand(data):
            case Act(number, key, control, value) if number > self.link.heard.number:
                self.link.heard.number = number
                browsing.act(key, control, safe(value))
            case Pulse(width):
                browsing.window = width
