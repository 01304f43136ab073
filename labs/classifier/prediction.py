"""One case, worked out feature by feature. Exact, unless a numeric feature takes part."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from labs.classifier.fitting import Fit
from model import bayes
from model.naive_bayes import TIE, Counts
from notation.errors import BadInput, quoted
from notation.reading import read_number
from tables.columns import Column


@dataclass(frozen=True)
class Factor:
    """One feature's likelihood in each class. A density has only its logarithm."""

    label: str
    logs: Sequence[float]
    exact: Sequence[Fraction] | None = None


@dataclass(frozen=True)
class Prediction:
    factors: Sequence[Factor]
    score: Factor
    posteriors: Sequence[Fraction | float] | None
    notes: Sequence[str]

    @property
    def leaders(self) -> list[int]:
        logs = self.score.logs
        return [at for at, log in enumerate(logs) if self.posteriors and log >= max(logs) - TIE]


def _exact(label: str, chances: Sequence[Fraction]) -> Factor:
    return Factor(label, [bayes.log(chance) for chance in chances], chances)


def _number(column: Column, text: str) -> float:
    value = float(read_number(text))
    if abs(value) / 1e100 > np.nanmax(np.abs(column.values)) > 0:
        raise BadInput(f"{quoted(text)} is too far from its values to be scored.")
    if column.in_percent and "%" not in text and value > max(np.nanmax(column.values) * 2, 1):
        raise BadInput(f"it holds percentages: did you mean {text}%?")
    return value


def predict(fit: Fit, case: Mapping[str, str]) -> Prediction:
    factors, notes = [_exact("prior", fit.priors)], []
    for column, feature in fit.features.items():
        if (text := case.get(column.name)) is None:
            continue
        label = f"{column.name} = {text}"
        if isinstance(feature, Counts):
            if (level := column.level(text)) is None or not feature.seen[level]:
                notes.append(f"No training row has {column.name} {quoted(text)}, so it is skipped.")
            else:
                factors.append(_exact(label, feature.likelihoods(level, fit.smoothing)))
            continue
        try:
            value = np.array([_number(column, text)])
        except BadInput as error:
            raise BadInput(f"predict: {column.name} is numeric, and {error}") from None
        factors.append(Factor(label, feature.log_likelihoods(value, fit.smoothing)[:, 0].tolist()))
    exact = [factor.exact for factor in factors if factor.exact is not None]
    if len(exact) == len(factors):
        scores = [bayes.all_of(chances) for chances in zip(*exact, strict=True)]
        return Prediction(factors, _exact("score", scores), bayes.normalise(scores), notes)
    logs = [math.fsum(each) for each in zip(*(factor.logs for factor in factors), strict=True)]
    return Prediction(factors, Factor("score", logs), bayes.normalise_logs(logs), notes)
