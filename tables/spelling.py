"""When two spellings are the same word."""

import unicodedata

# Greek capitals carry no accent, and a Turkish İ leaves its dot behind in lower case.
_LOOK_ALIKES = str.maketrans("‘’“”–—άέήίόύώ", "''\"\"--αεηιουω", "\u200b\u00ad\u0307")
ANSWERS = dict.fromkeys(["y", "yes", "true"], "yes") | dict.fromkeys(["n", "no", "false"], "no")


def caseless(text: str) -> str:
    """
    >>> caseless("ΔΩΡΕΑΝ") == caseless("δωρεάν"), caseless("İYİ"), caseless("Don’t")
    (True, 'iyi', "don't")
    """
    return unicodedata.normalize("NFKC", text).casefold().translate(_LOOK_ALIKES)


def fold(text: str) -> str:
    """The same for spellings that differ only in case, spacing, Unicode form or a full stop."""
    return " ".join(caseless(text).split()).removesuffix(".")


def as_typed(text: str) -> str:
    """Looser still, for a value that was typed to name a level.

    >>> as_typed("“≤ 30”,"), as_typed("TRUE")
    ('<=30', 'yes')
    """
    bare = fold(text).replace(" ", "").replace("≤", "<=").replace("≥", ">=").strip("'\",;")
    return ANSWERS.get(bare, bare)
