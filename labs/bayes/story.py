"""A typed problem as an inference, in words that read well whatever its names are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from labs.framework.inference import Inference, Wording
from model.updating import Update
from work.reporting import expect

SHORT_BITS = 1000
SECONDS_A_LONG_ROW = 0.004


def path_of(name: str) -> tuple[str, ...]:
    """
    >>> path_of("Accounting/Milton"), path_of("p = 1/2")
    (('Accounting', 'Milton'), ('p = 1/2',))
    """
    parts = tuple(name.split("/"))
    return (name,) if re.search(r"\d ?/ ?\d", name) or not all(parts) else parts


def wording(names: Sequence[str], seen: str | None) -> Wording:
    """`seen` names the evidence, where there was just one observation."""
    paths = [path_of(name) for name in names]
    uses = Counter(path[-1] for path in paths)
    spoken = (path[-1] if uses[path[-1]] == 1 else " in ".join(path[::-1]) for path in paths)
    # One plain word reads well as it is: "buggy cases". Any other name is set apart.
    groups = [f"{n} cases" if n.isalpha() and n.islower() else f'"{n}" cases' for n in spoken]
    if seen is None:
        verbs = "give all this evidence", "do not give all this evidence"
    else:
        verbs = f'have the result "{seen}"', f'do not have the result "{seen}"'
    return Wording("cases", names, groups, seen or "evidence", "others", *verbs)


@dataclass(frozen=True)
class Updated(Inference):
    """Its results were worked out together, which is far quicker where they are long."""

    update: Update = field(kw_only=True)

    @cached_property
    def joints(self) -> list[Fraction]:
        return self.update.joints

    @cached_property
    def evidence(self) -> Fraction:
        return self.update.evidence

    @cached_property
    def posteriors(self) -> Sequence[Fraction | None]:
        return self.update.posteriors

    def negated(self) -> Inference:
        return Inference(self.words, self.priors, self.likelihoods, self.asked).negated()

    @cached_property
    def is_short(self) -> bool:
        """Whether its fractions are cheap to add and divide."""
        parts = (n for each in self.joints for n in (each.numerator, each.denominator))
        longest = max(n.bit_length() for n in (*parts, self.evidence.denominator))
        return longest < SHORT_BITS

    def expect_writing(self) -> None:
        """Call this before writing out its results, which takes time where they are long."""
        expect(0 if self.is_short else len(self.priors) * SECONDS_A_LONG_ROW)
