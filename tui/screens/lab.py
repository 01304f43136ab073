"""A lab on its own."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from labs.catalogue import LABS
from labs.framework.lab_session import LabSession
from tui.screens.page import Page
from tui.widgets.lab.workbench import Workbench


class LabScreen(Page):
    session: LabSession

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "use")]

    def compose_body(self) -> ComposeResult:
        self.bench = Workbench(self.app.executor)
        self.bench.take_up(self.session)
        yield self.bench

    async def show(self) -> None:
        lab = self.session.lab
        # A lab that reads tables shows which among its inputs, and it may be the user's own.
        has_stories = len(lab.presets) > 1 and "data" not in lab.inputs
        story = f"story: {self.session.setup.preset}" if has_stories else ""
        self.header.show(LABS[lab.name].title, status=story)
        await self.bench.show()

    async def action_use(self) -> None:
        """Outside a lesson, Enter is free to do what Space does, or to pass on to the next box."""
        controls = self.bench.inputs.controls
        if actions := [each for each in ("list", "press") if controls.check_action(each, ())]:
            await controls.run_action(actions[0])
        else:
            controls.attempt(controls.cursor.enter)
