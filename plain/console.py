"""A terminal or a pipe: printing to it safely, and reading lines from it."""

import os
import select
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from display.actions import with_means
from display.ascii import to_ascii
from display.blocks import Gap, View, Words
from display.spans import safe
from plain.words import word_for

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_LINE = 50_000


@dataclass
class Console:
    """This process's own. One at the far end of a link overrides the last three methods."""

    ascii: bool
    executor: "Executor | None" = None  # For slow work. With none, it is done on this thread.

    def _write(self, lines: Iterable[str], end: str = "\n", is_warning: bool = False) -> None:
        text = "\n".join(map(safe, lines)) + end
        self.send(to_ascii(text) if self.ascii else text, is_warning)

    def say(self, text: str = "", end: str = "\n") -> None:
        self._write(text.split("\n"), end)

    def warn(self, text: str) -> None:
        self._write([text], is_warning=True)

    def show(self, view: View) -> None:
        from display.descriptions import describe

        if view:
            self._write(describe(with_means(view, word_for), self.width))

    def show_pages(self, pages: Mapping[str, View]) -> None:
        for heading, view in pages.items():
            self.show([Words(heading.upper()), *view, Gap()])

    def json(self, data: Any) -> None:
        import json

        print(json.dumps(data, indent=2))

    @property
    def width(self) -> int:
        return min(max((self.columns() or 80) - 1, 30), 120)

    def columns(self) -> int:
        return os.get_terminal_size().columns if sys.stdout.isatty() else 0

    def send(self, text: str, is_warning: bool) -> None:
        stream = sys.stderr if is_warning else sys.stdout
        stream.write(text)
        stream.flush()

    def read_line(self, patience: float | None = None) -> str | None:
        """None if none came within so many seconds, and empty at the end of the input."""
        is_terminal = bool(sys.stdin and sys.stdin.isatty())
        # Only a Unix terminal can say whether a line is ready.
        can_tell = is_terminal and os.name == "posix"
        if can_tell and not select.select([sys.stdin], [], [], patience)[0]:
            return None
        line = sys.stdin.readline(MAX_LINE) if sys.stdin else ""
        if not (line and is_terminal):
            self.say(line.strip())  # So that a transcript shows what was asked for.
        return line
