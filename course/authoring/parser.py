"""Read a lesson from Markdown, noting every fault rather than stopping at the first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from markdown_it import MarkdownIt

from course.authoring.fences import KEYS, read_fence
from course.authoring.schema import UNREAD, Fault, Lesson, Passage, Step, StepKind, blank_lines
from notation.errors import closest, quoted, unknown

RESERVED = ("hint", "reveal", "notes")
_NEARLY_RESERVED = re.compile(r" *[#*]+ *(hint|reveal|notes)\W*", re.IGNORECASE)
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
    kind: StepKind | None = None
    fence: Passage = field(default_factory=Passage)
    parts: dict[str, range] = field(default_factory=dict)


class _Reader:
    def __init__(self, lesson_id: str, text: str, file: str) -> None:
        self.lesson_id = lesson_id
        # Comments are the author's own, and reach neither the screen nor a handout.
        self.text = re.sub(r"(?s)<!--.*?-->", blank_lines, re.sub(r"\r\n?", "\n", text))
        self.file, self.lines = file, self.text.split("\n")
        self.faults: list[Fault] = []

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.file, line, message))

    def sections(self) -> Iterator[_Section]:
        section, part, start = _Section("", 1), "prose", 0
        tokens = _blocks().parse(self.text)
        for number, line in enumerate(self.lines, 1):
            if (near := _NEARLY_RESERVED.fullmatch(line)) and line.split()[0] != "###":
                self.fault(number, f"Write ### {near[1].capitalize()}, or this part will show.")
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
        if closest(title, RESERVED) or title.lower() in ("answer", "solution"):
            self.fault(line, str(unknown("part", title, map(str.capitalize, RESERVED))))

    def _take_fence(self, section: _Section, info: str, fence: Passage) -> bool:
        if not (kind := next((kind for kind in KEYS if kind == info), None)):
            if info not in SHOWN_FENCES and re.search(r"^id *=", fence.text, re.MULTILINE):
                self.fault(fence.line - 1, str(unknown("kind of step", info, KEYS)))
            return False
        if re.search(r"^## |^```", fence.text, re.MULTILINE):
            self.fault(fence.line - 1, "This fence is not closed. End it with ```.")
        elif section.kind:
            self.fault(fence.line - 1, "A step takes one fence. Start a new step with ##, not ###.")
        elif (kind == "lesson") != (section.line == 1):
            place = "above the first" if kind == "lesson" else "below a"
            self.fault(fence.line - 1, f"Move this {kind} fence {place} ## heading.")
        else:
            section.kind, section.fence = kind, fence
        return True

    def passage(self, section: _Section, part: str) -> Passage:
        span = section.parts.get(part, range(0))
        return Passage("\n".join(self.lines[span.start : span.stop]).rstrip(), span.start + 1)

    def step(self, section: _Section, head: Step) -> Step:
        keys = read_fence(section.kind, section.fence, self.fault) if section.kind else {}
        kind: StepKind = UNREAD if keys is None else section.kind or "prose"
        keys = keys or {}
        keys["recall"] = keys.get("recall", "").removeprefix(f"{self.lesson_id}/")
        if keys.setdefault("lab", head.lab) == head.lab:
            keys["given"] = {**head.given, **keys.get("given", {})}
        keys.setdefault("id", "-".join(re.findall(r"\w+", section.title.lower())) or "step")
        keys |= {part: self.passage(section, part) for part in ("prose", *RESERVED)}
        fence = section.fence if section.kind else Passage("", section.line)
        step = Step(title=section.title, kind=kind, fence=fence, **keys)
        if step.shows_lab and not step.lab and head.kind != UNREAD:
            self.fault(fence.line - 1, 'This step names no lab. Add lab = "screening" or another.')
        if kind == "explain" and not step.reveal.text:
            self.fault(section.line, "An explanation needs a model answer. Add a ### Reveal.")
        return step


def parse_lesson(lesson_id: str, text: str, file: str = "") -> tuple[Lesson, list[Fault]]:
    reader = _Reader(lesson_id, text, file)
    top, *sections = reader.sections()
    if not top.title:
        reader.fault(1, "The lesson has no title. Start the file with # and a title.")
    if not sections:
        reader.fault(1, "The lesson has no steps. Start each with ## and a title.")
    head = reader.step(top, Step("", ""))
    steps = [reader.step(section, head) for section in sections]
    lines: dict[str, int] = {}
    for step in steps:
        line = step.fence.line_of("id")
        if lines.setdefault(step.id, line) != line:
            used = f"Duplicate id {quoted(step.id)}, first used on line {lines[step.id]}."
            reader.fault(line, f"{used} Give this step another id or title.")
    summary = " ".join(head.prose.text.split())
    return Lesson(lesson_id, head.title, summary, head, steps), reader.faults
