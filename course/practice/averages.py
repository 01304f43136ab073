"""Problems on averages and samples."""

from fractions import Fraction

from course.lessons.diagnosis import Mistake
from course.lessons.marking import NUMBER
from course.lessons.questions import Calculate
from course.practice.problem import Problem
from course.practice.stories import Draw
from model import binomial
from model.variables import expectation as expected_value
from notation.writing import number, percent


def expectation(draw: Draw) -> Problem:
    story = draw.story("payoff")
    values = sorted(map(Fraction, draw.some(story["values"], 3)))
    chances = sorted(draw.shares(3), reverse=True)
    pairs, mean = list(zip(values, chances, strict=True)), expected_value(values, chances)
    first, *rest = (f"{number(x)} with probability {number(p)}" for x, p in pairs)
    opening = story["outcome"].format(values[0]) + first.removeprefix(number(values[0]))
    mistakes = [
        Mistake(
            "unweighted",
            sum(values, Fraction(0)) / 3,
            "That is the plain average of the three values. They are not equally likely, so"
            " weight each by its probability.",
        ),
        Mistake(
            "most-likely",
            values[0],
            f"{number(values[0])} is a most likely value. The expectation is the long-run"
            " average, in which the rarer values count too.",
        ),
        Mistake(
            "one-branch",
            values[2] * chances[2],
            f"That is only {number(values[2])} × {number(chances[2])}. Add the other terms.",
        ),
    ]
    return Problem(
        f"{story['setting']} {opening}, {' and '.join(rest)}.\n\n{story['question']}",
        {f"value_{n}": int(x) for n, x in enumerate(values, 1)}
        | {f"chance_{n}": p for n, p in enumerate(chances, 1)},
        Calculate(mean, NUMBER, mistakes=mistakes),
        f"E[X] = {' + '.join(f'{number(x)} × {number(p)}' for x, p in pairs)} = {number(mean)}.",
        "Multiply each value by its probability, and add.",
        "dice",
        {"values": [*map(str, values)], "weights": [*map(str, chances)]},
    )


def sample_size(draw: Draw) -> Problem:
    """All of a small sample, or all but one: what can be listed without binomial coefficients."""
    story, n = draw.story("batch"), draw.one((2, 4, 5))
    p, at_least = Fraction(draw.one(story["chances"])), draw.one((True, False))
    threshold = Fraction(n - 1, n)
    fewest = binomial.fewest_extreme(n, threshold, at_least)
    answer = binomial.tail(n, p, threshold, at_least)
    rule = "at least" if at_least else "more than"
    edge = f"{n - 1} of {n} is exactly {percent(threshold)}"
    working = f"All {n} has probability {number(p)}^{n} = {percent(p**n)}."
    if at_least:
        ways = f"{n} × {number(p)}^{n - 1} × {number(1 - p)} = {percent(answer - p**n)}"
        working += f" All but one can happen in {n} ways: {ways}. Together, {percent(answer)}."
    mistakes = [
        Mistake(
            "size-ignored",
            p,
            f"{percent(p)} is the chance for a single one. The share in a sample varies less than"
            " that, and less still as the sample grows.",
        ),
        Mistake(
            "boundary",
            binomial.tail(n, p, threshold, not at_least),
            f"Check the edge: {edge}, which is {'' if at_least else 'not '}{rule}"
            f" {percent(threshold)}.",
        ),
        Mistake(
            "complement",
            1 - answer,
            "That is the chance that it does not happen. You want the rest.",
        ),
    ]
    larger = percent(binomial.tail(4 * n, p, threshold, at_least))
    return Problem(
        f"{story['setting'].format(n=n, p=number(p))} They are independent.\n\n"
        f"What is the probability that {rule} {percent(threshold)} {story['what']}?",
        {"size": n, "chance": p, "threshold": threshold, "fewest": fewest},
        Calculate(answer, mistakes=mistakes),
        f"{working} In a sample of {4 * n} it would be {larger}.",
        f"Which counts qualify: all {n}, or also all but one? List the ways that each can happen,"
        " multiply along each way, and add.",
        "hospitals",
        {
            "small": str(n),
            "large": str(4 * n),
            "p_boy": str(p),
            "threshold": str(threshold),
            "at_least": rule,
        },
    )
