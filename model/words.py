"""Naive Bayes on the words of a message."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from model import bayes
from model.screening import Outcomes

Message = tuple[bool, Collection[str]]  # Whether it is spam, and its distinct words.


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
    _ratios: dict[str, Fraction] = field(default_factory=dict, compare=False, repr=False)

    @property
    def prior(self) -> Fraction:
        return Fraction(self.spam.messages, self.spam.messages + self.ham.messages)

    def knows(self, word: str) -> bool:
        return word in self.spam.holding or word in self.ham.holding

    def likelihoods(self, word: str) -> tuple[Fraction, Fraction]:
        return self.spam.likelihood(word), self.ham.likelihood(word)

    def likelihood_ratio(self, word: str) -> Fraction:
        if word not in self._ratios:
            self._ratios[word] = self.spam.likelihood(word) / self.ham.likelihood(word)
        return self._ratios[word]

    def posterior(self, words: Iterable[str], prior: Fraction) -> Fraction:
        """P(spam | words). Unknown words are skipped.

        >>> learnt = learn([(True, {"cash"}), (False, {"tea"})])
        >>> learnt.posterior({"cash", "xyzzy"}, learnt.prior)
        Fraction(2, 3)
        """
        ratio = bayes.all_of(self.likelihood_ratio(word) for word in words if self.knows(word))
        return prior * ratio / (prior * ratio + 1 - prior)

    def tried_on(self, messages: Iterable[Message]) -> Outcomes:
        """How it does, if it calls a message spam when that is the likelier class."""
        verdicts = Counter(
            (is_spam, self.posterior(words, self.prior) > Fraction(1, 2))
            for is_spam, words in messages
        )
        return Outcomes(
            *(verdicts[truth, call] for truth in (True, False) for call in (True, False))
        )


def learn(messages: Collection[Message]) -> SpamFilter:
    spam = count_words(words for is_spam, words in messages if is_spam)
    ham = count_words(words for is_spam, words in messages if not is_spam)
    return SpamFilter(spam, ham)
