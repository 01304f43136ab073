"""Answer a question about random variables, with the working."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product

from model.variables import bounds
from model.variables.cases import depends_on_case
from model.variables.expressions import (
    ONE,
    Expr,
    Expression,
    Unanswered,
    and_condition,
    folded,
    given,
    is_a,
    joined,
    letters,
    number,
    of,
    parts_of,
    within,
)
from model.variables.laws import family_of, is_discrete, is_endless, table_of, tabulated
from model.variables.polynomials import simplified
from model.variables.problem import Givens
from model.variables.rules import rule_for
from model.variables.search import fits, is_counted, is_thorough, last_whole, letters_behind
from model.variables.sorting import problem_of
from model.variables.statements import (
    DistributionOf,
    Extreme,
    IndependentVariables,
    Method,
    Question,
    Sample,
    Statement,
    Value,
)
from model.variables.subjects import FEWEST_FOR_A_BELL, form_in, form_of, subject_of
from model.variables.unknowns import solutions, unused
from model.variables.world import Equation, World

# A count with such a variance is shown beside its normal approximation.
BELL_VARIANCES = {"Binomial": 2.5, "Poisson": 10}


@dataclass(frozen=True)
class WorkedAnswer:
    world: World  # With its steps.
    answer: Expr | bool | None = None  # A distribution is a family, or of("table").
    gap: Unanswered | None = None  # Why there is none.
    ends: Sequence[Fraction] = ()  # That it must lie between, in that case.
    beside: "WorkedAnswer | None" = (
        None  # The exact value of an approximation, or the other way round.
    )

    @property
    def is_approximate(self) -> bool:
        return any(is_a(step.sides[0], "≈~") for step in self.world.steps)


def _value(world: World, formula: Expr) -> WorkedAnswer:
    if world.problem.variables_in(formula):
        return _distribution(world, formula)
    try:
        filled = world.filled(formula)
    except Unanswered as lack:
        if lack.reason not in ("no distribution", "dependent"):
            raise
        return WorkedAnswer(world, gap=lack, ends=bounds.by_moments(world, formula))
    if isinstance(value := simplified(world.value(formula)), Expression):
        ends = bounds.by_covariance(world, formula, value)
        is_bounded = any(
            c.name != "=" and formula in letters_behind(world, c)
            for c in world.problem.claims
            if is_a(c.parts[0], "P")
        )
        gap = Unanswered("bounded" if is_bounded else "open", formula, value)
        return WorkedAnswer(world, gap=gap, ends=ends)
    is_last = world.steps and (world.steps[-1].sides[0], world.steps[-1].sides[-1]) == (
        formula,
        value,
    )
    if not is_last and (not world.steps or isinstance(formula, Fraction) or formula.parts):
        world.note(Equation("answer", tuple(dict.fromkeys((formula, filled, value)))))
    return WorkedAnswer(world, value)


def _distribution(world: World, asked: Expr) -> WorkedAnswer:
    formula, condition = and_condition(world.plain(asked))
    variables = world.problem.variables_in(formula)
    if not variables or depends_on_case(world, formula):
        raise Unanswered("joint", asked)
    found = form_of(world, formula) if condition is None else None
    if found and (subject := subject_of(world, found[0])) and (family := subject.family):
        if family.name == "Normal":
            family = of("Normal", *(world.value(of(name, asked)) for name in ("E", "Var")))
        if family.name == "Normal" or simplified(subject.written) == simplified(formula):
            world.note(
                Equation("answer", (of("≈~" if subject.is_approximate else "~", asked, family),))
            )
            return WorkedAnswer(world, family)
    if not all(is_discrete(world, each) and not is_endless(world, each) for each in variables):
        raise Unanswered("joint", asked)
    rows = tabulated(world, formula, condition).rows
    world.note(Equation("table", (asked,), rows=rows))
    return WorkedAnswer(world, of("table", *(of("row", *row) for row in rows)))


def _independence(world: World, variables: Sequence[Expression]) -> WorkedAnswer:
    if depends_on_case(world, *map(world.plain, variables)):
        raise Unanswered("joint", joined("and", variables))
    if world.problem.are_independent(variables):
        return WorkedAnswer(world, True)
    plain = world.problem.variables_in(*map(world.plain, variables))
    if all(table_of(world, each) for each in plain):
        columns = [[value for value, _ in tabulated(world, world.plain(v)).rows] for v in variables]
        for row in product(*columns):
            events = [of("=", *each) for each in zip(variables, row, strict=True)]
            both, apart = of("P", joined("and", events)), joined("*", (of("P", e) for e in events))
            if (trial := world.anew()).value(both) != trial.value(apart):
                world.note(Equation("test", (apart, world.filled(apart), world.value(apart))))
                world.note(Equation("differs", (both, world.value(both))))
                return WorkedAnswer(world, False)
            world.note(Equation("test", (both, apart, trial.filled(apart), trial.value(both))))
        return WorkedAnswer(world, True)
    both = of("Cov", *variables[:2])
    if isinstance(value := world.value(both), Fraction) and value:
        world.note(Equation("not 0", (both, value)))
        return WorkedAnswer(world, False)
    return WorkedAnswer(world, gap=Unanswered("either way"))


def _extreme(world: World, question: Extreme) -> WorkedAnswer:
    letter, way = question.letter, -1 if question.is_smallest else 1
    if isinstance(known := world.value(letter), Fraction):
        return WorkedAnswer(world, known)
    claims = [
        c for c in world.problem.claims if c.name != "=" and letter in letters_behind(world, c)
    ]
    if not claims:
        raise Unanswered("open", letter, letter)
    if is_counted(world, letter, claims):
        last = last_whole(world, claims, letter, way)
        for value, why in ((last + way, "fails"), (last, "fits")):
            trial = world.anew({letter: value})
            with suppress(Unanswered):
                sides = [of("=", claim.parts[0], trial.value(claim.parts[0])) for claim in claims]
                world.steps += trial.steps if value == last else ()
                world.note(
                    Equation(why, (of("with", of("=", letter, value), joined("list", sides)),))
                )
        settled = replace(world.anew({letter: last}), steps=world.steps)
        settled.may_have_missed |= not all(is_thorough(world.anew(), each) for each in claims)
        return WorkedAnswer(settled, last)
    for claim in claims:  # The extreme is where one of the inequalities is just met.
        with suppress(Unanswered):
            for edge in solutions(world.anew(), [of("=", *claim.parts)])[::-way]:
                value = number(edge.value(letter))
                nudge = (abs(Fraction(value)) or ONE) * way / 10**5
                inside, outside = (
                    fits(world, claims, letter, value + by) for by in (-nudge, nudge)
                )
                if inside and not outside:
                    return WorkedAnswer(replace(edge, steps=world.steps + edge.steps), value)
    raise Unanswered("not found", *claims)


def _answer(world: World, question: Question) -> WorkedAnswer:
    try:
        match question:
            case Value(formula):
                return _value(world, formula)
            case Extreme():
                return _extreme(world, question)
            case IndependentVariables(variables):
                everything = sorted(world.problem.variables, key=lambda each: each.name)
                return _independence(world, variables or everything)
            case DistributionOf(subject):
                return _distribution(world, subject)
    except Unanswered as gap:
        return WorkedAnswer(world, gap=gap)


def _no_more_than_is_known(worked: WorkedAnswer) -> WorkedAnswer:
    """Where the lab's own means ran out, it says neither 'only this' nor 'not fixed'."""
    world, gap = worked.world, worked.gap
    if world.may_have_missed and isinstance(worked.answer, Fraction):
        return WorkedAnswer(world, gap=Unanswered("perhaps more", worked.answer))
    if gap and gap.reason in ("open", "unknown") and (claims := unused(world)):
        return WorkedAnswer(world, gap=Unanswered("unsolved", *claims))
    return worked


