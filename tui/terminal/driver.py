"""Textual's Linux driver, made lean on the wire and hard to upset."""

import asyncio
import os
import re
import signal
import sys
import termios
import tty
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.terminal.keyboard import Keyboard
from tui.terminal.screen_diff import ScreenDiff

# While a key repeats, frames go no faster than a 64 kbit/s link drains, and those between are
# merged. Nothing here can see the link: sshd takes in all that it is given. Of its 8,000 bytes a
# second, TCP takes the rest, in headers and in acknowledging the keys.
LINK_BYTES_A_SECOND = 5500
SSH_PACKET_BYTES = 40
REPEAT_SECONDS = 0.07

_FRAME = re.compile(r"\x1b\[\d+;\d+H")
# Probes, the kitty keyboard, focus, motion and pointers: unused, and old terminals print them.
_UNWANTED = re.compile(r"\x1b\[(\?\d+\$p|[<>]\d*u|\?(1003|1004|1015)[hl])|\x1b\].*")


class LeanDriver(LinuxDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._diff = ScreenDiff(0, 0)
        self._keyboard = Keyboard()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._drawing = False
        self._last_input = (b"", 0.0)
        self._repeating = False
        self._link_free_at = 0.0
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            self._loop.add_signal_handler(number, self._app.exit)

    def _get_terminal_size(self) -> tuple[int, int]:
        """Called at the start, on resuming and on SIGWINCH: whenever the screen may be spoilt."""
        columns, rows = 0, 0
        with suppress(OSError):
            columns, rows = os.get_terminal_size(self.fileno)
        size = columns or 80, rows or 24
        self._loop.call_soon_threadsafe(self._resized, *size)
        return size

    def _resized(self, width: int, height: int) -> None:
        self._diff.resize(width, height)
        self._after("frame", 0.08, self._send_frame)  # If Textual sees nothing new to draw.

    def _after(self, name: str, delay: float | None, callback: Any = None) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()
        if delay is not None:
            self._timers[name] = self._loop.call_later(delay, callback)

    def repaint(self) -> None:
        self._diff.resize(self._diff.width, len(self._diff.wanted))
        self._send_frame()

    def write(self, data: str) -> None:
        if _FRAME.match(data):
            self._diff.apply(data)
            wait = self._link_free_at - self._loop.time() if self._repeating else 0
            if wait > 0:
                self._after("frame", wait, self._send_frame)
            else:
                self._send_frame()
        elif not _UNWANTED.fullmatch(data):
            self._send(data)

    def _send_frame(self) -> None:
        self._after("frame", None)
        if self._drawing:
            sent = self._send(self._diff.difference()) + SSH_PACKET_BYTES
            self._link_free_at = self._loop.time() + sent / LINK_BYTES_A_SECOND

    def _send(self, text: str) -> int:
        data = unsent = text.encode(errors="replace")
        with suppress(OSError):  # The link has dropped. Reading notices, and ends the app.
            while unsent:
                unsent = unsent[os.write(sys.__stdout__.fileno(), unsent) :]  # type: ignore[union-attr]
        return len(data)

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        # As curses does, so that a line feed only moves down. Textual restores the whole mode.
        with suppress(termios.error):
            mode = termios.tcgetattr(self.fileno)
            mode[tty.OFLAG] &= ~termios.ONLCR
            termios.tcsetattr(self.fileno, termios.TCSANOW, mode)
        self._drawing = True
        self._loop.add_reader(self.fileno, self._read)

    def stop_application_mode(self) -> None:
        self._drawing = False
        self._loop.remove_reader(self.fileno)
        self._send("\x1b[m")
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        """Input is read on the event loop, which needs no thread waking ten times a second."""

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = os.read(self.fileno, 65536)
        if not data:
            self._loop.remove_reader(self.fileno)
            self._app.exit()
            return
        (before, then), now = self._last_input, self._loop.time()
        self._repeating = now - then < REPEAT_SECONDS and data[-3:] == before[-3:]
        self._last_input = data, now
        self._deliver(self._keyboard.feed(data))
        self._after(
            "keys", self._keyboard.patience, lambda: self._deliver(self._keyboard.give_up())
        )

    def _deliver(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.process_message(message)
