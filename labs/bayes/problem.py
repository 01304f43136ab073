"""The inputs of the bayes lab, and the inference that they make."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Annotated, Any

from errors import BadInput, Reading, find, quoted
from labs.bayes.lists import DottedList, Likelihood
from labs.bayes.story import Updated, path_of, wording
from labs.framework.inputs import CHANCES as LADDER
from labs.framework.inputs import (
    PROBABILITY,
    SWITCH,
    Input,
    Number,
    Phrase,
    Several,
    begin_exact_work,
    counts,
)
from labs.framework.lab import Readout, chance_readout
from model.bayes import normalise
from model.updating import update
from notation.writing import Amount, Real, as_entry, counted, number, percent
from work.reporting import expect, report

MAX_HYPOTHESES = 200
MAX_PIECES = 2000
MAX_LIKELIHOODS = 24_000
MAX_OBSERVATIONS = 10_000
SEEN_AT_A_GLANCE = 3  # Among so few hypotheses, every view shows which is most likely.
SECONDS_A_LIKELIHOOD = 5e-6

NAME = Phrase(60)
NAMES = DottedList(NAME, 2, MAX_HYPOTHESES)
CHANCES = DottedList(PROBABILITY, 2, MAX_HYPOTHESES)
DENSITY = Likelihood("probability", 0, 10**12, (*LADDER, 2, 5, 10, 20, 50, 100))
TIMES = counts(0, MAX_OBSERVATIONS, *range(11), fine=True)

Chances = tuple[Fraction, ...]


@dataclass(frozen=True)
class BayesProblem:
    hypotheses: Annotated[
        tuple[str, ...], Input("Hypotheses", NAMES, "their names; Sales/Ann nests under Sales")
    ]
    prior: Annotated[Chances, Input("Prior", CHANCES, "one for each hypothesis; equal if left out")]
    likelihood: Annotated[
        tuple[Chances, ...],
        Input(
            "Likelihood",
            Several(DottedList(DENSITY, 2, MAX_HYPOTHESES), 0, MAX_PIECES),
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
    ask: Annotated[
        str,
        Input("Ask about", NAME, "the hypothesis or group asked about; the first if left out"),
    ]
    densities: Annotated[
        str, Input("Densities", SWITCH, "allow likelihoods above 1", bare="yes", extra=True)
    ]
    next: Annotated[
        Chances,
        Input(
            "P(next | each)",
            DottedList(PROBABILITY, 0, MAX_HYPOTHESES),
            "each hypothesis's chance of a further observation",
            extra=True,
        ),
    ]
    piece: Annotated[
        int,
        Input(
            "Show evidence",
            Number("whole", 1, MAX_PIECES),
            "the piece of evidence to keep in sight on screen",
        ),
    ]
    preset: str

    def __post_init__(self) -> None:
        """Lists of unequal length could not even be put on screen to be mended."""
        names, pieces = len(self.hypotheses), len(self.likelihood)
        for label, given, wanted, each in (
            ("prior", self.prior, names, "hypothesis"),
            *(("likelihood", piece, names, "hypothesis") for piece in self.likelihood),
            ("next", self.next or self.prior, names, "hypothesis"),
            ("evidence", self.evidence, pieces, "likelihood"),
            ("times", self.times, pieces, "likelihood"),
        ):
            if len(given) != wanted:
                has = counted(len(given), "{n} value", "{n} values")
                raise BadInput(f"{label}: it has {has}. Give {wanted}, one for each {each}.")
        name, uses = Counter(self.hypotheses).most_common(1)[0]
        if uses > 1 or not all(self.hypotheses):
            raise BadInput(f"hypotheses: each needs a name of its own, unlike {quoted(name)}.")

    @cached_property
    def groups(self) -> dict[str, list[int]]:
        """The hypotheses under each heading of the nested names."""
        paths = [path_of(name) for name in self.hypotheses]
        heads = dict.fromkeys(path[:n] for path in paths for n in range(1, len(path)))
        return {
            "/".join(head): [at for at, path in enumerate(paths) if path[: len(head)] == head]
            for head in heads
        }

    @cached_property
    def asked(self) -> str:
        names = [*self.hypotheses, *self.groups]
        return find("hypothesis", self.ask, names) if self.ask else names[0]

    @property
    def members(self) -> list[int]:
        """The hypotheses that the question is about."""
        asked = self.asked
        return [self.hypotheses.index(asked)] if asked in self.hypotheses else self.groups[asked]

    def _check(self) -> None:
        if (total := sum(self.prior, Fraction(0))) != 1:
            gap = f"{percent(abs(total - 1))} too {'much' if total > 1 else 'little'}"
            raise BadInput(
                f"The priors add up to {percent(total)}, which is {gap}. They must make exactly"
                " 100%; a fraction such as 1/3 is exact."
            )
        if sum(self.times) > MAX_OBSERVATIONS:
            raise BadInput(f"times: the limit is {MAX_OBSERVATIONS:,} observations in all.")
        if (cells := len(self.likelihood) * len(self.prior)) > MAX_LIKELIHOODS:
            raise BadInput(f"likelihood: the limit is {MAX_LIKELIHOODS:,} values in all.")
        expect(cells * SECONDS_A_LIKELIHOOD)
        if self.densities == "no" and (most := max(map(max, self.likelihood), default=0)) > 1:
            guess = f": did you mean {number(most)}%?" if most <= 100 else "."
            raise BadInput(
                f"likelihood: '{number(most)}' is more than 1{guess} If the likelihoods are"
                " densities, say so with --densities."
            )

    @cached_property
    def inference(self) -> Updated:
        self._check()
        repair = "Round the likelihoods, or use fewer observations."
        allow = partial(begin_exact_work, operations=len(self.prior), repair=repair)
        done = update(self.prior, self.likelihood, self.times, partial(report, "Updating"), allow)
        words = wording(self.hypotheses, self.evidence[0] if self.times == (1,) else None)
        return Updated(words, self.prior, done.likelihoods, self.members[0], update=done)

    def belief_in(self, members: list[int]) -> Real | None:
        if len(members) == 1:
            return self.inference.posteriors[members[0]]
        return self.inference.update.average([at in members for at in range(len(self.prior))])

    @property
    def answer(self) -> Real | None:
        return self.belief_in(self.members)

    @property
    def question(self) -> str:
        return f"P({self.asked} | {self.inference.words.seen})"

    @cached_property
    def chance_next(self) -> Real | None:
        return self.inference.update.average(self.next) if self.next else None

    def written(self, value: Real) -> str:
        """A likelihood, a joint or their total, which with densities are not probabilities."""
        return number(value) if self.densities == "yes" else percent(value)

    def figures(self) -> dict[str, Any]:
        inference = self.inference
        sized = Amount if self.densities == "yes" else lambda chance: chance
        return {
            "posterior": dict(zip(self.hypotheses, inference.posteriors, strict=True)),
            "evidence": sized(inference.evidence),
            "joint": dict(zip(self.hypotheses, map(sized, inference.joints), strict=True)),
            "most_likely": self.leader,
            "observations": sum(self.times),
            "answer": self.answer,
            "next": self.chance_next,
            "groups": {name: self.belief_in(members) for name, members in self.groups.items()},
        }

    @property
    def leader(self) -> str:
        if not (leaders := self.inference.update.leaders):
            return "none"
        return self.hypotheses[leaders[0]] if len(leaders) == 1 else "a tie"

    def headline(self) -> list[Readout]:
        inference = self.inference
        leader = Readout("most_likely", "Most likely", self.leader)
        total = f"P({inference.words.seen})" if self.densities == "no" else "Total density"
        return [
            chance_readout("posterior", self.question, self.answer),
            *([chance_readout("next", "P(next)", self.chance_next)] if self.next else []),
            Readout("evidence", total, self.written(inference.evidence)),
            *([leader] if len(self.prior) > SEEN_AT_A_GLANCE else []),
        ]


def equal_priors(count: int) -> Chances:
    return (Fraction(1, count),) * count


def offers(problem: BayesProblem) -> list[Reading]:
    """Priors that do not make 1 may be weights, or be rounded. Only the learner knows."""
    if sum(problem.prior) == 1 or not (shares := normalise(problem.prior)):
        return []
    label = "Rescale the priors to make 100%"
    if len(shares) <= SEEN_AT_A_GLANCE:
        label = f"Rescale the priors to {', '.join(map(percent, shares))}"
    return [Reading(label, {"prior": [*map(as_entry, shares)]})]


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
