"""Bytes from the terminal into key events, allowing for what slow links and old terminals do."""

import codecs
import os
import re
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
MAX_PASTE = 100_000
# How long a lone Esc waits to see if it is the start of an arrow key.
ESCAPE_SECONDS = 0.4 if "SSH_CONNECTION" in os.environ else 0.2
SEQUENCE_SECONDS = 2.0

_TOKEN = re.compile(r"\x1b\[M...|\x1b\[\[.|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[@-~]|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[M.{0,2}|\[\[|\[[0-?]{0,32}[ -/]?|O)?\Z", re.DOTALL)
_TAIL = re.compile(r"\[[0-?]*[A-DFHZ~]|O[A-DFH]")


def _parsed(token: str) -> Iterator[Message]:
    """A sequence that is not understood is dropped, and never typed as letters."""
    for message in XTermParser().feed(token):
        typed = isinstance(message, events.Key) and message.is_printable
        if not (typed and token.startswith("\x1b[")):
            yield message


class Keyboard:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._held = ""
        self._escaped = False

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of what is held, if anything is."""
        return {"": None, "\x1b": ESCAPE_SECONDS}.get(self._held, SEQUENCE_SECONDS)

    def feed(self, data: bytes) -> Iterator[Message]:
        text = self._held + self._decode(data)
        if self._escaped and _TAIL.match(text):  # It was not Esc after all: the rest came late.
            text = "\x1b" + text
        self._held, self._escaped = "", False
        while text:
            keys, start, text = text.partition(PASTE_START)
            if not start and (unfinished := _UNFINISHED.search(keys)):
                keys, self._held = keys[: unfinished.start()], unfinished[0]
            for token in _TOKEN.findall(keys):
                if token == "\x1b":
                    yield events.Key("escape", token)
                elif token != "\ufffd":
                    yield from _parsed(token)
            if start:
                pasted, end, text = text.partition(PASTE_END)
                if end:
                    yield events.Paste(pasted[:MAX_PASTE].replace("\ufffd", ""))
                else:
                    self._held = start + pasted[:MAX_PASTE] + pasted[MAX_PASTE:][-len(PASTE_END) :]

    def give_up(self) -> Iterator[Message]:
        """Nothing more came."""
        held, self._held = self._held, ""
        if held == "\x1b":
            self._escaped = True
            yield events.Key("escape", held)
        elif held.startswith(PASTE_START):
            yield events.Paste(held.removeprefix(PASTE_START))
