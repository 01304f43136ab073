"""Hold rows back from a classifier, and count how it does on them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from model.bayes import ratio
from model.naive_bayes import Values, Weights, decide, tally
from model.screening import Outcomes


class Portion(NamedTuple):
    """Some of a table's rows, and how many cases each stands for."""

    rows: Values | slice
    weights: Weights = None


def _training_size(cases: int, share: Fraction) -> int:
    return min(max(round(cases * share), 1), cases - 1)


def shuffle(cases: int, share: Fraction, seed: int) -> tuple[Values, Values]:
    """The numbers of the training cases, and of the test cases.

    >>> [len(part) for part in shuffle(93, Fraction(7, 10), seed=1)]
    [65, 28]
    """
    training = np.zeros(cases, dtype=bool)
    training[np.random.default_rng(seed).permutation(cases)[: _training_size(cases, share)]] = True
    return np.flatnonzero(training), np.flatnonzero(~training)


def split(classes: Values, weights: Weights, share: Fraction, seed: int) -> tuple[Portion, Portion]:
    """Training and test cases, among those that have a class. With a share of 1, all are both.

    A row that stands for many cases gives some to each part, as if it were written out.
    """
    rows = np.flatnonzero(classes >= 0)
    if weights is not None:
        training = test = counts = weights[rows]
        if share < 1:
            size = _training_size(int(counts.sum()), share)
            training = np.random.default_rng(seed).multivariate_hypergeometric(counts, size)
            test = counts - training
        first, second = (Portion(rows[each > 0], each[each > 0]) for each in (training, test))
    elif share < 1:
        first, second = (Portion(rows[each]) for each in shuffle(len(rows), share, seed))
    else:
        first = second = Portion(slice(None) if len(rows) == len(classes) else rows)
    return first, second


@dataclass(frozen=True)
class Confusion:
    table: NDArray[np.int64]  # True classes down, predicted classes across.
    undefined: int
    ties: int

    def __add__(self, other: "Confusion") -> "Confusion":
        undefined = self.undefined + other.undefined
        return Confusion(self.table + other.table, undefined, self.ties + other.ties)

    @property
    def correct(self) -> int:
        return int(self.table.trace())

    @property
    def tested(self) -> int:
        return int(self.table.sum()) + self.undefined

    @property
    def accuracy(self) -> Fraction | None:
        return ratio(self.correct, self.tested)

    def against_rest(self, positive: int) -> Outcomes:
        hits = int(self.table[positive, positive])
        misses = int(self.table[positive].sum()) - hits
        alarms = int(self.table[:, positive].sum()) - hits
        return Outcomes(hits, misses, alarms, int(self.table.sum()) - hits - misses - alarms)


def confusion(scores: NDArray[np.float64], truth: Values, weights: Weights) -> Confusion:
    """From the log score of each class (rows) for each case (columns).

    >>> confusion(np.log([[0.75, 0.75], [0.25, 0.25]]), np.array([0, 1]), np.array([5, 2])).table
    array([[5, 0],
           [2, 0]])
    """
    count = len(scores)
    predicted, tied = decide(scores)
    cells = truth.astype(np.intp) * (count + 1) + predicted + 1
    table = tally(cells, count * (count + 1), weights).reshape(count, -1)
    return Confusion(table[:, 1:], int(table[:, 0].sum()), int(tally(tied, 2, weights)[1]))
