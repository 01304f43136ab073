"""The names of some views, in one row. The stock Tabs needs two, and a chart needs them more."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from textual import events
from textual.message import Message

from display.spans import Line, Span, clip, width_of
from tui.widgets.lines import Lines


class Tabs(Lines):
    @dataclass
    class Chosen(Message):
        id: str

    labels: Mapping[str, str] = {"": ""}  # By id.
    current = ""

    def show(self, labels: Mapping[str, str], current: str) -> None:
        if (labels, current) != (self.labels, self.current):
            self.labels, self.current = labels, current
            self.redraw()

    def _in_sight(self, width: int) -> list[str]:
        """Where they do not all fit, the run of tabs that holds the chosen one."""
        runs: list[list[str]] = [[]]
        for id, label in self.labels.items():
            used = sum(width_of(self.labels[each]) + 2 for each in runs[-1])
            if runs[-1] and used + width_of(label) + 4 > width:
                runs.append([])
            runs[-1].append(id)
        return next(run for run in runs if self.current in run)

    def draw(self, width: int, room: int) -> list[Line]:
        ids, every = self._in_sight(width), list(self.labels)
        line = [Span("─" if ids[0] == every[0] else "‹", "faint")]
        line += (
            Span(f" {self.labels[id]} ", "chosen" if id == self.current else "plain") for id in ids
        )
        rest = "─" if ids[-1] == every[-1] else "›"
        return [clip([*line, Span(rest.ljust(width - width_of(line), "─"), "faint")], width)]

    def on_click(self, event: events.Click) -> None:
        """A click before or after the tabs in sight chooses the next one that way."""
        ids, every = self._in_sight(self.size.width), list(self.labels)
        edges = [*accumulate((width_of(self.labels[id]) + 2 for id in ids), initial=1)]
        at = every.index(ids[0]) + bisect_right(edges, event.x) - 1
        if 0 <= at < len(every):
            self.post_message(self.Chosen(every[at]))
