"""Is a row more like headings, or like the data below it? Each cell is weighed by Bayes' rule."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from math import prod
from typing import NamedTuple

from tables.dialects import Row

TELLING_COLUMNS = 50
# Odds of a heading against a value. A cell that is like those below it has one of the first three.
LIKE_NUMBER, LIKE_MESSAGE, LIKE_WORD, UNLIKE, USUAL = 0.01, 0.02, 0.2, 20, 2000
_NUMBER = re.compile(r"(?<!\d)[-+]?\.?\d[\d.,]*(e[-+]?\d+)?")
_WORD, _YEAR = re.compile(r"[^\d<>?.-]"), re.compile(r"(19|20)\d\d")
_MESSAGE = re.compile(r"(?s)(\S+\s+){2}.*[^?]")
_USUAL_HEADING = re.compile(
    r"(\w+[ _])?((sur|user)?name|id|login|e-?mail|timestamp|label|class|text|message)|x|y"
    r"|feature|target|outcome|result|category|group|type|region|colou?r"
)


class Evidence(NamedTuple):
    odds: float  # That the row is headings, against data.
    least: float  # The odds of the cell that is most like data,
    most: float  # and of the one that is most like a heading.
    word_over_numbers: bool


def _odds(cell: str, column: Sequence[str], shapes: Counter[str]) -> float:
    if _YEAR.fullmatch(cell) and max(map(len, column)) < 3:
        return UNLIKE
    if (shape := _NUMBER.sub("0", cell)) in shapes:
        return LIKE_NUMBER if "0" in shape else LIKE_WORD
    # Good and Turing: a value is new about as often as those so far occur just once.
    new = (list(shapes.values()).count(1) + 0.5) / (len(column) + 1)
    if new > 0.5 and _MESSAGE.fullmatch(cell) and any(map(_MESSAGE.fullmatch, column)):
        return LIKE_MESSAGE
    return USUAL if _USUAL_HEADING.fullmatch(cell) else min(1 / new, UNLIKE)


def weigh(row: Row, below: Sequence[Row], marks: Collection[str], prior: float = 1) -> Evidence:
    """
    >>> weigh(["size", "red"], [["1.5", "red"], ["2", "blue"], ["3", "red"]], {""})
    Evidence(odds=1.6, least=0.2, most=8.0, word_over_numbers=True)
    """
    odds, word_over_numbers = [], False
    for at, cell in enumerate(row[:TELLING_COLUMNS]):
        column = [r[at].casefold() for r in below if at < len(r) and r[at] not in marks]
        if column and cell not in marks:
            shapes = Counter(_NUMBER.sub("0", each) for each in column)
            odds.append(_odds(cell.casefold(), column, shapes))
            are_numbers = shapes["0"] * 3 > len(column) * 2
            word_over_numbers |= are_numbers and odds[-1] > 1 and bool(_WORD.match(cell))
    least, most = min(odds, default=0), max(odds, default=0)
    return Evidence(prior * prod(odds), least, most, word_over_numbers)
