"""A driver for a terminal at the end of any link: bytes in, keys out; frames in, bytes out."""

import asyncio
import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.filter import Monochrome, NoColor
from textual.geometry import Size
from textual.message import Message

from tui.terminal.keyboard import Keyboard
from tui.terminal.kind import TerminalKind
from tui.terminal.screen_diff import ScreenDiff

# While a key repeats, frames go no faster than a 64 kbit/s link drains, and those between are
# merged. Nothing here can see the link: sshd takes in all that it is given. Of its 8,000 bytes a
# second, TCP takes the rest, in headers and in acknowledging the keys.
LINK_BYTES_A_SECOND = 5500
SSH_PACKET_BYTES = 40
REPEAT_SECONDS = 0.07
HURRY_SECONDS = 0.4  # A busy link delays some repeats, and the key is still held meanwhile.
REDRAW_SECONDS = 0.08  # After a resize, in case Textual sees nothing new to draw.

# The alternate screen, no cursor, no wrapping, bracketed paste, and a keypad that types digits.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b>"
# It clears first, for terminals that have no alternate screen to leave.
RESTORE = "\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h"
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"
# Where the cursor ends up tells how wide these are drawn. A report of row 1 could be an F3 key.
_SYMBOLS = "━●│█"
_MEASURE = f"\x1b[2H{_SYMBOLS}\x1b[6n\r\x1b[K"
_FRAME = re.compile(r"\x1b\[\d+;\d+H")


class LinkDriver(Driver):
    """A subclass gives `send`, and calls `receive` and `resize`, all on the event loop."""

    def __init__(self, app: App[Any], *, kind: TerminalKind, **options: Any) -> None:
        super().__init__(app, **options)
        # Textual reads NO_COLOR from the process, even an empty one, and would drop backgrounds.
        app.no_color = not kind.colour
        app._filters = [each for each in app._filters if not isinstance(each, NoColor | Monochrome)]
        self._diff = ScreenDiff(0, 0, kind)
        self._keyboard = Keyboard(kind.remote)
        self._timers: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._drawing = self._holding = False
        self._must_measure = not kind.ascii
        self._last_input = (b"", 0.0)
        self._repeating = False
        self._link_free_at = self._hurry_until = 0.0

    @property
    def kind(self) -> TerminalKind:
        return self._diff.kind

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Pass bytes to the terminal as they are, adding no carriage returns."""

    def suspend(self) -> None:
        """Ctrl+Z does nothing unless there is a shell to return to."""

    def _note_input(self, data: bytes) -> None:
        (before, then), now = self._last_input, self._loop.time()
        self._repeating = now - then < REPEAT_SECONDS and data[-3:] == before[-3:]
        self._last_input = data[-3:], now
        if self._repeating:
            self._hurry_until = now + HURRY_SECONDS

    def receive(self, data: bytes) -> None:
        self._note_input(data)
        self._deliver(self._keyboard.feed(data))
        self._after(self._keyboard.patience, self._stop_waiting)

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        self._diff.resize(width, height)
        self.send_message(events.Resize(Size(width, height), Size(width, height)))
        self._after(REDRAW_SECONDS, self._send_frame)

    def turn_page(self) -> None:
        self._diff.turn_page()

    def repaint(self) -> None:
        self._diff.forget()
        self._send_frame()

    def write(self, data: str) -> None:
        """Textual's other output, such as bells and pointer shapes, is not wanted."""
        if _FRAME.match(data):
            self._diff.apply(data)
            if self._must_measure and self._drawing and not data.isascii():
                self._must_measure = False
                self._send_text(_MEASURE)
                self._diff.forget()
            self._offer_frame()

    @contextmanager
    def one_frame(self) -> Iterator[None]:
        """Whatever is drawn meanwhile is sent at the end, so that nothing half done is seen."""
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
            self._offer_frame()

    def _offer_frame(self) -> None:
        wait = self._link_free_at - self._loop.time() if self._repeating else 0
        if wait > 0:
            # Each repeat puts this off. Once they stop, there is nothing more to merge.
            self._after(min(wait, REPEAT_SECONDS), self._send_frame)
        else:
            self._send_frame()

    def start_application_mode(self) -> None:
        self._drawing = True
        self._send_text(_ENTER + (_MOUSE_ON if self._mouse else ""))
        self.resize(*self._size or (80, 24))

    def disable_input(self) -> None:
        self._after(None, self._stop_waiting)

    def stop_application_mode(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()
        if self._drawing:
            self._drawing = False
            self._send_text((_MOUSE_OFF if self._mouse else "") + RESTORE)

    def _after(self, delay: float | None, action: Callable[[], None]) -> None:
        """Replaces any earlier timer for this action."""
        if timer := self._timers.pop(action, None):
            timer.cancel()
        if delay is not None:
            self._timers[action] = self._loop.call_later(delay, action)

    def _send_text(self, text: str) -> int:
        if data := text.encode(errors="replace"):
            self.send(data)
        return len(data)

    def _send_frame(self) -> None:
        self._after(None, self._send_frame)
        if not self._drawing or self._holding:
            return
        now = self._loop.time()
        if sent := self._send_text(self._diff.difference(hurried=now < self._hurry_until)):
            seconds = (sent + SSH_PACKET_BYTES) / LINK_BYTES_A_SECOND
            self._link_free_at = self._loop.time() + seconds

    def _stop_waiting(self) -> None:
        self._deliver(self._keyboard.give_up())

    def _deliver(self, messages: Iterable[Message]) -> None:
        for message in messages:
            match message:
                case events.Key(key="ctrl+z"):
                    self.suspend()
                case events.Key(key="ctrl+l"):
                    self.repaint()
                case events.CursorPosition(y=1):
                    self._measured(wide_symbols=message.x > len(_SYMBOLS))
                case _:
                    self.process_message(message)

    def _measured(self, wide_symbols: bool) -> None:
        if wide_symbols != self._diff.kind.wide_symbols:
            self._diff.kind = replace(self._diff.kind, wide_symbols=wide_symbols)
            self.repaint()
