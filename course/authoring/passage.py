"""Text that remembers where in its file it stands, so that a fault can be given a line."""

import re
from typing import NamedTuple


def blank_lines(match: re.Match[str]) -> str:
    """In place of a match, so that the lines after it keep their numbers."""
    return "\n" * match[0].count("\n")


class Passage(NamedTuple):
    """Markdown or TOML, and the line of its file on which it starts."""

    text: str = ""
    line: int = 0

    def line_of(self, text: str) -> int:
        """The line that starts with this text or else holds it, for the checker's reports."""
        lines = self.text.split("\n")
        starts = (at for at, line in enumerate(lines) if line.lstrip(" \t[").startswith(text))
        within = (at for at, line in enumerate(lines) if text in line)
        return self.line + next(starts, next(within, 0))


class Fault(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"
