"""What kind of terminal this is, and printing to it safely."""

import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TextIO

from labs.ascii import to_ascii
from labs.text import safe
from labs.views import View


def locale_name() -> str:
    names = {key: os.environ.get(key, "") for key in ("LC_ALL", "LC_CTYPE", "LANG")}
    if names["LC_CTYPE"] == "C.UTF-8" and sys.flags.utf8_mode:
        del names["LC_CTYPE"]  # Python set this itself, on finding the plain C locale.
    return next(filter(None, names.values()), "C")


def why_ascii() -> str:
    term = os.environ.get("TERM", "")
    if term == "linux" or term.startswith(("vt1", "vt2", "vt3", "vt4", "vt5", "ansi")):
        return f"TERM is {term}"
    utf8 = os.name == "nt" or "utf8" in locale_name().lower().replace("-", "")
    return "" if utf8 else f"the locale is {locale_name()}, not UTF-8"


def why_plain() -> str:
    for name, stream in (
        ("input", sys.stdin),
        ("output", sys.stdout),
        ("error output", sys.stderr),
    ):
        if not (stream and stream.isatty()):
            return f"the {name} is not a terminal"
    term = os.environ.get("TERM", "")
    return (
        f"TERM is {term or 'not set'}"
        if term in ("", "dumb", "unknown") and os.name != "nt"
        else ""
    )


@dataclass(frozen=True)
class Console:
    ascii: bool

    def _write(self, stream: TextIO, lines: Iterable[str], end: str = "\n") -> None:
        text = "\n".join(map(safe, lines)) + end
        stream.write(to_ascii(text) if self.ascii else text)
        stream.flush()

    def say(self, text: str = "", end: str = "\n") -> None:
        self._write(sys.stdout, text.split("\n"), end)

    def warn(self, text: str) -> None:
        self._write(sys.stderr, [text])

    def show(self, view: View) -> None:
        from labs.describe import describe

        if view:
            self._write(sys.stdout, describe(view, self.width))

    def json(self, data: Any) -> None:
        import json

        print(json.dumps(data, indent=2))

    @property
    def width(self) -> int:
        columns = os.get_terminal_size().columns if sys.stdout.isatty() else 0
        return min(max((columns or 80) - 1, 30), 120)
