"""Practice as a lesson without an end. Front ends drive it as they drive a `LessonSession`."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from course.lessons.exercise import Exercise
from course.practice import adaptive
from course.practice.mastery import masteries, topics_met
from course.practice.pages import ForkPage, ReadingPage, worked
from course.practice.part_exercise import PartExercise
from course.practice.revising import Revising
from course.problems.bank import NONE_WORKS
from course.problems.draw import Draw
from course.problems.generator import generate, shapes_of
from course.problems.problem_id import ProblemId, read_step
from course.problems.topics import title_of
from course.progress.learner import Learner
from course.progress.log import first_try, score_of, settled
from display.actions import Action
from display.blocks import Words
from errors import BadInput

STUCK = "The last few problems did not go right. The next one is taught in {step}."


def _mark(parts: Sequence[PartExercise]) -> bool | None:
    score = score_of(first_try(part.record.history) for part in parts)
    return score.right == score.tried if score.tried else None


class Practice(Revising):
    name = "Practice"

    def __init__(
        self, learner: Learner, topics: Sequence[str] = (), seed: int | None = None
    ) -> None:
        super().__init__(learner)
        self.log, self._bank = learner.practice, learner.course.bank
        self.topics = self._bank.named(topics) or topics_met(learner)
        self._asked_for = bool(topics)
        self._seed = os.urandom(4).hex() if seed is None else str(seed)
        self._run = os.urandom(3).hex()
        self._problems: list[list[PartExercise]] = []
        self._used: dict[str, Counter[str]] = defaultdict(Counter)  # Shapes, by topic.
        self._offered_lesson: set[str] = set()
        self._pages: list[Exercise] = []
        self._index = -1
        if seed is None:
            self._resume()
        self.forward()

    def _resume(self) -> None:
        """The problem last worked on, if it is unfinished and can be made again."""
        topics = self._bank.topics
        left = next((event for event in reversed(self.log.events) if event.lesson in topics), None)
        named = read_step(left.lesson, left.step) if left else None
        if not named or not (id := self._bank.completed(named[0])):
            return
        if self._asked_for and id.topic not in self.topics:
            return
        parts = range(named[1], len(generate(id).parts))
        if unfinished := [at for at in parts if not settled(self.log.of(id.topic, id.step(at)))]:
            self._add_problem(id)
            self._index += unfinished[0]

    @property
    def bookmark(self) -> str:
        page = self.page
        return f"{page.id.topic} {page.step.id}" if isinstance(page, PartExercise) else ""

    def return_to(self, bookmark: str) -> None:
        topic, _, step = bookmark.partition(" ")
        if (named := read_step(topic, step)) and (id := self._bank.completed(named[0])):
            for planned in (self._problems, self._pages, self._used, self._offered_lesson):
                planned.clear()
            self._add_problem(id)
            self._index = min(named[1], len(self._pages) - 1)
            self.page = self._pages[self._index]

    def _add_problem(self, id: ProblemId) -> None:
        problem, title = generate(id), f"Problem {len(self._problems) + 1}"
        parts = [PartExercise(id, problem, at, title, self.log) for at in range(len(problem.parts))]
        self._used[id.topic][id.shape] += 1
        self._problems.append(parts)
        self._pages += parts

    def _add_example(self, id: ProblemId) -> None:
        """The same shape as the problem that follows it, with other numbers."""
        own = generate(id).given
        others = (generate(id._replace(seed=f"{id.seed}/example {n}")) for n in range(100))
        example = next((each for each in others if each.given != own), None)
        if example:
            parts = range(len(example.parts))
            self._pages += [ReadingPage("Worked example", worked(example, at)) for at in parts]

    def _add_fork(self, id: ProblemId) -> None:
        def revise() -> None:
            self.forward()
            self.revise(id)

        self._offered_lesson.add(id.topic)
        ways = {"Open that step, then come back": revise, "Go on to a worked example": self.forward}
        said = [Words(STUCK.format(step=self.taught_at(id)))]
        self._pages.append(ForkPage("Would the lesson help?", said, ways))

    def _plan(self) -> None:
        if not self.topics:
            raise BadInput(NONE_WORKS)
        topics = masteries(self.log, self.topics, self.learner.progress)
        marks = [(parts[0].id.topic, _mark(parts)) for parts in self._problems]
        skipped = {topic for topic, mark in marks[-len(self.topics) :] if mark is None}
        fresh = {name: each for name, each in topics.items() if name not in skipped}
        topic = adaptive.choose(fresh or topics, time.time(), marks[-1][0] if marks else "")
        # A file's lab may be slow to load, so the first problem needs none if it can.
        shapes = [*((not marks and shapes_of(topic)) or self._bank.workable(topic)).values()]
        if not shapes:
            self.topics.remove(topic)
            self._plan()
            return
        misses = max(
            adaptive.misses_in_a_row([mark for _, mark in marks if mark is not None]),
            adaptive.misses_in_a_row([attempt.right for attempt in topics[topic].attempts]),
        )
        seed = f"{self._seed}/{len(marks)}"
        shuffled, level = Draw(seed).some(shapes, len(shapes)), adaptive.level_for(topics[topic])
        shape = adaptive.choose_shape(shuffled, self._used[topic], level, misses)
        id = ProblemId(topic, shape.id, shape.level, seed, self._run, shape.source)
        if misses >= adaptive.LESSON and topic not in self._offered_lesson and self.taught_at(id):
            self._add_fork(id)
        if misses >= adaptive.EXAMPLE:
            self._add_example(id)
        self._add_problem(id)

    @property
    def _own_status(self) -> str:
        """The topic would give the method away, so it is named only after the answer."""
        page, score = self.page, score_of(map(_mark, self._problems))
        if not isinstance(page, PartExercise):
            return "your turn is next" if page.settled else ""
        if page.settled:
            told = title_of(page.id.topic)
        elif score.tried:
            told = f"{score} right first time"
        else:
            told = f"{len(self.topics)} of {len(self._bank.topics)} topics"
        return f"level {page.id.level} · {told}"

    @property
    def can_go_back(self) -> bool:
        return self._index > 0

    def back(self) -> None:
        self._index -= 1
        self.page = self._pages[self._index]

    def forward(self) -> None:
        self._index += 1
        if self._index == len(self._pages):
            self._plan()
        self.page = self._pages[self._index]

    def _own_actions(self) -> list[Action]:
        actions, page = super()._own_actions(), self.page
        if isinstance(page, PartExercise) and page.settled and self.taught_at(page.id):
            right = bool(first_try(page.record.history))
            actions.append(Action("lesson", "lesson", partial(self.revise, page.id), minor=right))
        return actions
