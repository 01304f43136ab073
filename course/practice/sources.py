"""Problems in which things come from three or four sources."""

from dataclasses import dataclass, replace
from fractions import Fraction

from course.lessons.diagnosis import Mistake
from course.lessons.questions import Calculate
from course.practice.posteriors import counted, posterior_problem, without_base_rate
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw, SourcesStory, stories
from labs.framework.inference import Inference, Wording
from labs.framework.inputs import Entry
from notation.writing import percent

PERCENTAGES = (2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40)

# A sentence for each number of sources, s, with their probabilities, p.
SHARES = {
    3: "Of all {unit}, {p[0]} come from {s[0].name}, {p[1]} from {s[1].name} and {p[2]} from"
    " {s[2].name}.",
    4: "Of all {unit}, {p[0]} come from {s[0].name}, {p[1]} from {s[1].name}, {p[2]} from"
    " {s[2].name} and {p[3]} from {s[3].name}.",
}
RATES = {
    3: "Of the {s[0].group}, {p[0]} {do}. This rate is {p[1]} for {s[1].name} and {p[2]} for"
    " {s[2].name}.",
    4: "Of the {s[0].group}, {p[0]} {do}. This rate is {p[1]} for {s[1].name}, {p[2]} for"
    " {s[2].name} and {p[3]} for {s[3].name}.",
}


@dataclass(frozen=True)
class Sources:
    """A story with its numbers drawn."""

    story: SourcesStory
    inference: Inference

    @property
    def shares(self) -> str:
        shares = [percent(prior) for prior in self.inference.priors]
        return SHARES[len(shares)].format(unit=self.story.unit, s=self.story.sources, p=shares)

    @property
    def rates(self) -> str:
        rates = [percent(rate) for rate in self.inference.likelihoods]
        return RATES[len(rates)].format(do=self.story.seen.plural, s=self.story.sources, p=rates)

    @property
    def asked(self) -> str:
        return self.story.sources[self.inference.asked].name

    @property
    def entries(self) -> dict[str, Entry]:
        return bayes_entries(self.inference, {self.story.seen.label: self.inference.likelihoods})

    def given(self, *, priors: bool = True, source: bool = True) -> dict[str, Fraction | int]:
        given: dict[str, Fraction | int] = {}
        if priors:
            given |= {f"prior_{n}": p for n, p in enumerate(self.inference.priors, 1)}
        given |= {f"likelihood_{n}": p for n, p in enumerate(self.inference.likelihoods, 1)}
        if source:
            given["source"] = self.inference.asked + 1
        return given


def _draw_sources(draw: Draw) -> Sources:
    story, count = draw.one(stories().sources), draw.one((3, 3, 4))
    priors = draw.shares(count)
    rates = [Fraction(n, 100) for n in draw.some(PERCENTAGES, count)]
    labels = [source.label for source in story.sources[:count]]
    groups = [source.group for source in story.sources[:count]]
    seen, unseen = story.seen, story.unseen
    words = Wording(
        story.unit, labels, groups, seen.label, unseen.label, seen.plural, unseen.plural
    )
    return Sources(story, Inference(words, priors, rates, draw.one(range(count))))


def hypotheses(draw: Draw) -> Problem:
    drawn = _draw_sources(draw)
    story, inference = drawn.story, drawn.inference
    asked = (
        f"{story.one} {story.seen.singular}. What is the probability that it came from"
        f" {drawn.asked}?"
    )
    if draw.rarely():
        text = f"{story.setting} {drawn.rates}\n\n{asked}"
        return without_base_rate(text, drawn.given(priors=False), inference)
    text = f"{story.setting} {drawn.shares} {drawn.rates}\n\n{asked}"
    return posterior_problem(text, drawn.given(), counted(inference), "bayes", drawn.entries)


def _joint(inference: Inference) -> Calculate:
    at, words = inference.asked, inference.words
    group, prior, rate = words.groups[at], inference.priors[at], inference.likelihoods[at]
    mistakes = [
        Mistake(
            "reversed",
            rate,
            f"{percent(rate)} is a share of the {group} only. They are {percent(prior)} of all"
            f" {words.unit}.",
        ),
        Mistake(
            "added",
            prior + rate,
            f'That is {percent(prior)} + {percent(rate)}. For "and", multiply: take'
            f" {percent(rate)} of the {percent(prior)}.",
        ),
        Mistake(
            "evidence-rate",
            inference.evidence,
            f"That counts all the {words.unit} that {words.do}. Keep only the {group}.",
        ),
    ]
    counting = replace(counted(inference), asks="joint")
    return Calculate(inference.joints[at], mistakes=mistakes, counting=counting)


def _evidence(inference: Inference) -> Calculate:
    words, added = inference.words, sum(inference.likelihoods, Fraction(0))
    mistakes = [
        Mistake(
            "added",
            added,
            f"That adds the rates. Each applies only to its own share of the {words.unit}, so"
            " multiply by that share first.",
        ),
        Mistake(
            "unweighted",
            added / len(inference.likelihoods),
            "That is the simple average of the rates. The groups differ in size, so multiply each"
            " rate by the share of its group.",
        ),
        Mistake(
            "one-branch",
            inference.joints[0],
            f"That counts only the {words.groups[0]}. Add the other groups.",
        ),
    ]
    counting = replace(counted(inference), asks="evidence")
    return Calculate(inference.evidence, mistakes=mistakes, counting=counting)


def total(draw: Draw) -> Problem:
    drawn = _draw_sources(draw)
    story, does = drawn.story, drawn.story.seen.singular
    if wants_joint := draw.one((True, False)):
        question = _joint(drawn.inference)
        asked = f"What is the probability that it comes from {drawn.asked} and {does}?"
    else:
        question = _evidence(drawn.inference)
        asked = f"What is the probability that it {does}?"
    assert question.counting
    return Problem(
        f"{story.setting} {drawn.shares} {drawn.rates}\n\n{story.one} is picked at random. {asked}",
        drawn.given(source=wants_joint),
        question,
        question.counting.solution(),
        "",
        "bayes",
        drawn.entries,
    )
