"""Plain mode's way from place to place. It shares the full screen's rules and its progress."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from baserate.console import Console
from baserate.plain.dialogue import Command, Commands, Quit, ask, obey, offer
from baserate.plain.lab import PlainLab
from classroom.student import Courier
from course.learner import Learner
from course.menu import Menu, Place, after_lesson, home_menu
from labs.errors import BadInput, find
from labs.session import LabSession
from labs.views import Words

if TYPE_CHECKING:
    from classroom.podium import Podium
    from course.practice.session import Practice
    from course.walk import Walk

HOME = Place("home")
SAME = Place("lesson")  # Stay in the lesson, at whichever step it has moved to.
NOTES_SECONDS = 0.3


class Go(Exception):
    """Leave the present conversation: for a place, or with None for whatever comes next."""

    def __init__(self, place: Place | None = None) -> None:
        self.place = place


def _go(place: Place | None = None) -> None:
    raise Go(place)


def show_progress(console: Console, learner: Learner) -> None:
    from course.review import Review

    for name, view in Review(learner).views().items():
        console.show([Words(name.upper()), *view, Words()])


class Plain:
    def __init__(
        self, console: Console, learner: Learner, courier: Courier | None, podium: "Podium | None"
    ) -> None:
        self.console, self.learner, self.courier, self.podium = console, learner, courier, podium

    def run(self, place: Place) -> None:
        with suppress(Quit):
            while True:
                place = self._visit(place)

    def _visit(self, place: Place) -> Place:
        learner = self.learner
        match place.kind:
            case "home":
                return self._menu(learner.course.title, home_menu(learner))
            case "lesson" | "present":
                from course.walk import Walk

                walk = Walk(learner, learner.course.lesson(place.name), place.step)
                elsewhere = self._steps(walk)
                if self.podium:
                    raise Quit
                return elsewhere or self._menu(
                    f"Done: {walk.title}", after_lesson(learner, walk.lesson)
                )
            case "practice":
                from course.practice.session import Practice

                return self._steps(Practice(learner, place.topics, place.seed)) or HOME
            case "lab":
                return self._lab(learner.lab_session(place.name, place.setup)) or HOME
            case "progress":
                show_progress(self.console, learner)
            case "route":
                learner.switch_route()
            case "notes":
                self._notes()
        return HOME

    def _talk(
        self,
        commands: Callable[[], Commands],
        enter: Callable[[str], None],
        after: Callable[[], None] = lambda: None,
    ) -> Place | None:
        """Read lines until one of them leaves."""
        general = {"home": Command("", lambda: _go(HOME)), "glossary": Command("", self._glossary)}
        if courier := self.courier:
            general["g"] = Command(
                "go to class", lambda: _go(Place("lesson", *self._checked(courier)))
            )
        self.console.show([Words(offer({**commands(), **general}))])
        while True:
            if warning := self.learner.take_warning():
                self.console.warn(warning)
            line, now = ask(self.console), {**commands(), **general}
            try:
                if line.lower() in ("?", "help"):
                    self._help(now)
                elif not obey(now, line):
                    enter(line)
                after()
            except BadInput as error:
                self.console.show([Words(str(error))])
            except Go as leaving:
                return leaving.place

    def _checked(self, courier: Courier) -> tuple[str, str]:
        lesson, step = courier.presented()
        self.learner.course.lesson(lesson).index(step)
        return lesson, step

    def _help(self, commands: Commands) -> None:
        from course.glossary import NUMBERS

        self.console.show(
            [
                Words(offer(commands)),
                Words(NUMBERS),
                Words("Type 'glossary' for the terms, or 'home' for the menu."),
            ]
        )

    def _glossary(self) -> None:
        from course.glossary import glossary

        self.console.show(glossary(self.learner.course))

    def _menu(self, title: str, menu: Menu) -> Place:
        """Lessons go by their numbers, and everything else by name."""
        places: dict[str, Place] = {}
        view = [Words(), Words(f"== {title} ==")]
        for heading, items in menu.items():
            view += [Words(heading)] * bool(heading)
            for item in items:
                place = item.place
                numbered = item.label.split()[0].rstrip("*")
                name = (
                    ""
                    if not places
                    else numbered
                    if numbered.isdigit()
                    else place.name
                    if place.kind == "lab"
                    else place.kind
                )
                places[name] = place
                about = (
                    item.about
                    if place.kind == "lab"
                    else item.label.strip().removeprefix(name).strip()
                )
                view.append(
                    Words(
                        about + f" ({item.status})" * bool(item.status), f"  {name or 'Enter':<14}"
                    )
                )

        def enter(line: str) -> None:
            _go(places[find("choice", line, places)])

        self.console.show(
            [*view, Words("Type a word or number from the left, or just press Enter.")]
        )
        return self._talk(dict, enter) or HOME

    def _lab(self, session: LabSession) -> Place | None:
        lab = PlainLab(self.console, session)
        self.console.show([Words(), Words(f"== {session.lab.name} lab ==")])
        lab.show_all()
        leave = {"b back": Command("back", _go)}
        return self._talk(
            lambda: {**lab.commands(), **leave},
            lambda line: lab.enter(line) if line else lab.show_view(),
        )

    def _steps(self, walk: "Walk | Practice") -> Place | None:
        """None when the lesson has been finished."""
        while (place := self._step(walk)) is SAME:
            pass
        return place

    def _step(self, walk: "Walk | Practice") -> Place | None:
        from baserate.plain.lesson import PlainStep
        from course.walk import Walk, lab_of

        exercise, step = walk.exercise, PlainStep(self.console, walk.exercise)
        step.show(", ".join(filter(None, (walk.title, walk.place))))
        extra = (
            self._presenting(walk, self.podium) if self.podium and isinstance(walk, Walk) else {}
        )

        def forward() -> None:
            _go(SAME if walk.forward() else None)

        def commands() -> Commands:
            moves = {"n next skip": Command("next step", forward)}
            if walk.can_go_back:
                moves["b back"] = Command("previous step", walk.back, lambda: _go(SAME))
            if walk.offers_lab:
                moves["l lab"] = Command("lab", lambda: _go(self._lab(lab_of(exercise)) or SAME))
            return {**step.commands(), **extra, **moves}

        def enter(line: str) -> None:
            if line:
                step.enter(line)
            elif exercise.has_more:
                exercise.show_more()
            elif self.podium and exercise.can_give_up:
                exercise.give_up()
            elif exercise.settled or self.podium:
                forward()
            else:
                raise BadInput(f"This step is not done yet. {offer(commands())}")

        return self._talk(commands, enter, step.show_news)

    def _presenting(self, walk: "Walk", podium: "Podium") -> Commands:
        from classroom.poll import Poll, polled_step

        podium.show(walk.lesson.id, walk.exercise.step.id)
        self.console.say(walk.address)
        if not podium.folder or not (step := polled_step(walk.lesson.steps, walk.index)):
            return {}

        def show(told: bool) -> None:
            poll = Poll(walk.lesson.id, step, podium.students.values())
            self.console.show([Words(poll.count), *poll.view(told)])

        return {
            "p poll": Command("poll", lambda: show(False)),
            "t": Command("true value", lambda: show(True)),
        }

    def _notes(self) -> None:
        """Follows the slides while a person is watching. In a pipe, prints them once."""
        from classroom.podium import Prompter

        prompter = Prompter()
        prompter.follow()
        while True:
            self.console.show(
                [Words(f"== {prompter.heading} ({prompter.clock}) =="), *prompter.view]
            )
            if not (sys.stdin and sys.stdin.isatty()):
                raise Quit
            while not prompter.follow():
                time.sleep(NOTES_SECONDS)
