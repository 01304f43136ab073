"""One spelling for the digits and signs that keyboards, phones and word processors produce."""

import re
import unicodedata

_SAME = {
    "-": "−–—‐‑‒",
    "*": "×✕✖∗",
    "·": "⋅∙•・",
    "/": "⁄∕",
    ":": "∶",
    "(": "[{【⟨",
    ")": "]}】⟩",
    ".": "。\N{ARABIC DECIMAL SEPARATOR}",
    "'": "’‘\N{ARABIC THOUSANDS SEPARATOR}",
    '"': "“”",
    "%": "٪",
    "≈": "≃≅≒",
    "~": "∼〜",
    "...": "…",
}  # fmt: skip
_SIGNS = str.maketrans({other: sign for sign, others in _SAME.items() for other in others})
_RAISED, _LOWERED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,200}", "[₀-₉]{1,200}"


def _level(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _character(character: str) -> str:
    """NFKC on everything would be wrong: it turns 0.05³ into 0.053, and 1½ into 11/2."""
    if character.isdecimal():
        return str(int(character))
    if unicodedata.category(character) == "Cf":  # Invisible, such as a mark of text direction.
        return ""
    resized = unicodedata.decomposition(character).startswith(("<wide>", "<small>"))
    return _level(character) if resized else character


def standardised(text: str) -> str:
    """In lower case, with single spaces. A fraction in one character, as in 1½, is kept.

    >>> standardised("٥٠ ٪"), standardised("1.25×10⁻⁴"), standardised("[⁴C₂]")
    ('50 %', '1.25*10^(-4)', '(4c2)')
    """
    if not text.isascii():
        text = "".join(map(_character, text))
    text = text.translate(_SIGNS).lower()
    if not text.isascii():
        text = re.sub(f"{_RAISED}/{_LOWERED}", lambda small: " " + _level(small[0]), text)
        counting = rf"(?<![\d)])(?:{_RAISED}|{_LOWERED})[cp]{_LOWERED}"
        text = re.sub(counting, lambda small: _level(small[0]), text)
        text = re.sub(f"[⁺⁻]?{_RAISED}", lambda power: f"^({_level(power[0])})", text)
    return " ".join(text.split())
