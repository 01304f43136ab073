"""What a list of lessons needs to know of each, read without checking its steps."""

from collections.abc import Sequence
from typing import NamedTuple

from course.authoring.schema import UNASKING
from course.authoring.sections import Section, sections
from course.authoring.toml_keys import as_text, read_table


class StepOverview(NamedTuple):
    id: str
    title: str
    asks: bool


class Overview(NamedTuple):
    id: str
    title: str
    summary: str
    topic: str
    steps: Sequence[StepOverview]


def _ignore(line: int, message: str) -> None:
    """A lesson's faults are told when it is opened."""


def _key(section: Section, name: str, default: str) -> str:
    table = read_table(section.fence, _ignore) or {}
    return str(as_text(table.get(name, default)))


def overview(lesson_id: str, text: str) -> Overview:
    head, *rest = sections(text, _ignore)
    steps = [
        StepOverview(_key(each, "id", each.default_id), each.title, each.kind not in UNASKING)
        for each in rest
    ]
    return Overview(
        lesson_id, head.title or lesson_id, head.summary, _key(head, "topic", ""), steps
    )
