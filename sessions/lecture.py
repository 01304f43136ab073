"""Moving through a lecture: across lessons, past optional steps, and against the clock."""

import time

from classroom.lecture.cue import Cue
from classroom.lecture.plan import Plan
from course.authoring.schema import Step
from course.lessons.exercise import Exercise
from course.lessons.lesson_session import LessonSession
from course.progress.learner import Learner
from course.progress.storage import StepLog
from display.actions import naming
from display.blocks import View, Words, parted
from errors import BadInput
from notation.writing import counted

ROUTE = Step("route", "Today's route")
AT_ROUTE = -1
FOLLOW = "To follow and vote, open baserate and use {follow}, go to class."


class RouteSlide(Exercise):
    def __init__(self, plan: Plan, record: StepLog, with_class: bool) -> None:
        super().__init__(ROUTE, record, None)
        self.plan, self.with_class = plan, with_class

    @property
    def prompt(self) -> View:
        minutes = sum(map(self.plan.whole_minutes, self.plan.lessons))
        total = counted(minutes, "About {n} minute in all.", "About {n} minutes in all.")
        joining = [Words(naming(FOLLOW))] if self.with_class else []
        return parted([self.plan.table()], [Words(total), *joining])


class Lecture(LessonSession):
    """`at` is a position among the plan's stops. The slide of the route comes before them."""

    def __init__(self, learner: Learner, plan: Plan, at: int, with_class: bool) -> None:
        self.learner, self.opens_files = learner, True
        self.plan, self.with_class = plan, with_class
        self._seen: set[int] = set()
        self._start: tuple[float, int] | None = None  # When and where the first step was shown.
        self.go(at)

    def go(self, at: int) -> None:
        self.at, self._shown = at, time.time()
        self._seen.add(at)
        stop = self.plan.stops[max(at, 0)]
        self.lesson, self.title = stop.lesson, self.learner.course.heading(stop.lesson)
        self._visit(stop.number)
        if at == AT_ROUTE:
            self.title, self._start = self.learner.course.title, None
            self.exercise = RouteSlide(self.plan, self.exercise.record, self.with_class)
        elif not self._start:
            self._start = self._shown, at

    @property
    def at_step(self) -> bool:
        return self.at != AT_ROUTE

    @property
    def _step_id(self) -> str:
        return super()._step_id if self.at_step else ""

    @property
    def status(self) -> str:
        return super().status if self.at_step else ""

    @property
    def reached(self) -> tuple[int, int]:
        return self.plan.reached(self.at)

    @property
    def address(self) -> str:
        return f"baserate lesson {self.lesson.id} --step {self._step_id}" if self.at_step else ""

    @property
    def _previous(self) -> int | None:
        """An optional step is passed over backwards too, unless it was shown."""
        planned = {at for at, stop in enumerate(self.plan.stops) if stop.planned}
        return max((at for at in self._seen | planned if at < self.at), default=None)

    @property
    def can_go_back(self) -> bool:
        return self._previous is not None

    def back(self) -> None:
        assert self._previous is not None
        self.go(self._previous)

    def forward(self) -> None:
        if (following := self.plan.after(self.at)) is None:
            raise BadInput("That was the last step.")
        self.go(following)

    @property
    def passed_over(self) -> Step | None:
        """The next step, if going on would pass over it."""
        ahead = self.plan.stops[self.at + 1 : self.at + 2]
        return ahead[0].step if ahead and not ahead[0].planned else None

    def cue(self, explanations: tuple[str, ...]) -> Cue:
        plan, at, following = self.plan, self.at, self.plan.after(self.at)
        started, first = self._start or (0, 0)
        return Cue(
            self.learner.course.own_folder,
            self.lesson.id,
            self._step_id,
            following="" if following is None else plan.stops[following].step.title,
            passed_over=self.passed_over.title if self.passed_over else "",
            started=started,
            shown=self._shown,
            before=plan.minutes(0, max(at, 0)) - plan.minutes(0, first),
            length=plan.minutes(max(at, 0), at + 1),
            after=plan.minutes(at + 1),
            explanations=explanations,
        )
