"""The working that a mark scheme wants: the rule, the formula, the numbers and the result."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from display.blocks import Block, Gap, Heading, Items, Table, View, Words
from display.spans import Span
from labs.variables.writing import Writer, decimal
from model.variables.answers import WorkedAnswer
from model.variables.expressions import Expr, Expression, is_a, number, replaced, within
from model.variables.world import Equation

MOST_ROWS, MOST_STEPS = 40, 60
RULES = {
    "add": "Add the values' chances",
    "always": "Certain",
    "answer": "So",
    "apart": "Add the parts",
    "area": "Area under the density",
    "Bayes": "Bayes' theorem",
    "Cantelli": "One-sided Chebyshev",
    "cells": "Add the outcomes that fit",
    "central limit": "Central limit theorem",
    "complement": "Complement",
    "conditional": "Conditional probability",
    "conditional mean": "Conditional mean",
    "constant": "A constant",
    "continuity": "Continuity correction",
    "correlation": "Correlation",
    "covariance": "Covariance",
    "covariance bound": "A correlation lies between −1 and 1",
    "cumulative": "Cumulative",
    "density": "Height of the density",
    "derivative": "Differentiate F",
    "difference": "Difference of two tails",
    "differs": "That differs from",
    "equally likely": "Equally likely values",
    "EquallyLikely": "Equally likely values",
    "fact": "From the facts",
    "fails": "This does not fit",
    "first to reach": "The first value to reach that share",
    "fits": "This fits",
    "from F": "Substitute in F",
    "Geometric from 0": "Geometric",
    "highest": "The highest chance",
    "independent": "Independence",
    "integrate": "Integrate",
    "inverse": "Inverse",
    "linear": "Linearity",
    "mean count": "The mean for this stretch",
    "misses": "A run of misses",
    "NegativeBinomial": "Negative binomial",
    "NegativeBinomial from 0": "Negative binomial",
    "never": "Impossible",
    "normal approximation": "Normal approximation",
    "normal sum": "It is normal",
    "not 0": "Independent variables would have 0",
    "peak": "The peak",
    "point": "One point has no area",
    "race": "The first of two waits",
    "rejected": "Rejected, as the facts rule it out",
    "sample": "Independent copies",
    "scale": "A multiplier is squared",
    "SD": "Standard deviation",
    "search": "Solve numerically",
    "share": "Set it equal to the share",
    "solve": "Solve",
    "square": "Mean of a square",
    "standardise": "Standardise",
    "substitute": "Substitute",
    "sum": "A sum of independent variables",
    "table": "The table of",
    "test": "Test",
    "to the left": "Area to the left",
    "total": "Total probability",
    "total is 1": "The total is 1",
    "total mean": "Total expectation",
    "variance": "Variance",
    "variances add": "Variance of a sum",
    "weigh": "Each value times its chance",
    "whole area": "Area under the density",
    "z for": "Inverse normal",
}


def _from_tables(step: Equation) -> str:
    """What four-figure tables give, where rounding z makes a difference."""
    formula = next((s for s in step.sides if any(is_a(each, "Φ") for each in within(s))), None)
    if formula is None:
        return ""
    places = (each for each in within(formula) if is_a(each, "places"))
    near: dict[Expression, Expr] = {z: round(Fraction(number(z)), 2) for z in places}
    tabled, value = number(replaced(formula, near)), number(step.sides[-1])
    if round(Fraction(tabled), 4) == round(Fraction(value), 4):
        return ""
    return f" This uses z unrounded. With z to two places, tables give {float(tabled):.4f}."


def _step(step: Equation, write: Writer, is_answer: bool) -> View:
    *sides, last = step.sides
    label = Span(f"{RULES.get(step.why, step.why)}: ", "accent")
    if step.rows:
        rows = [[write(value), write(chance)] for value, chance in step.rows[:MOST_ROWS]]
        more = (
            [Words(f"Only the first {MOST_ROWS} values are shown.")]
            if step.rows[MOST_ROWS:]
            else []
        )
        return [
            Words([label, Span(write(last))]),
            Table([write(last), "Probability"], rows, 0),
            *more,
        ]
    ending = write.result(last) if is_answer and isinstance(last, Fraction) else write(last)
    texts = [text for text in dict.fromkeys(map(write, sides)) if text not in ending.split(" = ")]
    first = texts.pop(0) + (" ≈ " if step.is_approximate else " = ") if texts else ""
    middle = Span(first + "".join(f"{text} = " for text in texts))
    is_bell = any(is_a(each, "twin") for side in sides for each in within(side))
    remark = _from_tables(step) + (" The * marks the normal variable." if is_bell else "")
    end = Span(ending, "strong" if is_answer else "plain")
    return [Words([label, middle, end, *([Span("." + remark, "faint")] if remark else [])])]


def numbered(steps: Sequence[Equation], write: Writer, answer: object = None) -> Iterator[Block]:
    if len(steps) > MOST_STEPS:
        yield Words(Span(f"Only the last {MOST_STEPS} steps are shown.", "faint"))
    shown = steps[-MOST_STEPS:]
    if shown:
        yield Items([_step(s, write, s is shown[-1] and s.sides[-1] == answer) for s in shown], 1)


def working(worked: WorkedAnswer, write: Writer) -> list[Block]:
    view = list(numbered(worked.world.steps, write, worked.answer))
    if worked.is_approximate:
        view.append(Words(Span("This is an approximation.", "strong")))
    if (other := worked.beside) and isinstance(other.answer, Fraction):
        title = "By approximation: {}" if other.is_approximate else "Without approximation: {}"
        view += [Gap(), Heading(title.format(decimal(other.answer)))]
        view += numbered(other.world.steps, write)
    return view
