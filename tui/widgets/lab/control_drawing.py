"""One control as a line: a slider with its ticks, a value, or a button."""

from fractions import Fraction
from functools import lru_cache

from display.spans import Line, Span, clip, pad, plain, width_of
from labs.framework.controls import Control
from labs.framework.inputs import Choice, Number, Phrase, Several
from notation.writing import number, percent
from tui.widgets.lab.control_layout import MARK, Cell, is_slider

_CHANCE_TICKS = [Fraction(n, 1000) for n in (10, 990, 500, 100, 900, 1, 999)]  # The best first.
_COUNT_TICKS = [10**power for power in (1, 3, 6, 9, 2, 4, 0)]


def knob(kind: Number, value: Fraction | int, cells: int) -> int:
    return round(kind.position(value) * (cells - 1))


def _short(value: Fraction | int) -> str:
    for size, letter in ((10**9, "bn"), (10**6, "m"), (1000, "k")):
        if value >= size:
            return number(value // size) + letter
    return number(value)


@lru_cache(maxsize=256)
def ticks(kind: Number, cells: int) -> dict[int, str]:
    """Round values and their places, which show that the slider is not linear."""
    chances = kind.style == "probability"
    labels: dict[int, str] = {}
    for value in _CHANCE_TICKS if chances else _COUNT_TICKS:
        at, label = knob(kind, value, cells), percent(value) if chances else _short(value)
        clear = all(abs(at - x) > (len(label) + len(other) + 1) / 2 for x, other in labels.items())
        if clear and value in kind.ladder:
            labels[at] = label
    return labels


def scale(cell: Cell, named: bool) -> Line:
    """The labels of a slider's ticks, to stand under it. `named` says whose they are."""
    kind, widths = cell.control.kind, cell.widths
    if not (widths.slider and isinstance(kind, Number) and kind.ladder):
        return []
    text = f"{' ' * cell.x}↑ {cell.control.label}" if named else ""
    for at, label in sorted(ticks(kind, widths.slider).items()):
        start = cell.x + widths.start + at - (len(label) - 1) // 2
        if not text or start > width_of(text):  # A label that would touch the name is left out.
            text += " " * (start - width_of(text)) + label
    return [Span(text, "faint")]


def _slider(kind: Number, value: Fraction | int, cells: int, active: bool) -> Line:
    """Only the slider under the cursor has ticks, since only its scale is labelled."""
    at, marks = knob(kind, value, cells), ticks(kind, cells) if active else {}
    before = "".join("┯" if x in marks else "━" for x in range(at))
    after = "".join("┬" if x in marks else "─" for x in range(at + 1, cells))
    return [Span(before + "●", "accent" if active else "plain"), Span(after, "faint")]


def _summary(control: Control, room: int) -> str:
    """Short of room, a list says how long it is, and a path shows its last part."""
    kind = control.kind
    if width_of(control.shown) <= room:
        return control.shown or ("" if isinstance(kind, Phrase) else "none")
    if isinstance(kind, Several) and len(control.value) > 1:
        return f"{len(control.value)} chosen"
    return control.shown.rpartition("/")[2] if isinstance(kind, Choice) else control.shown


def draw_cell(cell: Cell, active: bool) -> Line:
    control, widths = cell.control, cell.widths
    mark = Span("> " if active else "  ", "accent")
    if control.kind is None:
        label = plain(clip(control.label, widths.value - 2))
        return [mark, Span(f"[{label}]", "chosen" if active else "accent")]
    line = [mark]
    if widths.label:
        line += pad(Span(control.label, "accent" if active else "plain"), widths.start - MARK)
    room = widths.field
    if widths.slider and is_slider(control) and control.value is not None:
        assert isinstance(control.kind, Number)
        line += [*_slider(control.kind, control.value, widths.slider, active), Span(" ")]
        room = widths.value
    value = Span(_summary(control, room), "strong")
    if cell.tabular and active:
        value = Span(value.text, "chosen")
    return [*line, *pad(value, room)]
