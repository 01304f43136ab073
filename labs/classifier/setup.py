"""The classifier's inputs, and what they come to once the table is loaded."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

from labs.classifier.fitting import Fit, fit
from labs.classifier.prediction import Prediction, predict
from labs.framework.inputs import SWITCH, Input, Number, Phrase, Seed, Several
from labs.framework.lab import Readout, chance_readout
from labs.framework.sources import source_choice
from model.bayes import ratio
from model.naive_bayes import Counts
from model.screening import Outcomes
from notation.errors import BadInput, quoted, unknown
from notation.writing import Amount, percent, plural
from tables.bundled import bundled_file
from tables.columns import Column, fold
from tables.limits import MAX_COLUMNS
from tables.table import DataTable, load_table
from work.reporting import report

BUNDLED = {"cars93": "cars", "titanic": "titanic", "penguins": "penguins"}  # With their presets.
MAX_CLASSES = 100
AFFIRMATIVE = ("yes", "y", "true", "1", "positive", "spam")

NAME = Phrase(1000)
NAMES = Several(NAME, 0, MAX_COLUMNS)
SHARE = Number("probability", Fraction(1, 100), 1, [Fraction(n, 10) for n in range(1, 11)])
SMOOTHING = Number("real", 0, 1000, [Fraction(n, 2) for n in (0, 1, 2, 4, 10, 20)])

Names = tuple[str, ...]


@dataclass(frozen=True)
class Classifier:
    train: Annotated[Fraction, Input("Train on", SHARE, "the share of rows to learn from")]
    seed: Annotated[int, Seed]
    smoothing: Annotated[Fraction, Input("Smoothing", SMOOTHING, "added to every count")]
    data: Annotated[
        str, Input("Data", source_choice(*BUNDLED), "a bundled table, or a CSV, TSV or xlsx file")
    ]
    target: Annotated[str | None, Input("Target", NAME, "the column to predict; else the last")]
    features: Annotated[
        Names | None, Input("Features", NAMES, "columns to predict from; else all usable ones")
    ]
    positive: Annotated[str | None, Input("Positive", NAME, "the class that counts as positive")]
    predict: Annotated[Names, Input("Case", NAMES, "the case to predict, as COLUMN=VALUE")]
    categorical: Annotated[Names, Input("Categorical", NAMES, "columns to read as levels")]
    numeric: Annotated[Names, Input("Numeric", NAMES, "columns to read as numbers")]
    missing: Annotated[Names, Input("Missing", NAMES, "cell texts that mean 'no value'")]
    match_case: Annotated[str, Input("Match case", SWITCH, "keep Aa apart from AA", bare="yes")]
    preset: str

    @cached_property
    def table(self) -> DataTable:
        return load_table(
            bundled_file(self.data) if self.data in BUNDLED else self.data, self.missing
        )

    @cached_property
    def _kinds(self) -> dict[str, str]:
        kinds = {self.table.named(name): "categorical" for name in self.categorical}
        for name in map(self.table.named, self.numeric):
            if kinds.setdefault(name, "numeric") != "numeric":
                raise BadInput(f"{quoted(name)} cannot be both categorical and numeric. Pick one.")
        return kinds

    @cached_property
    def target_name(self) -> str:
        if self.target:
            return self.table.named(self.target)
        columns = (self.table.column(name) for name in reversed(self.table.names))
        filled = (column.name for column in columns if column.known.mean() > 0.25)
        return next(filled, self.table.names[-1])  # The last, unless that holds stray remarks.

    def column(self, name: str) -> Column:
        kind = "categorical" if name == self.target_name else self._kinds.get(name)
        return self.table.column(name, kind, self.match_case == "yes")

    @cached_property
    def others(self) -> list[Column]:
        names = [name for name in self.table.names if name != self.target_name]
        columns = []
        for at, name in enumerate(names):
            report("Looking at the columns", at / len(names))
            columns.append(self.column(name))
        return columns

    @cached_property
    def chosen(self) -> tuple[Column, ...]:
        if self.features is None:
            return tuple(c for c in self.others if not c.left_out or c.name in self.case)
        names = dict.fromkeys(map(self.table.named, self.features))
        if self.target_name in names:
            raise BadInput(
                f"{quoted(self.target_name)} is the target. Take it out of the features."
            )
        return tuple(map(self.column, names))

    @cached_property
    def fit(self) -> Fit:
        target = self.column(self.target_name)
        if not 2 <= (count := len(target.levels or ())) <= MAX_CLASSES:
            has = (
                f"only one class, {quoted(target.levels[0])}"
                if target.levels and count == 1
                else f"{count:,} classes"
            )
            repair = f"Choose a target with 2 to {MAX_CLASSES} classes."
            if count < 2 and (dropped := int((~target.known).sum())):
                has += f". Dropped {plural(dropped, 'row')} with no {target.name}"
                repair += " If a text such as NA is a class, give --missing ''."
            raise BadInput(f"The target {quoted(target.name)} has {has}. {repair}")
        if fault := next((column.fault for column in self.chosen if column.fault), ""):
            raise BadInput(fault)
        seed = self.seed if self.train < 1 else 0
        return fit(target, self.chosen, self.train, seed, self.smoothing)

    @cached_property
    def positive_class(self) -> int:
        target, classes = self.fit.target, self.fit.classes
        if self.positive is None:
            usual = (at for at, name in enumerate(classes) if fold(name) in AFFIRMATIVE)
            return next(usual, 0) if len(classes) == 2 else 0
        if (level := target.level(self.positive)) is None:
            raise unknown("class", self.positive, classes)
        return level

    @cached_property
    def case(self) -> dict[str, str]:
        absent = {"", *map(fold, self.missing)}
        case = {}
        for pair in self.predict:
            # A column's name may itself hold '=', as may a value.
            cuts = [at for at, sign in enumerate(pair) if sign == "="]
            if not cuts:
                raise BadInput(f"predict: {quoted(pair)} has no '='. Write COLUMN=VALUE.")
            cut = next((at for at in cuts if pair[:at] in self.table.frame), cuts[0])
            name, value = self.table.named(pair[:cut].strip()), pair[cut + 1 :].strip()
            if fold(value) not in absent:
                case[name] = value
        return case

    @cached_property
    def prediction(self) -> Prediction:
        return predict(self.fit, self.case)

    @property
    def outcomes(self) -> Outcomes:
        return self.fit.confusion.against_rest(self.positive_class)

    @cached_property
    def notes(self) -> list[str]:
        fit = self.fit
        notes = [*self.table.notes, *(c.note for c in (fit.target, *self.chosen) if c.note)]
        if dropped := int((~fit.target.known).sum()):
            notes.append(f"Dropped {plural(dropped, 'row')} with no {fit.target.name}.")
        if self.features is None and (unused := [c for c in self.others if c not in self.chosen]):
            notes.append(f"Left out: {', '.join(f'{c.name} ({c.left_out})' for c in unused)}.")
        if untrained := [n for n, p in zip(fit.classes, fit.priors, strict=True) if not p]:
            notes.append(f"No training row is {untrained[0]}, so its prior is 0. Train on more.")
        if "Freq" in self.table.names:
            notes.append("Each row counts once: a column of counts, such as Freq, is not a weight.")
        for column in self.chosen:
            if lacking := fit.lacking(column):
                notes.append(f"{column.name} is left out: no {lacking[0]} row has a value for it.")
        if idle := self.case.keys() - {column.name for column in self.chosen}:
            notes.append(f"Not a feature, so not used in the case: {', '.join(sorted(idle))}.")
        return [*notes, *self.prediction.notes]

    def _by_class(self, values: Sequence[Any] | None) -> dict[str, Any]:
        return dict(zip(self.fit.classes, values or [None] * len(self.fit.classes), strict=True))

    def _likelihoods(self, column: Column) -> dict[str, Any]:
        feature = self.fit.features[column]
        if not isinstance(feature, Counts):
            bells = zip(feature.means.tolist(), feature.sds.tolist(), strict=True)
            return self._by_class([{"mean": Amount(m), "sd": Amount(sd)} for m, sd in bells])
        levels = {
            level: feature.likelihoods(at, self.smoothing)
            for at, level in enumerate(column.levels or ())
            if feature.seen[at]
        }
        classes = range(len(self.fit.classes))
        return self._by_class([{level: p[at] for level, p in levels.items()} for at in classes])

    @property
    def verdict(self) -> str:
        leaders = [self.fit.classes[at] for at in self.prediction.leaders]
        return f"a tie: {', '.join(leaders)}" if leaders[1:] else "".join(leaders) or "undefined"

    def figures(self) -> dict[str, Any]:
        fit, confusion, scores = self.fit, self.fit.confusion, self.prediction.score.exact
        return {
            "rows": int(fit.target.known.sum()),
            "dropped": int((~fit.target.known).sum()),
            "training_rows": int(fit.class_counts.sum()),
            "test_rows": confusion.tested,
            "target": fit.target.name,
            "features": {column.name: column.kind for column in fit.features},
            "feature_count": len(fit.features),
            "numeric_count": sum(column.levels is None for column in fit.features),
            "smoothing": Amount(self.smoothing),
            "prior": self._by_class(fit.priors),
            "likelihoods": lambda: {c.name: self._likelihoods(c) for c in fit.features},
            "score": self._by_class(scores and [Amount(score) for score in scores]),
            "posterior": self._by_class(self.prediction.posteriors),
            "predicted": self.verdict,
            "confusion": self._by_class([self._by_class(row) for row in confusion.table.tolist()]),
            "correct": confusion.correct,
            "undefined": confusion.undefined,
            "ties": confusion.ties,
            "accuracy": ratio(confusion.correct, confusion.tested),
            "positive": fit.classes[self.positive_class],
            "sensitivity": self.outcomes.sensitivity,
            "specificity": self.outcomes.specificity,
        }

    def headline(self) -> list[Readout]:
        confusion, posteriors = self.fit.confusion, self.prediction.posteriors
        chance = posteriors[self.positive_class] if posteriors else None
        rows = "Right on training rows" if self.train == 1 else "Right on test rows"
        return [
            chance_readout(
                "posterior", f"P({self.fit.classes[self.positive_class]} | case)", chance
            ),
            Readout("correct", rows, f"{confusion.correct:,} of {confusion.tested:,}"),
            Readout("sensitivity", "Sensitivity", percent(self.outcomes.sensitivity)),
            Readout("specificity", "Specificity", percent(self.outcomes.specificity)),
        ]


def imply(given: dict[str, Any]) -> dict[str, Any]:
    """A story's columns and case go with its table and target, and with no others."""
    implied: dict[str, Any] = {}
    if (data := given.get("data")) in BUNDLED:
        implied["preset"] = BUNDLED[data]
    elif data is not None:
        implied = {"target": None, "features": None, "predict": ()}
    if "target" in given:
        implied["features"] = None
    if "target" in given or "features" in given:
        implied["predict"] = ()
    return implied | given
