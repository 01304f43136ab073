"""A problem on screen: a table with a row for each hypothesis, and a column for each piece of
evidence."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import count
from typing import Any

from errors import BadInput
from labs.bayes.lists import DottedList
from labs.bayes.problem import (
    DENSITY,
    MAX_HYPOTHESES,
    MAX_PIECES,
    NAME,
    TIMES,
    BayesProblem,
    Chances,
    equal_priors,
)
from labs.framework.controls import Control, Group, button, item_controls, swapped
from labs.framework.inputs import PROBABILITY, Choice, Kind, Number
from labs.framework.lab import Lab
from model.bayes import normalise

MOST_ROWS = 12  # With more hypotheses, each column of the table is one list.
IN_SIGHT = 3


def _renamed(problem: BayesProblem, names: tuple[str, ...]) -> BayesProblem:
    """Numbers follow their hypothesis. A new name in an old one's place takes over its numbers."""
    old = problem.hypotheses
    sources = [
        old.index(name) if name in old else at if at < len(old) and old[at] not in names else None
        for at, name in enumerate(names)
    ]

    def carried(chances: Chances, fresh: Fraction) -> Chances:
        return tuple(fresh if source is None else chances[source] for source in sources)

    all_new = len(names) != len(old) and not set(names) & set(old)
    equal = all_new or problem.prior == equal_priors(len(old))
    renamed = replace(
        problem,
        hypotheses=names,
        next=carried(problem.next, Fraction(1, 2)) if problem.next else (),
        prior=equal_priors(len(names)) if equal else carried(problem.prior, Fraction(0)),
        likelihood=tuple(carried(piece, Fraction(1, 2)) for piece in problem.likelihood),
    )
    heirs = {old[source]: names[at] for at, source in enumerate(sources) if source is not None}
    lost = problem.ask if problem.ask in renamed.groups else ""
    return replace(renamed, ask=heirs.get(problem.ask, lost))


def _with_names(problem: BayesProblem, typed: tuple[str, ...]) -> BayesProblem:
    """An emptied name removes its row."""
    if len(names := tuple(filter(None, typed))) < 2:
        raise BadInput("A problem needs two hypotheses. Type a new name over this one.")
    return _renamed(problem, names)


def _with_row(problem: BayesProblem) -> BayesProblem:
    names = (f"H{n}" for n in count(len(problem.prior) + 1))
    fresh = next(name for name in names if name not in problem.hypotheses)
    return _renamed(problem, (*problem.hypotheses, fresh))


def _slid(problem: BayesProblem, at: int, prior: Fraction) -> BayesProblem:
    """An arrow key moves the other priors too, in proportion. A typed value leaves them alone."""
    others = [Fraction(0) if n == at else p for n, p in enumerate(problem.prior)]
    shares = normalise(others) or normalise([Fraction(n != at) for n in range(len(others))]) or []
    return replace(problem, prior=swapped([share * (1 - prior) for share in shares], at, prior))


def _with_piece(problem: BayesProblem) -> BayesProblem:
    pieces = len(problem.likelihood) + 1
    return replace(
        problem,
        likelihood=(*problem.likelihood, (Fraction(1, 2),) * len(problem.prior)),
        evidence=(*problem.evidence, f"E{pieces}"),
        times=(*problem.times, 1),
        piece=pieces,
    )


def _without_piece(problem: BayesProblem, at: int) -> BayesProblem:
    return replace(
        problem,
        likelihood=problem.likelihood[:at] + problem.likelihood[at + 1 :],
        evidence=problem.evidence[:at] + problem.evidence[at + 1 :],
        times=problem.times[:at] + problem.times[at + 1 :],
        piece=max(at, 1),
    )


def _in_sight(problem: BayesProblem) -> range:
    end = min(max(problem.piece, IN_SIGHT), len(problem.likelihood))
    return range(max(end - IN_SIGHT, 0), end)


def _of_piece(problem: BayesProblem, at: int, input: str, label: str, kind: Kind) -> Control:
    values = getattr(problem, input)

    def put(new: Any) -> BayesProblem:
        changes: dict[str, Any] = {input: swapped(values, at, new)}
        return _without_piece(problem, at) if new == "" else replace(problem, **changes)

    return Control(input, label, kind, values[at], put, part=str(at))


