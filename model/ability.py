"""A belief about a learner's ability, updated by right and wrong answers (the Rasch model)."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

Belief = Sequence[float]

ABILITIES = tuple(step / 2 for step in range(-6, 7))
PRIOR_SD = 1.5


def _normalise(weights: Sequence[float]) -> Belief:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def prior_around(centre: float) -> Belief:
    """
    >>> mean(prior_around(-1)) < mean(PRIOR) < mean(prior_around(1))
    True
    """
    return _normalise([math.exp(-(((each - centre) / PRIOR_SD) ** 2) / 2) for each in ABILITIES])


PRIOR = prior_around(0)


def chance_right(ability: float, difficulty: float = 0) -> float:
    """
    >>> chance_right(1, 1)
    0.5
    """
    return 1 / (1 + math.exp(difficulty - ability))


def expected_right(belief: Belief, difficulty: float = 0) -> float:
    """The chance of a right answer, averaged over what the ability might be."""
    return sum(p * chance_right(a, difficulty) for a, p in zip(ABILITIES, belief, strict=True))


def update(belief: Belief, right: bool, difficulty: float = 0) -> Belief:
    """
    >>> mean(update(PRIOR, right=True)) > 0
    True
    """
    chances = (chance_right(ability, difficulty) for ability in ABILITIES)
    return _normalise([p * (c if right else 1 - c) for p, c in zip(belief, chances, strict=True)])


def mean(belief: Belief) -> float:
    return sum(ability * p for ability, p in zip(ABILITIES, belief, strict=True))


def interval(belief: Belief, mass: float = 0.8) -> tuple[float, float]:
    """The central range of abilities that holds at least `mass` of the belief."""
    below = list(zip(ABILITIES, accumulate(belief), strict=True))
    low, high = (next(a for a, p in below if p >= cut) for cut in ((1 - mass) / 2, (1 + mass) / 2))
    return low, high


def chance_below(belief: Belief, level: float) -> float:
    return sum(p for ability, p in zip(ABILITIES, belief, strict=True) if ability < level)


def entropy(belief: Belief) -> float:
    """Uncertainty in bits.

    >>> entropy([0.25] * 4)
    2.0
    """
    return -sum(p * math.log2(p) for p in belief if p > 0)


def information(
    belief: Belief, difficulty: float = 0, doubt: Callable[[Belief], float] = entropy
) -> float:
    """How many bits of doubt one answer is expected to remove.

    >>> information(PRIOR, 0) > information(PRIOR, 3)
    True
    """
    right = expected_right(belief, difficulty)
    return (
        doubt(belief)
        - right * doubt(update(belief, True, difficulty))
        - (1 - right) * doubt(update(belief, False, difficulty))
    )


def information_on_level(belief: Belief, level: float) -> float:
    """The same, for the one question of whether the ability is below a level."""

    def doubt(belief: Belief) -> float:
        below = chance_below(belief, level)
        return entropy([below, 1 - below])

    return information(belief, level, doubt)


def most_informative(belief: Belief, difficulties: Sequence[float]) -> float:
    # Rounded, so that a tie falls the same way on every machine.
    return max(difficulties, key=lambda difficulty: round(information(belief, difficulty), 9))
