"""One choice of values for a problem's unknown letters, and the working done under it.

A measure, such as P(X > 3) or Var(2X), is found by a rule that rewrites it in simpler measures.
Each use of a rule leaves one step, so the working is the calculation itself.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from model.distributions.intervals import Region
from model.variables.expressions import (
    MEASURES,
    Expr,
    Expression,
    Unanswered,
    and_condition,
    folded,
    given,
    is_a,
    joined,
    letters,
    of,
    replaced,
)
from model.variables.polynomials import simplified
from model.variables.problem import Givens, Law
from model.variables.statements import Method

MOST_STEPS, DEEPEST = 3000, 30


@dataclass(frozen=True)
class Equation:
    """Sides that are equal. One side alone is a claim, such as X ~ Poisson(5)."""

    why: str
    sides: tuple[Expr, ...]
    where: Mapping[Expression, Expr] = field(default_factory=dict)  # A textbook formula's letters.
    is_approximate: bool = False  # Between the first side and the second.
    rows: Sequence[tuple[Expr, Expr]] = ()  # Values of the one side, with their chances.


class Recipe(NamedTuple):
    why: str  # Empty, for what was simply given.
    forms: Sequence[Expr]  # The last is worked out, unless there is a value.
    value: Expr | None = None
    where: Mapping[Expression, Expr] = {}
    is_approximate: bool = False


@dataclass
class World:
    problem: Givens
    rule_for: Callable[["World", Expression], Recipe]
    pause: Callable[[], None]  # Called between the parts of a long job.
    values: Mapping[Expression, Expr] = field(default_factory=dict)
    by: Method | None = None
    case: Expr | None = None
    steps: list[Equation] = field(default_factory=list)
    found: dict[Expression, Expr] = field(default_factory=dict)
    kept: dict[object, object] = field(default_factory=dict)  # Costly tables, to be made once.
    depth: int = 0
    is_trial: bool = False  # Of a search, whose working nobody reads.
    may_have_missed: bool = False  # A search found its values, and others may fit too.
    regions: dict[object, Region] = field(default_factory=dict)  # Of events, whatever the values.

    def anew(self, values: Mapping[Expression, Expr] | None = None) -> "World":
        """With no working yet, and perhaps with more letters known."""
        values = values or {}
        earlier = {name: simplified(replaced(old, values)) for name, old in self.values.items()}
        kept = {} if values else self.kept
        return replace(self, values={**earlier, **values}, steps=[], found={}, kept=kept)

    def trying(self, letter: Expression, value: Expr) -> "World":
        return replace(self.anew({letter: value}), is_trial=True)

    def under(self, case: Expr, values: Mapping[Expression, Expr]) -> "World":
        """In one case. Its working is added to this world's."""
        return replace(self, case=case, values={**self.values, **values}, found={}, kept={})

    def law(self, variable: Expression) -> Law | None:
        in_case = {} if self.case is None else self.problem.cases[self.case]
        return in_case.get(variable, self.problem.laws.get(variable))

    def note(self, step: Equation) -> None:
        if len(self.steps) > MOST_STEPS:
            raise Unanswered("huge")
        if self.case is not None:
            step = replace(step, sides=tuple(dict.fromkeys(map(self._in_case, step.sides))))
        if step not in self.steps:
            self.steps.append(step)

    def _in_case(self, expr: Expr) -> Expr:
        """With this world's condition on everything that is said of a variable."""
        if not isinstance(expr, Expression) or not self.problem.variables & {*letters(expr)}:
            return expr
        if is_a(expr, "~", "≈~"):
            return of(expr.name, given(expr.parts[0], self.case), expr.parts[1])
        if not is_a(expr, *MEASURES):
            return Expression(expr.name, tuple(map(self._in_case, expr.parts)))
        part, condition = and_condition(expr.parts[-1])
        both = joined("and", (each for each in (condition, self.case) if each is not None))
        return of(expr.name, *expr.parts[:-1], given(part, both))

    def filled(self, expr: Expr) -> Expr:
        """With a value for each letter and measure that has one."""
        if not isinstance(expr, Expression):
            return expr
        if is_a(expr, *MEASURES):
            return self.measured(expr)
        if not expr.parts or is_a(expr, "event"):
            return self.values.get(expr, expr)
        return Expression(expr.name, tuple(map(self.filled, expr.parts)))

    def value(self, expr: Expr) -> Expr:
        return folded(self.filled(expr))

    def plain(self, expr: Expr) -> Expr:
        """In the variables that have laws of their own."""
        return self.value(replaced(expr, self.problem.definitions))

    def measured(self, asked: Expression) -> Expr:
        if asked not in self.found:
            if self.depth > DEEPEST:
                raise Unanswered("circular", asked)
            self.pause()
            self.depth += 1
            try:
                self.found[asked] = self._worked(asked)
            finally:
                self.depth -= 1
        return self.found[asked]

    def _worked(self, asked: Expression) -> Expr:
        plain = Expression(asked.name, tuple(map(self.plain, asked.parts)))
        rule = self.rule_for(self, plain)
        filled = [self.filled(replaced(form, rule.where)) for form in rule.forms[-1:]]
        value = simplified(folded(filled[0])) if rule.value is None else rule.value
        if rule.why and not self.is_trial:
            start = [asked] if rule.is_approximate else [asked, plain]
            sides = (*start, *rule.forms, *filled, value)
            self.note(
                Equation(rule.why, tuple(dict.fromkeys(sides)), rule.where, rule.is_approximate)
            )
        return value
