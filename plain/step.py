"""One step of a lesson, or one problem, line by line."""

from course.authoring.schema import UNDETERMINED
from course.lessons.questions import Choose
from course.lessons.stepping import Stepping
from course.lessons.task import Task
from display.actions import Action
from display.blocks import Gap, View, Words, parted
from errors import BadInput
from plain.dialogue import Conversation, Dialogue
from plain.lab import PlainLab
from plain.words import WORDS

WAIT = "Wait for the lecturer, or type home to stop following."


class PlainStep(Conversation):
    """Prints a step, and after that only what has changed."""

    def __init__(self, dialogue: Dialogue, session: Stepping) -> None:
        super().__init__(dialogue)
        self.session, self.exercise = session, (exercise := session.exercise)
        self.lab = PlainLab(dialogue, exercise.session) if isinstance(exercise, Task) else None
        self._said: dict[str, View] = {}
        self._tree_said = False

    @property
    def is_current(self) -> bool:
        return super().is_current and self.session.exercise is self.exercise

    def arrive(self) -> None:
        heading = ", ".join(filter(None, (self.session.title, self.session.status)))
        title = Words(f"== {heading}: {self.exercise.step.title} ==")
        self.console.show([Gap(), *parted([title], self.exercise.prompt), Gap()])
        if self.lab:
            self.lab.arrive()
        self._show_news()

    def _invitation(self) -> View:
        exercise, question = self.exercise, self.exercise.question
        if exercise.settled and exercise.held:
            return []
        if exercise.settled:
            return [Words(f"Press Enter to {'see why' if exercise.has_more else 'go on'}.")]
        if isinstance(question, Choose):
            how = "Type the number of your choice." if question.numbered else "Type your choice."
            return [*question.listed(), Words(how)]
        if exercise.offers_undetermined:
            return [Words(f"You may type '{UNDETERMINED}'. {exercise.asking}")]
        return [Words(exercise.asking)] if question else []

    def _show_news(self) -> None:
        exercise = self.exercise
        remark = exercise.remark if isinstance(exercise, Task) else ()
        # The tree is said when it opens and when it is full. Between, each question is enough.
        filling = exercise.tree and not exercise.settled and self._tree_said
        self._tree_said = exercise.tree is not None
        parts = {
            "feedback": exercise.feedback,
            "aid": [] if filling else exercise.aid,
            "remark": [Words(remark)] if remark else [],
            "reveal": exercise.reveal,
            "invitation": self._invitation(),
        }
        news = (view for name, view in parts.items() if view != self._said.get(name))
        self.console.show(parted(*news))
        self._said = parts

    def acted(self, action: Action) -> None:
        if self.lab:
            self.lab.acted(action)
        self._show_news()

    def enter(self, line: str) -> None:
        exercise, question = self.exercise, self.exercise.question
        if line and any(line.lower() in words for words in WORDS.values()):
            raise BadInput(f"'{line}' does nothing at this step. Type ? for what does.")
        if line and self.lab:
            self.lab.enter(line)
        elif exercise.settled and exercise.held:
            raise BadInput(WAIT)
        elif not line:
            raise BadInput(f"This step is not done yet. {self.offer}")
        elif exercise.settled or not question:
            raise BadInput("There is nothing to answer here. Press Enter to go on, or ? for help.")
        else:
            if isinstance(question, Choose):
                if (at := question.named(line)) is not None:
                    line = question.options[at].text
            elif echo := exercise.echo(line):
                self.console.say(f"Read as {echo}.")
            exercise.answer(line)
            self._said.pop("feedback", None)  # The same mistake twice is answered twice.
        if self.is_current:
            self._show_news()
