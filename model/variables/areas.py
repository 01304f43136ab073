"""Areas under a density that was given by a formula: from its F, or else by integrating."""

from collections.abc import Sequence
from fractions import Fraction

from model.distributions.intervals import Region
from model.variables.densities import integrals, span_of
from model.variables.expressions import (
    INFINITY,
    ONE,
    ZERO,
    Expr,
    Expression,
    folded,
    joined,
    of,
    replaced,
)
from model.variables.laws import pieces_of
from model.variables.polynomials import simplified
from model.variables.roots import corner_of
from model.variables.statements import Piece
from model.variables.world import Equation, Recipe, World


def _given(world: World, x: Expression) -> list[Piece]:
    return [
        Piece(x, world.value(each.formula), world.value(each.low), world.value(each.high))
        for each in world.problem.cumulative.get(x, ())
    ]


def _piece_at(pieces: Sequence[Piece], value: Fraction) -> Piece | None:
    return next((each for each in pieces if span_of(each).holds(value)), None)


def _below(pieces: Sequence[Piece], value: Fraction) -> Expr:
    """F stays level wherever it has no formula."""
    begun = [p for p in pieces if (low := span_of(p).low) is None or low < value]
    if not begun:
        return ZERO
    last = begun[-1]
    return replaced(
        last.formula, {last.variable: value if span_of(last).holds(value) else last.high}
    )


def area(world: World, x: Expression, region: Region) -> Recipe:
    if not (pieces := _given(world, x)) or len(region) != 1:
        return Recipe("area", integrals(pieces_of(world, x) or [], region=region))
    low, high = region[0][:2]
    named, upper = (ONE, ONE) if high is None else (of("F", high), _below(pieces, high))
    if low is None:
        return Recipe("from F", [named, upper])
    lower = _below(pieces, low)
    forms = [(named, of("F", low)), (upper, lower), (folded(upper), folded(lower))]
    return Recipe("from F", [of("-", *each) for each in forms])


def whole_area(world: World, x: Expression) -> Recipe:
    match _given(world, x):
        case [*_, last] if last.high != INFINITY:
            return Recipe("from F", [of("F", last.high), replaced(last.formula, {x: last.high})])
    return Recipe("whole area", integrals(pieces_of(world, x) or []))


def note_density(world: World, x: Expression) -> None:
    """Where it was F that was given."""
    small = Expression(x.name.lower())
    for piece in (pieces_of(world, x) or []) if x in world.problem.cumulative else ():
        if piece.formula != 0:
            height = replaced(simplified(piece.formula), {x: small})
            world.note(
                Equation("derivative", (of("on", of("f", small), piece.low, piece.high), height))
            )


def note_equation(world: World, x: Expression, value: Fraction, share: Fraction) -> bool:
    """The equation that a quantile solves. False, if the variable has no formula there."""
    small, pieces = Expression(x.name.lower()), pieces_of(world, x) or []
    if given := _piece_at(_given(world, x), value):
        why, forms = "from F", [replaced(given.formula, {x: small})]
    elif isinstance(world.law(x), tuple) and (own := _piece_at(pieces, value)):
        if corner_of(own.formula):
            return False
        low, end = span_of(own).low, Expression("q" if small.name == "m" else "m")
        before = ZERO if low is None else world.anew().value(of("P", of("<", x, low)))
        start = [world.value(of("P", of("<", x, own.low)))] if before else []
        rest = integrals([Piece(x, own.formula, own.low, end)])
        why, forms, small = "area", [joined("+", [*start, each]) for each in rest], end
    else:
        return False
    left = simplified(forms[-1])
    world.note(Equation(why, tuple(dict.fromkeys((of("P", of("<", x, small)), *forms[:2], left)))))
    world.note(Equation("share", (of("=", left, share),)))
    return True
