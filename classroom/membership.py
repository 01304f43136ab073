"""Being in a class while taking lessons: handing in, and finding the presented step.

The class folder may be on a network disk that hangs, so a lesson only touches it from threads.
"""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from classroom.assignments import Assignment, assignments
from classroom.cards import Card, cards, hand_in
from classroom.class_folder import Slide
from classroom.submissions import SHARED_KINDS
from course.places import Place
from course.progress.learner import Learner
from notation.errors import BadInput

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")

RETRY_SECONDS = 2
PATIENCE_SECONDS = 0.7


def _start(job: Callable[[], T]) -> "Future[T]":
    from work.executor import Background  # Someone who is in no class need not wait for it to load.

    return Background().submit(job)


def _in_time(jobs: "Sequence[Future[T]]") -> list[T]:
    """The results of those that could reach their folder soon enough."""
    deadline, results = time.monotonic() + PATIENCE_SECONDS, []
    for job in jobs:
        with suppress(TimeoutError, OSError, BadInput):
            results.append(job.result(deadline - time.monotonic()))
    return results


def _slide_of(card: Card) -> Slide | None:
    return card.class_folder.presented()


def _homework_of(card: Card) -> list[tuple[Card, Assignment]]:
    return [(card, assignment) for assignment in assignments(card.class_folder)]


class _Delivery:
    """One for each class, so that a folder that hangs holds up no other."""

    def __init__(self, learner: Learner, card: Card) -> None:
        self.learner, self.card = learner, card
        self._behind = True  # Whatever an earlier run could not deliver goes first.
        self._closing = False
        self._wake = threading.Event()

    def notice(self) -> None:
        if self.learner.progress.events[-1].kind in SHARED_KINDS:
            self._behind = True
            self._wake.set()

    def close(self) -> None:
        self._closing = True
        self._wake.set()

    def run(self) -> None:
        while True:
            self._wake.clear()
            is_last_try = self._closing
            if self._behind:
                self._deliver()
            if is_last_try:
                return
            self._wake.wait(RETRY_SECONDS if self._behind else None)

    def _deliver(self) -> None:
        self._behind = False
        try:
            # Leaving the class, in another login, stops this one too.
            for card in cards(self.learner):
                if card.secret == self.card.secret:
                    hand_in(self.learner, card)
        except (OSError, BadInput):
            self._behind = True


class Courier:
    """Hands in a learner's answers as they happen, and keeps trying until they arrive."""

    def __init__(self, learner: Learner, joined: Sequence[Card]) -> None:
        self.learner, self.joined = learner, joined
        self._deliveries = [_Delivery(learner, card) for card in joined]
        for delivery in self._deliveries:
            learner.progress.listeners.append(delivery.notice)
        self._running = [_start(delivery.run) for delivery in self._deliveries]

    def homework(self) -> list[tuple[Card, Assignment]]:
        """Of the classes that can be reached. The cards are read afresh, for what was agreed."""
        secrets = {card.secret for card in self.joined}
        held = [card for card in cards(self.learner) if card.secret in secrets]
        replies = _in_time([_start(partial(_homework_of, card)) for card in held])
        return [each for reply in replies for each in reply]

    def finish(self) -> None:
        """Wait a moment for the last answer. What does not arrive goes with the next run."""
        for delivery in self._deliveries:
            delivery.close()
        _in_time(self._running)

    def presented(self) -> Place:
        """The step on the projector. Of two classes, in the one whose slides moved last."""
        replies = _in_time([_start(partial(_slide_of, card)) for card in self.joined])
        if slides := [slide for slide in replies if slide]:
            slide = max(slides, key=lambda each: each.shown)
            # The lecturer's copy of the course may be newer, and then this says so.
            self.learner.course.lesson(slide.lesson).index(slide.step)
            return Place("lesson", slide.lesson, slide.step)
        if replies:
            raise BadInput("Nothing is being presented just now.")
        raise BadInput("The class folder cannot be reached. Your answers will follow later.")


def courier_for(learner: Learner) -> Courier | None:
    joined = [card for card in cards(learner) if card.course_key == learner.course.key]
    return Courier(learner, joined) if joined else None
