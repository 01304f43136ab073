"""Calls between two of the server's own processes. Either may call the other, or die."""

import asyncio
import itertools
import pickle
import traceback
from contextlib import suppress
from typing import Any

from server.limits import Refusal

LENGTH_BYTES = 4


class HungUp(Exception):
    """The other process has gone."""


class Calls:
    """The other end calls the coroutine methods of `callee`. They start in the order sent."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, callee: object
    ) -> None:
        self._reader, self._writer, self._callee = reader, writer, callee
        self._numbers = itertools.count()
        self._asked: dict[int, asyncio.Future[Any]] = {}
        self._answering: dict[int, asyncio.Task[None]] = {}

    async def ask(self, method: str, *args: object) -> Any:
        """Cancelling this cancels the work at the other end."""
        if self._writer.is_closing():
            raise HungUp
        number = next(self._numbers)
        answer = self._asked[number] = asyncio.get_running_loop().create_future()
        self._send("ask", number, method, args)
        try:
            return await answer
        finally:
            del self._asked[number]
            if answer.cancelled():
                self._send("cancel", number)

    def tell(self, method: str, *args: object) -> None:
        self._send("tell", next(self._numbers), method, args)

    async def listen(self) -> None:
        """Until the other process has gone."""
        try:
            with suppress(EOFError, ConnectionError):
                while True:
                    length = int.from_bytes(await self._reader.readexactly(LENGTH_BYTES))
                    self._take(*pickle.loads(await self._reader.readexactly(length)))
        finally:
            self._writer.close()
            for task in self._answering.values():
                task.cancel()
            for number in self._asked:
                self._take("error", number, HungUp())

    def _send(self, *message: object) -> None:
        if not self._writer.is_closing():
            data = pickle.dumps(message)
            self._writer.write(len(data).to_bytes(LENGTH_BYTES) + data)

    def _take(self, kind: str, number: int, *content: Any) -> None:
        if kind in ("ask", "tell"):
            work = self._answer(number, *content) if kind == "ask" else self._do(*content)
            task = self._answering[number] = asyncio.create_task(work)
            task.add_done_callback(lambda _: self._answering.pop(number))
        elif kind == "cancel":
            if number in self._answering:
                self._answering[number].cancel()
        elif (answer := self._asked.get(number)) and not answer.done():
            (answer.set_exception if kind == "error" else answer.set_result)(*content)

    async def _do(self, method: str, args: tuple[object, ...]) -> Any:
        return await getattr(self._callee, method)(*args)

    async def _answer(self, number: int, method: str, args: tuple[object, ...]) -> None:
        try:
            self._send("result", number, await self._do(method, args))
        except (Refusal, ConnectionError) as error:
            self._send("error", number, error)
        except Exception:  # Not every error can be pickled, and none keeps its traceback.
            self._send("error", number, RuntimeError(traceback.format_exc()))
