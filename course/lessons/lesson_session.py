"""Going through a lesson, step by step."""

from course.authoring.figures import Figures
from course.authoring.passage import Passage
from course.authoring.schema import LabStep, PracticeStep, Step
from course.lessons.exercise import Exercise
from course.lessons.questions import Calculate
from course.lessons.step_questions import question_of
from course.lessons.stepping import Stepping
from course.lessons.task import Task
from course.places import Place
from course.progress.learner import Learner
from course.progress.storage import StepLog
from errors import BadInput


def exercise_for(step: Step, record: StepLog) -> Exercise:
    """A faulty step says so and can be passed. It never ends the lesson."""
    try:
        for passage in (step.prose, step.hint, step.reveal):
            Figures(step).fill(passage.text)
        if isinstance(step, LabStep):
            return Task(step, record)
        if isinstance(step, PracticeStep):
            from course.lessons.fresh_problem import FreshProblem  # Few lessons need practice.

            return FreshProblem(step, record)
        return Exercise(step, record, question_of(step))
    except BadInput as error:
        cause = str(error).replace("{", "(")
        prose = f"This step has a fault, which `baserate course check` will locate:\n\n    {cause}"
        return Exercise(Step(step.id, step.title, prose=Passage(prose)), record, None)


class LessonSession(Stepping):
    _task: Task | None = None

    def __init__(
        self, learner: Learner, lesson_id: str, step_id: str | None = None, opens_files: bool = True
    ) -> None:
        self.learner, self.opens_files = learner, opens_files
        self.lesson = lesson = learner.course.lesson(lesson_id)
        self.title = learner.course.heading(lesson)
        self._visit(lesson.index(step_id) if step_id else learner.place_in(lesson))

    def _visit(self, index: int) -> None:
        self.index, step = index, self.lesson.steps[index]
        record = StepLog(self.learner.progress, self.lesson.id, step.id)
        record.add("visit")
        if self._task:
            self._task.close()
        self.exercise = exercise_for(step, record)
        self._task = self.exercise if isinstance(self.exercise, Task) else None
        if self._task:
            self._task.session.opens_files = self.opens_files

    @property
    def status(self) -> str:
        return "step {} of {}".format(*self.reached)

    @property
    def reached(self) -> tuple[int, int]:
        return self.index + 1, len(self.lesson.steps)

    @property
    def _step_id(self) -> str:
        return self.lesson.steps[self.index].id

    @property
    def offers_lab(self) -> bool:
        exercise, question = self.exercise, self.exercise.question
        return isinstance(question, Calculate) and bool(question.counting) and exercise.settled

    @property
    def can_go_back(self) -> bool:
        return self.index > 0

    def back(self) -> None:
        self._visit(self.index - 1)

    def forward(self) -> Place | None:
        if self.index + 1 == len(self.lesson.steps):
            self.learner.progress.add("finish", self.lesson.id)
            return Place("done", self.lesson.id)
        self._visit(self.index + 1)
        return None
