"""A generated problem, and the test that its wrong answers can be told apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise

from course.authoring.schema import Passage, Step
from course.lessons.questions import Calculate
from labs.framework.inference import Inference
from labs.framework.inputs import Entry

RAREST = Fraction(1, 10_000)


@dataclass(frozen=True)
class Problem:
    text: str
    given: Mapping[str, Fraction | int]
    question: Calculate
    solution: str
    hint: str  # Empty where there is a tree of counts, which is hint enough.
    lab: str
    entries: Mapping[str, Entry]  # The inputs that open this problem in that lab.

    def step(self, step_id: str, title: str) -> Step:
        prose, hint, reveal = map(Passage, (self.text, self.hint, self.solution))
        return Step(step_id, title, "number", prose, hint, reveal, lab=self.lab, given=self.entries)

    @property
    def distinct(self) -> bool:
        """Whether no entry could count as two of the answer and the wrong methods."""
        unit, answer = self.question.unit, self.question.answer
        wrong = [mistake.value for mistake in self.question.mistakes]
        values = wrong if answer is None else [answer, *wrong]
        if unit.name == "probability" and not all(RAREST < value < 1 - RAREST for value in values):
            return False
        reach = cache(unit.reach)
        if any(b - a <= reach(a) + reach(b) for a, b in pairwise(sorted(values))):
            return False
        # Nor may a wrong method, once rounded, pass for a coarse rounding of the answer.
        coarse = () if answer is None else unit.coarse(answer)
        low, high = min(coarse, default=0), max(coarse, default=0)
        return not any(coarse and low - reach(v) <= v <= high + reach(v) for v in wrong)


def bayes_entries(
    inference: Inference, pieces: Mapping[str, Sequence[Fraction]]
) -> dict[str, Entry]:
    """The inputs that open a problem in the bayes lab, with the hypothesis asked about first."""
    order = sorted(range(len(inference.priors)), key=lambda at: at != inference.asked)
    return {
        "hypotheses": [inference.words.names[at] for at in order],
        "prior": [str(inference.priors[at]) for at in order],
        "likelihood": [[str(piece[at]) for at in order] for piece in pieces.values()],
        "evidence": list(pieces),
    }
