"""Lets slow work say how far it has got, and be stopped, without knowing who is watching."""

from collections.abc import Callable
from contextvars import ContextVar

watcher: ContextVar[Callable[[str, float], None]] = ContextVar("watcher", default=lambda *_: None)


class Cancelled(Exception):
    """Raised by a watcher to stop the work."""


def report(doing: str, done: float) -> None:
    watcher.get()(doing, done)
