"""What a lecturer types between slides, one line at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from classroom.lecture.plan import Plan
from classroom.lecture.slide import Unplanned
from display.blocks import Heading, View, Words, listed, parted
from display.live import Live
from display.spans import safe
from errors import BadInput, find
from labs.framework.inputs import Choice
from sessions.picking import Picking

LONGEST_QUESTION, LONGEST_OPTION, MOST_OPTIONS = 400, 120, 8
QUESTION = "Type the question:"
FIRST_OPTION = "Type option 1. To ask for a probability, type %. For a number, leave it empty:"


class SlideForm(Live, ABC):
    kind: Literal["form"] = "form"
    title: str

    @property
    @abstractmethod
    def view(self) -> View:
        """What there is so far, and what is wanted next."""

    @abstractmethod
    def _take(self, line: str) -> bool:
        """Whether the form is done."""

    def enter(self, line: str) -> None:
        """Raises BadInput for a line that must be typed again."""
        self.is_over = self._take(line.strip())


@dataclass
class AskForm(SlideForm):
    ask: Callable[[Unplanned], None]
    title: str = "Ask the class"
    text: str = ""
    options: list[str] = field(default_factory=list)

    @property
    def view(self) -> View:
        if not self.text:
            return [Words(QUESTION)]
        wanted = f"Type option {len(self.options) + 1}. Or leave it empty, to open the poll:"
        so_far: View = [Heading(self.text), listed(self.options)]
        return parted(so_far, [Words(wanted if self.options else FIRST_OPTION)])

    def _take(self, line: str) -> bool:
        line = safe(line)
        if len(line) > (longest := LONGEST_OPTION if self.text else LONGEST_QUESTION):
            raise BadInput(f"Keep it to {longest} characters, so that it fits on a slide.")
        if not self.text:
            self.text = line
            return not line
        if not self.options and line in ("", "%"):
            self.ask(Unplanned(self.text, unit="probability" if line else "number"))
            return True
        if line:
            self._add(line)
            return False
        if len(self.options) == 1:
            raise BadInput("A choice needs at least two options.")
        self.ask(Unplanned(self.text, tuple(self.options)))
        return True

    def _add(self, option: str) -> None:
        if option in self.options:
            raise BadInput("That option is already there.")
        if len(self.options) == MOST_OPTIONS:
            raise BadInput(f"A poll has at most {MOST_OPTIONS} options.")
        self.options.append(option)


@dataclass
class ExplanationForm(SlideForm):
    """It lists nothing, since it is on the projector. The lecturer reads them in the notes."""

    explanations: Sequence[str]
    show: Callable[[str], None]
    title: str = "Show a shared explanation"

    @property
    def view(self) -> View:
        most = len(self.explanations)
        return [Words(f"Type its number, 1 to {most}. baserate notes lists them.")]

    def _take(self, line: str) -> bool:
        numbered = {str(n): text for n, text in enumerate(self.explanations, 1)}
        if line:
            self.show(numbered[find("explanation", line, numbered)])
        return True


def steps_to_jump_to(plan: Plan, at: int, go: Callable[[int], None]) -> Picking:
    details = {
        f"{plan.course.number(stop.lesson.id)}.{stop.number + 1} {stop.step.title}": (
            f"{stop.lesson.id}, optional" if stop.step.optional else stop.lesson.id
        )
        for stop in plan.stops
    }
    names = list(details)
    choice = Choice(names, details=details)
    return Picking("Jump to a step", choice, lambda name: go(names.index(name)), names[max(at, 0)])
