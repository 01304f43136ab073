"""A seeded sample from a distribution. numpy is imported on first use."""

from typing import TYPE_CHECKING

from model.distributions.continuous import Continuous, Gamma, Normal, Uniform
from model.distributions.counts import Binomial, CountFamily, Poisson, Waiting

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def sample_of(
    distribution: CountFamily | Continuous, size: int, seed: int
) -> "NDArray[np.float64]":
    import numpy as np

    dice = np.random.default_rng(seed)
    match distribution:
        case Normal(mean):
            return dice.normal(float(mean), float(distribution.sd), size)
        case Uniform(low, high):
            return dice.uniform(float(low), float(high), size)
        case Gamma(events, rate):
            return dice.gamma(events, float(1 / rate), size)
        case Binomial(n, p):
            return dice.binomial(n, float(p), size).astype(float)
        case Poisson(mean):
            return dice.poisson(float(mean), size).astype(float)
        case Waiting(successes, p, first):
            return np.asarray(dice.negative_binomial(successes, float(p), size) + first, float)
    raise TypeError(distribution)
