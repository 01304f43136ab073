"""A tree of counts being filled in. Like an exercise, it is derived from the step's events."""

from dataclasses import dataclass

from course.lessons.count_nodes import Node
from course.lessons.count_tree import CountTree
from course.lessons.marking import COUNT
from course.progress.log import Outcome, last
from course.progress.storage import Record
from notation.errors import BadInput
from notation.writing import number

FILLS = ("right", "shown")  # The outcomes that fill a node.


@dataclass(frozen=True)
class TreeFilling:
    counting: CountTree
    record: Record

    @property
    def filled(self) -> int:
        """The last node is not counted: filling it answers the question."""
        filled = sum(e.kind == "node" and e.outcome in FILLS for e in self.record.events)
        return min(filled, len(self.counting.nodes) - 1)

    @property
    def node(self) -> Node:
        return self.counting.nodes[self.filled]

    def accepts(self, entry: str) -> bool:
        return COUNT.accepts(COUNT.read(entry), self.node.count)

    def advice(self, entry: str) -> str:
        """On a wrong entry for the present node: what it counts instead, and what to do."""
        try:
            diagnosis = self.node.diagnose(COUNT.read(entry))
        except BadInput:  # It was saved by a version that read numbers differently.
            diagnosis = ""
        return f"{diagnosis} {self.node.hint}".lstrip()

    def submit(self, entry: str) -> None:
        self._record(entry, "right" if self.accepts(entry) else "wrong")

    def hint(self) -> None:
        """First the node's working, and then its count."""
        latest = last(self.record.events, "node")
        self._record("", "shown" if latest and latest.outcome not in FILLS else "hint")

    def _record(self, entry: str, outcome: Outcome) -> None:
        nodes = self.counting.nodes
        complete = self.node is nodes[-1] and outcome in FILLS
        self.record.add("node", text=entry, outcome=outcome)
        if complete:
            part, whole = nodes[-2].count, nodes[-1].count
            self.record.add(
                "answer" if outcome == "right" else "shown",
                text=f"{number(part)} out of {number(whole)}",
                outcome=outcome,
                data={"value": float(part / whole)},
            )
