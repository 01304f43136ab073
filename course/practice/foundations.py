"""Problems on the rules that Bayes' theorem is built from."""

from dataclasses import replace
from fractions import Fraction

from course.lessons.diagnosis import Mistake
from course.lessons.questions import Calculate
from course.practice.posteriors import (
    COMMON,
    ask,
    counted,
    draw_sources,
    draw_test,
    source_rates,
    without_base_rate,
)
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw
from labs.framework.inference import Inference
from labs.framework.inputs import Entry
from model.bayes import all_of
from notation.writing import percent


def conditional(draw: Draw) -> Problem:
    if draw.rarely():
        test = draw_test(draw, COMMON)
        text = " ".join([test.story.setting, *test.sentences[1:]])
        text += ask(test.story, test.story.positive.singular, test.story.condition)
        given = {name: test.given[name] for name in ("sensitivity", "specificity")}
        return without_base_rate(text, given, test.inference)
    story, total = draw.screening(), draw.one((200, 400, 500, 1000))
    cases = int(total * draw.percent(10, 15, 20, 25, 30))
    both = draw.one(range(cases // 2, cases - 2))
    seen = both + draw.one(range(total // 20, total // 4))
    rates = Fraction(both, cases), Fraction(seen - both, total - cases)
    priors = Fraction(cases, total), Fraction(total - cases, total)
    at = draw.one((0, 1))  # The second group is the complement of the one that is counted.
    inference = Inference(story.wording(story.positive, story.negative), priors, rates, at)
    part, group, do = (both, seen - both)[at], story.groups[at], story.positive.plural
    mistakes = [
        Mistake(
            "reversed",
            rates[at],
            f"That is the share of {group} that {do}. You know that {story.this}"
            f" {story.positive.singular}, so divide by those {seen}.",
        ),
        Mistake(
            "joint",
            inference.joints[at],
            f"That is {part} out of all {total:,}. Conditioning keeps only the {seen} that {do}.",
        ),
        Mistake(
            "evidence-ignored",
            priors[at],
            f"That is the share of {group} among all {total:,}. Keep only the {seen} that {do}.",
        ),
        Mistake(
            "complement",
            Fraction(seen - part, seen),
            f"That is the share of the {seen} that are {story.groups[1 - at]}. You want the rest.",
        ),
    ]
    kept = f"{seen} − {both} = {part}" if at else part
    return Problem(
        f"{story.setting} Of {total:,} {story.unit} on record, {cases} {story.condition.plural},"
        f" {seen} {do}, and {both} belong to both groups. One is picked at random."
        + ask(story, story.positive.singular, (story.condition, story.healthy)[at]).replace(
            story.one, "It", 1
        ),
        {"total": total, "condition": cases, "positive": seen, "both": both, "asked": part},
        Calculate(inference.posterior, mistakes=mistakes),
        f"Keep only the {seen} that {do}. Of those, {kept} are {group}:"
        f" {part} out of {seen}, or {percent(inference.posterior)}.",
        f"Throw away all the {story.unit} but those that {do}. How many are left, and how many of"
        f" them are {group}?",
        "bayes",
        bayes_entries(inference, {story.positive.label: rates}),
    )


def independence(draw: Draw) -> Problem:
    story = draw.screening()
    a, b = draw.percent(5, 10, 15, 20, 25, 30, 40), draw.percent(10, 20, 30, 35, 45, 50)
    first, second, group = story.positive, story.second, story.groups[1]
    text = (
        f"{story.setting} {draw.rate(a, group, first, story.negative)}"
        f" {draw.rate(b, group, second)}"
    )
    wants_both, known = draw.one((True, False)), not draw.rarely()
    both, either = all_of((a, b)), 1 - all_of((1 - a, 1 - b))
    product = f"{percent(a)} × {percent(b)}"
    asked = (
        f"{first.singular} and {second.singular}"
        if wants_both
        else f"{first.singular}, or {second.singular}, or both"
    )
    if known:
        text += f" Among {group}, these two things are independent."
    text += f"\n\nOne of the {group} is picked at random."
    text += f" What is the probability that {story.this} {asked}?"
    if wants_both:
        answer, solution = both, f"For independent events, multiply: {product} = {percent(both)}."
        mistakes = [
            Mistake(
                "added",
                a + b,
                f"That is {percent(a)} + {percent(b)}. Needing both can only be rarer than"
                f" needing one: take {percent(b)} of the {percent(a)}.",
            ),
            Mistake(
                "complement",
                1 - both,
                "That is the chance that the two do not both happen. You want the rest.",
            ),
        ]
    else:
        answer = either
        solution = (
            f"Both happen with probability {product} = {percent(both)}. Add the two, and take off"
            f" that overlap: {percent(a)} + {percent(b)} − {percent(both)} = {percent(either)}."
        )
        mistakes = [
            Mistake(
                "added",
                a + b,
                f"{percent(a)} + {percent(b)} counts twice the cases where both happen. Take that"
                " overlap off once.",
            ),
            Mistake(
                "multiplied",
                both,
                f"{product} is the chance of both together. One alone is enough here.",
            ),
            Mistake(
                "complement",
                1 - either,
                "That is the chance that neither happens. You want the rest.",
            ),
        ]
    hint = (
        f"Picture 1,000 {group}. How many {first.plural}? What do you know about how many of"
        f" those also {second.plural}?"
    )
    entries: dict[str, Entry] = {
        "hypotheses": [first.label, story.negative.label],
        "prior": [str(a), str(1 - a)],
        "likelihood": [[str(b), str(b)]],
        "evidence": [second.label],
    }
    given: dict[str, Fraction | int] = {"a": a, "b": b, "events_needed": 1 + wants_both}
    problem = Problem(
        text, given, Calculate(answer, mistakes=mistakes), solution, hint, "bayes", entries
    )
    if known:
        return problem
    assumed = Mistake(
        "assumed", answer, "That would be right for independent events. Are you told that they are?"
    )
    solution = (
        "You are not told that the two are independent, nor how often they go together, so their"
        " overlap is unknown."
    )
    return replace(problem, question=Calculate(None, mistakes=[assumed]), solution=solution)


def total(draw: Draw) -> Problem:
    inference, sentences, seen, one = draw_sources(draw)
    at, words = inference.asked, inference.words
    group, prior, rate = words.groups[at], inference.priors[at], inference.likelihoods[at]
    rates = inference.likelihoods
    if wants_joint := draw.one((True, False)):
        answer = inference.joints[at]
        asked = f"comes from {group.partition(' from ')[2]} and {seen.singular}"
        mistakes = [
            Mistake(
                "reversed",
                rate,
                f"{percent(rate)} is the share within {group}. They are only {percent(prior)} of"
                f" all {words.unit}.",
            ),
            Mistake(
                "added",
                prior + rate,
                f"That is {percent(prior)} + {percent(rate)}. For 'and', take {percent(rate)} of"
                f" the {percent(prior)}.",
            ),
            Mistake(
                "evidence-rate",
                inference.evidence,
                f"That counts all the {words.unit} that {seen.plural}. Keep only {group}.",
            ),
        ]
    else:
        answer, asked = inference.evidence, seen.singular
        mistakes = [
            Mistake(
                "added",
                sum(rates, Fraction(0)),
                f"That adds the rates. Each applies only to its own share of the {words.unit}, so"
                " multiply by that share first.",
            ),
            Mistake(
                "unweighted",
                sum(rates, Fraction(0)) / len(rates),
                "That is the plain average of the rates. The sources differ in size, so weight"
                " each rate by its share.",
            ),
            Mistake(
                "one-branch",
                inference.joints[0],
                f"That counts only {words.groups[0]}. Add the other sources.",
            ),
        ]
    counting = replace(counted(inference), asks="joint" if wants_joint else "evidence")
    return Problem(
        f"{' '.join(sentences)}\n\n{one} is picked at random. What is the probability that it"
        f" {asked}?",
        {name: n for name, n in source_rates(inference).items() if wants_joint or name != "source"},
        Calculate(answer, mistakes=mistakes, counting=counting),
        counting.solution(),
        "",
        "bayes",
        bayes_entries(inference, {seen.label: rates}),
    )
