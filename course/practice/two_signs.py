"""Problems with two pieces of evidence that are independent given the hypothesis."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from course.lessons.diagnosis import Mistake
from course.practice.posteriors import counted, draw_test, posterior_problem
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw, ScreeningStory, Trait
from labs.framework.inference import Inference
from model.bayes import all_of
from notation.writing import percent

CLASS_SIZES = ((10, 90), (20, 80), (30, 70), (20, 180), (40, 160), (50, 150))
OTHER_RESULTS = Trait("others", "have other results", "has another result")


class Sign(NamedTuple):
    trait: Trait
    rates: Sequence[Fraction]  # With the condition, and without it.


def _combined(
    story: ScreeningStory, facts: str, base: Fraction, first: Sign, second: Sign, together: Trait
) -> Problem:
    pairs = list(zip(first.rates, second.rates, strict=True))
    words = story.wording(together, OTHER_RESULTS)
    inference = Inference(words, (base, 1 - base), [all_of(pair) for pair in pairs])

    def only(method: str, used: Sign, unused: Sign) -> Mistake:
        return Mistake(
            method,
            replace(inference, likelihoods=used.rates).posterior or Fraction(0),
            f"That is right if you know only that {story.this} {used.trait.singular}. Use it as"
            f" the prior, and update again, because {story.this} {unused.trait.singular}.",
        )

    given = {
        "prior": base,
        "first_if_true": first.rates[0],
        "first_if_false": first.rates[1],
        "second_if_true": second.rates[0],
        "second_if_false": second.rates[1],
    }
    return posterior_problem(
        f"{facts}\n\n{story.question(together, story.condition)}",
        given,
        replace(counted(inference), rates=[f"{percent(b)} of {percent(a)}" for a, b in pairs]),
        "bayes",
        bayes_entries(inference, {sign.trait.label: sign.rates for sign in (first, second)}),
        [only("one-piece", first, second), only("last-piece", second, first)],
    )


def two_pieces(draw: Draw) -> Problem:
    test = draw_test(draw, (1, 2, 4, 5, 10, 20))
    story, rates = test.story, (draw.percent(40, 50, 60, 70, 80), draw.percent(10, 20, 25, 30))
    facts = (
        f"{test.text} Also, {percent(rates[0])} of {story.groups[0]} and {percent(rates[1])} of"
        f" {story.groups[1]} {story.second.plural}. Within each group, the two clues are"
        " independent."
    )
    first, second = Sign(story.positive, test.inference.likelihoods), Sign(story.second, rates)
    return _combined(story, facts, test.inference.priors[0], first, second, story.both)


def _table(story: ScreeningStory, sizes: Sequence[int], first: Sign, second: Sign) -> str:
    header = f"| class | {story.unit} | {first.trait.label} | {second.trait.label} |"
    classes = zip((story.condition, story.healthy), sizes, first.rates, second.rates, strict=True)
    rows = [f"| {name.label} | {size} | {size * a} | {size * b} |" for name, size, a, b in classes]
    return "\n".join([header, "|-|-:|-:|-:|", *rows])


def naive_bayes(draw: Draw) -> Problem:
    story, sizes = draw.screening(), draw.one(CLASS_SIZES)
    first = Sign(story.positive, (draw.percent(60, 70, 80, 90), draw.percent(10, 20, 30)))
    second = Sign(story.second, (draw.percent(40, 50, 60, 70, 80), draw.percent(10, 20, 30)))
    base, table = Fraction(sizes[0], sum(sizes)), _table(story, sizes, first, second)
    task = f"{story.setting} Use naive Bayes with no smoothing."
    second_is_absent = draw.one((True, False))
    if not second_is_absent:
        return _combined(story, f"{task}\n\n{table}", base, first, second, story.both)
    rest = f'Those not counted as "{story.second.label}" {story.second_absent.plural}.'
    absent = Sign(story.second_absent, [1 - rate for rate in second.rates])
    return _combined(story, f"{task} {rest}\n\n{table}", base, first, absent, story.first_only)
