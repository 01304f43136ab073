"""What a problem says of each variable's distribution, and what else must hold.

A variable has a named family, a table, a density or a sample's law. With none, only its moments
are known. The claims that are left over are what unknown letters are found from.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from model.variables.expressions import (
    Expr,
    Expression,
    letters,
)
from model.variables.statements import (
    Piece,
    Sample,
)

Row = tuple[tuple[Expr, ...], Expr]


@dataclass(frozen=True)
class JointTable:
    variables: tuple[Expression, ...]
    rows: tuple[Row, ...]


Law = Expression | JointTable | tuple[Piece, ...] | Sample
Laws = dict[Expression, Law]


@dataclass
class Givens:
    variables: set[Expression]
    laws: Laws = field(default_factory=dict)
    cases: dict[Expr, Laws] = field(default_factory=dict)  # The laws that hold under a condition.
    cumulative: dict[Expression, Sequence[Piece]] = field(default_factory=dict)  # Each given F.
    definitions: dict[Expression, Expr] = field(default_factory=dict)
    copies: list[Expression] = field(default_factory=list)  # X1 and X2, where only X was given.
    independent: list[set[Expression]] = field(default_factory=list)
    never_negative: set[Expression] = field(default_factory=set)
    claims: list[Expression] = field(default_factory=list)

    def variables_in(self, *exprs: Expr) -> list[Expression]:
        return [each for each in letters(*exprs, measures=False) if each in self.variables]

    def are_independent(self, variables: Sequence[Expression]) -> bool:
        """All together. Copies are, and so are samples of variables that are."""
        if len(variables) < 2 or any(set(variables) <= each for each in self.independent):
            return True
        laws = [self.laws.get(each) for each in variables if each not in self.copies]
        own = [each for each in variables if each not in self.copies]
        roots = [
            law.source if isinstance(law, Sample) else v for v, law in zip(own, laws, strict=True)
        ]
        roots += {self.source_of(each) for each in variables if each in self.copies}
        is_new = len(set(roots)) == len(roots) and set(roots) != set(variables)
        return is_new and self.are_independent(roots)

    def source_of(self, variable: Expression) -> Expression:
        law = self.laws.get(variable)
        return law.source if isinstance(law, Sample) else variable


def formulas_in(law: Law) -> list[Expr]:
    match law:
        case JointTable(_, rows):
            return [each for row, chance in rows for each in (*row, chance)]
        case Sample(_, source, size):
            return [source, size]
        case tuple():
            return [each for piece in law for each in (piece.formula, piece.low, piece.high)]
    return [law]
