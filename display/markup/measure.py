"""How wide text is, in units of a picture: a little wider than in Arial or Roboto."""

import re
from functools import lru_cache

from rich.cells import cell_len

from display.spans import Line, Span, Text, safe, spans

SIZE = 13  # As in blocks.css.
LINE = 16
BOLD = 1.08
_WORD = re.compile(r"[^\s/]*/(?=[^\W\d])|\S+\s*|\s+")  # A name may break after a stroke.
_EMS = {0.26: "ijl'|", 0.29: " .,:;!I", 0.36: "ftr()[]-", 0.52: "cksvxyz", 0.9: "mwMW%@&…"}
_EM = {letter: em for em, letters in _EMS.items() for letter in letters}


@lru_cache(maxsize=1024)
def _em(letter: str) -> float:
    if letter.isascii():
        return _EM.get(letter, 0.72 if letter.isupper() else 0.57)
    return (0, 0.75, 1.05)[cell_len(letter)]


@lru_cache(maxsize=4096)
def _length(text: str) -> float:
    return SIZE * sum(map(_em, safe(text)))


def length_of(text: Text) -> float:
    if isinstance(text, str):
        return _length(text)
    if isinstance(text, Span):
        return _length(text.text) * (BOLD if text.tone == "strong" else 1)
    return sum(map(length_of, text))


def _words(text: Text) -> list[Span]:
    return [Span(word, tone) for part, tone in spans(text) for word in _WORD.findall(part)]


def _inked(word: Span) -> float:
    return length_of(Span(word.text.rstrip(), word.tone))


def longest_word(text: Text) -> float:
    return max(map(_inked, _words(text)), default=0)


def wrapped(text: Text, room: float) -> list[Line]:
    """On lines no longer than `room`. A word is broken only if it alone is longer."""
    if (length := length_of(text)) <= room:
        return [spans(text)] if length else []
    lines: list[list[Span]] = [[]]
    for word in _words(text):
        letters = (Span(letter, word.tone) for letter in word.text)
        for piece in letters if _inked(word) > room else [word]:
            if lines[-1] and length_of(lines[-1]) + _inked(piece) > room:
                lines.append([])
            line = lines[-1]
            joined = line.pop().text if line and line[-1].tone == piece.tone else ""
            line.append(Span(joined + piece.text, piece.tone))
    return [[*line[:-1], Span(line[-1].text.rstrip(), line[-1].tone)] for line in lines]
