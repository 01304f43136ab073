"""Panels that show a view: prose, tables and trees, and plotext charts in the room that is left."""

from collections.abc import Callable, Mapping

from display.blocks import Curves, Histograms, Icons, Table, View, Words
from display.spans import Line, Span
from tui.widgets.drawing import draw_view
from tui.widgets.panel import Panel

# From the first of these heights, further views follow the chosen one. They fill no more than the
# second, which bounds what one key can cost on the wire.
SHARED_FROM, SHARED_UP_TO = 18, 27
LEAST_ROOM = 5
LEAST_FOR_PART = 11  # For a chart that would be squeezed, or text that would be cut.


def _fitted(name: str, view: View, width: int, room: int, first: bool) -> list[Line]:
    """A further view, or nothing if it would not read well in this room.

    The first is cut rather than passed over, so that it stays while the chosen view grows.
    """
    tight = room < LEAST_FOR_PART
    if tight and any(isinstance(block, Curves | Histograms | Icons) for block in view):
        return []
    if len(lines := draw_view(view, width, room)) <= room:
        return lines
    if (tight and not first) or not all(isinstance(block, Words | Table) for block in view):
        return []
    rest = Span(f"… {len(lines) - room + 1:,} more lines in the {name} view", "faint")
    return [*lines[: room - 1], [rest]]


class ViewPanel(Panel):
    least = 3

    def __init__(self, view: View = ()) -> None:
        super().__init__()
        self.view = view
        self._drawn: tuple[object, list[Line]] = None, []

    @property
    def _content(self) -> object:
        return self.view

    def _lay_out(self, width: int, room: int) -> list[Line]:
        return draw_view(self.view, width, room)

    def draw(self, width: int, room: int) -> list[Line]:
        if (wanted := (self._content, width, room)) != self._drawn[0]:
            self._drawn = wanted, self._lay_out(width, room)
        return self._drawn[1]


class StagePanel(ViewPanel):
    """The chosen view. It takes the rows that other panels leave, and fills them with others."""

    least = 7
    spaced = False

    def __init__(self, shared_up_to: int = SHARED_UP_TO) -> None:
        super().__init__()
        self.shared_up_to = shared_up_to
        self.others: Mapping[str, Callable[[], View]] = {}

    @property
    def _content(self) -> object:
        return self.view, self.others

    def _lay_out(self, width: int, room: int) -> list[Line]:
        lines = draw_view(self.view, width, room)
        if len(lines) < room:
            lines.insert(0, [])
        for at, (name, view) in enumerate(self.others.items()):
            spare = min(room, self.shared_up_to) - len(lines) - 2
            if room < SHARED_FROM or spare < LEAST_ROOM:
                break
            if further := _fitted(name, view(), width, spare, first=at == 0):
                lines += [[], [Span(f"── {name} ──", "faint")], *further]
        return lines
