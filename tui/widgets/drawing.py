"""A view as lines: prose, tables and trees, and charts in the room that is left."""

from display.blocks import Chart, Icons, Table, Tree, Venn, View
from display.layout import lay_out
from display.remembering import remembered
from display.spans import Line


@remembered(64)
def draw_view(view: View, width: int, room: int) -> list[Line]:
    """Pictures share the rows that the rest leaves. With none, tables and trees spread out."""
    drawn = {
        at: lay_out(block, width, 0)
        for at, block in enumerate(view)
        if not isinstance(block, Chart | Icons | Venn)
    }
    spare = room - sum(map(len, drawn.values()))
    pictures = len(view) - len(drawn)
    for at, block in enumerate(view):
        if isinstance(block, Chart):
            from tui.widgets.charts import draw_chart  # Late, for an early first frame.

            drawn[at] = draw_chart(block, width, spare // pictures)
        elif isinstance(block, Icons | Venn):
            drawn[at] = lay_out(block, width, spare // pictures)
        elif isinstance(block, Table | Tree) and not pictures and spare > 0:
            tight = len(drawn[at])
            drawn[at] = lay_out(block, width, tight + spare)
            spare -= len(drawn[at]) - tight
    return [line for at in range(len(view)) for line in drawn[at]]
