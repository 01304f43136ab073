"""The pages on which a learner fits the paper to their own exam: its topics, and its length."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from course.authoring.passage import Passage
from course.authoring.schema import NumberStep
from course.exam.paper import MAX_MINUTES, MAX_QUESTIONS, MINUTES_EACH
from course.lessons.exercise import Exercise
from course.lessons.marking import COUNT
from course.lessons.questions import Calculate
from course.practice.pages import ForkPage
from course.problems.topics import TOPICS, UNITS, title_of
from course.progress.storage import StepLog
from display.actions import Action
from display.blocks import Words
from errors import BadInput

Turn = Callable[[], None]
Ways = dict[str, Turn]


class Tick(NamedTuple):
    title: str
    is_in: bool
    switch: Turn


class Checklist(ForkPage):
    """Some of its ways put a topic in, or take it out. As text, each starts with its box."""

    def __init__(
        self, title: str, ways: Ways, ticks: Sequence[Tick], at: int | None, back: Turn
    ) -> None:
        self.ticks = {f"[{'x' if each.is_in else ' '}] {each.title}": each for each in ticks}
        switches = {text: tick.switch for text, tick in self.ticks.items()}
        said = [Words("A marked topic is in the paper. Choose a topic to change that.")]
        super().__init__(title, said, ways | switches, at, back)


class HowMany(Exercise):
    """Asks for a whole number. An empty box keeps the one that is offered."""

    def __init__(
        self, what: str, offered: int, most: int, take: Callable[[int], None], back: Turn
    ) -> None:
        said = f"How many {what}? Type a number up to {most}, or leave it empty for **{offered}**."
        step = NumberStep(what, "Length of the paper", prose=Passage(said))
        super().__init__(step, StepLog.unsaved(), Calculate(None, COUNT, marked=False))
        self._offered, self._most, self._take, self._back = offered, most, take, back

    @property
    def asking(self) -> str:
        return f"{self.step.id.capitalize()}:"

    def answer(self, entry: str | None = None) -> None:
        super().answer(entry or self.draft.strip() or str(self._offered))

    def submit(self, entry: str) -> None:
        value = COUNT.read(entry)
        if value.denominator > 1 or not 1 <= value <= self._most:
            raise BadInput(f"Give a whole number from 1 to {self._most}.")
        self._take(int(value))

    def actions(self) -> list[Action]:
        keep = Action("onward", f"keep {self._offered}", partial(self._take, self._offered))
        return [keep, Action("come_back", "back", self._back)]


class Wishes:
    """What the next paper is to be. `show` turns to a page, or with None to the cover."""

    def __init__(
        self,
        every: Sequence[str],
        topics: Sequence[str],
        questions: int,
        minutes: int,
        show: Callable[[Exercise | None], None],
    ) -> None:
        self._chosen, self.questions, self.minutes = set(topics or every), questions, minutes
        self._every, self._show = every, show
        own = tuple(name for name in every if name not in TOPICS)
        self._units: dict[str, Sequence[str]] = {
            **UNITS,
            **({"This course's own": own} if own else {}),
        }

    @property
    def topics(self) -> list[str]:
        return [name for name in self._every if name in self._chosen]

    @property
    def in_words(self) -> str:
        if len(self._chosen) == len(self._every):
            return "the whole course"
        named = []
        for unit, names in self._units.items():
            titles = [title_of(name) for name in names if name in self._chosen]
            named += [f"{unit} (all)"] if len(titles) == len(names) else titles
        return "; ".join(named) or "none yet"

    def choose_length(self) -> None:
        def take_minutes(minutes: int) -> None:
            self.minutes = minutes
            self._show(None)

        def take_questions(questions: int) -> None:
            if questions != self.questions:
                self.questions, self.minutes = questions, MINUTES_EACH * questions
            back = self.choose_length
            self._show(HowMany("minutes", self.minutes, MAX_MINUTES, take_minutes, back))

        to_cover = partial(self._show, None)
        self._show(HowMany("questions", self.questions, MAX_QUESTIONS, take_questions, to_cover))

    def choose_topics(self, met: Sequence[str]) -> None:
        self._list_units(met, self._chosen)

    def _list_units(self, met: Sequence[str], before: set[str]) -> None:
        """By unit, so that every list is short enough to be picked from with one digit."""
        again = partial(self._list_units, met, before)

        def back() -> None:
            self._chosen = self._chosen or before  # A paper needs a topic.
            self._show(None)

        def only(names: Sequence[str]) -> None:
            self._chosen = set(names)
            again()

        ways: Ways = {"Done": self._done}
        for unit, names in self._units.items():
            label = f"{unit}: {len(self._chosen.intersection(names))} of {len(names)} topics"
            ways[label] = partial(self._open_unit, unit, again)
        ways["Only the topics that I have met"] = partial(only, met)
        ways["The whole course"] = partial(only, self._every)
        ways["Clear them all"] = partial(only, ())
        said = [Words("Open a group to put its topics in, or take them out."), self._so_far]
        self._show(ForkPage("Topics of the paper", said, ways, back=back))

    @property
    def _so_far(self) -> Words:
        return Words(f"{self.in_words}.", "Chosen: ")

    def _done(self) -> None:
        if not self._chosen:
            raise BadInput("Choose at least one topic.")
        self._show(None)

    def _open_unit(self, unit: str, back: Turn, at: int | None = None) -> None:
        def switch(names: Sequence[str], at: int) -> None:
            chosen = self._chosen
            self._chosen = chosen - set(names) if chosen >= set(names) else chosen | set(names)
            self._open_unit(unit, back, at)

        names = self._units[unit]
        whole = "Take them all out" if self._chosen >= set(names) else "Put them all in"
        ways: Ways = {"Done": back, whole: partial(switch, names, 1)}
        ticks = [
            Tick(title_of(name), name in self._chosen, partial(switch, [name], place))
            for place, name in enumerate(names, len(ways))
        ]
        self._show(Checklist(unit, ways, ticks, at, back))
