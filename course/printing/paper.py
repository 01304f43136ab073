"""Something to print, as data, and the same as Markdown."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from course.authoring.prose import formulas
from display.blocks import Chart, View
from display.layout import lay_out
from display.spans import plain

RULE = "\\_" * 30
WIDTH = 78


@dataclass(frozen=True)
class Ticks:
    """Options, each with a box to tick."""

    options: Sequence[str]


@dataclass(frozen=True)
class Blank:
    """A line to write on."""

    label: str = ""
    room: bool = False  # With space above it for working.


@dataclass(frozen=True)
class Diagram:
    view: View


@dataclass(frozen=True)
class Sketch:
    """Axes to draw on. Markdown has no way to show them."""

    axes: Chart


Piece = str | Ticks | Blank | Diagram | Sketch  # Text is Markdown.


@dataclass(frozen=True)
class PrintedSection:
    heading: str
    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Printout:
    title: str
    sections: Sequence[PrintedSection]
    dense: bool = False  # In small type, for looking things up.


def _drawn(view: View) -> str:
    blocks = (block for block in view if not isinstance(block, Chart))
    lines = [plain(line).rstrip() for block in blocks for line in lay_out(block, WIDTH, 0)]
    return "\n".join(["```text", *lines, "```"]) if lines else ""


def _written(piece: Piece) -> str:
    match piece:
        case Ticks(options):
            return "\n".join(f"- [ ] {option}" for option in options)
        case Blank(label):
            return f"{label} {RULE}" if label else RULE * 2
        case Diagram(view):
            return _drawn(view)
        case Sketch():
            return ""
    return re.sub(r"(?s)```formula\n(.*?)```", lambda fence: _drawn(formulas(fence[1])), piece)


def as_markdown(paper: Printout) -> str:
    parts = [f"# {paper.title}"]
    for section in paper.sections:
        parts += [section.heading and f"## {section.heading}", *map(_written, section.pieces)]
    return "\n\n".join(filter(None, parts)) + "\n"
