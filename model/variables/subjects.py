"""The one quantity that an event is about, such as X or X − Y, and its distribution."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from model.distributions.continuous import Continuous
from model.distributions.counts import CountFamily
from model.distributions.intervals import Interval, Region
from model.distributions.tables import Listed
from model.variables.expressions import (
    COMPARISONS,
    ONE,
    ZERO,
    Expr,
    Expression,
    Unanswered,
    folded,
    is_a,
    number,
    of,
    replaced,
    within,
)
from model.variables.families import family_of_sum, made
from model.variables.laws import Distribution, distribution_of, family_of, is_discrete, size_of
from model.variables.polynomials import added, linear, simplified
from model.variables.roots import common_step, corner_of, region_of
from model.variables.statements import Sample
from model.variables.world import Equation, World

Form = Mapping[Expression, Fraction]  # What each variable is multiplied by.
FEWEST_FOR_A_BELL = 10  # A smaller sample is taken to be normal only when that is asked for.
_T = Expression("subject")


class Subject(NamedTuple):
    form: Form
    family: Expression | None
    is_approximate: bool = False

    @property
    def written(self) -> Expr:
        return added((times, variable) for variable, times in self.form.items())

    def distribution(self, world: World) -> Distribution:
        found = made(self.family) if self.family else distribution_of(world, next(iter(self.form)))
        assert found is not None
        return found


def form_of(world: World, formula: Expr) -> tuple[Form, Expr] | None:
    """A sum of multiples of variables, and what is added to it."""
    if (found := linear(formula, world.problem.variables_in(formula))) is None or not found[0]:
        return None
    return {variable: number(times) for variable, times in found[0].items()}, found[1]


def form_in(world: World, event: Expr) -> Form | None:
    """The sum that an event is about, if it is about nothing else."""
    variables = world.problem.variables_in(event)
    if len(variables) == 1:
        return {variables[0]: ONE}
    compared = (of("-", *each.parts) for each in within(event) if is_a(each, *COMPARISONS))
    first = next(compared, ZERO)
    corner = corner_of(first)
    if (found := form_of(world, corner[1][0] if corner else first)) is None:
        return None
    form, leading = found[0], next(iter(found[0].values()))
    scale = leading if all(abs(times) == abs(leading) for times in form.values()) else ONE
    form = {variable: times / scale for variable, times in form.items()}
    return None if world.problem.variables_in(in_terms_of(form, event)) else form


def in_terms_of(form: Form, event: Expr, letter: Expression = _T) -> Expr:
    (first, times), *others = form.items()
    rest = added((times, variable) for variable, times in others)
    compared = (each for each in within(event) if is_a(each, *COMPARISONS))
    event = replaced(event, {each: of(each.name, of("-", *each.parts), 0) for each in compared})
    return simplified(replaced(event, {first: (letter - rest) / times}))


def region_for(form: Form, event: Expr) -> Region:
    return region_of(in_terms_of(form, event), _T)


def _is_bell(world: World, variable: Expression) -> bool:
    named = family_of(world, variable)
    return named is not None and named.name == "Normal"


def _is_large(world: World, variable: Expression) -> bool:
    if not isinstance(law := world.law(variable), Sample):
        return False
    size = size_of(world, law)
    return not isinstance(size, Fraction) or size >= FEWEST_FOR_A_BELL


def _normal(world: World, form: Form, why: str) -> Subject:
    subject = Subject(form, None, why != "normal sum")
    mean, variance = (world.measured(of(name, subject.written)) for name in ("E", "Var"))
    family = of("Normal", mean, variance)
    world.note(
        Equation(why, (of("≈~" if subject.is_approximate else "~", subject.written, family),))
    )
    return subject._replace(family=family)


def _exact(world: World, form: Form) -> Subject | None:
    (variable, times), *others = form.items()
    law, named = world.law(variable), [family_of(world, each) for each in form]
    if not others and times == 1 and not isinstance(law, Sample):
        return Subject(form, named[0]) if law is not None else None
    if all(_is_bell(world, each) for each in form):
        return _normal(world, form, "normal sum")
    terms: list[tuple[Expr, Expression]] = [(ONE, each) for each in named if each]
    if isinstance(law, Sample) and not others and times == 1:
        if named[0]:
            world.note(Equation("sum", (of("~", variable, named[0]),)))
            return Subject(form, named[0])
        source = family_of(world, law.source)
        if not (source and family_of_sum([(ONE, source)])):
            return Subject(form, None) if distribution_of(world, variable) else None
        size = number(size_of(world, law))  # A mean has no family, but the sum behind it has.
        form, terms = {variable: size}, [(size, source)]
    elif any(times != 1 for times in form.values()) or not all(named):
        return None
    if (total := family_of_sum(terms)) is None:
        return None
    subject = Subject(form, of(total.name, *map(folded, total.parts)))
    world.note(Equation("sum", (of("~", subject.written, total),)))
    return subject


def subject_of(world: World, form: Form) -> Subject | None:
    """None, where its distribution has no name, and must be found some other way."""
    if not world.problem.are_independent(list(form)):
        return None
    if world.by == "Poisson":
        exact = _exact(world, form)
        if not (exact and exact.family and exact.family.name in ("Binomial", "Poisson")):
            raise Unanswered("no Poisson")
        family = of("Poisson", world.measured(of("E", exact.written)))
        world.note(Equation("Poisson approximation", (of("≈~", exact.written, family),)))
        return Subject(exact.form, family, is_approximate=True)
    if world.by and not all(_is_bell(world, each) for each in form):
        is_sample = any(isinstance(world.law(each), Sample) for each in form)
        return _normal(world, form, "central limit" if is_sample else "normal approximation")
    if exact := _exact(world, form):
        return exact
    if all(_is_bell(world, each) or _is_large(world, each) for each in form):
        return _normal(world, form, "central limit")
    return None


def _lattice(world: World, variable: Expression) -> tuple[Fraction, Fraction]:
    """One of a discrete variable's values, and the step between them."""
    if isinstance(law := world.law(variable), Sample):
        (start, step), size = _lattice(world, law.source), number(size_of(world, law))
        return (start, step / size) if law.is_mean else (start * size, step)
    match distribution_of(world, variable):
        case Listed(rows):
            return rows[0][0], common_step([value - rows[0][0] for value, _ in rows])
        case CountFamily() | Continuous() | None:
            return ZERO, ONE


def corrected(world: World, form: Form, interval: Interval) -> Interval | None:
    """Widened to halfway between the values that it holds and their neighbours."""
    if world.by == "uncorrected" or not all(is_discrete(world, each) for each in form):
        return None
    lattices = [(times, *_lattice(world, variable)) for variable, times in form.items()]
    start = sum(times * first for times, first, _ in lattices)
    step = common_step([times * step for times, _, step in lattices]) or ONE
    low, high = (None if end is None else (end - start) / step for end in interval[:2])
    first, last = interval._replace(low=low, high=high).whole()
    return Interval(
        None if first is None else start + (first - Fraction(1, 2)) * step,
        None if last is None else start + (last + Fraction(1, 2)) * step,
        has_low=False,
        has_high=False,
    )
