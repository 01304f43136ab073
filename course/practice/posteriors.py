"""Problems that run from evidence back to its cause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from course.lessons.count_tree import CountTree
from course.lessons.diagnosis import Mistake, posterior_mistakes
from course.lessons.marking import COUNT
from course.lessons.questions import Calculate
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw, ScreeningStory, Trait
from labs.framework.inference import Inference, Wording
from labs.framework.inputs import Entry
from model.bayes import all_of
from notation.writing import number, percent

RARE = (0.2, 0.4, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12, 15)
COMMON = (10, 15, 20, 25, 30, 35, 40)
HITS = (60, 65, 70, 75, 80, 84, 85, 88, 90, 92, 94, 95)
CLASS_SIZES = ((10, 90), (20, 80), (30, 70), (20, 180), (40, 160), (50, 150))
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


def _posterior(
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
    lacking = f"how common {words.groups[at]} are"
    mistakes = [
        replace(
            each, feedback=f"That takes the groups to be equal in size. Are you told {lacking}?"
        )
        if each.method == "base-rate-ignored"
        else each
        for each in posterior_mistakes(inference)
        if each.method in ("reversed", "base-rate-ignored")
    ]
    solution = (
        f"You are not told {lacking}. Without that base rate the tree has no first split, and the"
        " answer could be almost anything."
    )
    hint = "Try to start a tree of counts. How would you split the top number?"
    entries = bayes_entries(inference, {words.seen: inference.likelihoods})
    del entries["prior"]
    return Problem(
        text, given, Calculate(None, mistakes=mistakes), solution, hint, "bayes", entries
    )


def ask(story: ScreeningStory, seen: str, cause: Trait) -> str:
    return f"\n\n{story.one} {seen}. What is the probability that {story.this} {cause.singular}?"


def ppv(draw: Draw) -> Problem:
    test = draw_test(draw, RARE)
    text = test.text + ask(test.story, test.story.positive.singular, test.story.condition)
    return _posterior(text, test.given, counted(test.inference), "screening", test.entries)


def npv(draw: Draw) -> Problem:
    test = draw_test(draw, COMMON)
    text = test.text + ask(test.story, test.story.negative.singular, test.story.healthy)
    counting = counted(test.inference.negated().about(1))
    return _posterior(text, test.given, counting, "screening", test.entries)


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
            f" take {cases} out first.",
        ),
        Mistake(
            "wrong-branch",
            hits,
            f"That counts {cases} that {do}: the true positives. Follow the other branch.",
        ),
        Mistake(
            "evidence-rate",
            hits + alarms,
            f"That counts all that {do}, true and false together. Keep only {others}.",
        ),
        Mistake(
            "complement",
            rest - alarms,
            f"That counts {others} that {story.negative.plural}. You want the rest of them.",
        ),
    ]
    counting = CountTree(test.inference.about(1), total, "joint")
    return Problem(
        f"{test.text}\n\nAmong {total:,} {story.unit}, how many false positives do you expect:"
        f" {others} that {do}?",
        {**test.given, "population": total},
        Calculate(alarms, COUNT, mistakes=mistakes, counting=counting),
        f"There are {number(rest)} {others}, and {percent(alarm)} of them {do}: {number(alarms)}.",
        "",
        "screening",
        {**test.entries, "population": str(total)},
    )


def draw_sources(draw: Draw) -> tuple[Inference, list[str], Trait, str]:
    """The inference; the setting, the shares and the rates; what is seen; and one case."""
    story, count = draw.story("sources"), draw.one((3, 3, 4))
    unit, names = story["unit"], story["names"][:count]
    seen, unseen = Trait(*story["seen"]), Trait(*story["unseen"])
    priors = draw.shares(count)
    rates = [Fraction(n, 100) for n in draw.some((2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40), count)]
    labels = [name.removeprefix("the ") for name in names]
    groups = [f"{unit} from {name}" for name in names]
    words = Wording(unit, labels, groups, seen.label, unseen.label, seen.plural, unseen.plural)

    def listed(shares: Sequence[Fraction], link: str) -> str:
        *most, final = (
            f"{percent(p)} {link} {name}" for p, name in zip(shares, names, strict=True)
        )
        return f"{', '.join(most)} and {final}."

    sentences = [
        story["setting"],
        f"Of the {unit}, {listed(priors, 'from').replace('from', 'come from', 1)}",
        f"The share that {seen.plural} is {listed(rates, 'for')}",
    ]
    return Inference(words, priors, rates, draw.one(range(count))), sentences, seen, story["one"]


def source_rates(inference: Inference, with_priors: bool = True) -> dict[str, Fraction | int]:
    lists = {"prior": inference.priors if with_priors else (), "likelihood": inference.likelihoods}
    rates = {f"{kind}_{n}": p for kind, chances in lists.items() for n, p in enumerate(chances, 1)}
    return {**rates, "source": inference.asked + 1}


def hypotheses(draw: Draw) -> Problem:
    inference, (setting, shares, rates), seen, one = draw_sources(draw)
    origin = inference.words.groups[inference.asked].partition(" from ")[2]
    question = f"\n\n{one} {seen.singular}. What is the probability that it came from {origin}?"
    if draw.rarely():
        return without_base_rate(
            f"{setting} {rates}{question}", source_rates(inference, False), inference
        )
    entries = bayes_entries(inference, {seen.label: inference.likelihoods})
    text = f"{setting} {shares} {rates}{question}"
    return _posterior(text, source_rates(inference), counted(inference), "bayes", entries)


def _combined(
    story: ScreeningStory, text: str, base: Fraction, signs: Mapping[Trait, Sequence[Fraction]]
) -> Problem:
    """Two signs, each with its likelihood in the two groups."""
    (first, one), (second, two) = signs.items()
    both = Trait(
        "both", f"{first.plural} and {second.plural}", f"{first.singular} and {second.singular}"
    )
    words = story.wording(both, Trait("others", "do not show both signs", ""))
    inference = Inference(
        words, (base, 1 - base), [all_of(pair) for pair in zip(one, two, strict=True)]
    )
    partial = [
        Mistake(
            method,
            replace(inference, likelihoods=rates).posterior or Fraction(0),
            f"That is right if all you know is that {story.this} {used.singular}. Use it as the"
            f" prior, and update again: {story.this} also {left.singular}.",
        )
        for method, rates, used, left in (
            ("one-piece", one, first, second),
            ("last-piece", two, second, first),
        )
    ]
    rates = [f"{percent(b)} of {percent(a)}" for a, b in zip(one, two, strict=True)]
    given = {"prior": base, "first_if_true": one[0], "first_if_false": one[1]}
    given |= {"second_if_true": two[0], "second_if_false": two[1]}
    entries = bayes_entries(inference, {first.label: one, second.label: two})
    counting = replace(counted(inference), rates=rates)
    text += ask(story, both.singular, story.condition)
    return _posterior(text, given, counting, "bayes", entries, partial)


def two_pieces(draw: Draw) -> Problem:
    test = draw_test(draw, (1, 2, 4, 5, 10, 20))
    story, rates = test.story, (draw.percent(40, 50, 60, 70, 80), draw.percent(10, 20, 25, 30))
    text = (
        f"{test.text} Also, {percent(rates[0])} of {story.groups[0]} and {percent(rates[1])} of"
        f" {story.groups[1]} {story.second.plural}. Within each group the two signs are"
        " independent."
    )
    signs = {story.positive: test.inference.likelihoods, story.second: rates}
    return _combined(story, text, test.inference.priors[0], signs)


def naive_bayes(draw: Draw) -> Problem:
    story, sizes = draw.screening(), draw.one(CLASS_SIZES)
    tenths = [
        (draw.one((6, 7, 8, 9)), draw.one((1, 2, 3))),
        (draw.one((4, 5, 6, 7, 8)), draw.one((1, 2, 3))),
    ]
    first, second = ([Fraction(n, 10) for n in pair] for pair in tenths)
    rows = [
        f"| {name} | {size} | {size * a} | {size * b} |"
        for name, size, a, b in zip(
            (story.condition.label, story.healthy.label), sizes, first, second, strict=True
        )
    ]
    header = (
        f"| class | {story.unit} | {story.positive.label} | {story.second.label} |\n|-|-:|-:|-:|"
    )
    text = (
        f"{story.setting} Use naive Bayes on these past counts, without smoothing.\n\n"
        + "\n".join([header, *rows])
    )
    if absent := draw.one((True, False)):
        rest = f'Those not counted under "{story.second.label}" {story.second_absent.plural}.'
        text = text.replace("\n\n", f" {rest}\n\n", 1)
    later = {story.second_absent: [1 - p for p in second]} if absent else {story.second: second}
    return _combined(story, text, Fraction(sizes[0], sum(sizes)), {story.positive: first, **later})
