"""ASCII stand-ins, one for each cell, so that a layout holds on a terminal without Unicode."""

import unicodedata

from rich.cells import cell_len

_STAND_INS = {
    "-": "─−–—", "=": "━", "|": "│▏▎▍", "+": "┌┐└┘├┤┬┴┼", "#": "█▇▆▉▊▋▌■", ":": "▅▄▒",
    ".": "▃▂░·…", "_": "▁", "O": "●", "o": "○", "*": "•", "x": "×", "/": "÷", "~": "≈",
    ">": "›→", "<": "‹←", "^": "↑", "v": "↓", "'": "‘’", '"': "“”",
}  # fmt: skip
_TABLE = {ord(glyph): stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}
# These cannot be said in one cell without changing their meaning.
_TABLE |= {ord("≤"): "<=", ord("≥"): ">=", ord("≠"): "!=", ord("±"): "+/-", ord("²"): "^2"}


def _letter(character: str) -> str:
    base = unicodedata.normalize("NFKD", character)[0]
    return (base if base.isascii() else "?") * cell_len(character)


def to_ascii(text: str) -> str:
    """
    >>> to_ascii("┌─ café × 日")
    '+- cafe x ??'
    """
    text = text.translate(_TABLE)
    return text if text.isascii() else "".join(c if c.isascii() else _letter(c) for c in text)
