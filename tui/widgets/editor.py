"""One line of text being typed, and a cursor that does not blink."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from display.spans import Line, Span, safe, width_of, wrap
from tui.widgets.keys import Key

LONG = 12  # Beyond this, the footer offers to clear the text.
_CURSOR = "\u2800"


@dataclass
class Editor:
    text: str = ""
    longest: int = 1000
    changed: Callable[[], object] = lambda: None
    cursor: int = field(init=False)

    def __post_init__(self) -> None:
        self.cursor = len(self.text)

    def _splice(self, start: int, end: int, new: str = "") -> None:
        start = max(start, 0)
        new = safe(new)[: self.longest - len(self.text) + end - start]
        self.text, self.cursor = self.text[:start] + new + self.text[end:], start + len(new)
        self.changed()

    def insert(self, new: str) -> None:
        self._splice(self.cursor, self.cursor, new)

    def _go(self, to: int) -> None:
        self.cursor = min(max(to, 0), len(self.text))

    def keys(self) -> list[Key]:
        def word_start() -> int:
            return len(re.sub(r"\S*\s*\Z", "", self.text[: self.cursor], count=1))

        clear = "clear" if len(self.text) > LONG else ""
        return [
            Key("backspace ctrl+h", "", lambda: self._splice(self.cursor - 1, self.cursor)),
            Key("delete", "", lambda: self._splice(self.cursor, self.cursor + 1)),
            Key("ctrl+w", "", lambda: self._splice(word_start(), self.cursor)),
            Key("ctrl+u", clear, lambda: self._splice(0, len(self.text))),
            Key("left", "", lambda: self._go(self.cursor - 1)),
            Key("right", "", lambda: self._go(self.cursor + 1)),
            Key("home ctrl+a", "", lambda: self._go(0)),
            Key("end ctrl+e", "", lambda: self._go(len(self.text))),
        ]

    def _spans(self, start: int = 0) -> list[Span]:
        # A stand-in for a space, so that wrapping does not trim the cursor away.
        under = self.text[self.cursor : self.cursor + 1].replace(" ", "") or _CURSOR
        return [
            Span(self.text[start : self.cursor]),
            Span(under, "chosen"),
            Span(self.text[self.cursor + 1 :]),
        ]

    def line(self, width: int) -> Line:
        """Scrolled in jumps, which keeps the cursor in sight and most keys cheap to send."""
        start = 0
        while width_of(self.text[start : self.cursor]) >= max(width - 1, 1):
            start += max(width // 2, 1)
        return _with_space(self._spans(min(start, self.cursor)))

    def lines(self, width: int, lead: Span) -> list[Line]:
        return [_with_space(line) for line in wrap(self._spans(), width, lead)]


def _with_space(line: Line) -> Line:
    return [Span(" ", "chosen") if span == (_CURSOR, "chosen") else span for span in line]
