"""A yes-or-no test for a condition, and the four ways it can turn out."""

from dataclasses import dataclass
from fractions import Fraction

from model.bayes import ratio


@dataclass(frozen=True)
class Outcomes:
    """A 2×2 table, of shares, expected counts or observed counts alike."""

    true_positives: Fraction | int
    false_negatives: Fraction | int
    false_positives: Fraction | int
    true_negatives: Fraction | int

    @property
    def positives(self) -> Fraction | int:
        return self.true_positives + self.false_positives

    @property
    def negatives(self) -> Fraction | int:
        return self.true_negatives + self.false_negatives

    @property
    def ppv(self) -> Fraction | None:
        """P(condition | positive)."""
        return ratio(self.true_positives, self.positives)

    @property
    def npv(self) -> Fraction | None:
        """P(no condition | negative)."""
        return ratio(self.true_negatives, self.negatives)

    @property
    def sensitivity(self) -> Fraction | None:
        """P(positive | condition)."""
        return ratio(self.true_positives, self.true_positives + self.false_negatives)

    @property
    def specificity(self) -> Fraction | None:
        """P(negative | no condition)."""
        return ratio(self.true_negatives, self.true_negatives + self.false_positives)


def expected(
    prevalence: Fraction, sensitivity: Fraction, specificity: Fraction, population: int = 1
) -> Outcomes:
    """
    >>> expected(Fraction(2, 1000), Fraction(99, 100), Fraction(99, 100)).ppv
    Fraction(99, 598)
    """
    cases = population * prevalence
    others = population - cases
    caught, cleared = cases * sensitivity, others * specificity
    return Outcomes(caught, cases - caught, others - cleared, cleared)
