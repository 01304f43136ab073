"""A lab's key numbers, before and after, and the names of its views."""

from display.spans import Line, Span, clip, flow, pad, width_of
from labs.framework.lab import Readout
from labs.framework.lab_session import LabSession, readout_line
from tui.widgets.panel import Panel


class Readouts(Panel):
    spaced = False  # The controls end in a status line, which is usually blank.
    session: LabSession

    def draw(self, width: int, room: int) -> list[Line]:
        session = self.session
        lines: list[Line] = []
        for row in session.headline(session.shown) if session.shown else ():
            share = width // len(row)
            items = [self._fitted(readout, share - (len(row) > 1)) for readout in row]
            if all(width_of(item) < share for item in items) or len(items) == 1:
                lines.append([span for item in items for span in pad(item, share)])
            else:
                lines += flow(items, width)
        return lines

    def _fitted(self, readout: Readout, width: int) -> Line:
        """Short of room, the working goes, and the fractions with it."""
        was = self.session.was(readout)
        if width_of(line := readout_line(readout, was)) <= width:
            return line
        brief = Readout(readout.label, readout.shown.rpartition(" = ")[2] if was else readout.shown)
        return readout_line(brief, was and was.rpartition(" = ")[2])


class Tabs(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.names: list[str] = []
        self.current = ""

    @property
    def others(self) -> list[str]:
        """In the order in which turning would reach them."""
        at = self.names.index(self.current)
        return self.names[at + 1 :] + self.names[:at]

    def draw(self, width: int, room: int) -> list[Line]:
        if len(self.names) < 2:
            return [[]]
        tabs = [
            Span(f"[{n}]", "accent") if n == self.current else Span(f" {n} ", "faint")
            for n in self.names
        ]
        lines = flow(tabs, width, "")
        return [
            clip(next(line for line in lines if any(span.tone == "accent" for span in line)), width)
        ]
