"""A lab's inputs, key numbers and views, for the lab screen and for lessons alike."""

from concurrent.futures import Executor

from textual import on
from textual.app import ComposeResult
from textual.widget import Widget

from display.blocks import Heading, View, Words
from display.spans import Span
from labs.framework.lab_session import LabSession
from tui.widgets.lab.control_layout import fits_beside
from tui.widgets.lab.headline import Headline
from tui.widgets.lab.inputs import Inputs
from tui.widgets.lines import Holder, Illustration, Pane
from tui.widgets.messages import Changed
from tui.widgets.tabs import Tabs

INPUTS_BESIDE = 41  # Columns, as in app.tcss.
MOST_ROWS_BESIDE = 5


class Workbench(Holder):
    def __init__(self, executor: Executor, *above: Widget) -> None:
        super().__init__()
        self.executor, self.above = executor, above
        self.inputs, self.headline = Inputs(), Headline()
        self.band = Holder(self.inputs, self.headline, id="band")
        self.tabs, self.picture, self.second = Tabs(), Illustration(), Illustration()
        self.stage = Pane(self.picture)

    def compose(self) -> ComposeResult:
        with Holder(id="desk"):
            yield from self.above
            yield self.band
            yield Holder(self.second, id="second")
        with Holder(id="board"):
            yield from (self.tabs, self.stage)

    def take_up(self, session: LabSession) -> None:
        """Each lab in turn, on the same widgets."""
        self.session = self.headline.session = session
        self.inputs.take_up(session)
        self.stage.rewind()
        self._shape: object = None

    async def show(self) -> None:
        session, screen = self.session, self.screen
        session.two_views = screen.has_class("-wide") and screen.has_class("-tall")
        session.update(self.executor)
        await self.inputs.show()
        self._show_result()

    def _place_headline(self) -> None:
        """Beside the inputs, if both are small. It stays put while only values change."""
        screen, groups = self.screen, self.inputs.cursor.groups
        roomy = not (screen.has_class("-wide") or screen.has_class("-narrow"))
        few = len(self.session.headline) <= MOST_ROWS_BESIDE
        may_stack = roomy and few
        shape = may_stack, [each.label for group in groups for each in group.controls]
        if shape != self._shape:
            self._shape = shape
            self.headline.stacked = may_stack and fits_beside(
                groups, INPUTS_BESIDE, MOST_ROWS_BESIDE
            )
            self.band.set_class(self.headline.stacked, "-beside")

    def _show_result(self) -> None:
        session = self.session
        self._place_headline()
        self.headline.redraw()
        if self.tabs.current != session.view:
            self.stage.rewind()
        self.tabs.show(session.view_labels, session.view)
        views = list(session.shown.views.items()) if session.shown else []
        self._show_view(views[0][1] if views else ())
        if len(views) > 1:
            id, view = views[1]
            self.second.show([Words(Span(session.lab.views[id].label, "faint")), *view])
        else:
            self.second.show(())

    def _show_view(self, view: View) -> None:
        """A doubt's question stands over its choices, which take what room the view can spare."""
        if asked := self.inputs.cursor.asked:
            view = [block for block in view if block != Heading(asked.title)]
        self.set_class(bool(asked), "-asking")
        self.set_class(bool(asked and not view), "-only-asking")
        self.picture.show(view)

    @on(Tabs.Chosen)
    def _look(self, message: Tabs.Chosen) -> None:
        self.session.look(message.id)
        self.post_message(Changed())
