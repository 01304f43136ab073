"""What a positive result means."""

from dataclasses import astuple, dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Annotated, Any

from display.blocks import Axis, Curves, IconGroup, Icons, Point, Series, Table, View, Words
from display.spans import Span, Text
from labs.framework.inference import (
    Inference,
    Wording,
    count_tree,
    formula_view,
    impossibility,
    odds_view,
)
from labs.framework.inputs import PROBABILITY, Input, Seed, counts
from labs.framework.lab import Lab, LabView, Readout
from model.screening import Outcomes, expected
from model.simulation import tally
from notation.writing import Amount, number, percent
from work.reporting import load

_TESTED = ("positive", "negative", "test positive", "test negative")
_PATIENTS = Wording("people", ("sick", "healthy"), ("sick people", "healthy people"), *_TESTED)
STORIES = {
    "fraud": Wording(
        "transactions",
        ("fraud", "legitimate"),
        ("fraudulent transactions", "legitimate transactions"),
        *("flagged", "cleared", "are flagged", "are cleared"),
    ),
    "disease": _PATIENTS,
    "builds": Wording(
        "builds",
        ("buggy", "clean"),
        ("buggy builds", "clean builds"),
        *("fails", "passes", "fail the test", "pass the test"),
    ),
    "clinic": _PATIENTS,
    "general": Wording(
        "cases", ("present", "absent"), ("cases with the condition", "cases without it"), *_TESTED
    ),
}

POPULATION = counts(1, 10**10)
PREVALENCE_AXIS = Axis("prevalence", 1e-4, 1, percent, log=True)
_PREVALENCES = [10 ** (step / 15 - 4) for step in range(60)] + [0.92, 0.96, 0.99, 0.999]


@lru_cache(maxsize=8)
def _curves(sensitivity: Fraction, specificity: Fraction) -> tuple[Series, Series]:
    ppv: list[Point] = []
    npv: list[Point] = []
    # A curve needs no exactness, and the same formula runs thirty times faster on floats.
    for prevalence in _PREVALENCES:
        rates: Any = prevalence, float(sensitivity), float(specificity)
        cells = expected(*rates)
        if cells.positives:
            ppv.append((prevalence, float(cells.true_positives / cells.positives)))
        if cells.negatives:
            npv.append((prevalence, float(cells.true_negatives / cells.negatives)))
    # One-byte markers: a key can move the whole curve.
    return Series("NPV", tuple(npv), ".", "faint"), Series("PPV", tuple(ppv), "*")


def _cells(outcomes: Outcomes) -> dict[str, Any]:
    return {**vars(outcomes), "positives": outcomes.positives, "negatives": outcomes.negatives}


