"""A student's terminal, at the far end of an SSH session."""

import textwrap
from functools import partial

import asyncssh

from classroom.served.seats import Seat
from server import limits
from server.entrance import Newcomer
from server.limits import Refusal
from server.notices import PRIVACY
from server.visit import Link
from tui.terminal.guest import GuestDriver
from tui.terminal.kind import TerminalKind

Process = asyncssh.SSHServerProcess[bytes]

READ_BYTES = 1024
WIDEST_TEXT = 80
ONLY_THE_COURSE = "This server runs the course, and no commands. Connect without one."
NO_TERMINAL = "The course needs a terminal. Use ssh -t, or open the class's page in a browser."
YOUR_CODE = """Welcome, {name}. This is your own code:

    {code}

Write it down, or take a photo. From now on, only this code opens your work.
"""
START = "Press Enter to start."
START_OR_REMEMBER = (
    "Press Enter to start.\n"
    "On your own computer, press k instead. Its SSH key will then let you in."
)


class SshTerminal:
    def __init__(self, process: Process) -> None:
        self.process = process

    def check(self) -> None:
        if self.process.command is not None or self.process.subsystem is not None:
            raise Refusal("stop", ONLY_THE_COURSE)
        if self.process.term_type in (None, "dumb"):
            raise Refusal("stop", NO_TERMINAL)

    def say(self, text: str) -> None:
        width = min(self._size[0], WIDEST_TEXT)
        wrapped = "".join(f"{textwrap.fill(line, width)}\n" for line in text.split("\n"))
        self.process.stderr.write(wrapped.replace("\n", "\r\n").encode())

    async def welcome(self, admitted: Seat | Newcomer, is_new: bool, offers_key: bool) -> bool:
        """Whether the student wants their SSH key remembered."""
        if is_new:
            self.say(f"\n{PRIVACY}\n")
        if isinstance(admitted, Newcomer):
            self.say(YOUR_CODE.format(name=admitted.name, code=admitted.code))
        elif not (is_new or offers_key):
            return False
        self.say(START_OR_REMEMBER if offers_key else START)
        for _ in range(limits.MOST_KEYS):
            typed = await self._typed(1)
            if typed in (None, b"\x03"):
                break
            if typed in (b"\r", b"\n") or (offers_key and typed in (b"k", b"K")):
                return typed in (b"k", b"K")
        raise Refusal("stop", "You have not started the course.")

    def link(self) -> Link:
        environment = {**self.process.env, "SSH_CONNECTION": ""}
        kind = TerminalKind.of(environment, self._needs_ascii())
        return Link("ssh", partial(GuestDriver, kind=kind), self._size, self._write, self._read)

    def _needs_ascii(self) -> bool:
        """Most clients name no locale, and nearly all of those show UTF-8."""
        names = (self.process.env.get(key) for key in ("LC_ALL", "LC_CTYPE", "LANG"))
        locale = next(filter(None, names), "").lower().replace("-", "")
        is_old = (self.process.term_type or "").startswith(("linux", "vt", "ansi"))
        return is_old or locale in ("c", "posix") or ("." in locale and "utf8" not in locale)

    @property
    def _size(self) -> tuple[int, int]:
        return limits.window(*self.process.term_size[:2])

    async def _write(self, data: bytes) -> None:
        try:
            self.process.stdout.write(data)
            await self.process.stdout.drain()
        except (asyncssh.Error, OSError) as error:
            raise ConnectionError from error

    async def _typed(self, most: int) -> bytes | None:
        """None once the link has gone. Empty after news that is not typing."""
        try:
            return await self.process.stdin.read(most) or None
        except (asyncssh.TerminalSizeChanged, asyncssh.BreakReceived, asyncssh.SignalReceived):
            return b""
        except (asyncssh.Error, OSError):
            return None

    async def _read(self, driver: GuestDriver) -> int | None:
        if (typed := await self._typed(READ_BYTES)) is None:
            return None
        if typed:
            driver.receive(typed)
        else:
            driver.resize_soon(*self._size)
        return len(typed)
