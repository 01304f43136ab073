"""Two hospitals count their boys. Which has more extreme days?"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from display.blocks import Axis, Bar, Bars, Curves, Histogram, Histograms, Series, View
from display.spans import Tone
from labs.framework.inputs import PROBABILITY, Choice, Input, Seed, begin_exact_work, counts
from labs.framework.lab import Lab, LabView, Readout
from model import binomial
from model.simulation import checkpoints, running_tally
from notation.writing import Amount, percent
from work.reporting import expect, load

BIRTHS = counts(1, 10_000, *range(1, 21), 45, fine=True)
DAYS = counts(1, 10**9, 365)
P_BOY = replace(PROBABILITY, ladder=sorted({*PROBABILITY.ladder, Fraction(51, 100)}))
RULE = Choice(("more than", "at least"), also={"false": "more than", "true": "at least"})
YEAR = 365
SECONDS_A_BIRTH = 6e-6


@dataclass(frozen=True)
class Hospital:
    id: Literal["small", "large"]
    births: int
    extreme: range  # The numbers of boys that make a day extreme.
    expected: Fraction
    days_with: list[int]  # By number of boys.
    running: list[int]  # Extreme days so far, at each checkpoint.

    @property
    def observed(self) -> Fraction:
        return Fraction(self.running[-1], sum(self.days_with))

    @property
    def name(self) -> str:
        return {"small": "Small", "large": "Large"}[self.id]

    @property
    def tone(self) -> Tone:
        return "first" if self.id == "small" else "second"


@lru_cache(maxsize=4)
def _hospital(
    id: Literal["small", "large"],
    births: int,
    p: Fraction,
    threshold: Fraction,
    at_least: bool,
    days: int,
    seed: int,
) -> Hospital:
    load("numpy.random")
    expect(births * SECONDS_A_BIRTH)
    begin_exact_work(births * p.denominator.bit_length(), 30, "Round P(boy), or use fewer births.")
    fewest = binomial.fewest_extreme(births, threshold, at_least)
    tally = running_tally(binomial.masses(births, p), days, seed, int(id == "small"))
    return Hospital(
        id,
        births,
        range(fewest, births + 1),
        binomial.tail(births, p, threshold, at_least),
        tally[-1].tolist(),
        tally[:, fewest:].sum(axis=1).tolist(),
    )


@dataclass(frozen=True)
class Hospitals:
    small: Annotated[int, Input("Small: births", BIRTHS, "births a day in the small hospital")]
    large: Annotated[int, Input("Large: births", BIRTHS, "births a day in the large hospital")]
    days: Annotated[int, Input("Days", DAYS, "how many days to simulate")]
    seed: Annotated[int, Seed]
    threshold: Annotated[Fraction, Input("Threshold", PROBABILITY, "an extreme share of boys")]
    at_least: Annotated[str, Input("Rule", RULE, "count the threshold itself", bare="at least")]
    p_boy: Annotated[Fraction, Input("P(boy)", P_BOY, "the chance that a birth is a boy")]
    preset: str

    @cached_property
    def both(self) -> list[Hospital]:
        rest = self.p_boy, self.threshold, self.at_least == "at least", self.days, self.seed
        return [_hospital("small", self.small, *rest), _hospital("large", self.large, *rest)]

    def figures(self) -> dict[str, Any]:
        small, large = (each.expected for each in self.both)
        return {
            **{
                each.id: {
                    "expected": each.expected,
                    "observed": each.observed,
                    "extreme_days": each.running[-1],
                    "days_a_year": Amount(each.expected * YEAR, counted=True),
                }
                for each in self.both
            },
            "more_extreme": "small" if small > large else "large" if large > small else "neither",
            "gap": max(abs(each.observed - each.expected) for each in self.both),
        }

    def headline(self) -> list[Readout]:
        return [
            Readout(f"{each.id}.{figure}", label.format(name=each.name), percent(share))
            for each in self.both
            for figure, label, share in (
                ("observed", "{name}, simulated", each.observed),
                ("expected", "{name}, exact", each.expected),
            )
        ]

    @property
    def rule(self) -> str:
        return f"{self.at_least} {percent(self.threshold)} boys"

    def histograms(self) -> View:
        histograms = [
            Histogram(
                f"{each.name}: {each.running[-1]:,} of {self.days:,} days had {self.rule}",
                start=0,
                step=1 / each.births,
                heights=[days / self.days for days in each.days_with],
                marked=each.extreme,
                rules=[(each.extreme.start - 0.5) / each.births],  # Between two bars, never on one.
            )
            for each in self.both
        ]
        x = Axis("share of boys in a day", 0, 1, percent)
        return [Histograms(x, "share of days", histograms)]

    def shares(self) -> View:
        bars = [
            Bar(f"{each.name}, {kind}", float(share), percent(share), each.tone)
            for each in self.both
            for kind, share in (("simulated", each.observed), ("exact", each.expected))
        ]
        top = max(bar.length for bar in bars)
        return [Bars(Axis(f"share of days with {self.rule}", 0, _ceiling(top), percent), bars)]

    def settling(self) -> View:
        days, end = checkpoints(self.days), max(self.days, 10)
        exact, simulated = [], []
        for each, marker, dash in zip(self.both, "•o", "-=", strict=True):
            level = float(each.expected)
            exact.append(Series(f"{each.name}, exact", ((1, level), (end, level)), dash, each.tone))
            shares = tuple((day, n / day) for day, n in zip(days, each.running, strict=True))
            simulated.append(Series(each.name, shares, marker, each.tone))
        # The first few days swing from 0 to 100%, and would flatten the rest.
        top = max(y for series in simulated for _, y in series.points[min(9, self.days - 1) :])
        top = max(top, *(float(each.expected) * 1.5 for each in self.both))
        y = Axis("extreme days so far", 0, _ceiling(top), percent)
        return [Curves(Axis("days", 1, end, log=True), y, (*exact, *simulated))]


def _ceiling(share: float) -> float:
    return next((top for top in (0.01, 0.05, 0.2, 0.4) if share <= top), 1)


LAB = Lab(
    "hospitals",
    Hospitals,
    presets={
        "births": {
            "small": "15", "large": "45", "days": "365", "seed": "1",
            "threshold": "60%", "at_least": "more than", "p_boy": "1/2",
        }
    },
    views={
        "histograms": LabView("Histograms", Hospitals.histograms),
        "shares": LabView("Shares", Hospitals.shares),
        "settling": LabView("Settling", Hospitals.settling),
    },
    example="--small 15 --large 45 --threshold 60% --at-least --days 10000",
)  # fmt: skip
