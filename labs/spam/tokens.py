"""Cut a message into words, in any script."""

import re
import unicodedata

from tables.spelling import caseless

# Thai, Lao, Myanmar, Khmer, kana and Chinese characters are written without spaces.
_UNSPACED = re.compile(
    "([\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]+)"
)
_JOINERS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
_ASCII_WORD = re.compile("[a-z0-9]+")


def _is_in_word(character: str) -> bool:
    """Python's \\w leaves out combining marks, such as Hindi's vowel signs."""
    return unicodedata.category(character)[0] in "LMN"


def words_of(text: str) -> list[str]:
    """The distinct words. Where a script has no spaces, each two characters count as one.

    >>> words_of("FREE money, free!"), words_of("मुफ्त इनाम"), words_of("免费领取 5G")
    (['free', 'money'], ['मुफ्त', 'इनाम'], ['免费', '费领', '领取', '5g'])
    """
    if text.isascii():
        return list(dict.fromkeys(_ASCII_WORD.findall(text.lower())))
    text = _JOINERS.sub("", caseless(text))
    gaps = {ord(character): " " for character in set(text) if not _is_in_word(character)}
    words: list[str] = []
    for at, part in enumerate(_UNSPACED.split(text.translate(gaps))):
        pairs = (part[start : start + 2] for start in range(max(len(part) - 1, 1)))
        words += pairs if at % 2 else part.split()
    return list(dict.fromkeys(words))
