"""The working, as a student would set it out: by the chain rule, and by counting."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from display.blocks import Block, Gap, Heading, Inset, View, Words
from display.spans import Span
from labs.draws.factors import reasons
from labs.draws.grid import grid
from labs.draws.methods import Method, by_chain, by_counting
from labs.draws.orders import distinct_orders
from labs.draws.parts import LONG, EventPart, Parts
from labs.draws.setup import Draws
from labs.draws.views import why_never
from notation.events import all_of
from notation.writing import UNDEFINED, exactly, fraction, number

LISTED = 8
EXPLAINED = 3  # With more parts than this, their factors go without reasons.
COMPLEMENT = "It has fewer ways to fail, so use the complement rule. It fails with:"


def _result(name: str, steps: Sequence[str], chance: Fraction | None) -> Words:
    sides = "".join(f"{side} = " for side in (f"P({name})", *steps))
    return Words([Span(sides), Span(exactly(chance), "strong")])


def _added(
    name: str, chance: Fraction, parts: Sequence[EventPart], opposite: bool, hidden: int = 0
) -> Iterator[Block]:
    """So many parts are hidden after the first two."""
    terms = [f"{'+' if part.sign > 0 else '−'} {part.value}" for part in parts]
    for at, part in enumerate(parts):
        if hidden and at == 2:
            yield Words(f"… and {number(hidden)} more cases, down to")
            terms.insert(at, "+ …")
        sides = " = ".join(dict.fromkeys([part.working, part.value]))
        yield Words([Span(f"{part.label}: ", "accent"), Span(sides)])
        if part.factors and len(parts) <= EXPLAINED:
            yield Inset([reasons(part.factors)])
    added = " ".join(terms).removeprefix("+ ")
    if opposite:
        yield _result(name, [f"1 − ({added})" if terms[1:] else f"1 − {added}"], chance)
    else:
        yield _result(name, [added] if terms[1:] else [], chance)


def _by_cases(parts: Parts, name: str, chance: Fraction) -> Iterator[Block]:
    if not (split := parts.cases()):
        yield Words("Its cases are too many to list. They were counted kind by kind.")
        yield _result(name, parts.total(chance), chance)
        return
    inside, outside = split
    opposite = len(outside) < len(inside) > 2
    listed = outside if opposite else inside
    if opposite:
        yield Words(COMPLEMENT)
    if (places := list(listed[0].placed)) != list(range(len(places))):
        yield Words("Any place in the order is like any other, so take these first.")
    shown = listed if len(listed) <= LISTED else [*listed[:2], listed[-1]]
    yield from _added(
        name, chance, [*map(parts.of_case, shown)], opposite, len(listed) - len(shown)
    )


def _of_event(parts: Parts, name: str, chance: Fraction) -> Iterator[Block]:
    setup = parts.setup
    if chance in (0, 1):
        yield Words(
            "It happens in every case." if chance else f"It cannot happen: {why_never(setup)}"
        )
        yield _result(name, [], chance)
    elif parts.method is by_counting and (
        outcomes := grid(setup.drawing, setup.collection.values, parts.holds_in_order)
    ):
        table, ways, total = outcomes
        yield Words(f"It happens in {ways} of the {total} equally likely outcomes:")
        yield table
        yield _result(name, [f"{ways}/{total}"] if total != chance.denominator else [], chance)
    elif patterns := parts.patterns(chance) or parts.straights(chance):
        listed, opposite = patterns
        if opposite:
            yield Words(COMPLEMENT)
        yield from _added(name, chance, listed, opposite)
    else:
        yield from _by_cases(parts, name, chance)


def _rules(setup: Draws) -> Iterator[Words]:
    figures = setup.figures()
    a, b, both = (fraction(figures[id], LONG) for id in ("p_a", "p_b", "a_and_b"))
    for name, given, below, id in (("A | B", "B", b, "a_given_b"), ("B | A", "A", a, "b_given_a")):
        if figures[id] is None:
            yield Words(f"{given} cannot happen, so P({name}) is {UNDEFINED}.")
        else:
            yield _result(name, [f"P(A and B) / P({given})", f"({both}) / ({below})"], figures[id])
    steps = "P(A) + P(B) − P(A and B)", f"{a} + {b} − {both}"
    yield _result("A or B", steps, figures["a_or_b"])


def _worked(setup: Draws, method: Method) -> Iterator[Block]:
    for name, event in setup.events.items():
        working = _of_event(Parts(setup, event, method), name, setup.chance(**{name: True}))
        yield from (Heading(f"{name}: {setup.reader.written(event)}"), Inset([*working]), Gap())
    if setup.b:
        both = Parts(setup, all_of(setup.events.values()), method)
        working = _of_event(both, "A and B", setup.chance(A=True, B=True))
        yield from (Heading("A and B"), Inset([*working]), Gap())
        yield Heading("Conditional probability, and the addition rule")
        yield from (Inset([*_rules(setup)]), Gap())


def chain_rule(setup: Draws) -> View:
    rule = (
        "Multiply the chance of each draw, given the draws before it. C(n, k) counts the orders in"
        " which a case can happen, and each order has the same chance."
    )
    return [*_worked(setup, by_chain), Words(Span(rule, "faint"))]


def counting(setup: Draws) -> View:
    if setup.drawing.rounded:
        return [
            Words("These chances are no fractions, so there is nothing to count."),
            Gap(),
            *chain_rule(setup),
        ]
    rule = (
        "Divide the outcomes that give a case by all the equally likely outcomes. C(n, k) is the"
        " number of ways to choose k things from n, and P(n, k) to choose them in order."
    )
    orders = distinct_orders(setup.drawing)
    ending = [*orders, Gap()] if orders else []
    return [*_worked(setup, by_counting), *ending, Words(Span(rule, "faint"))]
