"""A step in progress. Everything that it shows is derived from the step and its events."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from course.authoring.figures import Figures
from course.authoring.prose import render
from course.authoring.schema import Step
from course.authoring.step_keys import Option
from course.lessons import feedback
from course.lessons.questions import (
    Calculate,
    Explain,
    Question,
    TooCoarse,
    Verdict,
    marked_again,
    worded_now,
)
from course.lessons.step_questions import wording
from course.lessons.tree_filling import Blanks, TreeFilling
from course.progress.log import Event, first_answer, settled
from course.progress.payloads import Answered
from course.progress.storage import StepLog
from display.actions import Action
from display.blocks import View, Words, parted
from display.live import Live
from display.spans import Span, spans
from errors import BadInput

_ASK_FOR_ANSWER = {
    "probability": "Your answer (a percentage, decimal, fraction or calculation):",
    "count": "Your answer (a count or a calculation):",
    "number": "Your answer (a number or a calculation):",
}
_ASK_FOR_PREDICTION = {
    "probability": "Your prediction (a percentage, decimal, fraction or calculation):",
    "count": "Your prediction (a count or a calculation):",
    "number": "Your prediction (a number or a calculation):",
}


def record_answer(record: StepLog, entry: str, verdict: Verdict, private: bool = False) -> None:
    value = None if verdict.value is None else float(verdict.value)
    data = Answered(value, verdict.option, private)
    record.add("answer", text=entry, outcome=verdict.outcome, method=verdict.method, data=data)


class Exercise(Live):
    """Prose, or prose with a question. `Task` is the same for a step with a lab."""

    _more_label = "reveal"
    held = False  # Whether the learner must wait here for the lecturer.
    is_fork = False  # Whether its options are things to do, and not answers.
    keeps_choice = False  # Whether an option that is only marked is typed, and so is the draft.
    _unsaved: str | None = None  # What is typed, where the draft in the log is behind it.

    def __init__(self, step: Step, record: StepLog, question: Question | None) -> None:
        if isinstance(question, Calculate):
            question = replace(question, step=step)
        self.step, self.record, self.question = step, record, question

    def _render(self, markdown: str) -> View:
        return render(Figures(self.step).fill(markdown))

    @property
    def prompt(self) -> View:
        return self._render(self.step.prose.text)

    @property
    def recalled(self) -> str:
        """The learner's first answer to the earlier step that this one names."""
        lesson, _, step = self.step.recall.rpartition("/")
        answer = first_answer(self.record.progress.of(lesson or self.record.lesson, step))
        return wording(self.step.earlier, answer) if step and answer else ""

    @property
    def settled(self) -> bool:
        return not self.step.asks or settled(self.record.events)

    @property
    def has_more(self) -> bool:
        """Whether `onward` has something to show before it goes on."""
        return (
            self.settled and not self.question and bool(self.step.reveal.text) and not self.revealed
        )

    @property
    def revealed(self) -> bool:
        """Whether the reveal is on show."""
        return self.settled if self.question else self.record.has("reveal")

    def show_more(self) -> None:
        self.record.add("reveal")

    @property
    def _counting(self) -> Blanks | None:
        return self.question.counting if isinstance(self.question, Calculate) else None

    @property
    def tree(self) -> TreeFilling | None:
        """The tree of counts, once it is on show."""
        wanted = self.step.kind == "tree" or self.record.has("tree")
        return TreeFilling(self._counting, self.record) if wanted and self._counting else None

    # Answering

    @property
    def asking(self) -> str:
        """What the entry box is for."""
        if self.tree:
            return self.tree.node.question
        if isinstance(self.question, Calculate):
            asks = _ASK_FOR_ANSWER if self.question.marked else _ASK_FOR_PREDICTION
            return asks[self.question.unit.name]
        return "In your own words:" if isinstance(self.question, Explain) else ""

    @property
    def offers_undetermined(self) -> bool:
        """On every calculation, so that the offer gives nothing away."""
        return isinstance(self.question, Calculate) and self.question.marked and not self.tree

    def echo(self, entry: str) -> str:
        """How a number is being read, or nothing if it cannot be yet."""
        question = self.question
        if not entry:  # The readers are slow to load, and a first frame has an empty box.
            return ""
        with suppress(BadInput):
            if (tree := self.tree) and not entry.rstrip().endswith("%"):
                return tree.unit.show(tree.unit.read(entry))
            if isinstance(question, Calculate) and (value := question.read(entry)) is not None:
                return question.unit.show(value)
        return ""

    def submit(self, entry: str) -> None:
        """Raises BadInput, and records nothing, for an entry that should cost no attempt."""
        assert self.question
        if (tree := self.tree) and not self._answers_outright(entry, tree):
            tree.submit(entry)
            return
        verdict = self.question.mark(entry)
        if isinstance(self.question, Calculate) and not verdict.feedback:
            self.question.check_not_a_share(verdict.value)
        record_answer(self.record, entry, verdict, private=isinstance(self.question, Explain))
        if verdict.outcome == "wrong" and not verdict.feedback and self._counting and not tree:
            self.record.add("tree")

    def choose(self, option: Option) -> None:
        self.submit(option.text)

    def _answers_outright(self, entry: str, tree: TreeFilling) -> bool:
        """Someone who sees the answer need not finish a tree that is help, or the last blanks."""
        assert self.question
        with suppress(BadInput):
            may_finish = self.step.kind != "tree" or tree.is_at_the_answer
            if may_finish and self.question.mark(entry).outcome == "right":
                return not tree.accepts(entry)
        return False

    def answer(self, entry: str | None = None) -> None:
        """With what is typed, or else this entry. What is refused stays, to be mended."""
        if not (entry := entry or self.draft.strip()):
            raise BadInput("Type your answer first.")
        try:
            self.submit(entry)
        except TooCoarse:  # Typed on to the old entry, 17 would make 0.217.
            self.keep_draft("")
            raise
        self.keep_draft("")

    def type(self, text: str) -> None:
        """All that the box now holds. A kill loses at most the word being typed."""
        self._unsaved = text
        if text.endswith(" "):
            self.keep_draft(text)

    @property
    def draft(self) -> str:
        """What the box should hold."""
        return self._saved_draft if self._unsaved is None else self._unsaved

    @property
    def _saved_draft(self) -> str:
        events = [
            event for event in self.record.events if event.kind in ("draft", "answer", "node")
        ]
        return events[-1].text if events and events[-1].kind == "draft" else ""

    def keep_draft(self, text: str) -> None:
        self._unsaved = None
        if text != self._saved_draft and not self.settled:
            self.record.add("draft", text=text)

    def leave(self) -> None:
        if self._unsaved is not None:
            self.keep_draft(self._unsaved)

    def tried(self, option: Option) -> bool:
        answers = (event for event in self.record.events if event.kind == "answer")
        return any(worded_now(self.question, answer) == option.text for answer in answers)

    # Help

    @property
    def _hint_unread(self) -> bool:
        return bool(self.step.hint.text) and not self.record.has("hint")

    @property
    def can_hint(self) -> bool:
        return not self.settled and (self._hint_unread or self._counting is not None)

    def hint(self) -> None:
        """First the written hint, then the tree, then help with each of its nodes."""
        if tree := self.tree:
            tree.hint()
        else:
            self.record.add("hint" if self._hint_unread else "tree")

    @property
    def can_give_up(self) -> bool:
        return not self.settled and self.step.kind != "predict"

    def give_up(self) -> None:
        self.record.add("shown")

    @property
    def can_redo(self) -> bool:
        return self.question is not None and self.settled

    def again(self) -> None:
        self.record.add("again")

    def actions(self) -> list[Action]:
        offers = (
            (self.has_more, Action("onward", self._more_label, self.show_more)),
            (self.can_hint, Action("hint", "hint", self.hint)),
            (self.can_give_up, Action("show_answer", "show answer", self.give_up)),
            (self.can_redo, Action("redo", "redo", self.again)),
        )
        return [action for offered, action in offers if offered]

    # What is shown

    @property
    def aid(self) -> View:
        if tree := self.tree:
            if not self.settled:
                return tree.counting.view(tree.filled)
            return tree.counting.view(len(tree.counting.nodes))[:1]
        if self.settled or not self.record.has("hint"):
            return []
        return self._led("Hint: ", self.step.hint.text)

    def _led(self, lead: str, markdown: str) -> View:
        first, *rest = self._render(markdown) or [Words("")]
        if isinstance(first, Words) and not first.lead:
            return [Words([Span(lead, "accent"), *spans(first.text)]), *rest]
        return [Words(Span(lead, "accent")), first, *rest]

    @property
    def _latest_entry(self) -> Event | None:
        events = [e for e in self.record.events if e.kind in ("answer", "node", "shown")]
        return events[-1] if events else None

    @property
    def outcome(self) -> Literal["right", "wrong", ""]:
        """Of the latest entry. Empty too if the question has since been given another answer."""
        entry = self._latest_entry
        if not entry or entry.outcome not in ("right", "wrong"):
            return ""
        if entry.kind == "answer" and self.question and not marked_again(self.question, entry):
            return ""
        return "right" if entry.outcome == "right" else "wrong"

    @property
    def feedback(self) -> View:
        """On the latest entry."""
        entry = self._latest_entry
        if not entry or not self.question:
            return []
        if entry.kind != "node":
            return feedback.on_answer(entry, self.question, self.recalled, bool(self.tree))
        return feedback.on_node(entry, self.tree) if self.tree else []

    @property
    def reveal(self) -> View:
        recalled = "" if self.question else self.recalled
        guess = [Words(recalled, Span("You predicted: ", "accent"))] if recalled else []
        if not self.revealed:
            return guess
        if isinstance(self.question, Explain):
            return self._led("Model answer: ", self.step.reveal.text)
        return parted(guess, self._render(self.step.reveal.text))
