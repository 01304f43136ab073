"""A family with its parameters. Where books disagree about one, each reading is given."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from errors import BadInput
from model.variables.expressions import ONE, Expr, Expression, folded, is_a, of, parts_of

Given = Mapping[str, Expr]
# What each value may be, by its place. Then the way to write it that leaves no doubt.
_PLACES: Mapping[str, tuple[Sequence[Sequence[str]], str]] = {
    "Binomial": ([["n", "p"]], "Binomial(10, 0.3)"),
    "Bernoulli": ([["p"]], "Bernoulli(0.3)"),
    "Poisson": ([["mean"], ["rate"]], "Poisson(2.5)"),
    "Normal": ([["mean", "variance"], ["mean", "sd"]], "Normal(mean=20, sd=4)"),
    "Exponential": (
        [["rate"], ["mean"], ["scale"]],
        "Exponential(rate=0.5) or Exponential(mean=2)",
    ),
    "Gamma": ([["successes", "rate"], ["successes", "scale"]], "Gamma(shape=3, rate=0.5)"),
    "Geometric": ([["p"]], "Geometric(1/6, from=1)"),
    "NegativeBinomial": ([["successes", "p"]], "NegativeBinomial(3, 1/6, from=3)"),
    "Uniform": ([["a", "b"]], "Uniform(0, 1), or Uniform(1..6) for whole numbers"),
    "EquallyLikely": ([["a", "b"]], "Uniform(1..6)"),
    "Hypergeometric": (
        [["population", "successes", "n"]],
        "Hypergeometric(population=52, successes=4, draws=5)",
    ),
}


_USUAL: Mapping[Expr, str] = {Expression("λ"): "rate", Expression("σ"): "sd"}  # noqa: RUF001


class GivenParameter(NamedTuple):
    key: str
    value: Expr


def argument(value: Expr, key: str = "") -> GivenParameter:
    return GivenParameter(key, value)


def rescaled(
    formula: Expr,
    per: Expr = ONE,
    over: Expr = ONE,
    unit: tuple[str, Fraction] = ("", ONE),
    other: tuple[str, Fraction] = ("", ONE),
) -> Expr:
    """A rate, for another length of time: 3 per hour, over 20 minutes."""
    if unit[0] != other[0]:
        raise BadInput(
            "Give both lengths in the same unit, as in Poisson(3 per 7 days, over 30 days)."
        )
    return of("*", formula, folded(of("*", over, other[1]) / of("*", per, unit[1])))


def _waits(name: str, values: Given, start: Expr | None) -> Iterator[Expression]:
    parts = [values[key] for key in ("successes", "p") if key in values]
    trials = values.get("successes", ONE)
    if start not in (None, 0, trials):
        raise BadInput(
            f"Count trials from the number of successes, or failures from 0: {_PLACES[name][1]}."
        )
    if start != 0:
        yield of(name, *parts)
    if start != trials:
        yield of(f"{name} from 0", *parts)


def _made(name: str, values: Given) -> Expression:
    parts = list(values.values())
    if "sd" in values:
        return of(name, values["mean"], of("^", values["sd"], 2))
    if name in ("Exponential", "Gamma") and "rate" not in values:
        return of(name, *parts[:-1], folded(of("/", 1, parts[-1])))
    return of("Binomial", 1, *parts) if name == "Bernoulli" else of(name, *parts)


def family(family_name: str, arguments: Sequence[GivenParameter]) -> Iterator[Expression]:
    orders, example = _PLACES[family_name]
    named = {key: value for key, value in arguments if key}
    placed = [value for key, value in arguments if not key]
    is_wait = family_name in ("Geometric", "NegativeBinomial")
    start = named.pop("from", None) if is_wait else None
    fitting = [
        o for o in orders if named.keys() <= {*o} and len(o) == len(arguments) - (start is not None)
    ]
    if (
        not fitting
        or len(named) + len(placed) != len(fitting[0])
        or (family_name == "Hypergeometric" and placed[1:])
    ):
        raise BadInput(f"Write this distribution as in {example}.")
    if placed and (usual := _USUAL.get(placed[-1])):
        fitting = [order for order in fitting if order[-1] == usual] or fitting
    is_square = placed and is_a(placed[-1], "^") and parts_of(placed[-1])[1] == 2
    is_variance = is_square and family_name == "Normal"
    for order in fitting[:1] if is_variance or placed[-1:] == [1] else fitting:
        rest = iter(placed)
        values = {key: named[key] if key in named else next(rest) for key in order}
        yield from _waits(family_name, values, start) if is_wait else [_made(family_name, values)]


def whole_range(family_name: str, low: Expr, high: Expr) -> Expression:
    if family_name not in ("Uniform", "EquallyLikely"):
        raise BadInput(f"Write this distribution as in {_PLACES[family_name][1]}.")
    return of("EquallyLikely", low, high)


def standard_normal() -> Expression:
    return of("Normal", 0, 1)
