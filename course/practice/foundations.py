"""Problems on the rules that Bayes' theorem is built from."""

from fractions import Fraction

from course.lessons.diagnosis import Mistake
from course.lessons.questions import Calculate
from course.practice.posteriors import COMMON, draw_test, without_base_rate
from course.practice.problem import Problem, bayes_entries
from course.practice.stories import Draw
from labs.framework.inference import Inference
from model.bayes import all_of
from notation.writing import percent


def _conditional_without_base_rate(draw: Draw) -> Problem:
    test = draw_test(draw, COMMON)
    facts = " ".join([test.story.setting, *test.sentences[1:]])
    asked = test.story.question(test.story.positive, test.story.condition)
    given = {name: test.given[name] for name in ("sensitivity", "specificity")}
    return without_base_rate(f"{facts}\n\n{asked}", given, test.inference)


def conditional(draw: Draw) -> Problem:
    if draw.rarely():
        return _conditional_without_base_rate(draw)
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
            f" {story.positive.singular}, so divide by the {seen} that {do}.",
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
            f"That is the share of {story.groups[1 - at]} among the {seen}. Subtract it from 100%.",
        ),
    ]
    kept = f"{seen} − {both} = {part}" if at else part
    cause = story.healthy if at else story.condition
    return Problem(
        f"{story.setting} The records show {total:,} {story.unit}. Of these, {cases}"
        f" {story.condition.plural} and {seen} {do}. There are {both} in both groups.\n\n"
        f"One of the {total:,} is picked at random, and {story.this} {story.positive.singular}."
        f" What is the probability that {story.this} {cause.singular}?",
        {"total": total, "condition": cases, "positive": seen, "both": both, "asked": part},
        Calculate(inference.posterior, mistakes=mistakes),
        f"Keep only the {seen} that {do}. Of those, {kept} are {group}."
        f" The answer is {part} out of {seen}, or {percent(inference.posterior)}.",
        f"Keep only the {story.unit} that {do}. How many are there? How many of them are {group}?",
        "bayes",
        bayes_entries(inference, {story.positive.label: rates}),
    )


def _both(a: Fraction, b: Fraction) -> tuple[Calculate, str]:
    """The question "A and B" for independent events, and its solution."""
    both = all_of((a, b))
    mistakes = [
        Mistake(
            "added",
            a + b,
            f"That is {percent(a)} + {percent(b)}. But both together cannot be more likely than"
            f" one alone. Take {percent(b)} of the {percent(a)}.",
        ),
        Mistake(
            "complement",
            1 - both,
            "That is the probability that they do not both happen. Subtract it from 100%.",
        ),
    ]
    solution = f"For independent events, multiply: {percent(a)} × {percent(b)} = {percent(both)}."
    return Calculate(both, mistakes=mistakes), solution


def _either(a: Fraction, b: Fraction) -> tuple[Calculate, str]:
    """The question "A or B" for independent events, and its solution."""
    both, either = all_of((a, b)), 1 - all_of((1 - a, 1 - b))
    product, added = f"{percent(a)} × {percent(b)}", f"{percent(a)} + {percent(b)}"
    mistakes = [
        Mistake(
            "added",
            a + b,
            f"In {added}, the cases where both happen are counted twice. Subtract them once.",
        ),
        Mistake(
            "multiplied",
            both,
            f"{product} is the probability that both happen. Here one of them is enough.",
        ),
        Mistake(
            "complement",
            1 - either,
            "That is the probability that neither happens. Subtract it from 100%.",
        ),
    ]
    solution = (
        f"Both happen with probability {product} = {percent(both)}. Add the two probabilities, and"
        f" subtract the part that is counted twice: {added} − {percent(both)} = {percent(either)}."
    )
    return Calculate(either, mistakes=mistakes), solution


def independence(draw: Draw) -> Problem:
    story = draw.screening()
    a, b = draw.percent(5, 10, 15, 20, 25, 30, 40), draw.percent(10, 20, 30, 35, 45, 50)
    first, second, group = story.positive, story.second, story.groups[1]
    facts = [story.setting, draw.rate(a, group, first, story.negative), draw.rate(b, group, second)]
    wants_both, known = draw.one((True, False)), not draw.rarely()
    if wants_both:
        question, solution = _both(a, b)
        asked = f"What is the probability that {story.this} {story.both.singular}?"
    else:
        question, solution = _either(a, b)
        asked = (
            f"What is the probability that {story.this} {first.singular}, or {second.singular},"
            " or both?"
        )
    if known:
        facts.append(f"Among {group}, these two events are independent.")
    else:
        assert question.answer is not None
        doubt = "That would be right for independent events. Are you told that they are?"
        question = Calculate(None, mistakes=[Mistake("assumed", question.answer, doubt)])
        solution = (
            "You are not told that the two events are independent. So you do not know how often"
            " they happen together."
        )
    return Problem(
        f"{' '.join(facts)}\n\nOne of the {group} is picked at random. {asked}",
        {"a": a, "b": b, "events_needed": 2 if wants_both else 1},
        question,
        solution,
        f"Imagine 1,000 {group}. How many {first.plural}? Do you know how many of those also"
        f" {second.plural}?",
        "bayes",
        {
            "hypotheses": [first.label, story.negative.label],
            "prior": [str(a), str(1 - a)],
            "likelihood": [[str(b), str(b)]],
            "evidence": [second.label],
        },
    )