def _likelihoods(problem: BayesProblem) -> list[Control]:
    """A whole column each."""
    kind = DottedList(DENSITY if problem.densities == "yes" else PROBABILITY, 2, MAX_HYPOTHESES)
    return [
        _of_piece(problem, at, "likelihood", f"P({problem.evidence[at]} | H)", kind)
        for at in _in_sight(problem)
    ]


def _table(lab: Lab[BayesProblem], problem: BayesProblem) -> list[Group]:
    names, set_prior = problem.hypotheses, lab.control(problem, "prior").put
    rows = item_controls("hypotheses", names, NAME, names, partial(_with_names, problem))
    priors = item_controls("prior", names, PROBABILITY, problem.prior, set_prior)
    priors = [replace(c, slide=partial(_slid, problem, at)) for at, c in enumerate(priors)]
    kind = DENSITY if problem.densities == "yes" else PROBABILITY
    columns = [("Hypothesis", rows), ("Prior", priors)]
    for whole in _likelihoods(problem):
        cells = item_controls(whole.input, names, kind, whole.value, whole.put)
        columns.append((whole.label, [replace(c, part=f"{whole.part}.{c.part}") for c in cells]))
    return [Group(controls, title, tabular=True) for title, controls in columns]


def _evidence(problem: BayesProblem) -> tuple[list[Control], list[Control]]:
    """The name of each piece in sight, and how often it was seen."""
    alone = len(problem.evidence) == 1
    names, times = [], []
    for at in _in_sight(problem):
        label = "Evidence" if alone else f"Evidence {at + 1}"
        names.append(_of_piece(problem, at, "evidence", label, NAME))
        label = "Times seen" if alone else f"Times seen: {problem.evidence[at]}"
        control = _of_piece(problem, at, "times", label, TIMES)
        times.append(replace(control, extra=problem.times == (1,)))
    return names, times


def _buttons(lab: Lab[BayesProblem], problem: BayesProblem) -> list[Control]:
    equal, set_prior = equal_priors(len(problem.prior)), lab.control(problem, "prior").put
    main = []
    if len(problem.prior) < MOST_ROWS:
        main.append(button("hypotheses", "Add hypothesis", partial(_with_row, problem), "add"))
    if len(problem.evidence) < MAX_PIECES:
        main.append(button("evidence", "Add evidence", partial(_with_piece, problem), "add"))
    main.append(button("preset", "Start my own", lambda: lab.open({"preset": "own"}), "own"))
    rescaled = tuple(normalise(problem.prior) or equal)
    extra = [
        button("prior", "Equal priors", lambda: set_prior(equal), "equal"),
        button("prior", "Rescale priors", lambda: set_prior(rescaled), "rescale"),
    ]
    if sight := _in_sight(problem):
        label = "Remove last evidence" if sight.stop == len(problem.evidence) else "Remove evidence"
        remove = button("evidence", label, partial(_without_piece, problem, sight[-1]), "remove")
        extra.append(remove)
    return [*main, *(replace(each, extra=True) for each in extra)]


def panel(lab: Lab[BayesProblem], problem: BayesProblem) -> list[Group]:
    is_table = len(problem.prior) <= MOST_ROWS
    every = lab.control(problem, "hypotheses")
    every = replace(every, put=partial(_renamed, problem), extra=is_table)
    askable = Choice([*problem.hypotheses, *problem.groups])
    ask = replace(
        lab.control(problem, "ask"), kind=askable, value=problem.ask or askable.options[0]
    )
    names, times = _evidence(problem)
    if (pieces := len(problem.evidence)) > IN_SIGHT:
        kind, last = Number("whole", 1, pieces), min(problem.piece, pieces)
        times.append(replace(lab.control(problem, "piece"), kind=kind, value=last))
    extra = list(lab.group(problem, "next", "densities", "preset").controls)
    if is_table:
        first, extra = _table(lab, problem), [every, *extra]
    else:
        first = []
        names = [every, *_likelihoods(problem), *(replace(each, extra=True) for each in names)]
        extra.insert(0, replace(lab.control(problem, "prior"), extra=True))
    rest = Group(names), Group([ask, *times]), Group(extra), Group(_buttons(lab, problem))
    return [*first, *(group for group in rest if group.controls)]
