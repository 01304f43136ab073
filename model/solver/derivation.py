"""The shortest chain of rules from the facts to a chance, as a student would set it out.

Values spread from the facts, the cheapest first. Where they do not arrive, one chance is called x,
and values in x spread until a rule gives an equation for it.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from model.solver.deduction import Knowledge
from model.solver.facts import Chance, Fact
from model.solver.polynomials import Polynomial, Value, roots
from model.solver.rulebook import Rulebook
from model.solver.rules import Rule
from model.solver.steps import Solved, Step, Unknown, applied, total_of

LINE = 10  # What a line costs the reader. Each chance in it costs 1 more.
BACKWARDS = 3  # And so much more when a rule is rearranged.
LONGEST = 16 * (LINE + 4)
MOST_UNKNOWNS = 8


Proof = dict[Step, int]  # Steps in order, with their costs. The last gives the value.


def _value(proof: Proof) -> Value:
    return next(reversed(proof)).value


def _cost(proof: Proof) -> int:
    return sum(proof.values())


def _merged(proofs: Iterable[Proof]) -> Proof:
    return {step: cost for proof in proofs for step, cost in proof.items()}


def _line_cost(rule: Rule, chance: Chance) -> int:
    size = len(rule.chances)
    if rule.name == "given" and size == 1:
        return 0
    usual = rule.name in ("complement", "product", "bayes") or chance in rule.terms[0].chances
    return LINE + size + (0 if usual else BACKWARDS * max(len(t.chances) for t in rule.terms) ** 2)


class _Search:
    def __init__(self, known: Knowledge, rules: Sequence[Rule]) -> None:
        self.region, self.rules = known.region, rules
        self.inputs = [rule.chances for rule in rules]
        self.using: dict[Chance, list[int]] = defaultdict(list)
        for at, chances in enumerate(self.inputs):
            for chance in chances:
                self.using[chance].append(at)

    def spread(self, start: Mapping[Chance, Proof]) -> Iterator[tuple[Chance, Proof]]:
        """Each further chance that can be reached, the cheapest first."""
        proofs = dict(start)
        queue: list[tuple[int, int, Chance]] = []

        def offer(at: int) -> None:
            missing = [chance for chance in self.inputs[at] if chance not in proofs]
            if len(missing) == 1:
                before = _merged(proofs[each] for each in self.inputs[at] if each in proofs)
                cost = _cost(before) + _line_cost(self.rules[at], missing[0])
                heapq.heappush(queue, (cost, at, missing[0]))

        lacking = [sum(chance not in proofs for chance in chances) for chances in self.inputs]
        for at in (at for at, count in enumerate(lacking) if count == 1):
            offer(at)
        while queue and queue[0][0] <= LONGEST:
            _, at, chance = heapq.heappop(queue)
            if chance in proofs or not (proof := self._proof(at, chance, proofs)):
                continue
            proofs[chance] = proof
            yield chance, proof
            for user in self.using[chance]:
                lacking[user] -= 1
                if lacking[user] == 1:
                    offer(user)

    def _proof(self, at: int, chance: Chance, proofs: Mapping[Chance, Proof]) -> Proof | None:
        self.region.pause()
        before = {each: proofs[each] for each in self.inputs[at] if each != chance}
        step = applied(self.rules[at], chance, {c: _value(p) for c, p in before.items()})
        if step is None:
            return None
        return _merged(before.values()) | {step: _line_cost(self.rules[at], chance)}

    def solve_for(self, x: Chance, value: Fraction, plain: Mapping[Chance, Proof]) -> Proof | None:
        proofs: dict[Chance, Proof] = {**plain, x: {Unknown(x): LINE}}
        best: Proof | None = None
        for chance, proof in self.spread(proofs):
            if best and _cost(proof) >= _cost(best):
                break
            proofs[chance] = proof
            for at in self.using[chance]:
                if not all(each in proofs for each in self.inputs[at]):
                    continue
                before = _merged(proofs[each] for each in self.inputs[at])
                cost = 2 * LINE + len(self.inputs[at])
                if best and _cost(before) + cost >= _cost(best):
                    continue
                inputs = {each: _value(proofs[each]) for each in self.inputs[at]}
                equation = total_of(self.rules[at].terms, inputs)
                if isinstance(equation, Polynomial) and equation.degree <= 2:
                    others = [root for root in roots(equation) or () if root != value]
                    best = before | {Solved(self.rules[at], inputs, x, value, others): cost}
        return best

    def reach(self, wanted: Sequence[Chance], start: Mapping[Chance, Proof]) -> dict[Chance, Proof]:
        proofs = dict(start)
        further = self.spread(start)
        while not all(chance in proofs for chance in wanted) and (found := next(further, None)):
            proofs[found[0]] = found[1]
        return proofs


def _with_unknown(
    search: _Search, wanted: Sequence[Chance], plain: Mapping[Chance, Proof], x: Chance
) -> Mapping[Chance, Proof]:
    if (value := search.region.value(x)) is None:  # It may still cancel.
        proofs = search.reach(wanted, {**plain, x: {Unknown(x): LINE}})
        return {c: proof for c, proof in proofs.items() if isinstance(_value(proof), Fraction)}
    proof = search.solve_for(x, value, plain)
    return search.reach(wanted, {**plain, x: proof}) if proof else {}


def _is_roundabout(proof: Proof) -> bool:
    """Whether an equation in x might be shorter."""
    return sum(cost > 0 for cost in proof.values()) >= 4


def derive(known: Knowledge, facts: Sequence[Fact], wanted: Sequence[Chance]) -> list[Step] | None:
    """Steps that reach all of some chances that the facts fix, or None if no short way is found."""
    book = Rulebook(known, facts, wanted)
    search = _Search(known, book.rules())
    plain = search.reach(wanted, {})
    attempts: list[Mapping[Chance, Proof]] = [plain]
    if not all(chance in plain for chance in wanted):
        named = (Chance(name, known.space.everything) for name in known.space.named)
        unknowns = [x for x in dict.fromkeys([*wanted, *named, *book.chances]) if x not in plain]
        unknowns.sort(key=lambda x: known.region.value(x) is None)
        attempts += (_with_unknown(search, wanted, plain, x) for x in unknowns[:MOST_UNKNOWNS])
    elif wanted[0].given == known.space.everything and _is_roundabout(plain[wanted[0]]):
        attempts.append(_with_unknown(search, wanted, {}, wanted[0]))
    complete = [
        _merged(proofs[chance] for chance in wanted)
        for proofs in attempts
        if all(chance in proofs for chance in wanted)
    ]
    return list(min(complete, key=_cost)) if complete else None
