"""A generated problem, and the test that its wrong answers can be told apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from course.lesson import Passage, Step
from course.questions import Calculate
from labs.inference import Inference
from labs.inputs import Entry


@dataclass(frozen=True)
class Problem:
    text: str
    given: Mapping[str, Fraction | int]
    question: Calculate
    solution: str
    hint: str = ""  # A problem with a tree of counts needs no other.
    lab: str = ""
    entries: Mapping[str, Entry] = field(default_factory=dict)

    def step(self, step_id: str, title: str) -> Step:
        prose, hint, reveal = map(Passage, (self.text, self.hint, self.solution))
        return Step(step_id, title, "number", prose, hint, reveal, lab=self.lab, given=self.entries)

    @property
    def distinct(self) -> bool:
        """Whether no entry could count as two of the answer and the wrong methods."""
        unit, answer = self.question.unit, self.question.answer
        wrong = [mistake.value for mistake in self.question.mistakes]
        values = wrong if answer is None else [answer, *wrong]
        if unit.name == "probability" and not all(0 < value < 1 for value in values):
            return False
        spans = sorted((value, unit.reach(value)) for value in values)
        if any(b - a <= reach_a + reach_b for (a, reach_a), (b, reach_b) in pairwise(spans)):
            return False
        # Nor may a wrong method, once rounded, pass for a coarse rounding of the answer.
        return answer is None or not any(
            unit.accepts(coarse, value) for coarse in unit.coarse(answer) for value in wrong
        )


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
