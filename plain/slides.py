"""Slides and their notes, line by line."""

import sys
import time

from classroom.lecture.poll_result import PollResult
from classroom.lecture.timer import Timer
from display.actions import Action, naming
from display.blocks import Labelled, View, Words
from display.spans import Span, Text
from notation.writing import counted
from plain.dialogue import Conversation, Dialogue, Quit
from plain.step import PlainStep
from sessions.joining import Joining
from sessions.notes import Notes
from sessions.picking import Picking
from sessions.router import Session
from sessions.slide_forms import SlideForm
from sessions.slides import Slides

SCAN_SECONDS = 2


def _in_words(result: PollResult) -> View:
    rows: list[tuple[Text, Text]] = []
    for tally in result.tallies:
        votes = [
            f"{each.name} {counted(count, '{n} vote', '{n} votes')}".strip()
            for each, count in zip(result.rounds, tally.counts, strict=True)
        ]
        mark = " (right)" if tally.right else ""
        rows.append((tally.mark, [*tally.text, Span(f"{mark}: {', '.join(votes)}")]))
    return [Labelled(rows)] if rows else result.view


class PlainSlide(PlainStep):
    session: Slides
    _rung: Timer | None = None

    def arrive(self) -> None:
        super().arrive()
        self.console.say(self.session.address)
        if minutes := self.exercise.step.timer:
            pairs = [Span(f"Minutes in pairs: {minutes:g}. "), *naming("{timer} starts the timer.")]
            self.console.show([Words(pairs)])
        if self.session.explanation:
            self.console.show([Words(self.session.explanation, "Someone wrote: ")])
            self.session.set_stage("hidden")

    def take_news(self) -> bool:
        self.session.wake()
        timer = self.session.timer
        if is_up := bool(timer and not timer.seconds_left and timer is not self._rung):
            self.console.say(f"{timer}.")
            self._rung = timer
        return is_up

    def acted(self, action: Action) -> None:
        session = self.session
        if action.id in ("poll", "round"):
            session.presentation.scanned.wait(SCAN_SECONDS)
            session.wake()
            result = session.result
            self.console.show([Words(session.headcount), *(_in_words(result) if result else ())])
        elif action.id == "timer":
            self.console.say(f"{session.timer}." if session.timer else "The timer is stopped.")
        super().acted(action)


class PlainForm(Conversation):
    _session: SlideForm | Picking

    def arrive(self) -> None:
        self.console.show(self._session.view)

    def enter(self, line: str) -> None:
        self._session.enter(line)
        self.trail.close_finished()
        if self.is_current:
            self.console.show(self._session.view[-1:])


def present(dialogue: Dialogue, session: Session) -> None:
    if isinstance(session, Slides):
        dialogue.talk(PlainSlide(dialogue, session))
    elif isinstance(session, Joining):
        dialogue.console.show(session.view)
        dialogue.trail.back()
    elif isinstance(session, Notes):
        turns, title = session.turns, Words(f"== {session.title} ({session.status}) ==")
        dialogue.console.show([title, *session.pages[session.heading]])
        if not (sys.stdin and sys.stdin.isatty()):  # In a pipe, the notes are printed once.
            raise Quit
        while session.wake() and session.turns == turns:
            time.sleep(session.wakes_in)
    else:
        dialogue.talk(PlainForm(dialogue))
