"""Panels that show a view: prose, tables and trees, and plotext charts in the room that is left."""

from labs.layout import lay_out
from labs.text import Line
from labs.views import Chart, Icons, View
from tui.widgets.charts import draw_chart
from tui.widgets.panel import Panel


class ViewPanel(Panel):
    least = 3

    def __init__(self, view: View = ()) -> None:
        super().__init__()
        self.view = view
        self._drawn: tuple[tuple[View, int, int], list[Line]] = ((), 0, 0), []

    def draw(self, width: int, room: int) -> list[Line]:
        if (self.view, width, room) != self._drawn[0]:
            self._drawn = (self.view, width, room), self._lay_out(width, room)
        return self._drawn[1]

    def _lay_out(self, width: int, room: int) -> list[Line]:
        fixed = {
            at: lay_out(block, width, room)
            for at, block in enumerate(self.view)
            if not isinstance(block, Chart | Icons)
        }
        room -= sum(map(len, fixed.values()))
        lines: list[Line] = []
        for at, block in enumerate(self.view):
            if isinstance(block, Chart):
                lines += draw_chart(block, width, room)
            else:
                lines += fixed[at] if at in fixed else lay_out(block, width, room)
        return lines


class ChartPanel(ViewPanel):
    """The lab's present view. It takes whatever rows the other panels leave."""

    least = 7
    spaced = False

    def draw(self, width: int, room: int) -> list[Line]:
        lines = super().draw(width, room)
        return [[], *lines] if len(lines) < room else lines
