"""Practice as a lesson without an end. Front ends drive it as they drive a `LessonSession`."""

import os
import time
from collections.abc import Sequence

from course.lessons.exercise import Exercise
from course.lessons.stepping import Stepping
from course.practice.adaptive import choose, masteries
from course.practice.topics import TOPICS, generate
from course.progress.learner import Learner
from course.progress.log import first_try, score_of, settled
from course.progress.storage import Record
from notation.errors import find


class Practice(Stepping):
    title = "Practice"

    def __init__(
        self, learner: Learner, topics: Sequence[str] = (), seed: int | None = None
    ) -> None:
        self.learner, self.log = learner, learner.practice
        self.topics = [find("topic", topic, TOPICS) for topic in topics] or list(TOPICS)
        self._seed = os.urandom(4).hex() if seed is None else str(seed)
        self._run = os.urandom(3).hex()  # The same seed on another day is another attempt.
        self._exercises: list[Exercise] = []
        self._index = -1
        left = self.log.events[-1] if self.log.events and seed is None else None
        if left and left.lesson in self.topics and not settled(self.log.of(left.lesson, left.step)):
            self._add(left.lesson, left.step)
        self.forward()

    def _add(self, topic: str, step_id: str) -> None:
        problem = generate(topic, step_id.partition("@")[0])
        step = problem.step(step_id, f"Problem {len(self._exercises) + 1}")
        self._exercises.append(Exercise(step, Record(self.log, topic, step_id), problem.question))

    @property
    def offers_lab(self) -> bool:
        return True

    @property
    def place(self) -> str:
        """The topic would give the method away, so it is named only after the answer."""
        score = score_of(first_try(each.record.history) for each in self._exercises)
        told = f"{score} right first time"
        if self.exercise.settled:
            return f"{TOPICS[self.exercise.record.lesson].title} · {told}"
        return told if score.tried else ""

    @property
    def can_go_back(self) -> bool:
        return self._index > 0

    def back(self) -> None:
        self._index -= 1
        self.exercise = self._exercises[self._index]

    def forward(self) -> None:
        self._index += 1
        if self._index == len(self._exercises):
            topics = masteries(self.log, self.topics)
            skipped = {
                each.record.lesson
                for each in self._exercises[-len(self.topics) :]
                if not each.record.events
            }
            fresh = {name: each for name, each in topics.items() if name not in skipped}
            previous = self._exercises[-1].record.lesson if self._exercises else ""
            topic = choose(fresh or topics, time.time(), previous)
            self._add(topic, f"{self._seed}/{self._index}@{self._run}")
        self.exercise = self._exercises[self._index]
