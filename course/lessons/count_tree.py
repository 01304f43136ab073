"""The tree of counts that a learner fills in, node by node, ending in "__ out of __"."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from course.lessons.count_nodes import CaseCounts, Node
from course.lessons.marking import COUNT, Unit
from display.blocks import Tree, View, Words
from display.spans import Span
from labs.framework.inference import Inference
from notation.writing import fraction, number, percent


def _given(share: Fraction) -> str:
    """Unrounded, because a count is to be worked out from it."""
    return fraction(share) if 10**6 % share.denominator else percent(share)


@dataclass(frozen=True)
class CountTree:
    inference: Inference
    total: int
    asks: Literal["posterior", "evidence", "joint"] = "posterior"
    rates: Sequence[str] = ()  # Each likelihood in words, where it is not a single given rate.

    @property
    def _rates(self) -> Sequence[str]:
        return self.rates or [percent(likelihood) for likelihood in self.inference.likelihoods]

    @cached_property
    def nodes(self) -> list[Node]:
        """Each group, then those of each group that show the evidence, then the two blanks."""
        counts = CaseCounts(self.inference, self.total)
        groups = [counts.group(at) for at in range(len(self.inference.priors))]
        branches = [counts.branch(at, rate) for at, rate in enumerate(self._rates)]
        return [*groups, *branches, *self._blanks]

    @cached_property
    def _blanks(self) -> tuple[Node, Node]:
        counts = CaseCounts(self.inference, self.total)
        part = counts.seen() if self.asks == "evidence" else counts.asked()
        whole = counts.seen() if self.asks == "posterior" else counts.everyone()
        return part, whole

    @property
    def conclusion(self) -> tuple[str, Fraction]:
        part, whole = (node.count for node in self._blanks)
        return f"{number(part)} out of {number(whole)}", part / whole

    def unit(self, at: int) -> Unit:
        return COUNT

    def view(self, filled: int) -> View:
        words, nodes, groups = self.inference.words, self.nodes, len(self.inference.priors)

        def blank(at: int, label: str = "") -> list[Span]:
            if at < filled:
                return [Span(number(nodes[at].count), "strong"), Span(label)]
            return [Span(" ? ", "chosen") if at == filled else Span("__", "faint"), Span(label)]

        branches = []
        for at, name in enumerate(words.names):
            likelihood = self.inference.likelihoods[at]
            # A rate that is not given is part of the work.
            rate = "" if self.rates else _given(likelihood)
            leaves = [Tree(blank(groups + at, f" {words.seen}"), chance=rate)]
            if groups == 2:
                rest = f"{number(nodes[at].count - nodes[2 + at].count)} {words.unseen}"
                label = Span(rest if 2 + at < filled else "the rest", "faint")
                leaves.append(Tree(label, chance=rate and _given(1 - likelihood)))
            branches.append(
                Tree(blank(at, f" {name}"), leaves, chance=_given(self.inference.priors[at]))
            )
        ending = [*blank(2 * groups, " out of "), *blank(2 * groups + 1)]
        everyone = [Span(number(self.total), "strong"), Span(f" {words.unit}")]
        return [Tree(everyone, branches, rated=True), Words(ending, "The answer is ")]

    def solution(self) -> str:
        words, counts = self.inference.words, CaseCounts(self.inference, self.total)
        branches = "; ".join(
            f"{rate} of {number(counts.size(at))} = {number(counts.hits(at))} ({words.names[at]})"
            for at, rate in enumerate(self._rates)
        )
        part, whole = (node.count for node in self._blanks)
        return (
            f"Of {number(self.total)} {words.unit}, count those that {words.do}: {branches}."
            f" That gives {number(part)} out of {number(whole)}, or {percent(part / whole)}."
        )