@dataclass(frozen=True)
class Screening:
    prevalence: Annotated[Fraction, Input("Prevalence", PROBABILITY, "how common the condition is")]
    sensitivity: Annotated[Fraction, Input("Sensitivity", PROBABILITY, "P(positive | condition)")]
    specificity: Annotated[
        Fraction, Input("Specificity", PROBABILITY, "P(negative | no condition)")
    ]
    population: Annotated[int, Input("Population", POPULATION, "how many are tested")]
    seed: Annotated[int, Seed]
    preset: str

    @cached_property
    def counts(self) -> Outcomes:
        return expected(self.prevalence, self.sensitivity, self.specificity, self.population)

    @cached_property
    def simulated(self) -> Outcomes:
        load("numpy.random")
        return Outcomes(*tally(astuple(self.counts), self.population, self.seed))

    @property
    def positive(self) -> Inference:
        priors = self.prevalence, 1 - self.prevalence
        return Inference(STORIES[self.preset], priors, (self.sensitivity, 1 - self.specificity))

    @property
    def negative(self) -> Inference:
        return self.positive.negated().about(1)

    def figures(self) -> dict[str, Any]:
        return {
            "ppv": self.counts.ppv,
            "npv": self.counts.npv,
            **{name: Amount(count, counted=True) for name, count in _cells(self.counts).items()},
            "evidence": self.positive.evidence,
            "sample": lambda: {**_cells(self.simulated), "ppv": self.simulated.ppv},
        }

    def headline(self) -> list[Readout]:
        counts = self.counts
        working = f"{number(counts.true_positives)} of {number(counts.positives)}"
        return [
            Readout("ppv", f"PPV = {self.positive.question}", percent(counts.ppv), working),
            Readout("npv", f"NPV = {self.negative.question}", percent(counts.npv)),
        ]

    def curve(self) -> View:
        ppv = self.counts.ppv
        here = () if ppv is None else ((float(self.prevalence), float(ppv)),)
        off_scale = self.prevalence < Fraction(1, 10_000)
        now = Series("now, off the scale" if off_scale else "now", here, "●", "accent", False)
        y = Axis("chance the result is right", 0, 1, percent)
        return [
            *impossibility(self.positive),
            *impossibility(self.negative),
            Curves(PREVALENCE_AXIS, y, _curves(self.sensitivity, self.specificity), (now,)),
        ]

    def tree(self) -> View:
        return [count_tree(self.positive, self.population)]

    def table(self) -> View:
        words, counts = self.positive.words, self.counts
        hits, misses, alarms, clears = map(number, astuple(counts))
        cases = self.population * self.prevalence
        rows: list[list[Text]] = [
            [words.names[0], Span(hits, "first"), misses, number(cases)],
            [words.names[1], Span(alarms, "second"), clears, number(self.population - cases)],
            ["total", *map(number, (counts.positives, counts.negatives, self.population))],
        ]
        return [
            Table((words.unit, words.seen, words.unseen, "total"), rows),
            Words(),
            Words(f"Sensitivity reads along the first row: {hits} of {number(cases)}."),
            Words(f"PPV reads down the first column: {hits} of {number(counts.positives)}."),
        ]

    def icons(self) -> View:
        counts = self.counts
        groups = [
            IconGroup("caught", counts.true_positives, "●", "first"),
            IconGroup("false alarms", counts.false_positives, "x", "second"),
            IconGroup("missed", counts.false_negatives, "○", "first"),
            IconGroup("rightly cleared", counts.true_negatives, ".", "faint"),
        ]
        return [Icons(self.positive.words.unit, groups)]

    def sample(self) -> View:
        drawn = _cells(self.simulated)
        rows = [
            [name.replace("_", " "), number(count), number(drawn[name])]
            for name, count in vars(self.counts).items()
        ]
        rows.append(["PPV", percent(self.counts.ppv), percent(self.simulated.ppv)])
        tested = f"{number(self.population)} {self.positive.words.unit}"
        return [Table((tested, "expected", f"sample {self.seed}"), rows)]


def _story(prevalence: str, sensitivity: str, specificity: str, population: str) -> dict[str, str]:
    rates = {"prevalence": prevalence, "sensitivity": sensitivity, "specificity": specificity}
    return rates | {"population": population, "seed": "1"}


def _imply(given: dict[str, Any]) -> dict[str, Any]:
    """Someone's own three rates are not about fraud."""
    own = given.keys() >= {"prevalence", "sensitivity", "specificity"}
    return {"preset": "general"} | given if own else given


LAB = Lab(
    "screening",
    Screening,
    presets={
        "fraud": _story("0.2%", "99%", "99%", "100,000"),
        "disease": _story("0.1%", "99%", "98%", "100,000"),
        "builds": _story("10%", "90%", "80%", "1,000"),
        "clinic": _story("0.5%", "98%", "95%", "1,000"),
        "general": _story("5%", "90%", "90%", "100,000"),
    },
    views={
        "curve": LabView("Curve", Screening.curve),
        "tree": LabView("Tree", Screening.tree),
        "table": LabView("Table", Screening.table),
        "icons": LabView("Icons", Screening.icons),
        "odds": LabView("Odds", lambda setup: odds_view(setup.positive)),
        "formula": LabView("Formula", lambda setup: formula_view(setup.positive)),
        "sample": LabView("Sample", Screening.sample, on_request="seed"),
    },
    example="--prevalence 0.2% --sensitivity 99% --specificity 99%",
    imply=_imply,
    inferences=lambda setup: {"ppv": setup.positive, "npv": setup.negative},
)
