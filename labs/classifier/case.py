"""The case to predict, with each value read as its column was."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from labs.classifier.fitting import Fit
from model.naive_bayes import Counts
from model.prediction import Factor
from notation.errors import BadInput, Doubt, Reading, quoted
from notation.reading import read_number
from tables.columns import TableColumn, fold
from tables.decoding import check_encoding
from tables.numerals import Notation, as_share
from tables.table import DataTable


def read_case(table: DataTable, pairs: Sequence[str]) -> dict[str, str]:
    case = {}
    for pair in pairs:
        # A column's name may itself hold '=', as may a value.
        if not (cuts := [at for at, sign in enumerate(pair) if sign == "="]):
            raise BadInput(f"predict: {quoted(pair)} has no '='. Write COLUMN=VALUE.")
        cut = next((at for at in cuts if pair[:at] in table.names), cuts[0])
        name, value = table.named(pair[:cut].strip()), pair[cut + 1 :].strip()
        if value:
            case[name] = value
    return case


def as_pairs(case: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(f"{name}={value}" for name, value in case.items())


def read_value(column: TableColumn, text: str) -> float:
    """A number on the column's scale, with or without its unit."""
    percent = text.endswith("%")
    notation = Notation(column.notation.decimal, "%") if percent else column.notation
    if (value := notation.read(text)) is None:
        return float(read_number(text))
    if percent or notation.unit == "%":
        largest = np.abs(column.values[column.known][:2000]).max(initial=0)
        # A column's percent signs settle its scale, and so does one that is typed.
        return value / 100 if percent and column.notation.unit == "%" else as_share(value, largest)
    return value


def write_value(column: TableColumn, value: float) -> str:
    percent = column.notation.unit == "%"
    text = f"{value * 100:.12g}%" if percent else f"{value:.12g}"
    return text.replace(".", column.notation.decimal)


@dataclass
class Working:
    """The factors of the score, by their labels, and why any of the case was skipped."""

    table: DataTable
    case: Mapping[str, str]
    kinds: Mapping[str, Sequence[str]]  # The columns that were made "numeric" and "categorical".
    factors: dict[str, Factor] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def weigh(self, fit: Fit) -> None:
        self.factors["prior"] = Factor.of_chances(fit.priors)
        marks = set(map(fold, self.table.options.marks))
        for column, feature in fit.features.items():
            if (text := self.case.get(column.name)) is None:
                continue
            label = f"{column.name} = {text}"
            if fold(text) in marks:
                self.notes.append(f"{label} means no value, so it is skipped. See --keep.")
            elif not isinstance(feature, Counts):
                self.factors[label] = Factor.of_density(feature, self._number(column, text))
            elif (level := self._level(column, text)) is not None and feature.seen[level]:
                self.factors[label] = Factor.of_chances(feature.likelihoods(level, fit.smoothing))
            else:
                skipped = f"No training row has {column.name} {quoted(text)}, so it is skipped."
                self.notes.append(skipped)

    def _level(self, column: TableColumn, text: str) -> int | None:
        if (level := column.level(text)) is not None:
            return level
        name, levels = column.name, column.levels or ()
        check_encoding(self.table.text.source.encodings, text, levels)
        if column.coded and column.notation.read(text) is not None:
            raise Doubt(
                f"{quoted(name)} is read as the codes {', '.join(levels)}, and never has {text}. If"
                f" it is a measurement, give --numeric {quoted(name)}; if not, --categorical.",
                f"{name} has only {', '.join(levels)}, and never {text}. What does it hold?",
                [
                    Reading(label, {kind: [*self.kinds[kind], name]})
                    for label, kind in (
                        ("Measurements", "numeric"),
                        (f"Codes, so skip {text}", "categorical"),
                    )
                ],
            )
        return None

    def _number(self, column: TableColumn, text: str) -> float:
        try:
            value = read_value(column, text)
        except BadInput as error:
            raise BadInput(f"predict: {column.name} is numeric, and {error}") from None
        largest = float(np.nanmax(np.abs(column.values), initial=0))
        if abs(value) / 1e100 > largest > 0:
            raise BadInput(f"predict: {quoted(text)} is too far from the values of {column.name}.")
        # A workbook keeps a cell that it shows as 85% as 0.85.
        if self.table.text.source.is_workbook and 0 < largest <= 1.5 and 2 < value <= 150:
            meant = as_pairs({**self.case, column.name: f"{text}%"})
            raise Doubt(
                f"{quoted(column.name)} only goes up to {largest:.3g}, so it may hold percentages."
                f" For one, write --predict {quoted(f'{column.name}={text}%')}.",
                f"{column.name} only goes up to {largest:.3g}. Did you mean {text}%?",
                [Reading(f"Yes, {text}%", {"predict": meant})],
            )
        return value
