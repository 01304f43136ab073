"""What the filter has learnt, and the word counts that come with the course."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from model.screening import Outcomes
from model.words import SpamFilter, WordCounts
from tables.bundled import bundled_file

BUNDLED = "spambase"
SPAMBASE_MESSAGES = {"spam": 1813, "ham": 2788}


@dataclass(frozen=True)
class Corpus:
    filter: SpamFilter
    held_out: Outcomes | None = None
    notes: Sequence[str] = ()

    @cached_property
    def commonest(self) -> list[str]:
        uses = Counter(self.filter.spam.holding) + Counter(self.filter.ham.holding)
        return [word for word, _ in uses.most_common()]


@cache
def spambase() -> Corpus:
    rows = list(csv.DictReader(bundled_file("spambase_words").read_text("utf-8").splitlines()))
    spam, ham = (
        WordCounts(messages, {row["word"]: int(row[label]) for row in rows})
        for label, messages in SPAMBASE_MESSAGES.items()
    )
    return Corpus(SpamFilter(spam, ham))
