"""How an entry was read, in words that can be typed and mean only that."""

from collections.abc import Sequence

from labs.variables.writing import Writer
from model.variables.expressions import INFINITY, Expression, given, replaced
from model.variables.statements import (
    Distributed,
    DistributionOf,
    Extreme,
    Holds,
    IndependentVariables,
    Partition,
    Piece,
    Question,
    Sample,
    Statement,
    Value,
)

_METHODS = {
    None: "{}",
    "normal": "{} by the normal approximation",
    "uncorrected": "{} by the normal approximation without continuity correction",
    "Poisson": "{} by the Poisson approximation",
}


def _listed(names: Sequence[str]) -> str:
    return " and ".join([", ".join(names[:-1]), names[-1]]) if names[1:] else "".join(names)


def _piece(piece: Piece, write: Writer) -> str:
    x = Expression(piece.variable.name.lower())
    ends = [end for end in (piece.low, x, piece.high) if end not in (INFINITY, -INFINITY)]
    formula, name = (
        replaced(piece.formula, {piece.variable: x}),
        "F" if piece.is_cumulative else "f",
    )
    return f"{name}({x.name}) = {write(formula)} for {' < '.join(map(write, ends))}"


def _fact(fact: Statement, write: Writer) -> str:
    match fact:
        case Distributed(variable, family, condition):
            return f"{write(given(variable, condition))} ~ {write(family)}"
        case Holds(claim):
            return write(claim)
        case Piece():
            return _piece(fact, write)
        case Sample(variable, source, size, is_mean):
            form = (
                "{} = mean of {} independent copies of {}"
                if is_mean
                else "{} = sum of {} independent copies of {}"
            )
            return form.format(write(variable), write(size), write(source))
        case IndependentVariables(variables):
            return f"{_listed([each.name for each in variables]) or 'All'} are independent"
        case Partition(events):
            return f"{_listed([write(each) for each in events])} form a partition"


def fact_as_read(facts: Sequence[Statement], write: Writer) -> str:
    return ", ".join(_fact(each, write) for each in facts)


def question_as_read(question: Question, write: Writer) -> str:
    match question:
        case Value(formula, by):
            return _METHODS[by].format(write(formula))
        case Extreme(letter, is_smallest):
            return f"the smallest {letter.name}" if is_smallest else f"the largest {letter.name}"
        case DistributionOf(subject):
            return f"the distribution of {write(subject)}"
        case IndependentVariables(variables):
            return f"are {_listed([each.name for each in variables])} independent?"
