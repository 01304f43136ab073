"""A lab on its own."""

from display.spans import Span
from labs.catalogue import LABS
from labs.framework.lab_session import LabSession
from tui.screens.page import Page
from tui.screens.workbench import Workbench
from tui.widgets.keys import Keys


class LabPage(Page):
    def __init__(self, session: LabSession) -> None:
        self.bench = Workbench()
        super().__init__(*self.bench.panels)
        self.bench.load(self, session)
        self.header.left = Span(f"{session.lab.name} lab", "strong")
        self.header.right = LABS[session.lab.name]

    def own_keys(self) -> Keys:
        return [*self.bench.input_keys(), *self.bench.command_keys()]

    def update(self) -> None:
        self.bench.update()

    def leave(self) -> None:
        self.bench.controls.commit()
        self.bench.stop()
