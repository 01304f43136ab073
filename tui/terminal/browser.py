"""A driver for the class server's page. It sends changed rows, and what can be done, as JSON."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, Literal, NamedTuple

import msgspec
from textual import events
from textual.app import App

from tui.terminal.cells import BLANK, Cell
from tui.terminal.guest import GuestDriver
from tui.terminal.kind import TerminalKind
from tui.terminal.looks import PLAIN, Look, of_a_space

LAST_SINGLE_UNIT = "\uffff"  # JavaScript counts any later character as two.
DEFLATE_RATIO = 8  # About what the web socket saves on a frame that is like the last.

# SGR codes and text with one cell to a character. Anything else comes alone, with its width.
Run = tuple[str, str] | tuple[str, str, int]
Button = tuple[str, str, str]  # The key, its name, and what it does.


class Field(NamedTuple):
    """Where typing would go: into a text `box`, or to begin a new `value`."""

    kind: Literal["box", "value", "none"]
    text: str = ""


class Offer(NamedTuple):
    buttons: Sequence[Button] = ()
    field: Field | None = None  # Unknown, while keys are still waiting.


class WholeText(str):
    """Pasted, it replaces all that the box holds."""


class Frame(msgspec.Struct, omit_defaults=True):
    """Only what has changed."""

    rows: dict[int, list[Run]] = {}
    buttons: Sequence[Button] | None = None
    field: Field | None = None
    heard: int | None = None  # How many of the page's messages `field` has taken in.


def _codes(look: Look) -> str:
    return " ".join(filter(None, (*look.effects, look.ink, look.paper)))


def _in_phrases(row: list[Cell]) -> Iterator[Cell]:
    """A space takes the look of the word before it, where that shows no differently."""
    end, before = len(row), PLAIN
    while end and row[end - 1] == BLANK:
        end -= 1
    for text, look in row[:end]:
        before = before if text == " " and look == of_a_space(before) else look
        yield text, before


def _runs(row: list[Cell]) -> Iterator[Run]:
    for look, cells in groupby(_in_phrases(row), key=lambda cell: cell[1]):
        texts, codes = [text for text, _ in cells], _codes(look)
        if all(len(text) == 1 and text <= LAST_SINGLE_UNIT for text in texts):
            yield codes, "".join(texts)
        else:
            for text, following in zip(texts, [*texts[1:], " "], strict=True):
                if text:
                    yield codes, text, 1 if following else 2


class BrowserDriver(GuestDriver):
    """The page has buttons in place of the footer, so the app gets one more row than is sent."""

    def __init__(self, app: App[Any], *, size: tuple[int, int], **options: Any) -> None:
        super().__init__(app, kind=TerminalKind(), size=(size[0], size[1] + 1), **options)
        self.offer: Callable[[], Offer] = Offer
        self._must_measure = False
        self._heard = 0
        self._rows: dict[int, list[Cell]] = {}
        self._buttons: Sequence[Button] = ()
        self._field: tuple[Field, int] | None = None

    def resize_soon(self, width: int, height: int) -> None:
        super().resize_soon(width, height + 1)

    def press(self, key: str) -> None:
        """By Textual's name for it, or the character itself."""
        self._heard += 1
        self._note_input(key.encode())
        if len(key) == 1:
            self._deliver(self._keyboard.feed(key.encode()))
        else:
            self._deliver([events.Key(key, " " if key == "space" else None)])

    def fill(self, text: str) -> None:
        self._heard += 1
        self._deliver([events.Paste(WholeText(text))])

    def point(self, x: int, y: int, does: Literal["tap", "up", "down"]) -> None:
        self._heard += 1
        kinds = {
            "tap": (events.MouseDown, events.MouseUp),
            "up": (events.MouseScrollUp,),
            "down": (events.MouseScrollDown,),
        }
        self._deliver(kind(None, x, y, 0, 0, 1, False, False, False) for kind in kinds[does])

    def pulse(self) -> None:
        """An empty frame, to show that the link is alive."""
        if not self._outbox:
            super().send(b"{}\n")

    def send(self, data: bytes) -> None:
        """Escape sequences mean nothing to the page."""

    def _send_changes(self) -> int:
        frame = Frame()
        for y, row in enumerate(self._diff.wanted[:-1]):
            if row != self._rows.get(y):
                self._rows[y], frame.rows[y] = row.copy(), list(_runs(row))
        buttons, field = self.offer()
        if buttons != self._buttons:
            self._buttons = frame.buttons = buttons
        # The page's own text may have run ahead, so a box is told of after every message.
        if field and (told := (field, self._heard * (field.kind != "none"))) != self._field:
            self._field, frame.field, frame.heard = told, field, self._heard
        if frame == Frame():
            return 0
        super().send(line := msgspec.json.encode(frame) + b"\n")
        return len(line) // DEFLATE_RATIO

    def resize(self, width: int, height: int) -> None:
        self._rows.clear()  # The page may have dropped any of them.
        super().resize(width, height)
