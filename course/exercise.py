"""A step in progress. Everything that it shows is derived from the step and its events."""

from contextlib import suppress

from course import feedback
from course.counting import Counting
from course.figures import Figures
from course.lesson import Step
from course.marking import COUNT
from course.progress import Record, first_answer, last, settled
from course.prose import parted, render
from course.questions import Calculate, Explain, Question
from labs.errors import BadInput
from labs.figures import number
from labs.text import Span, spans
from labs.views import View, Words

FILLING = ("right", "shown")  # The outcomes that fill a node of the tree.
_FORMS = {
    "probability": "a percentage, a decimal, a fraction or a sum",
    "count": "a count or a sum",
    "number": "a number or a sum",
}


class Exercise:
    """Prose, or prose with a question. `Task` is the same for a step with a lab."""

    def __init__(self, step: Step, record: Record, question: Question | None) -> None:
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
        return answer.text if step and answer else ""

    @property
    def settled(self) -> bool:
        return not self.step.asks or settled(self.record.events)

    @property
    def has_more(self) -> bool:
        """Whether Enter has something to show before it goes on."""
        return self.settled and not self.question and bool(self.step.reveal.text) and not self.open

    @property
    def open(self) -> bool:
        """Whether the reveal is on show."""
        return self.settled if self.question else self.record.has("reveal")

    def show_more(self) -> None:
        self.record.add("reveal")

    # The tree of counts

    @property
    def counting(self) -> Counting | None:
        """The tree, once it is on show."""
        wanted = self.step.kind == "tree" or self.record.has("tree")
        return self.question.counting if wanted and isinstance(self.question, Calculate) else None

    @property
    def _filled(self) -> int:
        filled = sum(e.kind == "node" and e.outcome in FILLING for e in self.record.events)
        return min(filled, len(self.counting.nodes) - 1) if self.counting else 0

    def _fill(self, counting: Counting, entry: str, outcome: str) -> None:
        done = self._filled == len(counting.nodes) - 1 and outcome in FILLING
        self.record.add("node", text=entry, outcome=outcome)
        if done:
            text = " out of ".join(number(node.count) for node in counting.nodes[-2:])
            self.record.add("answer" if outcome == "right" else "shown", text=text, outcome=outcome)

    # Answering

    @property
    def asking(self) -> str:
        """What the entry box is for."""
        if self.counting:
            return self.counting.nodes[self._filled].question
        if isinstance(self.question, Calculate):
            noun = "answer" if self.question.marked else "prediction"
            return f"Your {noun} ({_FORMS[self.question.unit.name]}):"
        return "In your own words:" if isinstance(self.question, Explain) else ""

    def echo(self, entry: str) -> str:
        """How a number is being read, or nothing if it cannot be yet."""
        with suppress(BadInput):
            if self.counting and "%" not in entry.rstrip()[-1:]:
                return COUNT.show(COUNT.read(entry))
            if (
                isinstance(self.question, Calculate)
                and (value := self.question.read(entry)) is not None
            ):
                return self.question.unit.show(value)
        return ""

    def submit(self, entry: str) -> None:
        """Raises BadInput, and records nothing, for an entry that should cost no attempt."""
        assert self.question
        if (counting := self.counting) and not self._answers_outright(entry):
            right = COUNT.accepts(COUNT.read(entry), counting.nodes[self._filled].count)
            self._fill(counting, entry, "right" if right else "wrong")
            return
        verdict = self.question.mark(entry)
        data = {} if verdict.value is None else {"value": float(verdict.value)}
        if isinstance(self.question, Explain):
            data["private"] = True  # A class sees that it was written, not what it says.
        self.record.add(
            "answer", text=entry, outcome=verdict.outcome, method=verdict.method, data=data
        )
        if verdict.outcome == "wrong" and not verdict.feedback and self._tree_to_open:
            self.record.add("tree")

    def _answers_outright(self, entry: str) -> bool:
        """A tree opened as help need not be finished by someone who now sees the answer."""
        assert self.question and self.counting
        with suppress(BadInput):
            if self.step.kind != "tree" and self.question.mark(entry).outcome == "right":
                return not COUNT.accepts(COUNT.read(entry), self.counting.nodes[self._filled].count)
        return False

    @property
    def draft(self) -> str:
        events = [
            event for event in self.record.events if event.kind in ("draft", "answer", "node")
        ]
        return events[-1].text if events and events[-1].kind == "draft" else ""

    def keep_draft(self, text: str) -> None:
        if text != self.draft and not self.settled:
            self.record.add("draft", text=text)

    @property
    def tried(self) -> set[str]:
        return {event.text for event in self.record.events if event.kind == "answer"}

    # Help

    @property
    def _tree_to_open(self) -> bool:
        return (
            isinstance(self.question, Calculate)
            and bool(self.question.counting)
            and not self.counting
        )

    @property
    def can_hint(self) -> bool:
        unread = bool(self.step.hint.text) and not self.record.has("hint")
        return not self.settled and (unread or self._tree_to_open or bool(self.counting))

    def hint(self) -> None:
        """First the written hint, then the tree, then each node's working and its count."""
        if counting := self.counting:
            latest = last(self.record.events, "node")
            self._fill(
                counting, "", "shown" if latest and latest.outcome not in FILLING else "hint"
            )
        else:
            self.record.add(
                "hint" if self.step.hint.text and not self.record.has("hint") else "tree"
            )

    @property
    def can_give_up(self) -> bool:
        return not self.settled and self.step.kind != "predict"

    def give_up(self) -> None:
        self.record.add("shown")

    def again(self) -> None:
        self.record.add("again")

    # What is shown

    @property
    def aid(self) -> View:
        if counting := self.counting:
            if not self.settled:
                return counting.view(self._filled)
            return counting.view(len(counting.nodes))[:1]
        if self.settled or not self.record.has("hint"):
            return []
        return self._led("Hint: ", self.step.hint.text)

    def _led(self, lead: str, markdown: str) -> View:
        first, *rest = self._render(markdown) or [Words()]
        if isinstance(first, Words) and not first.lead:
            return [Words([Span(lead, "accent"), *spans(first.text)]), *rest]
        return [Words(Span(lead, "accent")), first, *rest]

    @property
    def feedback(self) -> View:
        """On the latest entry."""
        events = [e for e in self.record.events if e.kind in ("answer", "node", "shown")]
        if not events or not self.question:
            return []
        if events[-1].kind != "node":
            return feedback.on_answer(events[-1], self.question, self.recalled, bool(self.counting))
        return feedback.on_node(events[-1], self.counting, self._filled) if self.counting else []

    @property
    def reveal(self) -> View:
        guess = [Words(self.recalled, Span("You predicted: ", "accent"))]
        guess *= bool(self.recalled) and not self.question
        if not self.open:
            return guess
        if isinstance(self.question, Explain):
            return self._led("Model answer: ", self.step.reveal.text)
        return parted(guess, self._render(self.step.reveal.text))
