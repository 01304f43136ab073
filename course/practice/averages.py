"""Problems on averages and samples."""

from fractions import Fraction

from course.lessons.diagnosis import Mistake
from course.lessons.marking import NUMBER
from course.lessons.questions import Calculate
from course.practice.problem import Problem
from course.practice.stories import Draw, stories
from model import binomial
from model.variables import expectation as expected_value
from notation.writing import number, percent


def expectation(draw: Draw) -> Problem:
    story = draw.one(stories().payoff)
    values = sorted(map(Fraction, draw.some(story.values, 3)))
    chances = sorted(draw.shares(3), reverse=True)
    pairs, mean = list(zip(values, chances, strict=True)), expected_value(values, chances)
    text = story.text.format(x=[number(x) for x in values], p=[number(p) for p in chances])
    terms = " + ".join(f"{number(x)} × {number(p)}" for x, p in pairs)
    mistakes = [
        Mistake(
            "unweighted",
            sum(values, Fraction(0)) / 3,
            "That is the simple average of the three values. They are not equally likely, so"
            " multiply each by its probability.",
        ),
        Mistake(
            "most-likely",
            values[0],
            f"No value is more likely than {number(values[0])}. But the expectation is the long-run"
            " average, so the other values matter too.",
        ),
        Mistake(
            "one-branch",
            values[2] * chances[2],
            f"That is only {number(values[2])} × {number(chances[2])}. Add the other two products.",
        ),
    ]
    return Problem(
        f"{text}\n\n{story.question}",
        {f"value_{n}": int(x) for n, x in enumerate(values, 1)}
        | {f"chance_{n}": p for n, p in enumerate(chances, 1)},
        Calculate(mean, NUMBER, mistakes=mistakes),
        f"E[X] = {terms} = {number(mean)}.",
        "Multiply each value by its probability, and add.",
        "dice",
        {"values": [*map(str, values)], "weights": [*map(str, chances)]},
    )


def sample_size(draw: Draw) -> Problem:
    """All of a small sample, or all but one: what can be listed without binomial coefficients."""
    story, n = draw.one(stories().batch), draw.one((2, 4, 5))
    p, at_least = Fraction(draw.one(story.chances)), draw.one((True, False))
    threshold = Fraction(n - 1, n)
    fewest = binomial.fewest_extreme(n, threshold, at_least)
    answer = binomial.tail(n, p, threshold, at_least)
    share = percent(threshold)
    every = f"A count of {n} has probability {number(p)}^{n} = {percent(p**n)}."
    if at_least:
        question = story.at_least
        boundary = f'{n - 1} of {n} is exactly {share}, and "at least {share}" includes that.'
        working = (
            f"At least {share} means a count of {n - 1} or {n}. {every} A count of {n - 1} can"
            f" happen in {n} ways: {n} × {number(p)}^{n - 1} × {number(1 - p)} ="
            f" {percent(answer - p**n)}. The total is {percent(answer)}."
        )
    else:
        question = story.more_than
        boundary = f'{n - 1} of {n} is exactly {share}, and "more than {share}" excludes that.'
        working = f"More than {share} means a count of {n}. {every}"
    mistakes = [
        Mistake(
            "size-ignored",
            p,
            f"{percent(p)} is the probability for one case alone. The question is about {n} cases.",
        ),
        Mistake("boundary", binomial.tail(n, p, threshold, not at_least), boundary),
        Mistake(
            "complement",
            1 - answer,
            "That is the probability that it does not happen. Subtract it from 100%.",
        ),
    ]
    larger = percent(binomial.tail(4 * n, p, threshold, at_least))
    return Problem(
        f"{story.setting.format(n=n, p=number(p))}\n\n{question.format(share=share)}",
        {"size": n, "chance": p, "threshold": threshold, "fewest": fewest},
        Calculate(answer, mistakes=mistakes),
        f"{working} In a sample of {4 * n}, the answer would be {larger}.",
        f"A count of {n} is enough. Is a count of {n - 1} enough too? List the ways that each can"
        " happen. Multiply to get the probability of each way, and then add.",
        "hospitals",
        {
            "small": str(n),
            "large": str(4 * n),
            "p_boy": str(p),
            "threshold": str(threshold),
            "at_least": "at least" if at_least else "more than",
        },
    )
