"""Find a problem's unknown letters from its equations: by algebra, or else by a search."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from model.variables import families
from model.variables.checking import check
from model.variables.expressions import (
    ONE,
    Expr,
    Expression,
    Unanswered,
    folded,
    is_a,
    joined,
    letters,
    of,
    parts_of,
    replaced,
    within,
)
from model.variables.families import FAMILIES, parameters_of
from model.variables.inverses import by_quantile
from model.variables.laws import family_of
from model.variables.polynomials import linear, simplified, written
from model.variables.roots import cleared, roots
from model.variables.search import is_thorough, letters_behind, zeros
from model.variables.world import Equation, World

Values = dict[Expression, Expr]
_MOMENTS = ("Cov", "Var", "E", "P")  # In the order in which they are solved for.


def _bases(equation: Expr) -> list[Expression]:
    return list(dict.fromkeys(base for powers in cleared(equation) for base, _ in powers))


def _is_unknown(base: Expression) -> bool:
    return not base.parts or is_a(base, *_MOMENTS)


def _isolated(equations: Sequence[Expr]) -> Values | None:
    """One unknown in terms of the others, where that divides by nothing that could be 0."""
    choices = []
    for equation in equations:
        bases = _bases(equation)
        for unknown in filter(_is_unknown, bases):
            found = linear(written(cleared(equation)), [unknown])
            if found and unknown in found[0]:
                slope, rest = found[0][unknown], found[1]
                if isinstance(slope, Fraction) or (isinstance(rest, Fraction) and rest):
                    order = _MOMENTS.index(unknown.name) if unknown.parts else len(_MOMENTS)
                    rank = isinstance(slope, Expression), len(bases), order
                    choices.append((rank, {unknown: simplified(of("/", of("neg", rest), slope))}))
    return min(choices, key=lambda each: each[0])[1] if choices else None


def _by_algebra(equations: Sequence[Expr], values: Values) -> Iterator[Values]:
    """As far as algebra goes. What it leaves is searched for, and all is checked at the end."""
    equations = [
        each for each in (simplified(replaced(e, values)) for e in equations) if _bases(each)
    ]
    ways = [more] if (more := _isolated(equations)) else None
    for equation in equations:
        if ways is None and len(free := letters(equation)) == 1:
            with suppress(Unanswered):
                ways = [{free[0]: root} for root in roots(equation, free[0])]
    if ways == []:
        raise Unanswered("no solution")
    if ways is None:
        yield values
    for way in ways or ():
        with suppress(Unanswered):
            earlier = {name: simplified(replaced(old, way)) for name, old in values.items()}
            yield from _by_algebra(equations, earlier | way)


def _squared(claim: Expression) -> Expression:
    left, right = claim.parts
    return of("=", of("Var", *parts_of(left)), of("^", right, 2)) if is_a(left, "SD") else claim


def _equation(world: World, claim: Expression) -> Expr | None:
    """What is 0 if a claim holds. None, if that cannot be written without the unknowns' values."""
    before = len(world.steps)
    try:
        sides = [world.filled(side) for side in _squared(claim).parts]
    except Unanswered as problem:
        if problem.reason not in ("unknown", "priors", "no distribution"):
            raise
        del world.steps[before:]
        if (sides := by_quantile(world, claim) or []) == []:
            del world.steps[before:]
            return None
    difference = simplified(folded(of("-", *sides)))
    if variables := world.problem.variables_in(difference):
        raise Unanswered("circular", *variables)
    if isinstance(difference, Fraction):
        del world.steps[before:]
    elif not (is_a(sides[0], *_MOMENTS) and isinstance(sides[1], Fraction)):
        why = "total is 1" if is_a(claim.parts[0], "total") else "fact"
        forms = of("=", *sides), of("=", *(simplified(folded(side)) for side in sides))
        world.note(Equation(why, (joined("so", dict.fromkeys(forms)),)))
    return difference


def _stated(world: World, claims: Sequence[Expression]) -> Values:
    """Moments that are simply given. They need no working, and make the rest of it plainer."""
    found: Values = {}
    for measure, value in (_squared(claim).parts for claim in claims):
        if isinstance(measure, Expression) and is_a(measure, "E", "Var") and not letters(value):
            (x,) = measure.parts
            is_bare = x in world.problem.variables and x not in world.problem.definitions
            if is_bare and world.law(letters(x)[0]) is None and not world.problem.cases:
                found |= {} if measure in world.values else {measure: folded(value)}
    return found


def _searched_for(world: World, claim: Expr) -> Expr:
    """With the formula for each P(X = k) in a claim."""
    formulas: Values = {}
    for chance in (each for each in within(claim) if is_a(each, "P") and is_a(each.parts[0], "=")):
        x, k = parts_of(chance.parts[0])
        named = family_of(world, x) if isinstance(x, Expression) else None
        if named and (mass := FAMILIES[named.name].mass):
            formulas[chance] = replaced(mass, {**parameters_of(named), families.x: k})
    return joined("so", dict.fromkeys([claim, replaced(claim, formulas)]))


def _next_values(
    world: World, claims: Sequence[Expression]
) -> tuple[list[Values], Expression | None]:
    """Each way to go on, and the claim that was searched, if one was."""
    equations = {claim: _equation(world, claim) for claim in claims}
    ways = list(_by_algebra([each for each in equations.values() if each is not None], {}))
    if ways != [{}]:
        return ways, None
    for claim, equation in equations.items():
        free = [] if isinstance(equation, Fraction) else letters_behind(world, claim)
        if len(free) == 1 and (found := zeros(world, claim, free[0])) is not None:
            world.note(Equation("fact", (_searched_for(world, claim),)))
            return [{free[0]: value} for value in found], claim
    return [{}], None


def unused(world: World) -> list[Expression]:
    """Equations that are left, if there are enough of them to fix the letters that they have."""
    claims = [each for each in world.problem.claims if each.name == "="]
    left = [c for c in claims if letters_behind(world, c) and _equation(world.anew(), c) != 0]
    return left if len(left) >= len(letters_behind(world, *left)) else []


def solutions(world: World, claims: Sequence[Expression]) -> list[World]:
    """Every choice of values that fits the claims, each with the working that led to it."""
    equations = [claim for claim in claims if claim.name == "="]
    if stated := _stated(world, equations):
        return solutions(replace(world.anew(stated), steps=world.steps), claims)
    ways, searched = _next_values(world, equations)
    if ways == [{}]:
        check(world.anew(), claims)
        return [world]
    found: list[World] = []
    faults = [Unanswered("not found" if searched else "no solution", searched or ONE)]
    rejected = []
    for way in ways:
        further = world.anew(way)
        further.steps += world.steps
        further.may_have_missed |= searched is not None and not is_thorough(world, searched)
        said = [of("=", name, value) for name, value in way.items() if not is_a(name, "P")]
        if said:
            further.note(Equation("search" if searched else "solve", (joined("list", said),)))
        try:
            found += solutions(further, claims)
        except Unanswered as fault:
            faults.append(fault)
            rejected += said
    if not found:
        raise faults[-1]
    for each in found if rejected else ():
        each.note(Equation("rejected", (joined("list", rejected),)))
    return found
