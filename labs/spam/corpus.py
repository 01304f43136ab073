"""What the filter learns from: the bundled word counts, or a table of labelled messages."""

import csv
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from model.bayes import log
from model.screening import Outcomes
from model.words import SpamFilter, WordCounts, count_words
from notation.errors import BadInput, quoted, unknown
from notation.writing import plural
from tables.bundled import DEFAULT_MISSING, bundled_file
from work.reporting import report

if TYPE_CHECKING:
    from tables.columns import Column
    from tables.table import DataTable

BUNDLED = "spambase"
SPAMBASE_MESSAGES = {"spam": 1813, "ham": 2788}
SPAM_LABELS = ("spam", "junk", "yes", "y", "true", "1")
TRAINING_SHARE = Fraction(4, 5)
FEWEST_TO_HOLD_OUT = 10

Message = tuple[bool, list[str]]  # Whether it is spam, and its distinct words.


def words_of(text: str) -> list[str]:
    """
    >>> words_of("FREE money, free!")
    ['free', 'money']
    """
    return list(
        dict.fromkeys(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold()))
    )


@dataclass(frozen=True)
class Corpus:
    filter: SpamFilter
    held_out: Outcomes | None = None
    notes: Sequence[str] = ()

    @cached_property
    def commonest(self) -> list[str]:
        uses = Counter(self.filter.spam.holding) + Counter(self.filter.ham.holding)
        return [word for word, _ in uses.most_common()]


def _learn(messages: Sequence[Message]) -> SpamFilter:
    spam, ham = (count_words(w for label, w in messages if label == each) for each in (True, False))
    return SpamFilter(spam, ham)


def _hold_out(messages: Sequence[Message]) -> Outcomes:
    from model.naive_bayes import split

    training, test = split(len(messages), TRAINING_SHARE, seed=1)
    assert not isinstance(training, slice) and not isinstance(test, slice)
    learnt = _learn([messages[at] for at in training])
    weight = lru_cache(maxsize=None)(
        lambda word: log(learnt.likelihood_ratio(word)) if learnt.knows(word) else 0
    )
    start = log(learnt.prior) - log(1 - learnt.prior)
    verdicts: Counter[tuple[bool, bool]] = Counter()
    for done, (is_spam, words) in enumerate(messages[at] for at in test):
        if done % 5000 == 0:
            report("Testing", done / len(test))
        verdicts[is_spam, start + math.fsum(map(weight, words)) > 0] += 1
    return Outcomes(*(verdicts[truth, call] for truth in (True, False) for call in (True, False)))


def _labels(table: "DataTable", target: str | None) -> "Column":
    names = [table.named(target)] if target else table.names
    columns = [table.column(name, "categorical") for name in names]
    paired = [column for column in columns if len(column.levels or ()) == 2]
    paired.sort(key=lambda column: ("spam" not in str(column.levels).lower(), -column.known.sum()))
    if not paired:
        nearest = min(columns, key=lambda column: abs(len(column.levels or ()) - 2))
        found = ", ".join(map(quoted, (nearest.levels or ())[:5])) or "nothing"
        raise BadInput(
            f"The labels must be two, such as spam and ham, but {quoted(nearest.name)} holds"
            f" {found}. Mend the labels, or name their column with --target."
        )
    return paired[0]


def _from_table(data: str, target: str | None, text: str | None, positive: str | None) -> Corpus:
    from tables.table import DataTable

    table = DataTable(data, DEFAULT_MISSING)
    labels = _labels(table, target)
    levels = labels.levels or ()
    found = (
        at for name in ([positive] if positive else SPAM_LABELS) for at in [labels.level(name)]
    )
    if (spam := next((at for at in found if at is not None), None)) is None:
        if positive:
            raise unknown("label", positive, levels)
        raise BadInput(
            f"Which of {' and '.join(map(quoted, levels))} is spam? Name it with --positive."
        )

    def wordiness(name: str) -> int:
        return sum(len(words_of(str(cell))) for cell in table.frame[name][:500])

    others = [name for name in table.names if name != labels.name]
    texts = table.named(text) if text else max(others, key=wordiness)
    messages: list[Message] = []
    for at, (level, cell) in enumerate(
        zip(labels.values.tolist(), table.frame[texts], strict=True)
    ):
        if at % 5000 == 0:
            report("Counting words", at / len(labels.values))
        if level >= 0:
            messages.append((level == spam, words_of(str(cell))))
    if not any(words for _, words in messages):
        raise BadInput(f"{quoted(texts)} holds no words. Name the messages' column with --text.")
    notes = [
        *table.notes,
        f"Messages are read from {texts}; spam is {labels.name} = {levels[spam]}.",
    ]
    if dropped := len(labels.values) - len(messages):
        notes.append(f"Dropped {plural(dropped, 'row')} with no label.")
    held_out = _hold_out(messages) if len(messages) >= FEWEST_TO_HOLD_OUT else None
    return Corpus(_learn(messages), held_out, notes)


@lru_cache(maxsize=2)
def load_corpus(data: str, target: str | None, text: str | None, positive: str | None) -> Corpus:
    if data != BUNDLED:
        return _from_table(data, target, text, positive)
    rows = list(csv.DictReader(bundled_file("spambase_words").read_text("utf-8").splitlines()))
    spam, ham = (
        WordCounts(messages, {row["word"]: int(row[label]) for row in rows})
        for label, messages in SPAMBASE_MESSAGES.items()
    )
    return Corpus(SpamFilter(spam, ham))
