"""A bar of progress, for a command that keeps someone waiting."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from work.reporting import Watcher, watched_by

PATIENCE_SECONDS, REDRAW_SECONDS = 1, 0.2
LENGTH = 20


class _Bar(Watcher):
    def __init__(self) -> None:
        self._due, self._shown = time.monotonic() + PATIENCE_SECONDS, ""

    def progress(self, doing: str, done: float) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + REDRAW_SECONDS
            self._shown = f"{doing} [{'#' * int(done * LENGTH):.<{LENGTH}}] {done:4.0%}"
            print(self._shown, end="\r", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._shown:
            print(" " * len(self._shown), end="\r", file=sys.stderr, flush=True)


@contextmanager
def progress_shown() -> Iterator[None]:
    """Only on a terminal, and only once the work has taken a second."""
    bar = _Bar()
    try:
        with watched_by(bar if sys.stderr.isatty() else Watcher()):
            yield
    finally:
        bar.erase()
