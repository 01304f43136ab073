"""A lab's panels and keys, for the lab screen and for lessons alike."""

import threading
from typing import Any

from display.spans import Line, Span, clip, wrap
from labs.framework.controls import Control
from labs.framework.lab_session import LabSession
from model.simulation import load_numpy
from tui.screens.job import Job
from tui.screens.page import Page
from tui.screens.picker import Picker
from tui.widgets.controls import Controls
from tui.widgets.keys import Key, Keys
from tui.widgets.lines import Lines
from tui.widgets.readouts import Readouts, Tabs
from tui.widgets.view import StagePanel

PROGRESS_CELLS = 24
DRAWN_SECONDS = 0.03  # By now, the frame for a key has been sent.


class Workbench:
    page: Page
    session: LabSession

    def __init__(self) -> None:
        self.controls, self.status = Controls(self._pick), Lines(self._status, spaced=False)
        self.readouts, self.tabs, self.stage = Readouts(), Tabs(), StagePanel()
        self.panels = self.controls, self.status, self.readouts, self.tabs, self.stage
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
            self.stage.rewind()
        self.tabs.names, self.tabs.current = list(session.views), session.view
        self.stage.view = shown.blocks if shown else ()
        # A lesson that hides a readout must not have another view show it unasked.
        quick = shown.others if shown and not session.hidden else {}
        self.stage.others = {name: quick[name] for name in self.tabs.others if name in quick}

    def _status(self, width: int) -> list[Line]:
        if job := self._job:
            filled = round(job.done * PROGRESS_CELLS)
            return [clip(Span(f"{'█' * filled:░<{PROGRESS_CELLS}} {job.doing}", "accent"), width)]
        lines = [typed] if (typed := self.controls.status(width)) else []
        if self.controls.error:
            lines += wrap(Span(self.controls.error, "wrong"), width)
        return lines or [clip(self.remark, width)]

    def _pick(self, control: Control) -> None:
        def put(value: Any) -> None:
            self.session.put(control, value)

        self.page.router.open(Picker(control, put))

    def _turn(self) -> None:
        session = self.session
        session.turn()
        # numpy takes longer to load than a key may, so it starts to load one view early.
        if session.can_sample and session.view_after(1) in session.sample_views:
            self.page.set_timer(DRAWN_SECONDS, threading.Thread(target=load_numpy).start)

    def _cancel(self) -> None:
        self.stop()
        if self.session.shown:
            self.session.abandon()
        else:
            self.page.router.back()

    def input_keys(self) -> Keys:
        keys = self.controls.keys()
        return [Key("escape", "cancel", self._cancel), *keys] if self._job else keys

    def command_keys(self) -> Keys:
        session, control = self.session, self.controls.current
        keys = []
        if len(session.views) > 1:
            keys += [Key("v ctrl+o", "view", self._turn), Key("V", "", lambda: session.turn(-1))]
        if session.can_sample:
            keys.append(
                Key("s", "sample" if session.view in session.sample_views else "", session.sample)
            )
        if control:
            keys.append(Key("r", "reset", session.reset))
            if control.kind is None:
                keys.append(Key("enter", "", lambda: session.put(control, None)))
        if session.history:
            keys.append(Key("u", "", session.undo))
        return keys
