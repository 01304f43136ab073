"""What people compute when they are asked for a posterior and do something else."""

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
