"""A student's terminal, at the far end of an SSH session."""

import asyncio
import textwrap
from contextlib import suppress
from functools import partial

import asyncssh

from classroom.served.seats import Seat
from course.progress.names import login_of
from server import limits
from server.entrance import Newcomer
from server.limits import Refusal
from server.notices import PRIVACY
from server.plain_visit import PlainLink
from server.visit import Link, Typed
from tui.terminal.kind import TerminalKind

Process = asyncssh.SSHServerProcess[bytes]

READ_BYTES = 1024
WIDEST_TEXT = 80
ENTER = b"\r\n"
DEAF_SECONDS = 1  # Keys that were on their way must not dismiss a message unread.
ASKS_FOR_PLAIN = ("plain", "--plain")
ONLY_THE_COURSE = "This server runs the course, and no commands. Connect with none, or with: plain"
FOR_SCREEN_READERS = "With a screen reader, connect with the word plain at the end of the command."
DISMISS = "Press Enter to close."
YOUR_CODE = """Welcome, {name}. This is your own code:

    {code}

Write it down, or take a photo. From now on, only this code opens your work.
Next time, connect with the name: {login}
"""
START = "Press Enter to start."
START_OR_REMEMBER = (
    "Press Enter to start.\n"
    "On your own computer, press k instead. Its SSH key will then let you in."
)
TYPE_TO_REMEMBER = (
    "Press Enter to start.\nOn your own computer, type k first. Its SSH key will then let you in."
)


class SshTerminal:
    def __init__(self, process: Process) -> None:
        self.process = process

    def check(self) -> None:
        process = self.process
        if process.command not in (None, *ASKS_FOR_PLAIN) or process.subsystem is not None:
            raise Refusal("stop", ONLY_THE_COURSE)

    @property
    def has_pty(self) -> bool:
        """Without one, the client edits each line itself, and has a shell to go back to."""
        return self.process.term_type is not None

    @property
    def _is_plain(self) -> bool:
        return self.process.command is not None or self.process.term_type in (None, "dumb")

    def _encoded(self, text: str) -> bytes:
        return (text.replace("\n", "\r\n") if self.has_pty else text).encode()

    def say(self, text: str) -> None:
        width = min(self._size[0], WIDEST_TEXT)
        wrapped = "".join(f"{textwrap.fill(line, width)}\n" for line in text.split("\n"))
        with suppress(ConnectionError):
            self.process.stderr.write(self._encoded(wrapped))

    async def welcome(self, admitted: Seat | Newcomer, is_new: bool, offers_key: bool) -> bool:
        """Whether the student wants their SSH key remembered."""
        if is_new:
            self.say(f"\n{PRIVACY}\n")
        if is_new and not self._is_plain:
            self.say(f"{FOR_SCREEN_READERS}\n")
        if isinstance(admitted, Newcomer):
            name, code = admitted.name, admitted.code
            self.say(YOUR_CODE.format(name=name, code=code, login=login_of(name)))
        elif not (is_new or offers_key):
            return False
        remember = START_OR_REMEMBER if self.has_pty else TYPE_TO_REMEMBER
        self.say(remember if offers_key else START)
        if not (key := await self._key_among(ENTER + (b"kK" if offers_key else b""))):
            raise Refusal("quit", "You have not started the course.")
        if key not in ENTER and not self.has_pty:
            await self._key_among(ENTER)  # The end of its line.
        return key not in ENTER

    async def _key_among(self, wanted: bytes) -> bytes:
        """Empty if the student leaves instead."""
        for _ in range(limits.MOST_KEYS):
            if (typed := await self._typed(1)) is None or typed == b"\x03":
                break
            if typed and typed in wanted:
                return typed
        return b""

    async def dismissed(self) -> None:
        """PuTTY closes its window with the session, and the last words go with it."""
        self.say(DISMISS)
        loop = asyncio.get_running_loop()
        listens_from = loop.time() + DEAF_SECONDS
        for _ in range(limits.MOST_KEYS):
            if (typed := await self._typed(READ_BYTES)) is None:
                break
            if loop.time() > listens_from and set(typed) & {*ENTER, *b"\x03"}:
                break
            await asyncio.sleep(0)

    def link(self) -> Link | PlainLink:
        if self._is_plain:
            return PlainLink(
                "ssh, in plain mode",
                self._needs_ascii(),
                echoes=self.has_pty,
                columns=lambda: self._size[0],
                write=lambda text: self._write(self._encoded(text)),
                read=partial(self._typed, READ_BYTES),
            )
        environment = {**self.process.env, "SSH_CONNECTION": ""}
        kind = TerminalKind.of(environment, self._needs_ascii())
        return Link(kind, self._size, self._write, self._read)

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

    async def _read(self) -> Typed:
        typed = await self._typed(READ_BYTES)
        return self._size if typed == b"" else typed
