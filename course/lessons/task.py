"""A step with a lab in it, which notices when its goal is met."""

import operator
from contextlib import suppress

from course.authoring.figures import Figure, Figures, agrees, number_in, read_like
from course.authoring.prose import inline, render
from course.authoring.schema import LabStep
from course.authoring.step_keys import Comparison
from course.lessons.exercise import Exercise
from course.progress.log import last
from course.progress.payloads import Readouts
from course.progress.storage import StepLog
from display.actions import Action, naming
from display.blocks import View
from display.spans import Line, Span, Text, join
from errors import BadInput, quoted
from labs.catalogue import load_lab
from labs.framework.hiding import is_hidden
from labs.framework.lab import Entries, Setup
from labs.framework.lab_session import LabSession
from notation.writing import show

SHOWN_EARLIER = "Solution shown earlier. {onward} goes back to it."
MET_EARLIER = "Goal met earlier. {onward} goes back to it."

_ORDERS = {
    "above": operator.gt,
    "below": operator.lt,
    "at_least": operator.ge,
    "at_most": operator.le,
}


def _holds(figure: Figure, comparison: Comparison, text: str) -> bool:
    size = number_in(figure)
    if comparison in _ORDERS:
        if size is None and figure is not None:
            raise BadInput(f"{quoted(show(figure))} is not a number, so use 'is' or 'not'.")
        return size is not None and _ORDERS[comparison](size, read_like(figure, text))
    text = {"true": "yes", "false": "no"}.get(text, text) if isinstance(figure, bool) else text
    exact = size is not None and not isinstance(size, float)
    same = size == read_like(figure, text) if exact else agrees(text, figure)
    return same == (comparison == "is")


def conditions(step: LabStep, setup: Setup) -> list[bool]:
    """Whether each part of the goal holds. Raises BadInput for any that cannot be told."""
    return [
        _holds(Figures(step, setup).value(name), *test)
        for name, tests in step.goal.items()
        for test in tests.items()
    ]


def meets_goal(step: LabStep, setup: Setup) -> bool:
    """Inputs that disagree, or a readout that does not exist yet, do not meet a goal."""
    with suppress(BadInput):
        return all(conditions(step, setup))
    return False


def solved(step: LabStep) -> Setup:
    lab = load_lab(step.lab)
    return lab.changed(lab.open(step.given), step.solution)


def session_for(step: LabStep) -> LabSession:
    lab = load_lab(step.lab)
    free = [name for name in lab.inputs if name != "preset"]
    return LabSession(
        lab,
        lab.open(step.given),
        allowed=free if step.change is None else [*map(lab.input_named, step.change)],
        views=[*map(lab.view_named, step.views)],
        hidden=step.hide,
    )


class Task(Exercise):
    step: LabStep
    _more_label = "see why"

    def __init__(self, step: LabStep, record: StepLog) -> None:
        super().__init__(step, record, None)
        self.session = session_for(step)
        if saved := last(record.events, "settings"):
            self.session.restore(saved.settings)
        # A seed is named only so that samples can be drawn.
        named = map(self.session.lab.input_named, (*(step.change or ()), *step.solution))
        self.session.pinned = {*named} - {"seed"}
        self.session.on_change, self.session.on_result = self._changed, self._judge
        self._touched = False
        self._revealed_at: Setup | None = None

    @property
    def wakes_in(self) -> float | None:
        return self.session.wakes_in

    def wake(self) -> bool:
        return self.session.wake()

    def leave(self) -> None:
        self.session.leave()

    def close(self) -> None:
        """It and its lab hold each other, and would wait for a full garbage collection."""
        self.session.on_change = self.session.on_result = lambda: None

    def _meets_goal(self) -> bool:
        return meets_goal(self.step, self.session.setup)

    @property
    def _drawn(self) -> set[str]:
        """The seeds of the samples so far. Coming back to one, as by undo, is no new sample."""
        return {event.text for event in self.record.history if event.kind == "run"}

    def _changed(self) -> None:
        self._touched = True
        self.record.add("settings", data=self.session.saved())

    def _judge(self) -> None:
        """Only once the result is in, because working it out may be slow."""
        if not self._touched:
            return
        self._touched, changes = False, self.session.saved()
        if "seed" in changes and changes["seed"] not in self._drawn:
            self.record.add("run", text=str(changes["seed"]), data=self._pooled(changes))
        if not self.settled and len(self._drawn) >= self.step.draws and self._meets_goal():
            self.record.add("answer", outcome="right", data=changes)

    def _pooled(self, changes: Entries) -> Readouts:
        """Only runs of the given experiment are comparable across a class."""
        session = self.session
        if changes.keys() != {"seed", "view"}:
            return {}
        sizes = {
            name: number_in(session.lab.figure(session.setup, name)) for name in self.step.pool
        }
        return {name: float(size) for name, size in sizes.items() if size is not None}

    @property
    def revealed(self) -> bool:
        return self._revealed_at is not None

    def show_more(self) -> None:
        """The reveal speaks of the learner's own numbers, so the lab goes back to them."""
        if not self._meets_goal():
            met = last(self.record.events, "answer")
            self.session.restore(met.settings if met else {})
            if not self._meets_goal():
                self.session.setup = solved(self.step)
        self._revealed_at = self.session.setup

    def give_up(self) -> None:
        self.session.setup = solved(self.step)
        self.record.add("settings", data=self.session.saved())
        super().give_up()
        if self.step.reveal.text:
            self.show_more()

    def actions(self) -> list[Action]:
        own = super().actions()
        onward = [action for action in own if action.id == "onward"]
        rest = [action for action in own if action.id != "onward"]
        return [*onward, *self.session.actions(), *rest]

    @property
    def _fixed(self) -> str:
        """The given inputs that the learner may not change."""
        session = self.session
        fixed = {*map(session.lab.input_named, self.step.given)} - {*session.allowed, "preset"}
        # A titled column is a list, such as likelihoods, which the view shows better.
        groups = [group for group in session.every_group if not group.title]
        held = [c for group in groups for c in group.controls if c.kind and c.input in fixed]
        held = [each for each in held if not is_hidden(session.lab.name, each, session.hidden)]
        return ", ".join(f"{control.label} {control.shown}" for control in held)

    @property
    def _how_it_ended(self) -> Line:
        shown = self.record.has("shown")
        if self.has_more and not self._meets_goal():
            said = naming(SHOWN_EARLIER if shown else MET_EARLIER)
            return [span._replace(tone="right") if span.tone == "plain" else span for span in said]
        return [Span("Solution shown." if shown else "Goal met.", "right")]

    @property
    def remark(self) -> Line:
        """One line on how the task stands, with the learner's prediction beside it."""
        parts: list[Text] = []
        if self.step.asks and self.settled and not self.revealed:
            parts.append(self._how_it_ended)
        elif self.step.draws and not self.settled:
            parts.append(f"New samples: {len(self._drawn)} of {self.step.draws}.")
        if self.recalled:
            parts.append([Span("You predicted: ", "accent"), *inline(self.recalled)])
        if not parts and self._fixed:
            parts.append(Span(f"Fixed: {self._fixed}", "faint"))
        return join(parts)

    @property
    def reveal(self) -> View:
        if not self.revealed:
            return []
        try:
            return render(Figures(self.step, self._revealed_at).fill(self.step.reveal.text))
        except BadInput:  # A lab step with no goal can be left with inputs that disagree.
            return self._render(self.step.reveal.text)
