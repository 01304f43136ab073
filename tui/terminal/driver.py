"""The driver for this process's own tty: its modes, its signals and job control."""

import os
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.app import App

from tui.terminal.kind import TerminalKind
from tui.terminal.link import LinkDriver

INPUT, OUTPUT = 0, 1
RESUME_SECONDS = 0.05  # `kill %1` wakes a stopped job to end it. That signal must be seen first.


def _raw(mode: list[Any]) -> list[Any]:
    raw: list[Any] = [*mode[: tty.CC], list(mode[tty.CC])]
    raw[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF)
    raw[tty.IFLAG] &= ~(termios.ICRNL | termios.INLCR | termios.IGNCR)
    raw[tty.OFLAG] &= ~termios.ONLCR  # As curses does, so that a line feed only moves down.
    raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
    raw[tty.CC][termios.VMIN] = 1
    return raw


def _window_size() -> tuple[int, int]:
    columns, rows = 0, 0
    with suppress(OSError):
        columns, rows = os.get_terminal_size(INPUT)
    return columns or 80, rows or 24


class LeanDriver(LinkDriver):
    """It needs no threads: input is read on the event loop, and an idle app never wakes."""

    def __init__(self, app: App[Any], *, kind: TerminalKind | None = None, **options: Any) -> None:
        super().__init__(app, kind=kind or TerminalKind.of(os.environ), **options)
        self._shell_mode: list[Any] | None = None
        # A shell with job control gives each job a process group apart from the session's own.
        is_job = os.getpgrp() != os.getsid(0)
        self._can_stop = is_job and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN
        handle = self._loop.add_signal_handler
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            handle(number, app.exit)
        handle(signal.SIGWINCH, lambda: self.resize(*_window_size()))
        handle(signal.SIGTSTP, self.suspend)
        handle(signal.SIGCONT, self._after, RESUME_SECONDS, self._resume)

    def send(self, data: bytes) -> None:
        with suppress(OSError):  # The link has dropped. Reading notices, and ends the app.
            while data:
                data = data[os.write(OUTPUT, data) :]

    def suspend(self) -> None:
        """Stop the whole job, as the tty would: a shell waits for `make`, and not for its child."""
        if self._can_stop and self._drawing:
            self.stop_application_mode()
            self._loop.remove_signal_handler(signal.SIGTSTP)
            # Unlike SIGSTOP, this is discarded if no shell is left that could resume the job.
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            self._loop.add_signal_handler(signal.SIGTSTP, self.suspend)
            self._after(RESUME_SECONDS, self._resume)

    def _resume(self) -> None:
        if not self._app._exit:
            self.start_application_mode()

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            termios.tcdrain(INPUT)  # After `bg`, this stops the job again until `fg`.
            self._shell_mode = self._shell_mode or termios.tcgetattr(INPUT)
            termios.tcsetattr(INPUT, termios.TCSANOW, _raw(self._shell_mode))
        self._size = _window_size()
        super().start_application_mode()
        self._loop.add_reader(INPUT, self._read)

    def disable_input(self) -> None:
        super().disable_input()
        self._loop.remove_reader(INPUT)

    def stop_application_mode(self) -> None:
        self.disable_input()
        super().stop_application_mode()
        if mode := self._shell_mode:
            self._shell_mode = None
            with suppress(termios.error):
                termios.tcflush(INPUT, termios.TCIFLUSH)  # Keys meant for us are not commands.
                termios.tcsetattr(INPUT, termios.TCSANOW, mode)

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = os.read(INPUT, 65536)
        if data:
            self.receive(data)
        else:
            self.disable_input()
            self._app.exit()
