"""What people compute when they are asked for a posterior or a count and do something else."""

from fractions import Fraction

from model.bayes import Chances, evidence, normalise, posterior


def wrong_posteriors(priors: Chances, likelihoods: Chances, asked: int) -> dict[str, Fraction]:
    """The answer that each wrong method gives for hypothesis number `asked`.

    >>> prior, hit, false_alarm = Fraction(1, 10), Fraction(8, 10), Fraction(2, 10)
    >>> wrong_posteriors([prior, 1 - prior], [hit, false_alarm], 0)["base-rate-ignored"]
    Fraction(4, 5)
    """
    right, unweighted = posterior(priors, likelihoods), normalise(likelihoods)
    if right is None or unweighted is None:
        return {}
    prior, hit = priors[asked], likelihoods[asked]
    answers = {
        "reversed": hit,
        "base-rate-ignored": unweighted[asked],
        "evidence-ignored": prior,
        "joint": prior * hit,
        "evidence-rate": evidence(priors, likelihoods),
        "complement": 1 - right[asked],
    }
    if len(priors) == 2:
        false_alarm = likelihoods[1 - asked]
        answers["false-alarm-complement"] = 1 - false_alarm
        if hit > false_alarm:
            answers["difference"] = hit - false_alarm
    return answers


def wrong_counts(
    total: int, priors: Chances, likelihoods: Chances, group: int
) -> dict[str, Fraction]:
    """What each wrong method gives for the number in one group that show the evidence.

    >>> rare, hit, false_alarm = Fraction(2, 1000), Fraction(99, 100), Fraction(1, 100)
    >>> wrong_counts(100_000, [rare, 1 - rare], [hit, false_alarm], 1)["complement"]
    Fraction(98802, 1)
    """
    size, rate = priors[group] * total, likelihoods[group]
    counts = {
        "complement": size * (1 - rate),
        "whole-group": size,
        "whole-population": total * rate,
        "whole-population-complement": total * (1 - rate),
    }
    if len(priors) == 2:
        other_rate = likelihoods[1 - group]
        counts["other-rate"] = size * other_rate
        counts["other-rate-complement"] = size * (1 - other_rate)
    return counts
