"""Numbers in English words, such as "a third", "twenty-five" and "half a million"."""

from collections.abc import Sequence
from fractions import Fraction

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: value for value, word in enumerate(_SMALL)}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)}
_SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
_PART = {
    "half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7,
    "eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12, "twentieth": 20,
    "hundredth": 100, "thousandth": 1000, "millionth": 10**6,
}  # fmt: skip
_PARTS = {"halves" if word == "half" else f"{word}s": size for word, size in _PART.items()}

WORDS = (*_VALUES, *_SCALES, *_PART, *_PARTS, "a", "an", "and", "point")

Word = str | Fraction  # A phrase may start with a numeral, as in "2.5 million".


def _whole(words: Sequence[Word]) -> Fraction:
    for scale, size in _SCALES.items():
        if scale in words:
            at = words.index(scale)
            before, after = words[:at], words[at + 1 :]
            times = Fraction(1) if before in ([], ["a"]) else _amount(before)
            rest = _whole(after[1:] if after[0] == "and" else after) if after else 0
            if rest >= size:
                raise ValueError(words)
            return times * size + rest
    match words:
        case [Fraction() as numeral]:
            return numeral
        case [str(word)] if word in _VALUES:
            return Fraction(_VALUES[word])
        case [str(tens), str(unit)] if tens in _TENS and unit in _SMALL[1:10]:
            return Fraction(_VALUES[tens] + _VALUES[unit])
    raise ValueError(words)


def _fraction(count: Sequence[Word], part: str) -> Fraction:
    if count in (["a"], ["an"]) or (not count and part in ("half", "quarter")):
        count = ["one"]
    value = _whole(count) / (_PART | _PARTS)[part]
    if part in _PART and value >= 1:  # "Twenty fifth" is a place in a queue.
        raise ValueError(part)
    return value


def _amount(words: Sequence[Word]) -> Fraction:
    match words:
        case [*fraction, str(part), "a"] if part in _PART:  # As in "half a million".
            return _amount([*fraction, part])
        case [*whole, "and", count, str(part)] if part in _PART or part in _PARTS:
            return _whole(whole) + _fraction([count], part)
        case [*count, str(part)] if part in _PART or part in _PARTS:
            return _fraction(count, part)
    if "point" in words and words[-1] in _SMALL:
        at = words.index("point")
        digits = "".join(str(_SMALL[:10].index(word)) for word in words[at + 1 :])
        return (_whole(words[:at]) if at else 0) + Fraction(f"0.{digits}")
    return _whole(words)


def phrase_value(words: list[Word]) -> Fraction | None:
    """None where these words, in this order, are no number.

    >>> phrase_value(["two", "thirds"]), phrase_value(["one", "two"])
    (Fraction(2, 3), None)
    """
    try:
        return _amount(words)
    except ValueError:
        return None
