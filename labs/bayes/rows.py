"""Hypotheses as a view shows them: where there are many, the least likely are gathered."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from display.spans import Tone, nth_tone
from labs.bayes.problem import BayesProblem


class Row(NamedTuple):
    name: str
    members: list[int]
    tone: Tone

    def total(self, values: Sequence[Fraction]) -> Fraction:
        return sum((values[at] for at in self.members), Fraction(0))


def likeliest(problem: BayesProblem, most: int) -> list[int]:
    """In their own order. What is asked about is among them."""
    weights, asked = problem.inference.update.weights, problem.members[0]
    ranked = sorted(range(len(weights)), key=lambda at: (at == asked, weights[at]), reverse=True)
    return sorted(ranked[:most])


def rows(problem: BayesProblem, most: int, whole_group: bool = False) -> list[Row]:
    """With `whole_group`, a group that is asked about is one row."""
    names = problem.hypotheses
    group = problem.members if whole_group and problem.members[1:] else []
    kept = likeliest(problem, most if len(names) <= most else most - 1)
    found = [Row(names[at], [at], nth_tone(at)) for at in kept if at not in group]
    if group:
        found.insert(0, Row(problem.asked, group, nth_tone(group[0])))
    if others := sorted({*range(len(names))} - {*kept, *group}):
        found.append(Row("the rest" if others[1:] else names[others[0]], others, "faint"))
    return found
