"""A lab's key numbers, before and after."""

import math

from display.spans import Line, Span, flow, join, pad, width_of, wrap
from labs.framework.lab import Readout
from labs.framework.lab_session import LabSession
from tui.widgets.charts.bars import draw_split
from tui.widgets.lines import Lines

GAP = 3


def _line(readout: Readout, before: str | None, width: int) -> Line:
    """Short of room, the working goes first, and then the value from before."""
    is_phrase = " " in f"{readout.shown}{before}"  # The two would run together.
    was = [Span(f" (was {before})" if is_phrase else f" was {before}", "faint")] if before else []
    brief = readout._replace(working="").line()
    forms = [*readout.line(), *was], [*brief, *was], brief
    return next((form for form in forms if width_of(form) <= width), brief)


class Headline(Lines):
    session: LabSession
    stacked = False  # Beside the inputs, each number has a row.

    def draw(self, width: int, room: int) -> list[Line]:
        readouts, lines = self.session.headline, []
        if readouts and (split := readouts[0].split):
            first, *readouts = readouts
            # Room is kept for the value from before, so that the first key moves nothing else.
            roomy = width_of(first.line()) + len(" was 99.9%") <= width
            if not roomy:
                first, *readouts = (each._replace(working="") for each in (first, *readouts))
            lines += wrap(_line(first, self.session.was(first), width), width)
            lines += draw_split(split, width)
        return [*lines, *self._grid(readouts, width)]

    def _grid(self, readouts: list[Readout], width: int) -> list[Line]:
        """In columns of one width, so that each number keeps its place as it changes."""
        widest = max((width_of(each.line()) for each in readouts), default=0) + GAP
        count = 1 if self.stacked else max(min((width + GAP) // widest, len(readouts)), 1)
        if count == 1 and len(readouts) > 2 and not self.stacked:  # The rest may still share rows.
            return [*self._grid(readouts[:1], width), *self._grid(readouts[1:], width)]
        rows = max(math.ceil(len(readouts) / count), 1)
        count = max(math.ceil(len(readouts) / rows), 1)  # As few columns as need no more rows.
        room = (width + GAP) // count - GAP
        if rows == 1 and count > 1:  # The first matters most, so it takes what the rest leave.
            rest = join((_line(each, None, room) for each in readouts[1:]), " " * GAP)
            first = _line(readouts[0], self.session.was(readouts[0]), width - width_of(rest) - GAP)
            if width_of(first) > room:
                return [join([first, rest], " " * GAP)]
        lines = [_line(each, self.session.was(each), room) for each in readouts]
        if count == 1:
            return [row for line in lines for row in wrap(line, width)]
        return flow((pad(line, room) for line in lines), width, " " * GAP)
