"""A lesson, or practice, one step at a time."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from course.authoring.prose import parted
from course.lessons.lesson_session import LessonSession, lab_of
from course.lessons.outline import Outline, outline
from course.lessons.task import Task
from course.menus import after_lesson
from display.blocks import Words
from display.spans import Span, join
from tui.screens.lab import LabPage
from tui.screens.menus import MenuPage
from tui.screens.page import Page
from tui.screens.workbench import Workbench
from tui.widgets.answer import AnswerBox
from tui.widgets.aside import Aside
from tui.widgets.keys import Key, Keys
from tui.widgets.panel import Panel
from tui.widgets.view import ViewPanel

if TYPE_CHECKING:
    from course.practice.practice_session import Practice


class LessonPage(Page):
    def __init__(
        self, walk: "LessonSession | Practice", *extra: Panel, foot: Sequence[Panel] = ()
    ) -> None:
        self.walk = walk
        self.prose, self.aid, self.response = ViewPanel(), ViewPanel(), ViewPanel()
        self.answer, self.bench = AnswerBox(self.complain), Workbench()
        self.aside = Aside(self.outline)
        body = self.prose, self.aid, self.answer, self.response, *self.bench.panels, *extra
        super().__init__(*body, foot=[self.aside, *foot])
        self.arrive()

    def outline(self) -> Outline:
        return self.walk.outline

    def arrive(self) -> None:
        exercise = self.walk.exercise
        self.answer.load(exercise)
        if isinstance(exercise, Task):
            self.bench.load(self, exercise.session)
        for panel in self.panels:
            panel.rewind()

    def leave(self) -> None:
        self.answer.keep_draft()
        if isinstance(self.walk.exercise, Task):
            self.bench.controls.commit()
            self.bench.stop()

    def _back(self) -> None:
        self.leave()
        self.walk.back()
        self.arrive()

    def forward(self) -> None:
        self.leave()
        if self.walk.forward() is None:
            self.arrive()
        else:
            self.finish()

    def finish(self) -> None:
        assert isinstance(self.walk, LessonSession)
        learner, lesson = self.walk.learner, self.walk.lesson
        recap = Aside(lambda: outline(lesson, learner.progress))
        done = MenuPage(f"Done: {self.walk.title}", lambda: after_lesson(learner, lesson), [recap])
        self.router.open(done, instead=True)

    def _again(self) -> None:
        self.walk.exercise.again()
        self.arrive()

    def step_keys(self) -> Keys:
        exercise = self.walk.exercise
        keys = [Key("pagedown", "" if exercise.settled else "skip", self.forward)]
        if self.walk.can_go_back:  # Beside a lab the footer is full, so this goes unlisted.
            keys.append(Key("pageup", "" if isinstance(exercise, Task) else "previous", self._back))
        return keys

    def own_keys(self) -> Keys:
        exercise = self.walk.exercise
        task = isinstance(exercise, Task)
        keys = [*self.bench.input_keys()] if task else []
        if self.answer.active:
            keys += self.answer.keys()
        if exercise.has_more:
            keys.append(Key("enter", "see why" if task else "reveal", exercise.show_more))
        elif exercise.settled:
            keys.append(Key("enter", "go on", self.forward))
        keys += self.bench.command_keys() if task else []
        if task and not exercise.settled:
            keys.append(Key("enter", "", lambda: self.complain("The goal is not met yet.")))
        if exercise.can_hint:
            keys.append(Key("h ctrl+t", "hint", exercise.hint))
        if exercise.can_give_up:
            keys.append(Key("a ctrl+r", "show answer", exercise.give_up))
        if self.walk.offers_lab:
            keys.append(Key("l", "lab", lambda: self.router.open(LabPage(lab_of(exercise)))))
        if exercise.can_redo:
            keys.append(Key("r", "redo", self._again))
        return [*keys, *self.step_keys()]

    def update(self) -> None:
        exercise = self.walk.exercise
        task, title = isinstance(exercise, Task), Span(exercise.step.title, "strong")
        # Beside a lab every row counts, so the step's title moves up into the header.
        self.header.left = join([self.walk.title, title], " › ") if task else self.walk.title
        self.header.right = self.walk.place
        self.answer.active = exercise.question is not None and not exercise.settled
        self.aid.view = exercise.aid
        for panel in self.bench.panels:
            panel.active = task
        if not isinstance(exercise, Task):
            self.prose.view = parted([Words(title)], exercise.prompt)
            self.response.view = parted(exercise.feedback, exercise.reveal)
            return
        self.bench.update()
        self.prose.view, self.response.view = exercise.reveal or exercise.prompt, ()
        self.bench.remark = exercise.remark
