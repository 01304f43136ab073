"""Problems that run from evidence back to its cause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from course.lessons.count_tree import CountTree
from course.lessons.diagnosis import Mistake, posterior_mistakes
from course.lessons.marking import COUNT
from course.lessons.questions import Calculate
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw, ScreeningStory
from labs.framework.inference import Inference
from labs.framework.inputs import Entry
from notation.writing import number, percent

RARE = (0.2, 0.4, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15)
COMMON = (10, 15, 20, 25, 30, 35, 40)
HITS = (60, 65, 70, 75, 80, 84, 85, 88, 90, 92, 94, 95)
FALSE_ALARMS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)


@dataclass(frozen=True)
class Rates:
    """A screening story with its three rates drawn."""

    story: ScreeningStory
    inference: Inference
    sentences: Sequence[str]  # The base rate, the hit rate and the false-alarm rate.

    @property
    def text(self) -> str:
        return " ".join([self.story.setting, *self.sentences])

    @property
    def given(self) -> dict[str, Fraction]:
        (prevalence, _), (hit, alarm) = self.inference.priors, self.inference.likelihoods
        return {"prevalence": prevalence, "sensitivity": hit, "specificity": 1 - alarm}

    @property
    def entries(self) -> dict[str, Entry]:
        return {name: str(rate) for name, rate in self.given.items()}


def draw_test(draw: Draw, base_rates: Sequence[float]) -> Rates:
    story = draw.screening()
    base, rates = draw.percent(*base_rates), (draw.percent(*HITS), draw.percent(*FALSE_ALARMS))
    sentences = [draw.rate(base, story.unit, story.condition)]
    sentences += (
        draw.rate(rate, group, story.positive, story.negative)
        for rate, group in zip(rates, story.groups, strict=True)
    )
    inference = Inference(story.wording(story.positive, story.negative), (base, 1 - base), rates)
    return Rates(story, inference, sentences)


def posterior_problem(
    text: str,
    given: Mapping[str, Fraction | int],
    counting: CountTree,
    lab: str,
    entries: Mapping[str, Entry],
    more: Sequence[Mistake] = (),
) -> Problem:
    mistakes = [*posterior_mistakes(counting.inference), *more]
    question = Calculate(counting.inference.posterior, mistakes=mistakes, counting=counting)
    return Problem(text, given, question, counting.solution(), "", lab, entries)


def counted(inference: Inference) -> CountTree:
    return CountTree(inference, inference.whole_total)


def without_base_rate(
    text: str, given: Mapping[str, Fraction | int], inference: Inference
) -> Problem:
    """The same question with its priors withheld, so that it cannot be answered."""
    words, at = inference.words, inference.asked
    group = words.groups[at]
    feedback = {
        "base-rate-ignored": "That assumes that the groups are equal in size. Are you told how"
        f" common {group} are?"
    }
    mistakes = [
        replace(each, feedback=feedback.get(each.method, each.feedback))
        for each in posterior_mistakes(inference)
        if each.method in ("reversed", "base-rate-ignored")
    ]
    solution = (
        f"You are not told how common {group} are. Without that base rate, you cannot start a tree"
        " of counts. The answer could be almost anything."
    )
    hint = "Try to start a tree of counts. How would you divide the total into groups?"
    entries = bayes_entries(inference, {words.seen: inference.likelihoods})
    del entries["prior"]
    return Problem(
        text, given, Calculate(None, mistakes=mistakes), solution, hint, "bayes", entries
    )


def ppv(draw: Draw) -> Problem:
    test = draw_test(draw, RARE)
    text = f"{test.text}\n\n{test.story.question(test.story.positive, test.story.condition)}"
    return posterior_problem(text, test.given, counted(test.inference), "screening", test.entries)


def npv(draw: Draw) -> Problem:
    test = draw_test(draw, COMMON)
    text = f"{test.text}\n\n{test.story.question(test.story.negative, test.story.healthy)}"
    counting = counted(test.inference.negated().about(1))
    return posterior_problem(text, test.given, counting, "screening", test.entries)


def false_positives(draw: Draw) -> Problem:
    test = draw_test(draw, (2, 4, 5, 6, 8, 10, 12, 15, 20, 25))
    story, total = test.story, test.inference.whole_total * draw.one((1, 2, 5))
    (cases, others), (_, alarm) = story.groups, test.inference.likelihoods
    hits, alarms = (joint * total for joint in test.inference.joints)
    rest, do = test.inference.priors[1] * total, story.positive.plural
    mistakes = [
        Mistake(
            "whole-population",
            alarm * total,
            f"That is {percent(alarm)} of all {total:,}. Only {others} can be false positives, so"
            f" subtract the {cases} first.",
        ),
        Mistake(
            "wrong-branch",
            hits,
            f"That counts the {cases} that {do}: the true positives. Count {others} instead.",
        ),
        Mistake(
            "evidence-rate",
            hits + alarms,
            f"That counts true and false positives together. Keep only the {others}.",
        ),
        Mistake(
            "complement",
            rest - alarms,
            f"That counts the {others} that {story.negative.plural}. You need the rest of them.",
        ),
    ]
    counting = CountTree(test.inference.about(1), total, "joint")
    return Problem(
        f"{test.text}\n\nAmong {total:,} {story.unit}, how many false positives do you expect?"
        f" (These are {others} that {do}.)",
        {**test.given, "population": total},
        Calculate(alarms, COUNT, mistakes=mistakes, counting=counting),
        f"There are {number(rest)} {others}, and {percent(alarm)} of them {do}."
        f" That is {number(alarms)}.",
        "",
        "screening",
        {**test.entries, "population": str(total)},
    )
