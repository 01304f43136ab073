"""What is shown around problems: solutions, pages to read, and a choice of where to go."""

from collections.abc import Callable, Mapping

from course.authoring.prose import render
from course.authoring.schema import ChoiceStep, Step
from course.authoring.step_keys import Option
from course.lessons.exercise import Exercise
from course.lessons.questions import Choose
from course.problems.problem import Part, Problem
from course.progress.storage import StepLog
from display.actions import Action
from display.blocks import Labelled, View, parted
from display.spans import Span, Text


def solution(part: Part, *above: tuple[Text, Text], pictured: bool = True) -> View:
    rows = [*above]
    if part.in_counts:
        rows.append((Span("Counts", "accent"), part.in_counts))
    for at, line in enumerate(part.symbols):
        rows.append(("" if at else Span("Symbols", "accent"), line))
    picture = part.picture if pictured else ()
    return parted([Labelled(rows)] if rows else [], render(part.explained), picture)


def worked(problem: Problem, at: int) -> View:
    return parted(render(problem.asking(at)), solution(problem.parts[at]))


class ReadingPage(Exercise):
    """A page with nothing to answer."""

    def __init__(self, title: str, view: View) -> None:
        super().__init__(Step("reading", title), StepLog.unsaved(), None)
        self._view = view

    @property
    def prompt(self) -> View:
        return self._view


class ForkPage(ReadingPage):
    """A page that ends in a choice of what to do. Choosing does it."""

    is_fork = True

    def __init__(
        self,
        title: str,
        view: View,
        ways: Mapping[str, Callable[[], None]],
        at: int | None = None,
        back: Callable[[], None] | None = None,
    ) -> None:
        """`at` is the way that starts out marked. `back` turns to the page that led here."""
        super().__init__(title, view)
        self.step, self._ways, self._back = ChoiceStep("fork", title), ways, back
        self.question = Choose([*map(Option, ways)], marked=False)
        if at is not None:
            self.keeps_choice = True
            self.type([*ways][at])

    def submit(self, entry: str) -> None:
        assert self.question
        self.question.mark(entry)  # This refuses what is not an option.
        self._ways[entry]()

    def actions(self) -> list[Action]:
        return [Action("come_back", "back", self._back)] if self._back else []
