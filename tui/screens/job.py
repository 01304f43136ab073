"""Slow work in a lab, kept off the thread that answers keys."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from labs.framework.lab_session import LabSession, Snapshot, evaluate
from work import reporting as work

PATIENCE_SECONDS = 0.025  # Work that ends this soon is shown at once, with no progress bar.
PROGRESS_SECONDS = 0.1


class Job:
    """One evaluation on a daemon thread, which cannot hold up quitting as Textual's workers can."""

    def __init__(self, session: LabSession, changed: Callable[[], object]) -> None:
        self.setup, self.view = session.setup, session.view
        self.result: Snapshot | Exception | None = None
        self.doing, self.done, self.cancelled = "Working", 0.0, False
        self._loop, self._changed = asyncio.get_running_loop(), changed
        self._told = time.monotonic()
        thread = threading.Thread(target=self._run, args=[session], daemon=True)
        thread.start()
        thread.join(PATIENCE_SECONDS)

    def _tell(self) -> None:
        with suppress(RuntimeError):  # The app has closed meanwhile.
            self._loop.call_soon_threadsafe(self._changed)

    def _watch(self, doing: str, done: float) -> None:
        if self.cancelled:
            raise work.Cancelled
        self.doing, self.done = doing, done
        if time.monotonic() - self._told > PROGRESS_SECONDS:
            self._told = time.monotonic()
            self._tell()

    def _run(self, session: LabSession) -> None:
        work.watcher.set(self._watch)
        try:
            self.result = evaluate(session.lab, self.setup, self.view)
        except Exception as error:  # Raised again on the main thread, unless it was cancelled.
            self.result = error
        self._tell()
