"""Read a lesson from Markdown, noting every fault rather than stopping at the first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt

from course.fences import KEYS, read_fence
from course.lesson import Fault, Lesson, Passage, Step
from labs.errors import quoted, unknown

RESERVED = ("hint", "reveal", "notes")
SHOWN_FENCES = ("", "formula", "text")


@cache
def _blocks() -> MarkdownIt:
    # Only the outline is wanted here. A step's prose is parsed when the step is shown.
    return MarkdownIt("zero").enable(["heading", "fence", "code"]).disable(["inline", "text_join"])


@dataclass
class _Section:
    """The lesson's head, or one step."""

    title: str
    line: int
    kind: str = ""
    fence: Passage = field(default_factory=Passage)
    parts: dict[str, range] = field(default_factory=dict)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines = re.split(r"\r\n?|\n", text)
        self.faults: list[Fault] = []

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.file, line, message))

    def sections(self) -> Iterator[_Section]:
        section, part, start = _Section("", 1), "prose", 0
        tokens = _blocks().parse(self.text)
        for at, token in enumerate(tokens):
            first, end = token.map or (0, 0)
            if token.type == "fence":
                if self._take_fence(section, token.info.strip(), Passage(token.content, first + 2)):
                    self.lines[first:end] = [""] * len(self.lines[first:end])
            elif token.type == "heading_open":
                title = tokens[at + 1].content
                if token.tag == "h1" and section.line == 1 and not section.title:
                    section.title, start = title, end
                elif token.tag == "h2" or (token.tag == "h3" and title.lower() in RESERVED):
                    section.parts[part] = range(start, first)
                    part, start = "prose" if token.tag == "h2" else title.lower(), end
                    if token.tag == "h2":
                        yield section
                        section = _Section(title, end + (end == 1))
                    elif part in section.parts:
                        self.fault(end, f"This step has a second {title}. Join the two.")
                elif token.tag == "h3":
                    self._check_heading(title, end)
        section.parts[part] = range(start, len(self.lines))
        yield section

    def _check_heading(self, title: str, line: int) -> None:
        """A misspelt Reveal would put the answer on screen beside its question."""
        error = str(unknown("part", title, map(str.capitalize, RESERVED)))
        if "Did you mean" in error or title.lower() in ("answer", "solution"):
            self.fault(line, error)

    def _take_fence(self, section: _Section, kind: str, fence: Passage) -> bool:
        if kind not in KEYS:
            if kind not in SHOWN_FENCES and re.search(r"^id *=", fence.text, re.MULTILINE):
                self.fault(fence.line - 1, str(unknown("kind of step", kind, KEYS)))
            return False
        if section.kind:
            self.fault(fence.line - 1, "A step takes one fence. Start a new step with ##.")
        elif (kind == "lesson") != (section.line == 1):
            place = "above the first" if kind == "lesson" else "below a"
            self.fault(fence.line - 1, f"Move this {kind} fence {place} ## heading.")
        else:
            section.kind, section.fence = kind, fence
        return True

    def passage(self, section: _Section, part: str) -> Passage:
        span = section.parts.get(part, range(0))
        return Passage("\n".join(self.lines[span.start : span.stop]).rstrip(), span.start + 1)

    def keys(self, section: _Section) -> dict[str, Any] | None:
        return read_fence(section.kind, section.fence, self.fault) if section.kind else {}

    def step(self, section: _Section, defaults: dict[str, Any]) -> Step:
        keys = self.keys(section)
        kind, keys = ("prose", {}) if keys is None else (section.kind or "prose", keys)
        if keys.setdefault("lab", defaults.get("lab", "")) == defaults.get("lab"):
            keys["given"] = defaults.get("given", {}) | keys.get("given", {})
        keys.setdefault("id", "-".join(re.findall(r"\w+", section.title.lower())) or "step")
        keys |= {part: self.passage(section, part) for part in ("prose", *RESERVED)}
        fence = section.fence if section.kind else Passage("", section.line)
        step = Step(title=section.title, kind=kind, fence=fence, **keys)
        if step.shows_lab and not step.lab:
            self.fault(fence.line - 1, 'This step names no lab. Add lab = "screening" or another.')
        if kind == "explain" and not step.reveal.text:
            self.fault(section.line, "An explanation needs a model answer. Add a ### Reveal.")
        return step


def parse_lesson(lesson_id: str, text: str, file: str = "") -> tuple[Lesson, list[Fault]]:
    reader = _Reader(text, file)
    head, *sections = reader.sections()
    if not head.title:
        reader.fault(1, "The lesson has no title. Start the file with # and a title.")
    if not sections:
        reader.fault(1, "The lesson has no steps. Start each with ## and a title.")
    defaults = reader.keys(head) or {}
    steps = [reader.step(section, defaults) for section in sections]
    lines: dict[str, int] = {}
    for step in steps:
        line = step.fence.line_of("id")
        if lines.setdefault(step.id, line) != line:
            used = f"Duplicate id {quoted(step.id)}, first used on line {lines[step.id]}."
            reader.fault(line, f"{used} Give this step another id or title.")
    summary = " ".join(reader.passage(head, "prose").text.split())
    notes = reader.passage(head, "notes")
    lesson = Lesson(lesson_id, head.title, summary, notes, steps, defaults.get("practice", ()))
    return lesson, reader.faults
