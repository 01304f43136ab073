"""What counts in a name. 'It rains', 'rain' and 'the rains' are one; 'rained' is another."""

import re
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from notation.grammar.rules import words_of
from notation.grammar.words import root, singular

Words = tuple[str, ...]

PERSONS = {"person", "someone", "somebody", "individual", "everyone", "everybody", "anyone"}
_ALL = {"everyone", "everybody"}
_SUBJECTS = {"it", "there", "they", "event"}
_RANDOM = {"random", "randomly", "chosen", "selected", "picked"}
_TRULY = {"actually", "really", "truly"}
_BEING = {"is", "are", "am", "be", "being"}
_RESULTS = {
    "+": "positive", "+ve": "positive", "pos": "positive",
    "-": "negative", "-ve": "negative", "neg": "negative",
}  # fmt: skip
_OF_A_RESULT = {"test", "result", "be", "have", "get", "show", "give"}


@cache
def listed(rule: str) -> frozenset[str]:
    """A list of the grammar's, with each word in the singular."""
    return frozenset(map(singular, words_of(rule)))


def is_aux(word: str) -> bool:
    return word.casefold() in words_of("_aux")


def is_verb(word: str) -> bool:
    word = word.casefold()
    is_listed = singular(word) in listed("_verb") or singular(word) in listed("_light_verb")
    return is_listed or is_aux(word) or (word.endswith("ed") and len(word) > 4)


def is_symbol(word: str) -> bool:
    """Such as A, x1, Aa and O+, in which letter case counts."""
    return bool(re.fullmatch(r"[A-Za-z]\d*[+-]?|(?i:(?:([a-z])\1)+)", word))


class NameKey(NamedTuple):
    core: Words
    verb: Words  # One that may be left out, as in "plays golf" and "has the disease".


def _is_small(words: Words, at: int, everyone: Collection[str]) -> bool:
    word, is_last = words[at].casefold(), at == len(words) - 1
    if word in ("the", "an") or (words[at] == "a" and not is_last):
        return True
    if words[at] == "A" and at == 0 and not is_last:
        return singular(words[1]) in {*everyone, *PERSONS, *_RANDOM} and not is_verb(words[1])
    if word in _TRULY and {"positive", "negative"} & {*words[at + 1 : at + 2]}:
        return False  # That is the truth, which a test's result need not be.
    if word in ("do", "does") or word in words_of("_happens") or word in words_of("_adverb"):
        return True
    return (
        not is_last
        and singular(word) in {*_SUBJECTS, *PERSONS} - _ALL
        and not _has_subject(words[:at])
    )


def _has_subject(words: Words) -> bool:
    return any(word.casefold() not in ("a", "an", "the", *_RANDOM) for word in words)


@lru_cache(maxsize=2048)
def essence(words: Words, everyone: frozenset[str] = frozenset()) -> Words:
    """Without articles, and without a subject that only stands for whoever is picked."""
    kept = [word for at, word in enumerate(words) if not _is_small(words, at, everyone)]
    start = 0
    while start < len(kept) - 1 and kept[start].casefold() in _RANDOM and words[0] != kept[0]:
        start += 1
    if start < len(kept) - 1 and singular(kept[start]) in everyone and is_verb(kept[start + 1]):
        start += 1
    return tuple(kept[start:])


def _origin(words: Sequence[str]) -> int:
    """How many of the first words say only 'from'."""
    start = int(bool(words) and words[0] in (*_BEING, "was", "were"))
    found = (n for n in (2, 1) if " ".join(words[start : start + n]) in words_of("_origin"))
    return next((start + n for n in found if words[start + n :]), 0)


def _plain(word: str) -> list[str]:
    if word[1:] and word[-1] in "+-":
        return [*_plain(word[:-1]), _RESULTS[word[-1]]]
    if is_symbol(word):
        return [word]
    word = word.casefold()
    if word.endswith("ed") and len(word) > 4:
        return [f"{root(word)}ed"]
    same = {"were": "was", "having": "have", "getting": "get"} | dict.fromkeys(_BEING, "be")
    return [_RESULTS.get(word) or same.get(word) or singular(word)]


@lru_cache(maxsize=2048)
def key(words: Words, everyone: frozenset[str] = frozenset()) -> NameKey:
    words = essence(words, everyone)
    origin = _origin([word.casefold() for word in words])
    plain = [each for word in words[origin:] for each in _plain(word)]
    if "did" in plain[:-1]:  # "Did study" is "studied".
        at = plain.index("did")
        plain[at : at + 2] = [f"{root(plain[at + 1])}ed"]
    if plain[1:] and plain[-1] in everyone:  # As in "spam email".
        plain.pop()
    if {"positive", "negative"} & {*plain}:
        return NameKey(tuple(word for word in plain if word not in _OF_A_RESULT), ())
    light = {"be", "have", *listed("_light_verb")}
    verb = [word for word in plain[:-1] if word in light and word not in plain[-1:]]
    core = tuple(word for word in plain if word not in verb)
    verb = ["from"] if origin else [word for word in verb if word != "be"] or verb[:1]
    return NameKey(core, tuple(verb))


def without_verb(words: Words) -> Words:
    """'has the disease' is shown as 'disease', and 'made by A' as 'A'."""
    words = words[_origin([word.casefold() for word in words]) :]
    while words[1:] and words[0].casefold() in (*_BEING, "has", "have", "having"):
        words = words[1:]
    return words


def gist(core: Words) -> frozenset[str]:
    """The roots of the words that say most. Names with the same gist are alike."""
    weak = {"he", "she", "his", "her", "their", "its", "test", "result", "been"}
    small = weak | words_of("_aux") | words_of("_preposition") | listed("_things")
    strong = [word for word in core if word not in small] or core
    return frozenset(word.casefold() if is_symbol(word) else root(word) for word in strong)
