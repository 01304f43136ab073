"""The working, as a student would set it out: by the chain rule, and by counting."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from display.blocks import Block, View, Words
from display.spans import Span
from labs.draws.collection import counted
from labs.draws.phrases import ordinal
from labs.draws.setup import Draws
from labs.draws.views import lot_name
from model.draw_cases import Case, cases, chain
from model.draws import At, Lot, named_places
from notation.events import Event, all_of, atoms, holds
from notation.writing import UNDEFINED, exactly, fraction, number
from work.reporting import report

MAX_CASES = 1100  # Enough for every count of one kind.
LISTED = 8
FOLLOWED = 3  # Up to this draw, all the draws before a named one are followed too.
FACTORS = 6
LONG = 10**12

Method = Callable[[Case], str]


def _times(factors: Sequence[str]) -> str:
    long = len(factors) > FACTORS
    return " × ".join([*factors[:2], "…", factors[-1]] if long else factors)


def _power(base: str, exponent: int) -> str:
    return (
        base if exponent == 1 else f"({base})^{exponent}" if "/" in base else f"{base}^{exponent}"
    )


def _orders(case: Case) -> list[str]:
    factors, left = [], sum(case.others.values())
    for count in list(case.others.values())[:-1]:
        factors.append(f"C({left}, {count})")
        left -= count
    return factors


def by_chain(case: Case) -> str:
    steps = [f"{good}/{total}" for good, total in chain(case.drawing, case.order)]
    at = len(case.placed)
    factors = [*_orders(case), *steps[:at]]
    for count in case.others.values():
        factors.append(
            _power(steps[at], count) if case.drawing.replace else _times(steps[at:][:count])
        )
        at += count
    return " × ".join(factors)


def by_counting(case: Case) -> str:
    drawing, others = case.drawing, sum(case.others.values())
    steps = chain(drawing, list(case.placed.values()))
    top, bottom = [str(good) for good, _ in steps], [str(total) for _, total in steps]
    left = drawing.left(sum(drawing.sizes), len(steps))
    if drawing.replace:
        top += [*_orders(case), *(_power(str(case.left(lot)), n) for lot, n in case.others.items())]
        bottom = [_power(str(left), len(steps) + others)]
    else:
        top += (f"C({case.left(lot)}, {n})" for lot, n in case.others.items())
        bottom += [f"C({left}, {others})"] if others else []
    below = f"({' × '.join(bottom)})" if bottom[1:] else bottom[0]
    return f"{' × '.join(top)} / {below}"


@dataclass(frozen=True)
class Working:
    setup: Draws
    method: Method

    def _split(self, event: Event) -> tuple[list[Case], list[Case]] | None:
        """The cases in which it happens, and those in which it does not."""
        drawing, names = self.setup.drawing, atoms(event)
        tests = [self.setup.reader.tests[name] for name in names]
        lots, places = drawing.lots(tests), named_places(tests)
        if places and places[-1] < FOLLOWED:
            places = list(range(places[-1] + 1))
        if len(lots) ** len(places) > MAX_CASES:
            return None
        others = 0 if all(isinstance(t, At) for t in tests) else drawing.draws - len(places)
        every = list(islice(cases(drawing, lots, places, others), MAX_CASES + 1))
        if len(every) > MAX_CASES:
            return None
        split: dict[bool, list[Case]] = {True: [], False: []}
        for done, case in enumerate(every):
            report("Listing the cases", done / len(every))
            passed = dict(zip(names, case.verdicts(tests), strict=True))
            split[holds(event, passed.__getitem__)].append(case)
        return split[True], split[False]

    def _value(self, case: Case) -> str:
        if self.method is by_counting and case.outcomes < LONG:
            return f"{case.ways:,}/{case.outcomes:,}"
        return fraction(case.chance)

    def _line(self, case: Case, event: Event) -> Words:
        def name(lot: Lot, count: int = 1) -> str:
            return counted(lot_name(self.setup, lot, atoms(event)), count)

        placed = ", ".join(f"{ordinal(at)} {name(lot)}" for at, lot in case.placed.items())
        if len(case.placed) == self.setup.draw > FOLLOWED:
            placed = ", ".join(map(name, case.order))
        others = ", ".join(f"{n} {name(lot, n)}" for lot, n in case.others.items())
        label = f"{placed}, and {others} in the rest" if placed and others else placed or others
        sides = dict.fromkeys([self.method(case), self._value(case)])
        return Words([Span(f"{label}: ", "accent"), Span(" = ".join(sides))], "  ")

    def _total(self, event: Event, chance: Fraction) -> list[str]:
        """Where the cases are too many to list, as a count of all the outcomes."""
        places = named_places([self.setup.reader.tests[name] for name in atoms(event)])
        total = self.setup.drawing.outcomes(len(places), self.setup.draw - len(places))
        return [f"{int(chance * total):,}/{total:,}"] if total < LONG else []

    def of(self, name: str, event: Event, chance: Fraction) -> Iterator[Words]:
        if not (split := self._split(event)):
            yield Words("Its cases are too many to list. They were counted kind by kind.", "  ")
            yield _result(name, self._total(event, chance), chance)
            return
        inside, outside = split
        if not inside or not outside:
            yield Words("It happens in every case." if inside else "It cannot happen.", "  ")
            yield _result(name, [], chance)
            return
        opposite = len(outside) < len(inside) > 2
        listed = outside if opposite else inside
        if opposite:
            yield Words(
                "It has fewer ways to fail, so use the complement rule. It fails with:", "  "
            )
        if (places := list(listed[0].placed)) != list(range(len(places))):
            yield Words("Any place in the order is like any other, so take these first.", "  ")
        shown = listed if len(listed) <= LISTED else [*listed[:2], listed[-1]]
        lines, terms = [self._line(case, event) for case in shown], [*map(self._value, shown)]
        if hidden := len(listed) - len(shown):
            lines.insert(2, Words(f"… and {number(hidden)} more cases, down to", "  "))
            terms.insert(2, "…")
        yield from lines
        added = " + ".join(terms)
        if opposite:
            yield _result(name, [f"1 − ({added})" if terms[1:] else f"1 − {added}"], chance)
        else:
            yield _result(name, [added] if terms[1:] else [], chance)


def _result(name: str, steps: Sequence[str], chance: Fraction | None) -> Words:
    sides = "".join(f"{side} = " for side in (f"P({name})", *steps))
    return Words([Span(sides), Span(exactly(chance), "strong")], "  ")


def _rules(setup: Draws) -> Iterator[Words]:
    figures = setup.figures()
    a, b, both = (fraction(figures[id], LONG) for id in ("p_a", "p_b", "a_and_b"))
    yield Words(Span("Conditional probability, and the addition rule", "strong"))
    for name, given, below, id in (("A | B", "B", b, "a_given_b"), ("B | A", "A", a, "b_given_a")):
        if figures[id] is None:
            yield Words(f"{given} cannot happen, so P({name}) is {UNDEFINED}.", "  ")
        else:
            yield _result(name, [f"P(A and B) / P({given})", f"({both}) / ({below})"], figures[id])
    steps = "P(A) + P(B) − P(A and B)", f"{a} + {b} − {both}"
    yield _result("A or B", steps, figures["a_or_b"])


def _worked(setup: Draws, method: Method, rule: str) -> View:
    working, events = Working(setup, method), setup.events
    view: list[Block] = []
    for name, event in events.items():
        view.append(Words(Span(f"{name}: {setup.reader.written(event)}", "strong")))
        view += [*working.of(name, event, setup.chance(**{name: True})), Words()]
    if setup.b:
        view.append(Words(Span("A and B", "strong")))
        view += working.of("A and B", all_of(events.values()), setup.chance(A=True, B=True))
        view += [Words(), *_rules(setup), Words()]
    return [*view, Words(Span(rule, "faint"))]


def chain_rule(setup: Draws) -> View:
    rule = (
        "Multiply the chance of each draw, given the draws before it. C(n, k) counts the orders in"
        " which a case can happen, and each order has the same chance."
    )
    return _worked(setup, by_chain, rule)


def counting(setup: Draws) -> View:
    rule = (
        "Divide the outcomes that give a case by all the equally likely outcomes. C(n, k) is the"
        " number of ways to choose k things from n."
    )
    return _worked(setup, by_counting, rule)
