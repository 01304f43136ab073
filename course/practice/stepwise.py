"""Working with its results left blank: the aid where there is no tree of counts."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from msgspec import Struct

from course.lessons.count_nodes import Node
from course.lessons.marking import Unit
from course.problems.terms import WorkingLine
from display.blocks import View, Words
from display.spans import Span


def _node(line: WorkingLine) -> Node:
    calculation = line.calculation
    given = calculation.text == calculation.result.text
    hint = f"It is {calculation}." if given else f"Calculate {calculation}."
    return Node(f"{line.name} = ?", line.value, hint, f"{line.name} {line.result}.")


class Stepwise(Struct, frozen=True, dict=True):
    lines: Sequence[WorkingLine]

    @cached_property
    def nodes(self) -> list[Node]:
        return [*map(_node, self.lines)]

    @property
    def conclusion(self) -> tuple[str, Fraction]:
        return str(self.lines[-1].value), self.lines[-1].value

    def unit(self, at: int) -> Unit:
        return self.lines[at].unit

    def view(self, filled: int) -> View:
        view = []
        for at, line in enumerate(self.lines):
            unsolved = " = ".join(filter(None, (line.name, line.rule))) + " = "
            if at < filled:
                text = [Span(str(line))]
            elif at == filled:
                text = [Span(unsolved), Span(" ? ", "chosen")]
            else:
                text = [Span(f"{unsolved}__", "faint")]
            view.append(Words(text, Span(f"Step {at + 1}  ", "accent")))
        return view
