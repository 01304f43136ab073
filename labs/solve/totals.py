"""The working for a sum of probabilities, such as P(A) + P(B)."""

from collections.abc import Iterator
from fractions import Fraction

from display.blocks import View, Words
from display.spans import Span
from labs.solve.solution import Solution
from labs.solve.working import RULES, Line, lines, numbered
from model.solver.answers import Total
from model.solver.derivation import derive
from model.solver.facts import Chance, Term


def _ways(total: Total) -> Iterator[tuple[str, Total]]:
    """Sums that are equal to it, each with the rule that says so."""
    yield "Putting in the values", total
    match total:
        case Total([Term(1, [a]), Term(1, [b])], []) if a.given == b.given:
            events = a.event | b.event, a.event & b.event
            yield RULES["addition"], Total(tuple(Term(1, (Chance(e, a.given),)) for e in events))


def worked_total(solution: Solution, total: Total, value: Fraction) -> View:
    known, symbols = solution.asking, solution.symbols
    asked = symbols.total(total)
    for rule, equal in _ways(total):
        values = {c: fixed for c in equal.chances if (fixed := known.region.value(c)) is not None}
        if values and len(values) == len(equal.chances):
            steps = derive(known, solution.problem.facts, equal.chances) or []
            sides = asked, symbols.total(equal), symbols.total(equal, values)
            last = Line(rule, [*dict.fromkeys(sides), symbols.exact(value)])
            return numbered([*lines(steps, symbols), last], symbols, value)
    lead = Span(f"In every table that fits the facts, {asked} = ")
    return [Words([lead, Span(symbols.result(value), "strong")])]
