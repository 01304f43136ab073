"""The inputs of the bayes lab, and the inference that they make."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

from labs.framework.inference import Inference, Wording
from labs.framework.inputs import (
    PROBABILITY,
    Input,
    Number,
    Phrase,
    Several,
    begin_exact_work,
    counts,
)
from labs.framework.lab import Readout, chance_readout
from model.bayes import repeated
from notation.errors import BadInput, quoted
from notation.writing import percent, plural
from work.reporting import expect

MAX_HYPOTHESES = 12
MAX_PIECES = 2000
MAX_OBSERVATIONS = 10_000
SECONDS_A_LIKELIHOOD = 5e-6

NAME = Phrase(60)
NAMES = Several(NAME, 2, MAX_HYPOTHESES)
CHANCES = Several(PROBABILITY, 2, MAX_HYPOTHESES)
TIMES = counts(0, MAX_OBSERVATIONS, *range(11), fine=True)

Chances = tuple[Fraction, ...]


@dataclass(frozen=True)
class Problem:
    hypotheses: Annotated[
        tuple[str, ...], Input("Hypotheses", NAMES, "their names; Sales/Ann nests under Sales")
    ]
    prior: Annotated[Chances, Input("Prior", CHANCES, "one for each hypothesis; equal if left out")]
    likelihood: Annotated[
        tuple[Chances, ...],
        Input(
            "Likelihood",
            Several(CHANCES, 0, MAX_PIECES),
            "P(evidence | each hypothesis); give it again for each further piece",
        ),
    ]
    evidence: Annotated[
        tuple[str, ...], Input("Evidence", Several(NAME, 0, MAX_PIECES), "a name for each piece")
    ]
    times: Annotated[
        tuple[int, ...],
        Input("Times seen", Several(TIMES, 0, MAX_PIECES), "how often each piece was seen"),
    ]
    piece: Annotated[
        int, Input("Piece", Number("whole", 1, MAX_PIECES), "the piece that the screen edits")
    ]
    preset: str

    def __post_init__(self) -> None:
        """Lists of unequal length could not even be put on screen to be mended."""
        names, pieces = len(self.hypotheses), len(self.likelihood)
        for label, given, wanted, each in (
            ("prior", self.prior, names, "hypothesis"),
            *(("likelihood", piece, names, "hypothesis") for piece in self.likelihood),
            ("evidence", self.evidence, pieces, "likelihood"),
            ("times", self.times, pieces, "likelihood"),
        ):
            if len(given) != wanted:
                has = plural(len(given), "value")
                raise BadInput(f"{label}: it has {has}. Give {wanted}, one for each {each}.")
        name, uses = Counter(self.hypotheses).most_common(1)[0]
        if uses > 1 or not all(self.hypotheses):
            raise BadInput(f"hypotheses: each needs a name of its own, unlike {quoted(name)}.")

    @cached_property
    def inference(self) -> Inference:
        if (total := sum(self.prior, Fraction(0))) != 1:
            gap = f"{percent(abs(total - 1))} too {'much' if total > 1 else 'little'}"
            raise BadInput(
                f"The priors add up to {percent(total)}, which is {gap}. They must make exactly"
                " 100%; a fraction such as 1/3 is exact."
            )
        if sum(self.times) > MAX_OBSERVATIONS:
            raise BadInput(f"times: the limit is {MAX_OBSERVATIONS:,} observations in all.")
        pieces = list(zip(self.likelihood, self.times, strict=True))
        denominators = [({p.denominator for p in piece}, n) for piece, n in pieces]
        bits = sum(n * max(each).bit_length() for each, n in denominators)
        expect(len(pieces) * len(self.prior) * SECONDS_A_LIKELIHOOD)
        begin_exact_work(
            bits, 8 * len(self.prior), "Round the likelihoods, or use fewer observations."
        )
        likelihoods = repeated(self.likelihood, self.times, len(self.prior))
        seen = self.evidence[0] if self.times == (1,) else "evidence"
        groups = [f"{name} cases" for name in self.hypotheses]
        verbs = f"show '{seen}'", f"do not show '{seen}'"
        words = Wording("cases", self.hypotheses, groups, seen, "others", *verbs)
        return Inference(words, self.prior, likelihoods)

    def figures(self) -> dict[str, Any]:
        inference = self.inference
        return {
            "posterior": dict(zip(self.hypotheses, inference.posteriors, strict=True)),
            "evidence": inference.evidence,
            "joint": dict(zip(self.hypotheses, inference.joints, strict=True)),
            "most_likely": self.leader,
            "observations": sum(self.times),
        }

    @property
    def leader(self) -> str:
        joints = self.inference.joints
        leaders = [
            n for n, joint in zip(self.hypotheses, joints, strict=True) if joint == max(joints)
        ]
        return "none" if not max(joints) else leaders[0] if len(leaders) == 1 else "a tie"

    def headline(self) -> list[Readout]:
        inference = self.inference
        return [
            chance_readout("posterior", inference.question, inference.posterior),
            Readout("evidence", f"P({inference.words.seen})", percent(inference.evidence)),
            Readout("most_likely", "Most likely", self.leader),
        ]


def equal_priors(count: int) -> Chances:
    return (Fraction(1, count),) * count


def imply(given: dict[str, Any]) -> dict[str, Any]:
    """Someone's own problem borrows no names or numbers from the default story."""
    implied: dict[str, Any] = {}
    if "likelihood" in given:
        pieces = range(1, len(given["likelihood"]) + 1)
        implied = {"evidence": tuple(f"E{n}" for n in pieces), "times": (1,) * len(pieces)}
    lists = [given.get("hypotheses"), given.get("prior"), *given.get("likelihood", ())]
    if "preset" not in given and (first := next(filter(None, lists), None)):
        implied["hypotheses"] = tuple(f"H{n + 1}" for n in range(len(first)))
        implied["prior"] = equal_priors(len(first))
        implied = {"preset": "own", "likelihood": (), "evidence": (), "times": ()} | implied
    return implied | given
