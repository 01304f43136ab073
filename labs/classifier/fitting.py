"""Fit naive Bayes to a table's columns, and test it, in steps that report their progress."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache, reduce
from operator import add

import numpy as np
from numpy.typing import NDArray

from model import held_out, naive_bayes
from model.bayes import normalise
from model.held_out import Confusion, Portion
from model.naive_bayes import Feature, Values
from model.roc import Roc, log_odds, roc
from tables.columns import TableColumn
from work.reporting import expect, report

BATCH = 32_768  # Cases scored at once: bounds the memory, and stays in the processor's cache.
SHUFFLES = 40
SECONDS_A_CELL = 1e-8
SECONDS_TO_RANK = 2e-7  # For each case.


@dataclass(frozen=True)
class Fit:
    target: TableColumn
    columns: tuple[TableColumn, ...]
    counts: TableColumn | None  # How many cases each row stands for.
    share: Fraction
    seed: int
    smoothing: Fraction

    @property
    def classes(self) -> Sequence[str]:
        return self.target.levels or ()

    @cached_property
    def _parts(self) -> tuple[Portion, Portion]:
        expect(len(self.target.values) * SECONDS_A_CELL * 5)
        weights = self.counts.values.astype(np.int64) if self.counts else None
        return held_out.split(self.target.values, weights, self.share, self.seed)

    def cases(self, rows: NDArray[np.bool_]) -> int:
        return int(self.counts.values[rows].sum() if self.counts else rows.sum())

    @cached_property
    def class_counts(self) -> NDArray[np.int64]:
        rows, weights = self._parts[0]
        return naive_bayes.tally(self.target.values[rows], len(self.classes), weights)

    @property
    def priors(self) -> list[Fraction]:
        return normalise([*map(Fraction, self.class_counts.tolist())]) or []

    @cached_property
    def learnt(self) -> dict[TableColumn, Feature]:
        rows, weights = self._parts[0]
        classes, count = self.target.values[rows].astype(np.intp), len(self.classes)
        learnt: dict[TableColumn, Feature] = {}
        for at, column in enumerate(self.columns):
            report("Learning", at / len(self.columns))
            values = column.values[rows]
            learnt[column] = (
                naive_bayes.fit_bells(values, classes, count, weights)
                if column.levels is None
                else naive_bayes.count_levels(values, len(column.levels), classes, count, weights)
            )
        return learnt

    def lacking(self, column: TableColumn) -> list[str]:
        """The classes that never have a value in this column."""
        never = (self.learnt[column].present == 0) & (self.class_counts > 0)
        return [self.classes[at] for at in np.flatnonzero(never).tolist()]

    @cached_property
    def features(self) -> dict[TableColumn, Feature]:
        return {column: each for column, each in self.learnt.items() if not self.lacking(column)}

    def _test_scores(self) -> Iterator[tuple[slice, NDArray[np.float64]]]:
        """The log scores of the test rows, a batch at a time."""
        rows, _ = self._parts[1]
        count = len(self._truth)
        tested = [(feature, column.values[rows]) for column, feature in self.features.items()]
        for start in range(0, count, BATCH):
            report("Testing", start / count)
            some, size = slice(start, start + BATCH), min(BATCH, count - start)
            expect(size * len(tested) * len(self.classes) * SECONDS_A_CELL)
            batch = [(feature, values[some]) for feature, values in tested]
            yield some, naive_bayes.log_scores(self.class_counts, batch, size, self.smoothing)

    @property
    def _truth(self) -> Values:
        return self.target.values[self._parts[1].rows]

    @cached_property
    def confusion(self) -> Confusion:
        truth, weights = self._truth, self._parts[1].weights
        batches = (
            held_out.confusion(scores, truth[some], None if weights is None else weights[some])
            for some, scores in self._test_scores()
        )
        return reduce(add, batches)

    def roc(self, positive: int) -> Roc | None:
        odds = np.concatenate([log_odds(scores, positive) for _, scores in self._test_scores()])
        expect(len(odds) * SECONDS_TO_RANK)
        return roc(odds, self._truth == positive, self._parts[1].weights)


# Editing the case to predict must not fit the model again.
fit = lru_cache(maxsize=4)(Fit)


@lru_cache(maxsize=2)
def shuffled(whole: Fit, watched: TableColumn | None) -> list[tuple[Confusion, Feature | None]]:
    """How each of many shuffles does, and what it learns about one feature."""
    fits = (replace(whole, seed=seed) for seed in range(1, SHUFFLES + 1))
    return [(each.confusion, each.features.get(watched) if watched else None) for each in fits]
