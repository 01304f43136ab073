"""A lab's panels and keys, for the lab screen and for lessons alike."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from labs import work
from labs.controls import Control
from labs.session import LabSession, Snapshot, evaluate
from labs.text import Line, Span, clip, wrap
from tui.screens.page import Page
from tui.screens.picker import Picker
from tui.widgets.controls import Controls
from tui.widgets.keys import Key, Keys
from tui.widgets.lines import Lines
from tui.widgets.readouts import Readouts, Tabs
from tui.widgets.view import ChartPanel

PATIENCE_SECONDS = 0.025  # Work that ends this soon is shown at once, with no progress bar.
PROGRESS_SECONDS = 0.1
PROGRESS_CELLS = 24


class Job:
    """One evaluation on a daemon thread, which cannot hold up quitting as Textual's workers can."""

    def __init__(self, session: LabSession, changed: Callable[[], object]) -> None:
        self.setup, self.view = session.setup, session.view
        self.result: Snapshot | Exception | None = None
        self.doing, self.done, self.cancelled = "Working", 0.0, False
        self._loop, self._changed, self._told = (
            asyncio.get_running_loop(),
            changed,
            time.monotonic(),
        )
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


class Workbench:
    page: Page
    session: LabSession

    def __init__(self) -> None:
        self.controls, self.status = Controls(self._pick), Lines(self._status, spaced=False)
        self.readouts, self.tabs, self.chart = Readouts(), Tabs(), ChartPanel()
        self.panels = self.controls, self.status, self.readouts, self.tabs, self.chart
        self.remark: Line = []  # For the status line, when it has nothing more pressing.
        self._job: Job | None = None

    def load(self, page: Page, session: LabSession) -> None:
        self.stop()
        self.page, self.session, self.readouts.session = page, session, session
        self.controls.load(session)

    def stop(self) -> None:
        if self._job:
            self._job.cancelled, self._job = True, None

    def update(self) -> None:
        session = self.session
        if self._job and (self._job.setup is not session.setup or self._job.view != session.view):
            self.stop()
        if session.stale and not self._job and session.lab.slow(session.setup, session.view):
            self._job = Job(session, lambda: self.page.call_later(self.page.paint))
        if self._job and (result := self._job.result):
            if isinstance(result, Exception):
                raise result
            session.shown, self._job = result, None
        shown = session.shown if self._job else session.snapshot
        if self.tabs.current != session.view:
            self.chart.rewind()
        self.tabs.names, self.tabs.current = list(session.views), session.view
        self.chart.view = shown.blocks if shown else ()

    def _status(self, width: int) -> list[Line]:
        if job := self._job:
            filled = round(job.done * PROGRESS_CELLS)
            return [clip(Span(f"{'█' * filled:░<{PROGRESS_CELLS}} {job.doing}", "accent"), width)]
        typed = self.controls.status(width)
        error = wrap(Span(self.controls.error, "wrong"), width) if self.controls.error else []
        return [*[typed] * bool(typed), *error] or [clip(self.remark, width)]

    def _pick(self, control: Control) -> None:
        def put(value: Any) -> None:
            self.session.put(control, value)

        self.page.router.open(Picker(control, put))

    def _cancel(self) -> None:
        self.stop()
        if self.session.shown:
            self.session.abandon()
        else:
            self.page.router.back()

    def input_keys(self) -> Keys:
        return [*[Key("escape", "cancel", self._cancel)] * bool(self._job), *self.controls.keys()]

    def command_keys(self) -> Keys:
        session, control = self.session, self.controls.current
        keys = []
        if len(session.views) > 1:
            keys += [Key("v ctrl+o", "view", session.turn), Key("V", "", lambda: session.turn(-1))]
        if session.can_sample:
            keys.append(Key("s", "sample", session.sample))
        if control:
            keys.append(Key("r", "reset", session.reset))
            if control.kind is None:
                keys.append(Key("enter", "", lambda: session.put(control, None)))
        if session.history:
            keys.append(Key("u", "", session.undo))
        return keys
