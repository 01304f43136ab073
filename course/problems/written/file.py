"""Read a problem from Markdown. It is a small lesson, whose head says how to draw its numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from course.authoring.parser import fields_of, step_from
from course.authoring.passage import Fault
from course.authoring.schema import UNREAD, ChoiceStep, Head, NumberStep, Step
from course.authoring.sections import Section, sections
from course.authoring.step_keys import Level
from course.authoring.toml_keys import Key, Report, Text, Texts, as_text, read_table, sound_keys

MAX_CHARACTERS = 10_000
MAX_PARTS = 9
RESERVED_TOPICS = ("all", "exam")
_NAME = r"[a-z][a-z0-9_-]{0,39}\Z"
_NO_FILES = "A problem cannot read a data file. Put its numbers in the problem itself."
_NUMBERS = 'give each a list, as in { rain = ["10%", "20%"] }, or { from = 1, to = 9, by = 2 }.'


class Stride(Struct, frozen=True, forbid_unknown_fields=True, rename={"start": "from"}):
    start: str
    to: str
    by: str = "1"


# A list or a range to draw from, or a calculation from the numbers above it.
Choices = Annotated[list[str], Meta(min_length=1)] | Stride | str
TopicName = Annotated[
    str,
    Meta(pattern=f"^{_NAME}"),
    Key('give one word in small letters, as in "ppv" or "drug-tests".'),
]


class ProblemHead(Head, frozen=True):
    kind: Literal["problem"] = "problem"
    practice: tuple[str, ...] = ()
    topic: TopicName = ""
    level: Level = 2
    lesson: Text = ""  # Where it is taught: a lesson, or "lesson/step".
    numbers: Annotated[Mapping[str, Choices], Key(_NUMBERS, as_text)] = {}
    require: Texts = ()


KINDS: dict[str, type[Step]] = {"problem": ProblemHead, "number": NumberStep, "choice": ChoiceStep}


class ProblemFile(NamedTuple):
    head: ProblemHead
    parts: Sequence[Step]
    faults: Sequence[Fault]  # With any, it makes no problem.


def _head(section: Section, report: Report) -> ProblemHead:
    fence = section.fence
    table = read_table(fence, report)
    keys = sound_keys(ProblemHead, "problem", table or {}, fence, report)
    head = ProblemHead(**fields_of(section), **keys)
    if not fence.line:
        report(1, 'There is no problem fence. Under the title, add ```problem with topic = "...".')
    elif table is not None and "topic" not in table:
        report(fence.line - 1, 'This problem has no topic. Add topic = "ppv", or a new name.')
    if head.topic in RESERVED_TOPICS:
        report(fence.line_of("topic"), f"A topic cannot be called {head.topic}. Rename it.")
    for name in head.numbers:
        if not name.isidentifier():
            report(fence.line_of(name), f"Name {name} with letters, digits and _, a letter first.")
    return head


def _part_faults(parts: Sequence[Step]) -> Iterator[tuple[int, str]]:
    if not parts:
        yield 1, "The problem has no parts. Start each with ## and a title."
    for part in parts[MAX_PARTS:]:
        yield part.line, f"A problem can have up to {MAX_PARTS} parts. Split it up."
    for part in parts:
        if "data" in part.given:
            yield part.line, _NO_FILES
        if part.kind == "prose":
            yield part.line, "This part asks nothing. Add a number fence or a choice fence."
        elif part.kind != UNREAD and not part.prose.text:
            yield part.line, "A part's title is not shown. Write its question under the title."


def read_problem(name: str, text: str, file: str = "") -> ProblemFile:
    faults: list[Fault] = []

    def report(line: int, message: str) -> None:
        faults.append(Fault(file, line, message))

    if len(text) > MAX_CHARACTERS:
        report(1, f"A problem can have up to {MAX_CHARACTERS:,} characters. Split it up.")
        return ProblemFile(ProblemHead(name, ""), (), faults)
    if not re.fullmatch(r"[\w-]{1,64}", name):
        report(1, "Name this file with letters, digits and hyphens: work is kept under its name.")
    if "--data" in text:
        report(text.count("\n", 0, text.index("--data")) + 1, _NO_FILES)
    top, *rest = sections(text, report, KINDS)
    head = _head(top, report)
    parts = [step_from(section, name, head, report) for section in rest]
    for fault in _part_faults(parts):
        report(*fault)
    return ProblemFile(head, parts, faults)
