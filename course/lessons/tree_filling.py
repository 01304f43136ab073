"""A tree of counts, or other working, being filled in. It is derived from the step's events."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Protocol

from msgspec import Struct

from course.lessons.count_nodes import Node
from course.lessons.marking import Unit
from course.progress.log import Outcome, last
from course.progress.payloads import Answered
from course.progress.storage import StepLog
from display.blocks import View
from errors import BadInput

FILLS = ("right", "shown")  # The outcomes that fill a node.


class Blanks(Protocol):
    """Working with blanks, which are filled in order. The last one answers the question."""

    @property
    def nodes(self) -> Sequence[Node]: ...

    @property
    def conclusion(self) -> tuple[str, Fraction]:
        """The answer, as an entry and as a number."""

    def unit(self, at: int) -> Unit: ...

    def view(self, filled: int) -> View: ...


class TreeFilling(Struct, frozen=True):
    counting: Blanks
    record: StepLog

    @property
    def filled(self) -> int:
        """The last node is not counted: filling it answers the question."""
        filled = sum(e.kind == "node" and e.outcome in FILLS for e in self.record.events)
        return min(filled, len(self.counting.nodes) - 1)

    @property
    def node(self) -> Node:
        return self.counting.nodes[self.filled]

    @property
    def unit(self) -> Unit:
        return self.counting.unit(self.filled)

    @property
    def is_at_the_answer(self) -> bool:
        """Whether all that is left is "__ out of __"."""
        return self.filled >= len(self.counting.nodes) - 2

    def accepts(self, entry: str) -> bool:
        return self.unit.accepts(self.unit.read(entry), self.node.count)

    def advice(self, entry: str) -> str:
        """On a wrong entry for the present node: what it counts instead, and what to do."""
        try:
            diagnosis = self.node.diagnose(self.unit.read(entry))
        except BadInput:  # It was saved by a version that read numbers differently.
            diagnosis = ""
        return f"{diagnosis} {self.node.hint}".lstrip()

    def submit(self, entry: str) -> None:
        """Raises BadInput, and records nothing, for an entry that should cost no attempt."""
        is_right, value = self.accepts(entry), self.unit.read(entry)
        if not is_right and ("%" in entry or not self.node.diagnose(value)):
            self.unit.check_not_a_share(value, self.node.count)
        self._record(entry, "right" if is_right else "wrong")

    def hint(self) -> None:
        """First the node's working, and then its count."""
        latest = last(self.record.events, "node")
        self._record("", "shown" if latest and latest.outcome not in FILLS else "hint")

    def _record(self, entry: str, outcome: Outcome) -> None:
        complete = self.node is self.counting.nodes[-1] and outcome in FILLS
        self.record.add("node", text=entry, outcome=outcome)
        if complete:
            text, value = self.counting.conclusion
            self.record.add(
                "answer" if outcome == "right" else "shown",
                text=text,
                outcome=outcome,
                data=Answered(float(value)),
            )
