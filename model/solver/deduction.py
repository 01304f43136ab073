"""From facts to the region that they allow, or to the few of them that clash."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from model.solver import independence
from model.solver.combinations import Space
from model.solver.facts import (
    Chance,
    Exclusive,
    Fact,
    Independent,
    Relation,
    Term,
    as_independence,
    chances_in,
    ruled_out,
)
from model.solver.region import Impossible, Region, balance
from model.solver.rows import Pause
from model.solver.system import Balance

MOST_TRIALS = 40


@dataclass(frozen=True)
class PendingFact:
    """A fact, or what is left of one, that is not yet an equation of the region."""

    number: int
    fact: Fact
    slack: int = 0  # For an inequality, the weight by which it is met.


@dataclass(frozen=True)
class Knowledge:
    """The region holds every distribution that fits. If no fact is waiting, it holds no others."""

    space: Space
    region: Region
    waiting: Sequence[PendingFact]
    mentioned: Sequence[int]

    def assuming(self, balances: Sequence[Balance], positive: Sequence[int] = ()) -> "Knowledge":
        """Raises `Impossible` on finding that nothing fits."""
        known = replace(self, region=self.region.narrowed(balances, positive))
        while known.waiting and (further := known._further()):
            known = further
        return known

    def _further(self) -> "Knowledge | None":
        balances, waiting = [], []
        for each in self.waiting:
            found, rest = self._linear_part(each)
            balances += found
            waiting += [replace(each, fact=rest)] if rest else []
        if waiting != list(self.waiting):
            return replace(self, region=self.region.narrowed(balances), waiting=waiting)
        for each in waiting:
            if isinstance(each.fact, Independent):
                balances += independence.consequences(
                    each.fact, self.region, self.space, self.mentioned
                )
        region = self.region.narrowed(balances)
        return replace(self, region=region) if region.freedom < self.region.freedom else None

    def _linear_part(self, each: PendingFact) -> tuple[list[Balance], Fact | None]:
        self.region.pause()
        match fact := each.fact:
            case Exclusive():
                return [[(1, ruled_out(fact, self.space))]], None
            case Independent():
                return independence.peeled(fact, self.region, self.space)
            case Relation():
                linear = self.linear(fact.terms)
                return ([], fact) if linear is None else ([[*linear[0], (-1, each.slack)]], None)

    def linear(self, products: Sequence[Term]) -> tuple[Balance, int] | None:
        """A sum as weights over that of one condition, if that leaves no product of unknowns."""
        everything = self.space.everything
        terms: list[tuple[Fraction | int, Chance | None]] = []
        for times, chances in products:
            unknown = []
            for chance in chances:
                if (value := self.region.value(chance)) is None:
                    unknown.append(chance)
                else:
                    times *= value
            if times and len(unknown) > 1:
                return None
            terms.append((times, unknown[0] if times and unknown else None))
        base = next((chance.given for _, chance in terms if chance), everything)
        linear = []
        for times, unfixed in terms:
            event, given = unfixed or (base, base)
            # Two conditions can share one equation when their chances are in a known ratio.
            either = base | given
            ours, theirs = (self.region.value(Chance(each, either)) for each in (base, given))
            if not ours or not theirs:
                return None
            linear.append((times * ours / theirs, event & given))
        return linear, base

    def _trials(self) -> Iterator[bool]:
        if not self.waiting:
            yield True
            return
        fact = self.waiting[0].fact
        x = next(c for c in chances_in(fact, self.space) if self.region.value(c) is None)
        low, high = self.region.bounds(x)
        values = [low + (high - low) * Fraction(eighths, 8) for eighths in (4, 2, 6, 8, 0)]
        if isinstance(fact, Independent):
            yield len(self.waiting) == 1 and independence.can_hold(fact, self.region)
            values = independence.possible_values(x, fact.events[1], self.region) or values
        for value in values:
            try:
                yield from self.assuming([balance(x, value)])._trials()
            except Impossible:
                yield False

    def is_consistent(self) -> bool:
        """Whether a distribution is found that fits the waiting facts too. One may be missed."""
        return any(islice(self._trials(), MOST_TRIALS))


def deduce(space: Space, facts: Sequence[Fact], pause: Pause = lambda: None) -> Knowledge:
    """Raises `Impossible` on finding that the facts contradict each other."""
    chances = [chance for fact in facts for chance in chances_in(fact, space)]
    positive = [space.everything, *(chance.given for chance in chances)]
    waiting, width = [], space.size
    for number, fact in enumerate(facts):
        if isinstance(fact, Relation) and fact.sign != "=":
            waiting.append(PendingFact(number, fact, 1 << width))
            positive += [1 << width] if fact.sign == ">" else []
            width += 1
        else:
            stated = as_independence(fact) if isinstance(fact, Relation) else None
            waiting.append(PendingFact(number, stated or fact))
    mentioned = list(dict.fromkeys(side for chance in chances for side in chance))
    return Knowledge(space, Region.unlimited(width, pause), waiting, mentioned).assuming(
        [], positive
    )


def clash(space: Space, groups: Sequence[Sequence[Fact]], pause: Pause = lambda: None) -> list[int]:
    """Which groups of contradictory facts to blame. With any one of them gone, none is found."""

    def contradict(numbers: Sequence[int]) -> bool:
        try:
            deduce(space, [fact for number in numbers for fact in groups[number]], pause)
        except Impossible:
            return True
        return False

    blamed, size = list(range(len(groups))), len(groups)
    while size > 1:  # Most facts are innocent, so they are first let go by the handful.
        size = (size + 1) // 2
        for handful in [blamed[at : at + size] for at in range(0, len(blamed), size)]:
            rest = [number for number in blamed if number not in handful]
            blamed = rest if contradict(rest) else blamed
    return blamed
