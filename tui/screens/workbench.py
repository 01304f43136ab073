"""A lab's panels and keys, for the lab screen and for lessons alike."""

from concurrent.futures import wait
from typing import Any

from display.spans import Line, Span, clip, wrap
from labs.framework.controls import Control
from labs.framework.lab_session import LabSession
from tui.screens.page import Page
from tui.screens.picker import Picker
from tui.widgets.controls import Controls
from tui.widgets.keys import Key, Keys
from tui.widgets.lines import Lines
from tui.widgets.readouts import Readouts, Tabs
from tui.widgets.view import StagePanel
from work.budget import SlowJob
from work.executor import Background

PROGRESS_CELLS = 24


class Workbench:
    page: Page
    session: LabSession

    def __init__(self) -> None:
        self.controls, self.status = Controls(self._pick), Lines(self._status, spaced=False)
        self.readouts, self.tabs, self.stage = Readouts(), Tabs(), StagePanel()
        self.panels = self.controls, self.status, self.readouts, self.tabs, self.stage
        self.remark: Line = []  # For the status line, when it has nothing more pressing.
        self._job: Any = None

    def load(self, page: Page, session: LabSession) -> None:
        self.stop()
        self.page, self.session, self.readouts.session = page, session, session
        self.controls.load(session)

    def stop(self) -> None:
        if self._job:
            self._job.cancelled, self._job = True, None

    def update(self) -> None:
        session = self.session
        if self._job and not session.wants(self._job.job):
            self.stop()
        if not self._job and not session.catch_up():
            self._job = SlowJob(session.job)
            self._future = Background().submit(self._job)
            wait([self._future], 0.025 if session.shown else 1)
        if self._job and self._future.done() and (result := self._future.result()):
            session.receive(self._job.job, result)
            self._job = None
        if self._job:
            self.page.set_timer(0.05, self.page.paint)
        label = session.lab.views[session.view].label
        if self.tabs.current != label:
            self.stage.rewind()
        self.tabs.names = [session.lab.views[view].label for view in session.views]
        self.tabs.current = label
        self.stage.view = session.shown.blocks if session.shown else ()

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
        self.session.look(self.session.view_after(1))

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
            keys += [
                Key("v ctrl+o", "view", self._turn),
                Key("V", "", lambda: session.look(session.view_after(-1))),
            ]
        if session.can_sample:
            keys.append(
                Key("s", "sample" if session.view in session.sample_views else "", session.sample)
            )
        if control:
            keys.append(Key("r", "reset", session.reset))
            if control.kind is None:
                keys.append(Key("enter", "", lambda: session.put(control, None)))
        if session._history:
            keys.append(Key("u", "", session.undo))
        return keys
