"""Working for straights: draws whose ranks or numbers follow one another."""

import math
from fractions import Fraction

from labs.draws.factors import ReasonedFactor, arrange, choose, times
from labs.draws.patterns import Alike, Hand
from model.draws import Run


def _runs(ranks: Alike, run: Run) -> ReasonedFactor:
    draws, present = ranks.drawing.draws, {run.marks[each] for each in ranks.types}
    low = {frozenset(range(start, start + draws)) for start in present}
    high = {frozenset([0, *range(run.highest - draws + 2, run.highest + 1)])} if run.ace else set()
    count = sum(len(each) == draws and each.issubset(present) for each in low | high)
    reason = f"the runs of {draws} {ranks.noun}s in a row"
    if run.ace:
        reason = f"the runs of {draws} {ranks.noun}s in a row, with the ace low or high"
    return ReasonedFactor(str(count), count, reason)


def _hand(ranks: Alike, choices: list[ReasonedFactor], size: int) -> Hand:
    """Once the choices are made, so many items would do for each draw."""
    drawing = ranks.drawing
    draws, total = drawing.draws, sum(drawing.sizes)
    orders = arrange([1] * draws, "the orders in which they can come")
    each = choose(size, 1, f"choose 1 of the {size} of each {ranks.noun}", draws)
    left = [drawing.left(total, at) for at in range(draws)]
    chain = times([f"{size}/{n}" for n in left])
    one_order = ReasonedFactor(
        chain, Fraction(size**draws, math.prod(left)), "one order, draw by draw"
    )
    counted = [*choices, *([each] if size > 1 else []), *([orders] if drawing.replace else [])]
    return Hand(counted, [*choices, orders, one_order])


def straight(ranks: Alike, run: Run) -> Hand:
    return _hand(ranks, [_runs(ranks, run)], ranks.size)


def straight_flush(ranks: Alike, suits: Alike, run: Run) -> Hand:
    suit = choose(len(suits.types), 1, f"choose the {suits.noun}")
    return _hand(ranks, [_runs(ranks, run), suit], 1)
