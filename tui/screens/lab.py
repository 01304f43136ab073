"""A lab on its own, and what any screen that holds a lab does for it."""

from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial

from textual import on
from textual.app import ComposeResult

from display.actions import Action
from labs.catalogue import LABS
from labs.framework.lab_session import LabSession
from tui.screens.page import Page
from tui.widgets.controls import Controls
from tui.widgets.inputs import Inputs
from tui.widgets.workbench import Workbench


class LabPage(Page):
    @property
    def executor(self) -> Executor:
        return self.app.executor  # type: ignore[attr-defined,no-any-return]

    @on(Workbench.Changed)
    @on(Inputs.Changed)
    async def _changed(self, message: Workbench.Changed | Inputs.Changed) -> None:
        await self.sync()
        if isinstance(message, Inputs.Changed) and message.refusal:
            self.complain(message.refusal)

    @on(Controls.Pick)
    async def _pick(self) -> None:
        from tui.screens.picker import Picker

        inputs = self.query_one(Inputs)
        if control := inputs.controls.current:
            await self.app.push_screen(Picker(control, partial(inputs.put, control)))


class LabScreen(LabPage):
    def __init__(self, session: LabSession) -> None:
        super().__init__()
        self.session = session

    def compose_body(self) -> ComposeResult:
        self.bench = Workbench(self.session, self.executor)
        yield self.bench

    def session_actions(self) -> Sequence[Action]:
        return self.session.actions()

    async def show(self) -> None:
        lab = self.session.lab
        story = f"story: {self.session.setup.preset}" if len(lab.presets) > 1 else ""
        self.header.show(LABS[lab.name].title, status=story)
        await self.bench.show()

    def leave(self) -> None:
        self.bench.leave()
