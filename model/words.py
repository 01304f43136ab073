"""Naive Bayes on the words of a message."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class WordCounts:
    """How many messages of one class there are, and how many of them hold each word."""

    messages: int
    holding: Mapping[str, int]

    def likelihood(self, word: str) -> Fraction:
        """P(word | class), with one imaginary message that has the word and one that lacks it.

        >>> WordCounts(1813, {"free": 989}).likelihood("free")
        Fraction(6, 11)
        """
        return Fraction(self.holding.get(word, 0) + 1, self.messages + 2)


def count_words(messages: Iterable[Collection[str]]) -> WordCounts:
    """Count messages, each given as its distinct words."""
    holding: Counter[str] = Counter()
    total = 0
    for words in messages:
        holding.update(words)
        total += 1
    return WordCounts(total, holding)


@dataclass(frozen=True)
class SpamFilter:
    spam: WordCounts
    ham: WordCounts

    @property
    def prior(self) -> Fraction:
        return Fraction(self.spam.messages, self.spam.messages + self.ham.messages)

    def knows(self, word: str) -> bool:
        return word in self.spam.holding or word in self.ham.holding

    def likelihoods(self, word: str) -> tuple[Fraction, Fraction]:
        return self.spam.likelihood(word), self.ham.likelihood(word)

    def likelihood_ratio(self, word: str) -> Fraction:
        return self.spam.likelihood(word) / self.ham.likelihood(word)
