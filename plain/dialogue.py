"""Asking for lines, and running the actions that they name."""

from collections.abc import Callable
from typing import NamedTuple

from display.actions import Action
from display.blocks import Words
from errors import BadInput
from plain.console import Console
from plain.words import WORDS
from sessions.saving import trouble
from sessions.trail import HOME, Trail

MORE_HELP = "Type 'glossary' for the terms, 'formulas' for the rules, or 'home' for the menu."


class Quit(Exception):
    """The learner quit, or the input ended."""


class Conversation:
    """What a conversation is about: a session, or one step of it."""

    def __init__(self, dialogue: "Dialogue") -> None:
        self.console, self.trail = dialogue.console, dialogue.trail
        self._session = self.trail.here.session

    @property
    def is_current(self) -> bool:
        return self.trail.here.session is self._session

    def arrive(self) -> None:
        """Say what there is to see."""

    def enter(self, line: str) -> None:
        """Take a line that names no action."""

    def acted(self, action: Action) -> None:
        """Say what an action did."""

    def take_news(self) -> bool:
        """While a line is waited for. Whether anything was said."""
        self._session.wake()
        return False

    def actions(self) -> list[Action]:
        return self.trail.actions()

    @property
    def offer(self) -> str:
        named = [f"{WORDS[a.id][0]} {a.label}" for a in self.actions() if any(WORDS.get(a.id, ()))]
        return f"Commands: {', '.join([*named, 'home menu', '? help', 'q quit'])}."


class Dialogue(NamedTuple):
    console: Console
    trail: Trail
    before_prompt: Callable[[], None]

    def talk(self, subject: Conversation) -> None:
        router = self.trail.router
        subject.arrive()
        self.console.show([Words(subject.offer)])
        while subject.is_current:
            for warning in filter(None, (router.learner.take_warning(), trouble(router))):
                self.console.warn(warning)
            self.before_prompt()
            try:
                if (line := self._ask(subject)) is not None:
                    self._obey(subject, line)
            except BadInput as error:
                self.console.show([Words(str(error))])

    def _ask(self, subject: Conversation) -> str | None:
        """None if the subject has moved on meanwhile."""
        session, line = self.trail.here.session, None
        self.console.say("> ", end="")
        while line is None:
            if session.wakes_in is not None and subject.take_news():
                self.console.say("> ", end="")
            if not subject.is_current:
                return None
            line = self.console.read_line(session.wakes_in)
        if not line or line.strip().lower() in ("q", "quit"):
            raise Quit
        return line.strip()

    def _obey(self, subject: Conversation, line: str) -> None:
        from course.authoring.glossary import NUMBERS, formula_sheet, glossary

        word, course = line.lower(), self.trail.router.learner.course
        if word == "home":
            self.trail.go(HOME)
        elif word in ("?", "help"):
            self.console.show([Words(subject.offer), Words(NUMBERS), Words(MORE_HELP)])
        elif word in ("glossary", "formulas"):
            self.console.show((glossary if word == "glossary" else formula_sheet)(course))
        elif action := next((a for a in subject.actions() if word in WORDS.get(a.id, ())), None):
            self.trail.run(action)
            if subject.is_current:
                subject.acted(action)
        else:
            subject.enter(line)
