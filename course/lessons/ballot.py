"""A question while its poll is open: it takes one vote, and tells nothing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from course.authoring.prose import inline
from course.authoring.schema import Step
from course.lessons.exercise import Exercise, record_answer
from course.lessons.questions import Calculate, Choose, worded_now
from course.lessons.step_questions import question_of
from course.progress.learner import Learner
from course.progress.log import Event, settled
from course.progress.payloads import Vote
from course.progress.storage import Progress, StepLog
from course.progress.votes import vote_in
from display.actions import Action
from display.blocks import View, Words
from display.spans import Span, plain
from errors import BadInput

POLLED_KINDS = ("predict", "choice", "number")
OPEN = "The class is voting. You have one vote."
AGAIN = "A new round: vote again. You may change your mind."
WAIT = "Your vote is in. Watch the slides."
WAIT_FOR_MARK = "Your vote is in. It is marked when the lecturer closes the poll."


class Ballot(Exercise):
    held = True

    def __init__(
        self,
        step: Step,
        record: StepLog,
        round_id: str,
        typed: str = "",  # The text of a question that is in no lesson.
        is_in_time: Callable[["Ballot", str], bool] = lambda ballot, entry: True,
    ) -> None:
        # All that an exercise shows comes from its record. This one is blank, so that nothing
        # from an earlier try at the question can show.
        super().__init__(step, replace(record, progress=Progress(None)), question_of(step))
        self._real, self.round_id, self._typed = record, round_id, typed
        self._is_in_time = is_in_time

    @property
    def _vote(self) -> Event | None:
        return vote_in(self._real.history, self.round_id)

    @property
    def settled(self) -> bool:
        return self._vote is not None

    @property
    def revealed(self) -> bool:
        return False

    @property
    def asking(self) -> str:
        if not isinstance(self.question, Calculate):
            return ""
        if self.question.unit.name == "probability":
            return "Your vote (a percentage, decimal, fraction or calculation):"
        return "Your vote (a number or a calculation):"

    def submit(self, entry: str) -> None:
        """A number is only read. To say that it is rounded too far would say that it is close."""
        if not self._is_in_time(self, entry):
            return
        question, value, option = self.question, None, ""
        if isinstance(question, Choose):
            option = question.mark(entry).option
            entry = plain(inline(entry)) if self._typed else entry
        else:
            assert isinstance(question, Calculate)
            question.check_not_a_share(exact := question.read(entry))
            value = None if exact is None else float(exact)
        vote = Vote(value, option, round=self.round_id, question=self._typed)
        self._real.add("vote", text=entry, data=vote)

    def actions(self) -> list[Action]:
        return []

    @property
    def feedback(self) -> View:
        if not (vote := self._vote):
            voted_before = bool(self._real.lesson) and self._real.has("vote")
            return [Words(Span(AGAIN if voted_before else OPEN, "accent"))]
        entry = worded_now(self.question, vote)
        said = inline(entry) if isinstance(self.question, Choose) else entry
        wait = WAIT_FOR_MARK if self.step.marked else WAIT
        return [Words(said, Span("You voted: ", "faint")), Words(wait)]


def mark_votes(learner: Learner, lesson_id: str, step_id: str, votes: list[Event]) -> None:
    """Each round's vote becomes a try at the question, so the first is the first try."""
    record, refusal = StepLog(learner.progress, lesson_id, step_id), ""
    with suppress(BadInput):  # The step may have been edited away since.
        lesson = learner.course.lesson(lesson_id)
        if question := question_of(lesson.steps[lesson.index(step_id)]):
            if settled(record.events):
                record.add("again")
            for entry in dict.fromkeys(worded_now(question, vote) for vote in votes):
                if settled(record.events):
                    break
                try:
                    record_answer(record, entry, question.mark(entry))
                    refusal = ""
                except BadInput as error:  # Rounded too far: it costs no try, and waits in the box.
                    record.add("draft", text=entry)
                    refusal = str(error)
    record.add("closed", text=refusal)
