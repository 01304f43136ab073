"""What the labs about two events, A and B, have in common."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from labs.framework.lab import Readout
from model.bayes import ratio
from notation.writing import show

CHANCES = {
    "p_a": "P(A)", "a_given_b": "P(A | B)", "p_b": "P(B)", "b_given_a": "P(B | A)",
    "a_and_b": "P(A and B)", "a_or_b": "P(A or B)",
}  # fmt: skip
VERDICTS = {"independent": "Independent", "exclusive": "Mutually exclusive"}


def pair_figures(a: Fraction, b: Fraction, both: Fraction) -> dict[str, Any]:
    return {
        "p_a": a,
        "p_b": b,
        "a_and_b": both,
        "a_or_b": a + b - both,
        "a_given_b": ratio(both, b),
        "b_given_a": ratio(both, a),
        "independent": both == a * b,
        "exclusive": not both,
    }


def pair_headline(
    figures: dict[str, Any], readout: Callable[[str, str, Fraction | None], Readout]
) -> list[Readout]:
    return [
        *(readout(id, label, figures[id]) for id, label in CHANCES.items()),
        *(Readout(id, label, show(figures[id])) for id, label in VERDICTS.items()),
    ]
