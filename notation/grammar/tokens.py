"""Cut an entry into words, numerals and signs. Each keeps its place in what was typed."""
# ruff: noqa: RUF001 (look-alike signs are the subject)

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Token(NamedTuple):
    word: str  # As the grammar spells it: in lower case, unless it is a single letter.
    text: str  # As a name spells it.
    start: int
    end: int
    is_brace: bool = False  # Any bracket is spelt "(", but U{1, 6} is not U(1, 6).


Tokens = Sequence[Token]

_SPELLINGS = {
    "(": "[{", ")": "]}", "'": "’‘′`ᶜ\u0304\u0305", '"': "“”", "-": "−–—", "|": "∣│", "*": "×·⋅",
    ">=": "≥⩾", "<=": "≤⩽", "!=": "≠", "=": "≈", "~": "∼", "∩": "⋂∧", "∪": "⋃∨", ";": "\n",
    **{str(digit): lowered for digit, lowered in enumerate("₀₁₂₃₄₅₆₇₈₉")},
}  # fmt: skip
_USUAL = str.maketrans({other: sign for sign, others in _SPELLINGS.items() for other in others})
_CONTRACTED = {"ca": "can", "wo": "will", "sha": "shall"}

# The marks that Devanagari and Thai put on their letters are parts of a word.
_ALPHA = r"(?:[^\W\d_ᶜ²³¹⁰-⁹¼-¾⅐-⅞]|[\u0900-\u0e7f])"
_LETTER = r"[A-Z](?:_?[\d₀-₉]|_\{\d\})?"
_GLUE = r"(?:and|or|n|u)"
_TOKEN = rf"""(?x)
    ["“][^"“”]+["”]
  | (?:\d*\.)?\d+(?:e-?\d+)?
  | \\[a-z]+ | [<>!=]= | \|\| | && | \.\.\.? | \*\*
  | (?<=\^)c(?=[A-Z])
  | (?i:non(?:-|(?=[a-df-z][a-z]{{3}})))
  | (?i:can(?=not\b) | {_ALPHA}+(?=n['’]t\b) | n['’]t\b)
  # Letters and the words between them, typed with no spaces: AnB, A'uB, notA, Ac.
  | (?:not|{_GLUE}|(?<=['’)])U)(?={_LETTER}(?:[A-Z]|{_GLUE}[A-Z(]|c?\b))
  | {_LETTER}(?={_GLUE}(?:[A-Z](?:\d|\b|{_GLUE}[A-Z])|\() | U\()
  | {_LETTER}(?!\w|['’]s\b)
  | {_ALPHA}(?:{_ALPHA}|[\d_₀-₉])*
    (?:(?<=\w\w)-{_ALPHA}+|-{_ALPHA}{{2,}})* (?:['’]s\b)?
  | [^\s$] | \n
"""


def _tokens(found: re.Match[str]) -> Iterator[Token]:
    start, end = found.span()
    text = found[0].translate(_USUAL)
    if re.fullmatch(r"[A-Z]_\(?\d\)?", text):
        text = text[0] + text.strip(")")[-1]
    apart = unicodedata.normalize("NFD", text)
    if (letter := apart[0]).isupper() and apart[1:] in ("\u0304", "c"):  # Ā and Ac are complements.
        yield Token(letter, letter, start, end)
        yield Token("'", "'", end, end)
        return
    word = text.casefold() if len(text) > 1 else text
    if found.string[end : end + 3].translate(_USUAL).casefold() == "n't":
        word = text = _CONTRACTED.get(word, word)
    word = {"n't": "not", "non-": "non"}.get(word, word)
    yield Token(word, text, start, end, found[0] == "{")


def tokens_in(entry: str) -> list[Token]:
    """
    >>> [token.word for token in tokens_in("P(A'nB₁ | Non-smoker) ≥ 0.25")]
    ['P', '(', 'A', "'", 'n', 'b1', '|', 'non', 'smoker', ')', '>=', '0.25']
    """
    return [token for found in re.finditer(_TOKEN, entry) for token in _tokens(found)]


def is_glued(tokens: Tokens, at: int) -> bool:
    """Whether this token follows the one before with no space."""
    return 0 < at < len(tokens) and tokens[at].start == tokens[at - 1].end


def typed(tokens: Tokens, start: int, end: int) -> str:
    gaps = ("" if at == start or is_glued(tokens, at) else " " for at in range(start, end))
    return "".join(gap + token.text for gap, token in zip(gaps, tokens[start:end], strict=True))
