"""Bring the ways in which people write an event about draws down to a few."""

import re

from labs.draws.collection import Collection
from notation.event_reading import TwoReadings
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
_BOUND = "(?:exactly|at least|at most|more than|fewer than)"
_SUMS = rf"\b(?:sum|total) (?:is |of |= ?)?{NUMBER}(?:(?:,| or|, or) {NUMBER})+"
_START, _END = r"(?:^|(?<=\()|(?<=and )|(?<=or )|(?<=not ))", r"(?=$|\)| and | or )"
_TWO_KINDS = (
    r"\b(?P<article>an? )?(?P<first>\w+) (?P<sign>or|and) (?P<again>an? )?"
    rf"(?=(?P<second>\w+)(?: cards?| balls?)?{_END})"
)

_REWRITES = (
    (r"\bcolor", "colour"),
    (r"\.$|^(?:getting|drawing|rolling|there (?:is|are)) ", ""),
    (r", and\b", " and"),
    (r"\band then\b", "then"),
    # "A king, a queen and a jack" is a list in no order.
    (r"\b(an? \w+(?: \w+)?), (?=(?:an? \w+(?: \w+)?, )*an? \w+(?: \w+)? and an? )", r"\1 and "),
    (r"\ba pair of\b", "exactly 2"),
    (r"\bno pairs?\b", "not at least one pair"),
    (r"\b(?:the same|same|an equal|equal) numbers? of (\w+) (?:and|as) ", r"as many \1 as "),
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
    (r"\bonce\b", "1 times"),
    (r"\btwice\b", "2 times"),
    (rf"{_START}(?:an? )?(\w+) ((?:{_BOUND} )?{NUMBER}) times{_END}", r"\2 \1"),
    (rf"{_START}(?:the )?number of (\w+) ?(?:is |= ?)?((?:{_BOUND} )?{NUMBER}){_END}", r"\2 \1"),
    (r"\b(?:the )?(sum|total) (?:is not|!=|≠) (?=\w+$|\w+\)|\w+ and )", r"not \1 is "),
    # An "or" or an "and" inside one phrase is hidden from the language of events.
    (rf"{_START}((?:exactly )?{NUMBER}) or (?={NUMBER})", r"\1|"),
    (rf"{_START}((?:either )?(?:the )?{PLACE}) or (?:the )?(?={PLACE})", r"\1|"),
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


def _joined_kinds(text: str, collection: Collection) -> str:
    """'ace or king' is one kind, and so is 'an ace or a king'. '2 aces or a king' is not."""

    def joined(pair: re.Match[str]) -> str:
        before, first, second = text[: pair.start()], pair["first"], pair["second"]
        of_one_draw = before.endswith(("is ", "is not "))
        if not (collection.named(first) and collection.named(second)):
            return pair[0]
        if pair["sign"] == "and":  # "First is red and a king" says two things of one card.
            return f"{first} " if pair["again"] and before.endswith("is ") else pair[0]
        if pair["again"] and not (pair["article"] or of_one_draw):
            return pair[0]
        _refuse_unclear_reach(text, pair, collection)
        return f"{pair['article'] or ''}{first}|"

    return re.sub(_TWO_KINDS, joined, text)


def _refuse_unclear_reach(text: str, pair: re.Match[str], collection: Collection) -> None:
    """The first word of 'red king or queen' or of 'not red or king' may reach both kinds."""
    before, after = text[: pair.start()], text[pair.end() :]
    if before == "not " and re.fullmatch(r"\w+(?: \w+)?", after):
        left, right = f"{pair[0]}{after}".split(" or ")
        raise TwoReadings(text, [f"not ({left} or {right})", f"(not {left}) or {right}"])
    word = re.search(rf"\b(?!{NUMBER} $)(\w+) (?:of )?$", before)
    if word and collection.named(word[1]) and not pair["again"]:
        start = f"{before}{pair['first']}/"
        raise TwoReadings(text, [f"{start}{word[0]}{after}", f"{start}{after}"])


def tidied(entry: str, collection: Collection) -> str:
    text = " ".join(entry.casefold().split())
    if ordered := re.fullmatch(r"(.+?),? in (?:that|this) order\.?", text):
        text = re.sub(",? and |, ?", " then ", ordered[1])
    text = re.sub(rf"{_SUMS}\.?{_END}", lambda sums: re.sub(",? or |, ", "|", sums[0]), text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text.strip())

    def own_both(pair: re.Match[str]) -> str:
        return "both are " if collection.named(pair[1]) else pair[0]

    return re.sub(r"\bboth (?=(\w+))", own_both, _joined_kinds(text, collection))
