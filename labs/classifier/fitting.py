"""Fit naive Bayes to a table's columns, and test it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from model import naive_bayes
from model.naive_bayes import Feature
from model.screening import Outcomes
from tables.columns import Column
from work.reporting import report

BATCH = 32_768  # Cases scored at once: bounds the memory, and stays in the processor's cache.
SHUFFLES = 40


@dataclass(frozen=True)
class Confusion:
    table: NDArray[np.int64]  # True classes down, predicted classes across.
    undefined: int
    ties: int

    @property
    def correct(self) -> int:
        return int(self.table.trace())

    @property
    def tested(self) -> int:
        return int(self.table.sum()) + self.undefined

    def against_rest(self, positive: int) -> Outcomes:
        hits = int(self.table[positive, positive])
        misses, alarms = int(self.table[positive].sum()), int(self.table[:, positive].sum())
        rest = int(self.table.sum()) - misses - alarms + hits
        return Outcomes(hits, misses - hits, alarms - hits, rest)


@dataclass(frozen=True)
class Fit:
    target: Column
    columns: tuple[Column, ...]
    share: Fraction
    seed: int
    smoothing: Fraction

    @property
    def classes(self) -> Sequence[str]:
        return self.target.levels or ()

    @cached_property
    def _rows(self) -> list[naive_bayes.Column | slice]:
        """Training rows and test rows, among those that have a class."""
        labelled = np.flatnonzero(self.target.known)
        parts = naive_bayes.split(len(labelled), self.share, self.seed)
        return (
            [*parts] if len(labelled) == len(self.target.values) else [labelled[p] for p in parts]
        )

    @cached_property
    def class_counts(self) -> NDArray[np.int64]:
        return np.bincount(self.target.values[self._rows[0]], minlength=len(self.classes))

    @property
    def priors(self) -> list[Fraction]:
        return [Fraction(int(count), int(self.class_counts.sum())) for count in self.class_counts]

    @cached_property
    def learnt(self) -> dict[Column, Feature]:
        classes, count = self.target.values[self._rows[0]].astype(np.intp), len(self.classes)
        learnt: dict[Column, Feature] = {}
        for at, column in enumerate(self.columns):
            report("Learning", at / len(self.columns))
            values = column.values[self._rows[0]]
            learnt[column] = (
                naive_bayes.fit_bells(values, classes, count)
                if column.levels is None
                else naive_bayes.count_levels(values, len(column.levels), classes, count)
            )
        return learnt

    def lacking(self, column: Column) -> list[str]:
        """The classes that never have a value in this column."""
        never = (self.learnt[column].present == 0) & (self.class_counts > 0)
        return [self.classes[at] for at in np.flatnonzero(never).tolist()]

    @cached_property
    def features(self) -> dict[Column, Feature]:
        return {column: each for column, each in self.learnt.items() if not self.lacking(column)}

    @cached_property
    def confusion(self) -> Confusion:
        truth, count = self.target.values[self._rows[1]].astype(np.intp), len(self.classes)
        tested = [(each, column.values[self._rows[1]]) for column, each in self.features.items()]
        cells, ties = np.zeros(count * (count + 1), dtype=np.int64), 0
        for start in range(0, len(truth), BATCH):
            report("Testing", start / len(truth))
            rows = slice(start, start + BATCH)
            batch = [(feature, values[rows]) for feature, values in tested]
            scores = naive_bayes.log_scores(
                self.class_counts, batch, len(truth[rows]), self.smoothing
            )
            predicted, tied = naive_bayes.decide(scores)
            cells += np.bincount(truth[rows] * (count + 1) + predicted + 1, minlength=len(cells))
            ties += int(tied.sum())
        table = cells.reshape(count, -1)
        return Confusion(table[:, 1:], int(table[:, 0].sum()), ties)


# Editing the case to predict must not fit the model again.
fit = lru_cache(maxsize=4)(Fit)


@lru_cache(maxsize=2)
def shuffled(
    target: Column, columns: tuple[Column, ...], share: Fraction, smoothing: Fraction
) -> list[tuple[Confusion, dict[Column, Feature]]]:
    """What each of many shuffles learns, and how it then does."""
    fits = (Fit(target, columns, share, seed, smoothing) for seed in range(1, SHUFFLES + 1))
    return [(each.confusion, each.features) for each in fits]
