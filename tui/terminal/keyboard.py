"""Bytes from the terminal into key events, allowing for what slow links and old terminals do."""

import codecs
import re
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

ESCAPE = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
MAX_PASTE = 100_000
LEAST_BARE_PASTE = 256  # Nobody types so much text at once, even while a link stalls.
# How long a lone Esc waits to see if it is the start of an arrow key.
ESCAPE_SECONDS, REMOTE_ESCAPE_SECONDS = 0.2, 0.4
SEQUENCE_SECONDS = 2.0

# Esc and any other key are two keys, because a slow link delivers them together.
_KEYS = {
    "\x1b\t": "shift+tab", "\x1bb": "ctrl+left", "\x1bf": "ctrl+right", "\x1bd": "alt+d",
    "\x1b\x7f": "ctrl+w", "\x1b\b": "ctrl+w", "\x1bOw": "end",
    "\x1b\x1b[D": "ctrl+left", "\x1b\x1b[C": "ctrl+right", "\n": "enter",
}  # fmt: skip
_CONTROLS = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f"  # All but tabs and line ends.
_NOT_TEXT = re.compile(rf"[{_CONTROLS}\ufffd]")
_TOKEN = re.compile(
    rf"""
      \x1b\[200~ (?P<paste>.*?) \x1b\[201~
    | (?P<unfinished>
          \x1b\[200~ .*
        | [^{_CONTROLS}]{{{LEAST_BARE_PASTE},}}+
        | \x1b (?: \[M.{{0,2}} | \[\[ | \[[0-?]{{0,32}}[ -#%-/]? | O[\d;]{{0,4}} )?
      ) \Z
    | (?P<bare_paste> [^{_CONTROLS}]{{{LEAST_BARE_PASTE},}} )
    | {"|".join(map(re.escape, _KEYS))}
    | \x1b\[M... | \x1b\[\[. | \x1b\[\d+\$ | \x1b\[[0-?]*[ -/]*[@-~] | \x1bO[\d;]*[@-~]
    | \r[\n\0]? | .
    """,
    re.DOTALL | re.VERBOSE,
)
_TAIL = re.compile(r"\[[0-?]*[A-DFHZ~]|O[A-DFH]")
_CURSOR_REPORT = re.compile(r"\x1b\[(\d{1,4});(\d{1,4})R")


class _Parser(XTermParser):
    def _parse_extended_key(self, sequence: str) -> None:  # type: ignore[override]
        """The kitty protocol is never asked for, and Textual's cache of it keeps apps alive."""

    def message_for(self, token: str) -> Message | None:
        if token in _KEYS:
            return events.Key(_KEYS[token], None)
        if report := _CURSOR_REPORT.fullmatch(token):
            return events.CursorPosition(x=int(report[2]) - 1, y=int(report[1]) - 1)
        if token.startswith("\x1b[<") and len(token) < 32:
            return self.parse_mouse_code(token)
        keys = list(self._sequence_to_key_events(token))
        if len(keys) > 1:  # Textual's table has Alt with a key as Esc and then that key.
            return events.Key(f"alt+{keys[-1].key}", None)
        if not keys or keys[0].key == "<ignore>" or token == "\ufffd":
            return None
        # A sequence is never typed as a character.
        return None if len(token) > 1 and keys[0].is_printable else keys[0]


def _paste(text: str) -> events.Paste:
    return events.Paste(_NOT_TEXT.sub("", text[:MAX_PASTE]))


class Keyboard:
    def __init__(self, remote: bool = False) -> None:
        self._pause = REMOTE_ESCAPE_SECONDS if remote else ESCAPE_SECONDS
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._parser = _Parser()
        self._held = ""
        self._last = ""

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of what is held, if anything is."""
        if not self._held:
            return None
        in_sequence = self._held.startswith(ESCAPE) and self._held != ESCAPE
        return SEQUENCE_SECONDS if in_sequence else self._pause

    def feed(self, data: bytes) -> Iterator[Message]:
        text = self._decode(data)
        if self._held == ESCAPE and not text.startswith(("[", "O")):  # Alt comes with its key.
            yield from self.give_up()
        elif self._last == ESCAPE and _TAIL.match(text):  # It was not Esc: the rest came late.
            text = ESCAPE + text
        elif self._last == "\r" and text.startswith(("\n", "\0")):  # The rest of one Enter.
            text = text[1:]
        text, self._held, self._last = self._held + text, "", ""
        for token in _TOKEN.finditer(text):
            if token.lastgroup == "unfinished":
                self._held = token[0][:MAX_PASTE] + token[0][MAX_PASTE:][-len(PASTE_END) :]
            elif token.lastgroup:
                yield _paste(token[token.lastgroup])
            elif message := self._parser.message_for("\r" if token[0][0] == "\r" else token[0]):
                yield message
            self._last = "\r" if token[0] == "\r" else ""

    def give_up(self) -> Iterator[Message]:
        """Nothing more came."""
        held, self._held = self._held, ""
        if held == ESCAPE:
            self._last = ESCAPE
            yield events.Key("escape", held)
        elif held.startswith(PASTE_START) or len(held) >= LEAST_BARE_PASTE:
            yield _paste(held.removeprefix(PASTE_START))
