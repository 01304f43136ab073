"""Lets work say what it is doing and what it will cost, without knowing who is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

IMPORT_SECONDS = 0.1  # About what numpy takes to load.


class Watcher:
    """Lets work run to its end. Others stop it, by raising `Stopped`."""

    def progress(self, doing: str, done: float) -> None: ...

    def cost(self, seconds: float) -> None: ...


class Stopped(Exception):
    """The work was cancelled, or is too slow for where it is running."""


watcher: ContextVar[Watcher] = ContextVar("watcher", default=Watcher())  # noqa: B039 (no state)


@contextmanager
def watched_by(who: Watcher) -> Iterator[None]:
    token = watcher.set(who)
    try:
        yield
    finally:
        watcher.reset(token)


def report(doing: str, done: float) -> None:
    """Called between the parts of a long job."""
    watcher.get().progress(doing, done)


def expect(seconds: float) -> None:
    """Called before a step that cannot be cut into parts, with about how long it takes."""
    watcher.get().cost(seconds)


def load(module: str) -> None:
    """Import a heavy package, which is slow work the first time."""
    if module not in sys.modules:
        expect(IMPORT_SECONDS)
        __import__(module)