def _other_way(worked: WorkedAnswer, question: Value) -> Method | None:
    """How an exact chance about a count or a sample is often approximated."""
    world = worked.world.anew()
    event = world.plain(and_condition(parts_of(question.formula)[0])[0])
    if depends_on_case(world, event) or not (form := form_in(world, event)):
        return None
    variable, *others = form
    named = family_of(world, variable)
    name = named.name if named else ""
    if isinstance(law := world.law(variable), Sample):
        is_large = number(world.value(law.size)) >= FEWEST_FOR_A_BELL
        return "normal" if is_large and name != "Normal" else None
    if others or name not in BELL_VARIANCES:
        return None
    mean, variance = (number(world.value(of(each, variable))) for each in ("E", "Var"))
    is_rare = name == "Binomial" and 0 < mean <= 5 and variance >= 0.9 * mean
    is_wide = mean >= 5 and variance >= BELL_VARIANCES[name]
    return "Poisson" if is_rare else "normal" if is_wide else None


def _with_the_other_way(worked: WorkedAnswer, question: Question) -> WorkedAnswer:
    if not isinstance(question, Value) or not is_a(question.formula, "P") or worked.gap:
        return worked
    with suppress(Unanswered):
        by = None if question.by else _other_way(worked, question)
        if by != question.by:
            other = _value(replace(worked.world.anew(), by=by), question.formula)
            if not other.gap and other.is_approximate != worked.is_approximate:
                return replace(worked, beside=other)
    return worked


