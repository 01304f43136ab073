"""Set a lab's controls in columns that hold still while their values change."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from display.spans import Line, Span, clip, flow, join, pad, plain, width_of
from labs.framework.controls import Control, Group
from labs.framework.inputs import Choice, Number, Phrase, Several
from tui.widgets.editor import Editor

GAP = 2
NARROWEST_VALUE, WIDEST_VALUE = 7, 22
SHORTEST_SLIDER, LONGEST_SLIDER = 8, 50


@dataclass
class Widths:
    label: int
    value: int
    slider: int = 0

    @property
    def field(self) -> int:
        return self.value + (self.slider + 1 if self.slider else 0)

    @property
    def total(self) -> int:
        return 2 + self.label + 1 + self.field


def _position(control: Control) -> float | None:
    """Where the knob sits, if the control is a slider."""
    kind = control.kind
    slides = isinstance(kind, Number) and kind.ladder and control.value is not None
    return kind.position(control.value) if slides and isinstance(kind, Number) else None


def _natural(column: Group) -> Widths:
    values = [control.shown for control in column.controls]
    values += (
        o for c in column.controls if isinstance(c.kind, Choice) for o in c.kind.options[:40]
    )
    label = max(width_of(control.label) for control in column.controls) + 1
    value = max(NARROWEST_VALUE, width_of(column.title) - label - 1, *map(width_of, values))
    return Widths(label, min(value, WIDEST_VALUE))


def _measure(columns: Sequence[Group], width: int) -> list[Widths]:
    """The widest parts give way first. Spare room goes to a text box, or else to sliders."""
    sizes = list(map(_natural, columns))

    def spare() -> int:
        return width - sum(size.total for size in sizes) - GAP * (len(sizes) - 1)

    while spare() < 0 and max((widest := max(sizes, key=_longer_part)).label, widest.value) > 3:
        if widest.value >= widest.label:
            widest.value -= 1
        else:
            widest.label -= 1
    sliding = []
    for size, column in zip(sizes, columns, strict=True):
        if isinstance(column.controls[0].kind, Phrase):
            size.value += max(spare(), 0)
        elif _position(column.controls[0]) is not None:
            sliding.append(size)
    sliding = sliding[: max(spare(), 0) // (SHORTEST_SLIDER + 1)]
    length = min(spare() // max(len(sliding), 1) - 1, LONGEST_SLIDER)
    for size in sliding:
        size.slider = length
    return sizes


def _longer_part(size: Widths) -> int:
    return max(size.label, size.value)


def _summary(control: Control, room: int) -> str:
    """Short of room, a list shows its first item and how many follow, and a path its last part."""
    if width_of(control.shown) <= room:
        return control.shown or "none"
    if isinstance(control.kind, Several) and control.value and control.value[1:]:
        rest = f" +{len(control.value) - 1}"
        return plain(clip(control.kind.item.show(control.value[0]), room - len(rest))) + rest
    return control.shown.rpartition("/")[2] if control.input == "data" else control.shown


def _cell(control: Control, size: Widths, focused: bool, editor: Editor | None) -> Line:
    head, slash, tail = control.label.rpartition("/")  # Of Accounting/Milton, the end matters most.
    label = plain(clip(head, max(size.label - width_of(slash + tail), 2))) + slash + tail
    parts: list[Line] = [pad(Span(label, "accent" if focused else "plain"), size.label)]
    room = size.field
    if size.slider and (position := _position(control)) is not None:
        at, room = round(position * (size.slider - 1)), size.value
        parts.append([Span("━" * at + "●" + "─" * (size.slider - 1 - at))])
    if focused and editor:
        parts.append(pad(editor.line(room), room))
    else:
        parts.append(pad(_summary(control, room), room, right=size.value <= WIDEST_VALUE))
    return [Span("> " if focused else "  ", "accent"), *join(parts, " ")]


@dataclass(frozen=True)
class Drawing:
    lines: list[Line]
    focus_line: int
    focus_is_cut: bool


def draw_columns(
    every: Sequence[Group], focus: Control | None, editor: Editor | None, width: int
) -> Drawing:
    """Values side by side, and buttons in a row underneath."""
    columns = [column for column in every if column.controls[0].kind]
    sizes, stacks, focus_line, cut = _measure(columns, width), [], None, False
    for column, size in zip(columns, sizes, strict=True):
        stack: list[Line] = [[Span(f"  {column.title}", "faint")]] if column.title else []
        for control in column.controls:
            if control is focus:
                focus_line = len(stack)
                cut = width_of(control.shown) > size.field or width_of(control.label) > size.label
            stack.append(_cell(control, size, control is focus, editor))
        stacks.append(stack)
    lines: list[Line] = [
        join((pad(cell, size.total) for cell, size in zip(row, sizes, strict=True)), " " * GAP)
        for row in zip_longest(*stacks, fillvalue=())
    ]
    buttons = (
        Span(f"> [{control.label}]", "accent") if control is focus else Span(f"  [{control.label}]")
        for column in every
        for control in column.controls
        if not control.kind
    )
    row = len(lines) if focus_line is None else focus_line
    return Drawing([*lines, *flow(buttons, width, " ")], row, cut)
