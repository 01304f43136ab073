"""The counts in a tree: the question for each, its working, and what a wrong count really is."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from course.lessons.marking import COUNT
from labs.framework.inference import Inference
from model.mistakes import wrong_counts
from notation.writing import number, percent

WrongCounts = Sequence[tuple[Fraction, str]]  # Each with what to say. The likeliest come first.


class Node(Struct, frozen=True):
    question: str
    count: Fraction
    hint: str
    result: str
    wrong: WrongCounts = ()

    def diagnose(self, entry: Fraction) -> str:
        """What a wrong entry counts instead, or nothing if that is not known."""
        for count, feedback in self.wrong:
            if COUNT.accepts(entry, count):
                return feedback
        for factor in (10, 100):
            if entry == self.count * factor:
                return f"That is {factor} times too large."
            if entry * factor == self.count:
                return f"That is {factor} times too small."
        return ""


class CaseCounts(Struct, frozen=True):
    """The nodes for `total` cases. `at` is the number of a group."""

    inference: Inference
    total: int

    def size(self, at: int) -> Fraction:
        return self.inference.priors[at] * self.total

    def hits(self, at: int) -> Fraction:
        return self.inference.joints[at] * self.total

    @property
    def _groups(self) -> list[tuple[int, str]]:
        return list(enumerate(self.inference.words.groups))

    @property
    def _sizes(self) -> WrongCounts:
        everyone = Fraction(self.total), f"That counts all the {self.inference.words.unit}."
        sizes = [(self.size(at), f"That counts all the {group}.") for at, group in self._groups]
        return [everyone, *sizes]

    @property
    def _branches(self) -> WrongCounts:
        do = self.inference.words.do
        return [
            (self.hits(at), f"That counts the {group} that {do}.") for at, group in self._groups
        ]

    @property
    def _all_branches(self) -> tuple[Fraction, str]:
        words = self.inference.words
        count = self.inference.evidence * self.total
        return count, f"That counts all the {words.unit} that {words.do}."

    def group(self, at: int) -> Node:
        words, total = self.inference.words, number(self.total)
        working = f"{percent(self.inference.priors[at])} of {total}"
        return Node(
            f"Among {total} {words.unit}, how many {words.groups[at]} do you expect?",
            self.size(at),
            f"Calculate {working}.",
            f"{working} is {number(self.size(at))}.",
            [*self._sizes, *self._branches],
        )

    def branch(self, at: int, rate: str) -> Node:
        """Those of one group that show the evidence, at a rate such as "20% of 90%"."""
        inference, words = self.inference, self.inference.words
        group, size = words.groups[at], number(self.size(at))
        everyone = f"That starts from all {number(self.total)} {words.unit}, not from one group."
        other_rate = f"That uses a rate for the {words.groups[at - 1]}."
        feedback = {
            "complement": f"That counts the {group} that {words.do_not}.",
            "whole-group": f"That counts all the {group}.",
            "whole-population": everyone,
            "whole-population-complement": everyone,
            "other-rate": other_rate,
            "other-rate-complement": other_rate,
        }
        counts = wrong_counts(self.total, inference.priors, inference.likelihoods, at)
        return Node(
            f"Of the {size} {group}, how many {words.do}?",
            self.hits(at),
            f"Calculate {rate} of {size}.",
            f"{rate} of {size} is {number(self.hits(at))}.",
            [*((count, feedback[method]) for method, count in counts.items()), *self._branches],
        )

    def asked(self) -> Node:
        words, at = self.inference.words, self.inference.asked
        group, count = words.groups[at], self.hits(at)
        return Node(
            f"Now the answer. How many {group} {words.do}?",
            count,
            f'Find it in the tree, under "{words.names[at]}".',
            f"The number of {group} that {words.do} is {number(count)}.",
            [*self._branches, self._all_branches, *self._sizes],
        )

    def seen(self) -> Node:
        words, count = self.inference.words, self.inference.evidence * self.total
        working = " + ".join(number(self.hits(at)) for at, _ in self._groups)
        return Node(
            f"In total, how many {words.unit} {words.do}?",
            count,
            f"Calculate {working}.",
            f"{working} is {number(count)}.",
            [*self._branches, *self._sizes],
        )

    def everyone(self) -> Node:
        return Node(
            f"In total, how many {self.inference.words.unit} are there?",
            Fraction(self.total),
            "Copy the number that the tree starts from.",
            f"The tree starts from {number(self.total)}.",
            [self._all_branches, *self._sizes],
        )
