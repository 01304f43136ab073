"""A view as lines: prose, tables and trees, and charts in the room that is left."""

from display.blocks import Chart, Icons, View
from display.layout import lay_out
from display.spans import Line
from tui.widgets.charts import draw_chart


def draw_view(view: View, width: int, room: int) -> list[Line]:
    """Whatever can stretch takes the rows that the rest leaves."""
    fixed = {
        at: lay_out(block, width, room)
        for at, block in enumerate(view)
        if not isinstance(block, Chart | Icons)
    }
    room -= sum(map(len, fixed.values()))
    lines: list[Line] = []
    for at, block in enumerate(view):
        if isinstance(block, Chart):
            lines += draw_chart(block, width, room)
        else:
            lines += fixed[at] if at in fixed else lay_out(block, width, room)
    return lines
