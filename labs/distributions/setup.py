"""A named family, the probability of an interval, a quantile and a sample."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Annotated, Any

from msgspec import structs

from display.blocks import Heading, Histogram, Histograms, View, Words, parted
from errors import BadInput
from labs.distributions import samples
from labs.framework.inputs import CHANCES, PROBABILITY, Choice, Entry, Input, Number, Seed, counts
from labs.framework.lab import Readout
from labs.variables.working import numbered, working
from labs.variables.writing import Writer
from model.bayes import uncertain
from model.distributions.continuous import Continuous
from model.distributions.counts import MOST_TRIALS, CountFamily
from model.distributions.intervals import End, Interval
from model.inexact import Inexact
from model.variables.answers import WorkedAnswer, solve
from model.variables.expressions import Expr, Expression, of
from model.variables.families import made
from model.variables.roots import event_of
from model.variables.statements import Distributed, Value
from notation.writing import Amount, number, percent
from work.reporting import report

X = Expression("X")
PARAMETERS = {
    "bernoulli": ("p",),
    "binomial": ("p", "n"),
    "normal": ("mean", "sd"),
    "geometric": ("p",),
    "poisson": ("mean",),
    "exponential": ("mean",),
    "uniform": ("min", "max"),
}
TRIALS = counts(1, MOST_TRIALS, *range(1, 21), fine=True)
SHARE = Number("probability", 0, 1, CHANCES[1:-1], start=Fraction(1, 2))
LEAST = Fraction(1, 10**6)  # Of a mean that must be above 0, and of a geometric p.
POSITION = Number("real", -(10**9), 10**9, stride=Fraction(1, 2))
NO_LIMIT = ("no limit", "none", "no", "inf", "infinity", "∞")
_SPREADS = [Fraction(n, 10) for n in (1, 2, 5, 10, 15, 20, 30, 50, 100, 150, 200, 500, 1000)]
SPREAD = Number("real", Fraction(1, 10**4), 10**9, _SPREADS)


@dataclass(frozen=True, eq=False)
class Limit(Number):
    """An end of the interval, or the words that take that end away."""

    def read(self, entry: Entry) -> Any:
        if isinstance(entry, str) and entry.strip().lstrip("+-−").casefold() in NO_LIMIT:
            return None
        return super().read(entry)


LIMIT = Limit("real", POSITION.low, POSITION.high, stride=POSITION.stride)


@dataclass(frozen=True)
class Distribution:
    p: Annotated[Fraction, Input("Chance p", PROBABILITY, "of a success, in each trial")]
    n: Annotated[int, Input("Trials n", TRIALS, "how many (binomial)")]
    mean: Annotated[Fraction, Input("Mean", POSITION, "normal, Poisson and exponential")]
    sd: Annotated[Fraction, Input("SD", SPREAD, "the standard deviation (normal)")]
    min: Annotated[Fraction, Input("Lowest", POSITION, "the lowest value (uniform)")]
    max: Annotated[Fraction, Input("Highest", POSITION, "the highest value (uniform)")]
    low: Annotated[End, Input("From", LIMIT, "the lower end, included", unset="no limit")]
    high: Annotated[End, Input("To", LIMIT, "the upper end, included", unset="no limit")]
    quantile: Annotated[
        End,
        Input(
            "Quantile", SHARE, "find the value with this share below it", unset="none", extra=True
        ),
    ]
    size: Annotated[
        int, Input("Sample size", counts(1, 5_000_000), "how many values to draw", extra=True)
    ]
    seed: Annotated[int, Seed]
    family: Annotated[str, Input("Family", Choice(tuple(PARAMETERS)), "the kind of distribution")]
    preset: str

    @cached_property
    def named(self) -> Expression:
        match self.family:
            case "bernoulli" | "binomial":
                return of("Binomial", self.n if self.family == "binomial" else 1, self.p)
            case "normal":
                return of("Normal", self.mean, self.sd * self.sd)
            case "uniform" if self.min >= self.max:
                raise BadInput("The lowest value must be below the highest. Change one of them.")
            case "uniform":
                return of("Uniform", self.min, self.max)
            case "geometric" if self.p < LEAST:
                raise BadInput("A geometric wait needs a chance p of at least 0.0001%.")
            case "geometric":
                return of("Geometric", self.p)
        if not LEAST <= self.mean <= MOST_TRIALS:
            raise BadInput(f"The {self.family} family takes a mean from 0.000001 to 1,000,000.")
        if self.family == "poisson":
            return of("Poisson", self.mean)
        return of("Exponential", 1 / self.mean)

    @cached_property
    def distribution(self) -> CountFamily | Continuous:
        return made(self.named)

    @property
    def asked(self) -> Interval:
        if self.low is not None and self.high is not None and self.low > self.high:
            ends = f"{number(self.low)}, is above its upper end, {number(self.high)}"
            raise BadInput(f"The interval's lower end, {ends}. Change one of them.")
        return Interval(self.low, self.high)

    def _worked(self, formula: Expr) -> WorkedAnswer:
        return solve([Distributed(X, self.named)], Value(formula), partial(report, "Solving", 0))

    @cached_property
    def probability(self) -> Fraction | float:
        chance = self.distribution.chance(self.asked)
        is_out_of_reach = isinstance(chance, Inexact) and (chance < 1e-300 or chance == 1)
        return uncertain(float(chance)) if is_out_of_reach else chance

    @cached_property
    def moments(self) -> dict[str, Any]:
        world = self._worked(of("SD", X)).world
        names = {"mean": "E", "sd": "SD", "variance": "Var"}
        return {name: world.value(of(measure, X)) for name, measure in names.items()}

    @cached_property
    def cut(self) -> End:
        """The first value that has the quantile's share at or below it."""
        if self.quantile in (0, 1):
            raise BadInput("A quantile lies between 0% and 100%, and is neither.")
        return None if self.quantile is None else self.distribution.quantile(self.quantile)

    @cached_property
    def drawn(self) -> samples.Drawn:
        return samples.drawn(self.distribution, self.asked, self.size, self.seed)

    def figures(self) -> dict[str, Any]:
        return {
            **{name: Amount(value) for name, value in self.moments.items()},
            "probability": self.probability,
            "quantile": None if self.cut is None else Amount(self.cut),
            "sample_share": Fraction(self.drawn.inside, self.size),
            "sample_mean": Amount(self.drawn.mean),
        }

    def headline(self) -> list[Readout]:
        cut = Readout("quantile", f"{percent(self.quantile)} quantile", number(self.cut, 4))
        return [
            Readout("probability", "P(interval)", percent(self.probability)),
            *([] if self.cut is None else [cut]),
            Readout("sample_share", "In the sample", percent(self.figures()["sample_share"])),
            Readout("mean", "Mean", number(self.moments["mean"])),
            Readout("sd", "SD", number(self.moments["sd"])),
        ]

    @property
    def _interval(self) -> str:
        if self.low is None and self.high is None:
            return "every value"
        if self.high is None:
            return f"{number(self.low)} and above"
        if self.low is None:
            return f"{number(self.high)} and below"
        return " to ".join(dict.fromkeys(map(number, (self.low, self.high))))

    @property
    def _exact(self) -> Histogram:
        remark = f"the interval: {self._interval}" if self.probability < 1 else ""
        return structs.replace(self.drawn.exact, title=self.family.capitalize(), remark=remark)

    def shape(self) -> View:
        if isinstance(shape := self.distribution, Continuous):
            return [samples.curve(shape, self.family.capitalize(), self.asked, self._interval)]
        return [Histograms(self.drawn.axis, "probability", [self._exact])]

    def sample(self) -> View:
        title = f"A sample of {self.size:,}"
        remark = f"{self.drawn.inside:,} of them" if self._exact.remark else ""
        drawn = structs.replace(self._exact, title=title, remark=remark, heights=self.drawn.shares)
        return [
            Histograms(
                self.drawn.axis, "share", [self._exact, structs.replace(drawn, counted=True)]
            )
        ]

    def working(self) -> View:
        write, asked = Writer(), [of("P", event_of(X, self.asked))]
        asked = [] if self.asked == Interval() else asked
        asked += [] if self.quantile is None else [of("quantile", self.quantile, X)]
        parts = [working(self._worked(each), write) for each in asked]
        world = self._worked(of("E", X)).world
        world.value(of("SD", X))
        moments = [Heading("Mean and spread"), *numbered(world.steps, write)]
        return parted([Words(write(of("~", X, self.named)))], *parts, moments)
