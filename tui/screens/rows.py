"""Share a window's rows among a column of panels."""

from collections.abc import Sequence

from display.spans import Line
from tui.widgets.aside import Aside
from tui.widgets.panel import Panel
from tui.widgets.readouts import Tabs
from tui.widgets.view import StagePanel

SMALLEST = 40, 12
TALL = 30  # A window with fewer rows has none to spare for an aside.
# A stage with fewer rows than these takes the blank rows next to it, and then all the others.
ROOMY_STAGE, TIGHT_STAGE = 14, 9


class Rows:
    """The last panel is the footer. Short of room, blank rows go first, and then panels scroll."""

    def __init__(self, panels: Sequence[Panel], width: int, height: int) -> None:
        self.panels, self.width, self.height = panels, width, height
        active = [panel for panel in panels if panel.active]
        self.stage = next((panel for panel in active if isinstance(panel, StagePanel)), None)
        self.aside = next((panel for panel in active if isinstance(panel, Aside)), None)
        sized = (panel for panel in active if panel not in (self.stage, self.aside))
        self.drawn = {panel: panel.draw(width, height) for panel in sized}
        footer = self.drawn[panels[-1]]
        if self.stage and len(footer) < 2 and height > SMALLEST[1]:
            footer.insert(0, [])  # A chart must not jump as the keys on offer change.
        self.rooms = {panel: len(lines) for panel, lines in self.drawn.items()}
        self.gaps = [panel for panel, rows in self.rooms.items() if panel.spaced and rows]
        self._close_gaps()
        self._shrink()
        if self.stage:
            room = self.rooms[self.stage] = max(self._spare, 0)
            self.drawn[self.stage] = self.stage.draw(width, room)

    @property
    def _spare(self) -> int:
        return self.height - sum(self.rooms.values()) - len(self.gaps)

    def _close_gaps(self) -> None:
        gaps, stage = self.gaps, self.stage
        for panel in (self.panels[-1], *(each for each in gaps if isinstance(each, Tabs))):
            if panel in gaps and self._spare < (ROOMY_STAGE if stage else 0):
                gaps.remove(panel)
        if stage or self._spare >= -len(gaps):  # Text that must scroll anyway keeps its blank rows.
            while gaps and self._spare < (TIGHT_STAGE if stage else 0):
                gaps.pop(0)

    def _shrink(self) -> None:
        while self._spare < (self.stage.least if self.stage else 0):
            yielding = [panel for panel, rows in self.rooms.items() if 0 < panel.least < rows]
            if not yielding:
                return
            self.rooms[max(yielding, key=self.rooms.__getitem__)] -= 1

    def lines(self, foot: Panel, more_key: str) -> dict[Panel, list[Line]]:
        """Exactly the window's rows. `foot` and all after it keep to the bottom."""
        shown = {}
        for panel in self.panels:
            lines = panel.window(self.drawn.get(panel, []), self.rooms.get(panel, 0), more_key)
            shown[panel] = [[], *lines] if panel in self.gaps else lines
        slack = self.height - sum(map(len, shown.values()))
        if self.aside and self.height >= TALL:
            shown[self.aside] = self.aside.draw(self.width, slack)
            slack -= len(shown[self.aside])
        # Only the smallest windows still overflow. The keys matter most, so the rest gives way.
        for panel in reversed(self.panels[:-1]):
            while slack < 0 and shown[panel]:
                shown[panel], slack = shown[panel][:-1], slack + 1
        blank: list[Line] = [[] for _ in range(slack)]
        shown[foot] = blank + shown[foot]
        return shown
