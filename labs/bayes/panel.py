"""Editing a problem on screen: every hypothesis at once, one piece of evidence at a time."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from labs.bayes.problem import MAX_PIECES, NAME, TIMES, Chances, Problem, equal_priors
from labs.framework.controls import Control, Group, button, item_controls, swapped
from labs.framework.inputs import PROBABILITY, Number
from labs.framework.lab import Lab
from model.bayes import normalise


def _renamed(problem: Problem, names: tuple[str, ...]) -> Problem:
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
    return replace(
        problem,
        hypotheses=names,
        prior=equal_priors(len(names)) if equal else carried(problem.prior, Fraction(0)),
        likelihood=tuple(carried(piece, Fraction(1, 2)) for piece in problem.likelihood),
    )


def _slid(problem: Problem, at: int, prior: Fraction) -> Problem:
    """An arrow key moves the other priors too, in proportion. A typed value leaves them alone."""
    others = [Fraction(0) if n == at else p for n, p in enumerate(problem.prior)]
    shares = normalise(others) or normalise([Fraction(n != at) for n in range(len(others))]) or []
    return replace(problem, prior=swapped([share * (1 - prior) for share in shares], at, prior))


def _with_piece(problem: Problem) -> Problem:
    count = len(problem.likelihood) + 1
    return replace(
        problem,
        likelihood=(*problem.likelihood, (Fraction(1, 2),) * len(problem.prior)),
        evidence=(*problem.evidence, f"E{count}"),
        times=(*problem.times, 1),
        piece=count,
    )


def _without_piece(problem: Problem, at: int) -> Problem:
    return replace(
        problem,
        likelihood=problem.likelihood[:at] + problem.likelihood[at + 1 :],
        evidence=problem.evidence[:at] + problem.evidence[at + 1 :],
        times=problem.times[:at] + problem.times[at + 1 :],
        piece=max(at, 1),
    )


def panel(lab: Lab[Problem], problem: Problem) -> list[Group]:
    names, pieces = problem.hypotheses, len(problem.likelihood)
    set_prior = lab.control(problem, "prior").put
    priors = item_controls("prior", names, PROBABILITY, problem.prior, set_prior)
    priors = [replace(c, slide=partial(_slid, problem, at)) for at, c in enumerate(priors)]
    columns = [Group(priors, "Prior")]
    rest = [replace(lab.control(problem, "hypotheses"), put=lambda new: _renamed(problem, new))]
    add = button("evidence", "Add evidence", lambda: _with_piece(problem))
    buttons = [add] if pieces < MAX_PIECES else []
    if pieces:
        at = min(problem.piece, pieces) - 1

        def of_piece(name: str, label: str, kind: Number | None) -> Control:
            whole = lab.control(problem, name)

            def put(new: object) -> object:
                return whole.put(swapped(whole.value, at, new))

            return Control(name, label, kind or NAME, whole.value[at], put)

        chances = of_piece("likelihood", "", None)
        controls = item_controls("likelihood", names, PROBABILITY, chances.value, chances.put)
        name = problem.evidence[at]
        columns.append(Group(controls, "Likelihood" + (f" of {name}" if len(name) <= 8 else "")))
        chooser = replace(lab.control(problem, "piece"), kind=Number("whole", 1, pieces))
        rest += [
            replace(chooser, label=f"Piece (of {pieces})", value=at + 1),
            of_piece("evidence", "Its name", None),
            of_piece("times", "Times seen", TIMES),
        ]
        buttons.append(button("evidence", "Remove piece", lambda: _without_piece(problem, at)))
    rescaled = tuple(normalise(problem.prior) or equal_priors(len(names)))
    buttons += [
        button("prior", "Equal priors", lambda: set_prior(equal_priors(len(names)))),
        button("prior", "Rescale priors", lambda: set_prior(rescaled)),
    ]
    return [*columns, Group([*rest, lab.control(problem, "preset")]), Group(buttons)]
