"""What the rules for facts and questions mean. A fact means a tuple of statements."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any, NoReturn

from errors import BadInput
from labs.solve.reading import algebra
from labs.solve.reading.algebra import SumOverSum, chance_factor, comparison_of, number_in
from labs.solve.reading.leaves import Name
from labs.solve.reading.renaming import named, with_plain_verbs
from labs.solve.reading.spelling import is_aux
from labs.solve.reading.statements import (
    Asked,
    Probability,
    Statement,
    Structure,
    TypedSum,
    Whom,
    alone,
    listing,
    mapped,
)
from labs.solve.reading.wholes import Whole, is_a_sentence
from model.whole_numbers import Between
from notation.events import And, Count, Event, Not, Or, all_of, leaves, opposite
from notation.reading import read_number

Facts = tuple[Statement, ...]
_DISEASE, _POSITIVE = named(["disease"]), named(["positive"])
_RATES = {
    "prevalence": Probability(_DISEASE),
    "sensitivity": Probability(_POSITIVE, _DISEASE),
    "specificity": Probability(Not(_POSITIVE), Not(_DISEASE)),
    "false positive": Probability(_POSITIVE, Not(_DISEASE)),
    "false negative": Probability(Not(_POSITIVE), _DISEASE),
    "ppv": Probability(_DISEASE, _POSITIVE),
    "npv": Probability(Not(_DISEASE), Not(_POSITIVE)),
}


def facts(facts: Sequence[Facts]) -> Facts:
    return tuple(statement for fact in facts for statement in fact)


def under(claim: Any, conditions: Sequence[Event] = (), wholes: Sequence[Whole] = ()) -> Any:
    """Facts or a question, with conditions that stand before or after them."""

    def narrowed(chance: Probability) -> Probability:
        given = all_of([*filter(None, [chance.given]), *conditions]) if conditions else chance.given
        own = tuple(group for group in chance.among if group.role != "unsaid")
        return Probability(chance.event, given, (*(g for whole in wholes for g in whole), *own))

    if not conditions and not wholes:
        return claim
    return (
        tuple(mapped(s, narrowed) for s in claim)
        if isinstance(claim, tuple)
        else mapped(claim, narrowed)
    )


def rate(rate: str) -> Probability:
    return _RATES[rate]


def probability(chance: Probability, prime: str = "") -> Iterator[Probability]:
    if not prime:
        yield chance
    elif not chance.given and not chance.among:
        yield Probability(opposite(chance.event))


def chance_of(chance: Probability) -> Probability:
    return replace(chance, event=with_plain_verbs(chance.event))


def perhaps_given(event: Event, sign: str, other: Event) -> Probability:
    """'Cancer for a smoker' has a condition if 'smoker' is an event. 'Late for work' has none."""
    condition = opposite(other) if sign == "without" else other
    return Probability(with_plain_verbs(event), None, (Whom("perhaps", condition),))


def share(
    value: str = "",
    event: Event | None = None,
    chance: Probability | None = None,
    whole: Whole = (),
    owner: Whole = (),
    bound: str = "=",
    part: int | None = None,
    total: int | None = None,
    unsaid: str = "",
    sentence: str = "",
) -> Iterator[Facts]:
    if chance is None:
        assert event
        if sentence and not is_a_sentence(whole, event, sentence == "many"):
            return
        among = (Whom("unsaid"),) if unsaid else (*whole, *owner)
        chance = Probability(with_plain_verbs(event) if owner else event, None, among)
    if sentence == "all" and isinstance(chance.event, Not):
        raise BadInput("'All … not' can mean 'none' or 'not all'. Give the share, as in '0% of'.")
    if value.casefold() in ("1", "one") and (sentence == "some" or unsaid):
        raise BadInput("That is a count. Give it as a share, as in '1 of the 30 students'.")
    typed = value or f"{part}/{total}"
    yield (comparison_of(chance_factor(chance), bound, SumOverSum(number_in(typed, True))),)


def odds_are(chance: Probability, value: str, against: str = "") -> Iterator[Facts]:
    """In speech, odds of '1 in 4' or '25%' are a probability. A bare number may be either."""
    if re.search(r":|\bto\b", value):
        yield from share(f"{value} {against}".strip(), chance=chance)
        return
    chance = replace(chance, event=opposite(chance.event)) if against else chance
    if not re.search(r"%|[a-z]{2}|-", value):
        yield from share(f"{value}:1", chance=chance)
        if read_number(value) > 1:
            return
    yield from share(value, chance=chance)


def offset(
    first: SumOverSum | str, value: str, way: str, second: SumOverSum | str
) -> Iterator[Facts]:
    """'P(A) is 0.1 more than P(B)'."""
    if not re.fullmatch(r"\d*\.\d+", value):
        raise BadInput("That may add or multiply. Write P(A) = P(B) + 0.1, or P(A) = 1.1 P(B).")
    if isinstance(first, SumOverSum) and isinstance(second, SumOverSum):
        sign = "-" if way.startswith("less") else "+"
        yield (
            comparison_of(first, "=", algebra.summed([second, algebra.constant(value)], [sign])),
        )


def each_has(events: Sequence[Event], **value: Any) -> Facts:
    return facts([fact for event in events for fact in share(event=event, **value)])


def certain(event: Event) -> Iterator[Facts]:
    match event:
        case Count(parts, [Between(1, 1)]):
            yield (Structure("partition", listing(parts)),)
        case _:
            yield from share("1", event)


def happening(event: Event) -> Iterator[Facts]:
    """'At least one of A and B occurs'. What only can occur is not certain."""
    names = (leaf.meaning for leaf in leaves(event))
    if any({"can", "could", "may"} & {*name.words} for name in names if isinstance(name, Name)):
        raise BadInput("Say what must happen, as in 'at most one of A and B occurs'.")
    if isinstance(event, Count | Or):
        yield from certain(event)


def empty(event: Event) -> Iterator[Facts]:
    if isinstance(event, And) and len(event.parts) == 2:
        yield (Structure("exclusive", listing(event.parts)),)
    else:
        yield from share("0", event)


def as_likely(first: Probability, second: Probability, times: str = "1", way: str = "") -> Facts:
    sign = {"more": "more than", "less": "fewer than"}.get(way, "=")
    return (comparison_of(chance_factor(first), sign, algebra.multiple(times, chance=second)),)


def equally_likely(events: Sequence[Event]) -> Iterator[Facts]:
    if events[1:]:
        yield facts([as_likely(*pair) for pair in pairwise(map(Probability, events))])


def implies(first: Event, second: Event) -> Facts:
    return (Structure("implies", listing((first, second))),)


def same_event(first: Event, second: Event) -> Facts:
    return (Structure("same", listing((first, second))),)


def the_rest(predicate: Event) -> Facts:
    return (Structure("rest", listing((predicate,))),)


def nothing(**_: object) -> Facts:
    return ()


def structure(
    relation: Any,
    events: Sequence[Event] = (),
    condition: Event | None = None,
    denied: str = "",
    verbless: str = "",
    count: int | None = None,
) -> Iterator[tuple[Structure, ...] | None]:
    """None where the text says that the events are not so related."""
    names = (leaf.meaning for event in events for leaf in leaves(event))
    if verbless and any(is_aux(w) for name in names if isinstance(name, Name) for w in name.words):
        return
    if len(events) == 1 and isinstance(events[0], And):
        events = events[0].parts
    if len(events) == 1:
        raise BadInput("That names one event. Name each of them, as in 'A and B are independent'.")
    if denied or relation == "dependent":
        yield None
    elif relation == "pairwise":
        if not events:
            raise BadInput("Name the events, as in 'A, B and C are pairwise independent'.")
        yield tuple(
            Structure("independent", listing(p, condition)) for p in combinations(events, 2)
        )
    else:
        yield (Structure(relation, listing(tuple(events), condition)),)


def related(first: Event, second: Event, **claim: Any) -> Iterator[tuple[Structure, ...] | None]:
    return structure(events=(first, second), **claim)


def unclear_partner(**_: object) -> NoReturn:
    raise BadInput(
        "That can be read in more than one way. Put brackets round events that count as one, or"
        " list them all, as in 'A, B and C are independent'."
    )


def stated(structure: Facts | None) -> Facts:
    if structure is None:
        raise BadInput(
            "That gives nothing to work with. Leave it out: events are never taken to be"
            " independent or exclusive unless a fact says so."
        )
    return structure


def yes_or_no(structure: tuple[Structure, ...] | None) -> Asked:
    if structure is None:
        raise BadInput("Ask the opposite, as in 'are A and B independent?', and read yes or no.")
    if structure[1:]:
        raise BadInput("Name one pair at a time, as in independent(A, B).")
    return structure[0]


def proportion(predicate: Event, whole: Whole = ()) -> Iterator[Asked]:
    if is_a_sentence(whole, predicate):
        yield Probability(predicate, None, whole)


def odds(chance: Probability, against: str = "") -> Asked:
    sides = alone(chance), alone(replace(chance, event=opposite(chance.event)))
    return TypedSum(*(sides[::-1] if against else sides))


def valueless(probability: Probability) -> NoReturn:
    raise BadInput("That has no value. Write it like P(A) = 0.3.")


def two_questions(**_: object) -> NoReturn:
    raise BadInput("Ask for one probability at a time.")


def expectation(**_: object) -> NoReturn:
    raise BadInput("That is about a random variable. First give one, as in X ~ Poisson(2).")