def _mean_counts(problem: Givens) -> Iterator[Equation]:
    """A rate that is scaled to another period earns a mark of its own."""
    for case, laws in [(None, problem.laws), *problem.cases.items()]:
        for variable, law in laws.items():
            match law:
                case Expression("Poisson", (Expression("*") as mean,)) if not letters(mean):
                    yield Equation(
                        "mean count", (of("E", given(variable, case)), mean, folded(mean))
                    )


def solve(
    statements: Sequence[Statement],
    question: Question | None,
    pause: Callable[[], None] = lambda: None,
) -> WorkedAnswer:
    """Raises Unanswered for statements that make no problem, such as two laws for one variable.

    >>> from model.variables.statements import Distributed
    >>> X = Expression("X")
    >>> solve([Distributed(X, of("Uniform", 0, 1))], Value(of("Var", X))).answer
    Fraction(1, 12)
    """
    asked = [question.formula] if isinstance(question, Value) else []
    asked += [question.subject] if isinstance(question, DistributionOf) else []
    problem = problem_of(statements, *asked)
    by = question.by if isinstance(question, Value) else None
    is_about_a_letter = not any(is_a(each, "P") for formula in asked for each in within(formula))
    start = World(problem, rule_for, pause, by=by if is_about_a_letter else None)
    try:
        start.steps += _mean_counts(problem)
        worlds = solutions(start, problem.claims)
    except Unanswered as gap:
        return WorkedAnswer(start.anew(), gap=gap)
    if question is None:
        return WorkedAnswer(worlds[0])
    found = [_answer(replace(world, by=by, found={}), question) for world in worlds]
    answers = list(dict.fromkeys(each.answer for each in found))
    if len(answers) == 1 or any(each.gap for each in found):
        first = next((each for each in found if each.gap), found[0])
        return _with_the_other_way(_no_more_than_is_known(first), question)
    if isinstance(question, Extreme):
        return (min if question.is_smallest else max)(found, key=lambda each: float(each.answer))  # type: ignore[arg-type]
    values = [each for each in answers if isinstance(each, Fraction)]
    return WorkedAnswer(
        worlds[0].anew(), gap=Unanswered("several", *values) if values else Unanswered("either way")
    )
