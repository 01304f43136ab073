"""The tree of counts that a learner fills in, node by node, ending in "__ out of __"."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from display.blocks import Tree, View, Words
from display.spans import Span
from labs.framework.inference import Inference
from notation.writing import number, percent


@dataclass(frozen=True)
class Node:
    question: str
    count: Fraction
    working: str


@dataclass(frozen=True)
class CountTree:
    inference: Inference
    total: int
    asks: Literal["posterior", "evidence", "joint"] = "posterior"
    rates: Sequence[str] = ()  # Each likelihood in words, where it is not a single given rate.

    @cached_property
    def nodes(self) -> list[Node]:
        """Each group, then those of each group that show the evidence, then the two blanks."""
        inference, words, total = self.inference, self.inference.words, number(self.total)
        sizes = [prior * self.total for prior in inference.priors]
        hits = [joint * self.total for joint in inference.joints]
        rates = self.rates or [percent(likelihood) for likelihood in inference.likelihoods]
        nodes = [
            Node(
                f"Among {total} {words.unit}, how many {group} do you expect?",
                size,
                f"{percent(p)} of {total}",
            )
            for group, size, p in zip(words.groups, sizes, inference.priors, strict=True)
        ]
        nodes += [
            Node(
                f"Of the {number(size)} {group}, how many {words.do}?",
                n,
                f"{rate} of {number(size)}",
            )
            for group, size, n, rate in zip(words.groups, sizes, hits, rates, strict=True)
        ]
        group, hit = words.groups[inference.asked], hits[inference.asked]
        part = Node(
            f"How many {group} {words.do}?", hit, f"the {words.seen} branch under {inference.name}"
        )
        seen = Node(
            f"How many {words.unit} in all {words.do}?",
            sum(hits, Fraction(0)),
            " + ".join(map(number, hits)),
        )
        everyone = Node(
            f"How many {words.unit} are there in all?", Fraction(self.total), "the top of the tree"
        )
        ends = {"posterior": (part, seen), "evidence": (seen, everyone), "joint": (part, everyone)}
        return [*nodes, *ends[self.asks]]

    def view(self, filled: int) -> View:
        words, nodes, groups = self.inference.words, self.nodes, len(self.inference.priors)

        def blank(at: int, label: str = "") -> list[Span]:
            if at < filled:
                return [Span(number(nodes[at].count), "strong"), Span(label)]
            return [Span(" ? ", "chosen") if at == filled else Span("__", "faint"), Span(label)]

        branches = []
        for at, name in enumerate(words.names):
            leaves = [Tree(blank(groups + at, f" {words.seen}"))]
            if groups == 2:
                rest = f"{number(nodes[at].count - nodes[2 + at].count)} {words.unseen}"
                leaves.append(Tree(Span(rest if 2 + at < filled else "the rest", "faint")))
            branches.append(Tree(blank(at, f" {name}"), leaves))
        ending = [*blank(2 * groups, " out of "), *blank(2 * groups + 1)]
        root = Tree([Span(number(self.total), "strong"), Span(f" {words.unit}")], branches)
        return [root, Words(ending, "The answer is ")]

    def solution(self) -> str:
        groups, words = len(self.inference.priors), self.inference.words
        sums = "; ".join(
            f"{name}, {node.working} = {number(node.count)}"
            for name, node in zip(words.names, self.nodes[groups:], strict=False)
        )
        part, whole = (node.count for node in self.nodes[-2:])
        return (
            f"Picture {number(self.total)} {words.unit}, and count those that {words.do}: {sums}."
            f" That gives {number(part)} out of {number(whole)}, or {percent(part / whole)}."
        )
