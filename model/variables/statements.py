"""What a problem about random variables can say and ask."""

from dataclasses import dataclass
from typing import Literal

from model.variables.expressions import Expr, Expression

Method = Literal["normal", "uncorrected", "Poisson"]  # The second has no continuity correction.


@dataclass(frozen=True)
class Distributed:
    """X ~ Binomial(10, 0.3), perhaps only under a condition."""

    variable: Expression
    family: Expression  # A name in FAMILIES, with its parameters.
    condition: Expr | None = None


@dataclass(frozen=True)
class Holds:
    """An equation or an inequality. It may be a row of a table, or define a variable."""

    claim: Expression


@dataclass(frozen=True)
class Piece:
    """A density, or a cumulative distribution function, between two ends."""

    variable: Expression
    formula: Expr  # In the variable's own letter.
    low: Expr
    high: Expr
    is_cumulative: bool = False


@dataclass(frozen=True)
class Sample:
    """M = mean of 25 X: of independent copies."""

    variable: Expression
    source: Expression
    size: Expr
    is_mean: bool


@dataclass(frozen=True)
class IndependentVariables:
    variables: tuple[Expression, ...]  # With none named, all of them.


@dataclass(frozen=True)
class Partition:
    events: tuple[Expr, ...]


Statement = Distributed | Holds | Piece | Sample | IndependentVariables | Partition


@dataclass(frozen=True)
class Value:
    formula: Expr
    by: Method | None = None


@dataclass(frozen=True)
class Extreme:
    """The smallest, or the largest, value of a letter that fits the facts."""

    letter: Expression
    is_smallest: bool


@dataclass(frozen=True)
class DistributionOf:
    subject: Expr  # It may have a condition.


Question = Value | Extreme | IndependentVariables | DistributionOf
