"""Bring the ways in which people write an event about draws down to a few."""

import re

from labs.draws.collection import Collection
from notation.number_words import WORDS, phrase_value

ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
_COUNTS = {word: value for word in WORDS if (value := phrase_value([word])) is not None}
_WHOLE = {word: int(value) for word, value in _COUNTS.items() if value.denominator == 1}
_OLDER = {"elder": 0, "older": 0, "eldest": 0, "oldest": 0, "younger": -1, "youngest": -1}
PLACES = {**{word: at for at, word in enumerate(ORDINALS)}, "last": -1, **_OLDER}

NUMBER = rf"(?:[0-9]{{1,9}}|{'|'.join(_WHOLE)})\b"
PLACE = rf"(?:[0-9]{{1,4}}(?:st|nd|rd|th)|{'|'.join(PLACES)})\b"
_START, _END = r"(?:^|(?<=\()|(?<=and )|(?<=or )|(?<=not ))", r"(?=$|\)| and | or )"

_REWRITES = (
    (r"\bcolor", "colour"),
    (r"\.$|^(?:getting|drawing|rolling|there (?:is|are)) ", ""),
    (r"\bdouble (?=\w)(?!and |or )", "both are "),
    (r"\b(is|are)n['’]t\b", r"\1 not"),
    (r" ?(?:>=|≥) ?", " at least "),
    (r" ?(?:<=|≤) ?", " at most "),
    (r" ?> ?", " more than "),
    (r" ?< ?", " fewer than "),
    (r"\bno (?:more|greater) than\b|\bup to\b", "at most"),
    (r"\bno (?:fewer|less) than\b", "at least"),
    (r"\b(?:greater than|over|above)\b(?= \S)(?<!or over)(?<!or above)", "more than"),
    (r"\b(?:less than|under|below)\b(?= \S)(?<!or under)(?<!or below)", "fewer than"),
    (rf"({NUMBER})(?: or (?:more|higher)\b|\+)", r"at least \1"),
    (rf"({NUMBER}) or (?:fewer|less|lower)\b", r"at most \1"),
    (rf"{_START}({NUMBER}) (\S+) or more\b", r"at least \1 \2"),
    (rf"{_START}({NUMBER}) (\S+) or (?:fewer|less)\b", r"at most \1 \2"),
    # An "or" or an "and" inside one phrase is hidden from the language of events.
    (rf"{_START}((?:exactly )?{NUMBER}) or (?={NUMBER})", r"\1|"),
    (rf"\b((?:sum|total) (?:is |of |= ?)?{NUMBER}) or (?={NUMBER}{_END})", r"\1|"),
    (rf"{_START}(?:both )?((?:the )?{PLACE}) and (?:the )?(?={PLACE})", r"\1+"),
)


def number_in(text: str) -> int:
    return _WHOLE[text] if text in _WHOLE else int(text)


def place_in(text: str, draws: int) -> int:
    """Counted from 0."""
    if text not in PLACES:
        return int(text[:-2]) - 1
    return draws - 1 if PLACES[text] == -1 else PLACES[text]


def ordinal(place: int) -> str:
    return ORDINALS[place] if place < len(ORDINALS) else f"draw {place + 1}"


def tidied(entry: str, collection: Collection) -> str:
    text = " ".join(entry.casefold().split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text.strip())

    def union(pair: re.Match[str]) -> str:
        """'ace or king' is one kind, and so is 'an ace or a king'. '2 aces or a king' is not."""
        article, first, second_article, second = pair.groups()
        kinds = collection.named(first) and collection.named(second)
        return f"{article or ''}{first}|" if kinds and (article or not second_article) else pair[0]

    def own_both(pair: re.Match[str]) -> str:
        return "both are " if collection.named(pair[1]) else pair[0]

    text = re.sub(rf"\b(an? )?(\w+) or (an? )?(?=(\w+)(?: cards?| balls?)?{_END})", union, text)
    return re.sub(r"\bboth (?=(\w+))", own_both, text)
