"""A lab's key numbers, before and after, and the names of its views."""

from display.spans import Line, Span, clip, flow
from labs.framework.lab_session import LabSession
from tui.widgets.panel import Panel


class Readouts(Panel):
    spaced = False  # The controls end in a status line, which is usually blank.
    session: LabSession

    def draw(self, width: int, room: int) -> list[Line]:
        session = self.session
        return flow((each.line(session.was(each)) for each in session.headline), width)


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
