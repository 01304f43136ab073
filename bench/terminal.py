"""A program in a real pty: the screen that a user would see, and what each key costs.

A step is a key name (right, tab, ctrl+l, q), text:CHARACTERS, idle:SECONDS or size:COLUMNSxROWS.
"""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import termios
import time
from dataclasses import dataclass
from typing import Self

import psutil
import pyte

KEYS = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "shift+right": "\x1b[1;2C", "shift+left": "\x1b[1;2D", "home": "\x1b[H", "end": "\x1b[F",
    "pageup": "\x1b[5~", "pagedown": "\x1b[6~", "tab": "\t", "shift+tab": "\x1b[Z",
    "enter": "\r", "escape": "\x1b", "space": " ", "backspace": "\x7f", "f1": "\x1bOP",
}  # fmt: skip


@dataclass(frozen=True)
class Cost:
    """What the program wrote in answer to one step."""

    raw: int
    last_byte_ms: float


class Screen(pyte.Screen):
    """A pyte screen that ignores the private sequences modern programs probe with.

    pyte knows nothing of dim text, so a cell's `blink` says that it is dim.
    """

    def select_graphic_rendition(self, *attrs: int, private: bool = False) -> None:
        if not private:
            codes = re.findall(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+", ";".join(map(str, attrs)))
            for code in codes or ["0"]:
                code = {"2": "5", "22": "22;25"}.get(code, code)
                super().select_graphic_rendition(*map(int, code.split(";")))

    def report_device_status(self, mode: int = 0, private: bool = False) -> None:
        if not private:
            super().report_device_status(mode)


class Terminal:
    """One program in one pty, with the screen that a user would see."""

    def __init__(
        self,
        command: list[str],
        size: str = "80x24",
        env: dict[str, str] | None = None,
        answers: bool = False,
    ) -> None:
        """With `answers`, it replies when it is asked where its cursor is."""
        self.screen = Screen(80, 24)
        if answers:
            self.screen.write_process_input = lambda reply: self.send(reply.encode())
        self.output = b""
        self._ended = False
        self._stream = pyte.ByteStream(self.screen)
        unwanted = ("COLUMNS", "LINES", "LC_ALL", "LC_CTYPE", "NO_COLOR")
        inherited = {k: v for k, v in os.environ.items() if k not in unwanted}
        environment = inherited | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | (env or {})
        self.started = time.perf_counter()
        self.pid, self.fd = pty.fork()
        if self.pid == 0:
            try:
                _set_size(0, size)
                os.execvpe(command[0], command, environment)
            except OSError as error:
                print(f"{command[0]}: {error.strerror}")
            os._exit(127)
        self._resize(size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self._ended:
            os.kill(self.pid, signal.SIGKILL)
            os.waitpid(self.pid, 0)
            self._ended = True
        self.hang_up()

    @property
    def text(self) -> str:
        return "\n".join("".join(cell.data for cell in row) for row in self.cells())

    def wait_for(self, text: str, timeout: float = 20) -> float:
        """Return the milliseconds from launch to the bytes that put `text` on the screen."""
        deadline, arrived = time.perf_counter() + timeout, time.perf_counter()
        while text.lower() not in self.text.lower():
            chunk = self.read(deadline - time.perf_counter())
            if not chunk:
                raise TimeoutError(f"{text!r} never appeared; the screen was:\n{self.text}")
            arrived = time.perf_counter()
            self.accept(chunk)
        return (arrived - self.started) * 1000

    def step(self, step: str, quiet: float = 0.15, patience: float = 0.6) -> Cost:
        """Do one step, then read until the program has been silent for `quiet` seconds."""
        kind, _, value = step.partition(":")
        sent = time.perf_counter()
        limit = 5.0
        if kind == "idle" and value:
            quiet = limit = float(value)
        elif kind == "size" and value:
            self._resize(value)
        else:
            self.send(step)
        data, last = b"", sent
        while (left := sent + limit - time.perf_counter()) > 0:
            chunk = self.read(min(left, quiet if data else max(quiet, patience)))
            if not chunk:
                break
            data, last = data + chunk, time.perf_counter()
        self.accept(data)
        return Cost(len(data), (last - sent) * 1000)

    def send(self, step: str | bytes) -> None:
        """Press a key, or type text or raw bytes, without waiting for the answer."""
        if isinstance(step, str):
            step = (step[5:] if step.startswith("text:") else self._key(step)).encode()
        os.write(self.fd, step)

    def exit_status(self, timeout: float) -> int | None:
        """None if the program is still running after `timeout` seconds."""
        deadline = time.perf_counter() + timeout
        while time.perf_counter() < deadline:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            while self.fd >= 0 and (data := self.read(0.01)):
                self.accept(data)
            if pid:
                self._ended = True
                return os.waitstatus_to_exitcode(status)
            time.sleep(0.005)
        return None

    def hang_up(self) -> None:
        """Close the terminal, as a dropped SSH connection does."""
        if self.fd >= 0:
            os.close(self.fd)
            self.fd = -1

    def pss_mb(self) -> float:
        return sum(p.memory_full_info().pss for p in self._processes()) / 1e6

    def cpu_ms(self) -> float:
        return sum(sum(p.cpu_times()[:2]) for p in self._processes()) * 1000

    def save_png(self, path: str, light: bool = False) -> None:
        from bench.picture import picture

        picture(self.cells(), light).save(path)

    def _key(self, name: str) -> str:
        if name.startswith("ctrl+"):
            return chr(ord(name[-1]) & 0x1F)
        if name not in KEYS and len(name) != 1:
            raise SystemExit(f"unknown key {name!r}; known: {', '.join(KEYS)}")
        return KEYS.get(name, name)

    def _processes(self) -> list[psutil.Process]:
        root = psutil.Process(self.pid)
        return [root, *root.children(recursive=True)]

    def cells(self) -> list[list[pyte.screens.Char]]:
        columns, buffer = range(self.screen.columns), self.screen.buffer
        return [[buffer[y][x] for x in columns] for y in range(self.screen.lines)]

    def _resize(self, size: str) -> None:
        columns, rows = _set_size(self.fd, size)
        self.screen.resize(rows, columns)

    def read(self, timeout: float) -> bytes:
        if not select.select([self.fd], [], [], max(timeout, 0))[0]:
            return b""
        try:
            return os.read(self.fd, 1 << 16)
        except OSError:  # The program has exited.
            return b""

    def accept(self, data: bytes) -> None:
        self.output += data
        self._stream.feed(data)


def _set_size(fd: int, size: str) -> tuple[int, int]:
    columns, rows = map(int, size.split("x"))
    fcntl.ioctl(fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    return columns, rows
