"""Controls as lines. What does not fit runs on to further rows, and the rows below make way."""

from itertools import accumulate

from display.spans import Line, Span, Tone, clip, pad, side_by_side, width_of, wrap
from labs.framework.controls import Control, Draft, addition
from labs.framework.inputs import Choice, Number, Phrase, Several
from tui.widgets.lab.control_layout import MARK, Arrangement, Cell
from tui.widgets.lab.slider import draw_scale, draw_slider

MOST_ROWS = 4  # For one value.
READ_AS = "read as "


def _summary(control: Control, room: int) -> str:
    """Short of room, a list of choices says how long it is, and a path shows its last part."""
    kind = control.kind
    if width_of(control.shown) <= room:
        return control.shown or ("" if isinstance(kind, Phrase) else "none")
    if isinstance(kind, Several) and isinstance(kind.item, Choice) and len(control.value) > 1:
        return f"{len(control.value)} chosen"
    return control.shown.rpartition("/")[2] if isinstance(kind, Choice) else control.shown


def _wrapped(text: Span, room: int) -> list[Line]:
    lines = wrap(text, room)
    if len(lines) > MOST_ROWS:
        lines[MOST_ROWS - 1 :] = [clip([*lines[MOST_ROWS - 1], Span(" …", text.tone)], room)]
    return lines


def entry_width(cell: Cell) -> int:
    """The field, less the part of it that a reading takes if it can stand beside the entry."""
    control, field = cell.control, cell.widths.field
    if not control.paraphrase or cell.widths.slider:
        return field
    column = max(field * 2 // 5, width_of(control.shown) + 2)
    return column if column + len(READ_AS) + width_of(control.paraphrase) <= field else field


def _ways_on(draft: Draft, room: int) -> Line:
    """As many as fit. The first is the marked one."""
    first, *rest = (addition(draft.text, way) for way in draft.ways_on)
    line = clip([Span("→ ", "accent"), Span(first, "accent")], room)
    for way in rest:
        if width_of(line) + 3 + width_of(way) <= room:
            line.append(Span(f"   {way}", "faint"))
    return line


def _value(cell: Cell, active: bool) -> list[Line]:
    control, widths = cell.control, cell.widths
    if widths.slider and control.has_slider and control.value is not None:
        assert isinstance(control.kind, Number)
        track = draw_slider(control.kind, control.value, widths.slider, active)
        line = [*track, Span(" "), Span(control.shown, "strong")]
        return [line, draw_scale(control.kind, widths.slider)] if active else [line]
    tone: Tone = "chosen" if cell.tabular and active else "strong"
    return _wrapped(Span(_summary(control, widths.field), tone), widths.field)


def _field(cell: Cell, active: bool, draft: Draft | None) -> list[Line]:
    """The box covers the first row. A text that is too long for the box is given whole under it."""
    control, room = cell.control, cell.widths.field
    lines = _value(cell, active)
    text = draft.text if draft else control.shown
    cursor = 1 if draft else 0
    if active and control.is_text and width_of(text) + cursor > room:
        lines = [[], *_wrapped(Span(text, "faint"), room)]
    elif draft and control.is_text:
        lines = [[]]
    if draft and draft.ways_on:
        return [*lines, _ways_on(draft, room)]
    if draft:
        return lines
    if not control.paraphrase:
        return lines
    said = [Span(READ_AS, "faint"), Span(control.paraphrase, "accent")]
    if (column := entry_width(cell)) < room:
        return [[*pad(lines[0], column), *said]]
    return [*lines, *wrap(said, room)]


def has_own_note(cell: Cell, draft: Draft | None) -> bool:
    """Whether, under the cursor, it has a scale or ways to go on in a row beneath it."""
    has_scale = cell.widths.slider and cell.control.has_slider and cell.control.value is not None
    return bool(has_scale or (draft and draft.ways_on))


def _draw_cell(cell: Cell, active: bool, draft: Draft | None) -> list[Line]:
    control, widths = cell.control, cell.widths
    if control.kind is None:
        label = Span(f"[{control.label}]", "chosen" if active else "accent")
        lines = wrap(label, widths.value, Span(f"{cell.key} " if cell.key else "", "strong"))
    else:
        lines = _field(cell, active, draft)
    if widths.label:
        name = _wrapped(Span(control.label, "accent" if active else "plain"), widths.label)
        lines = side_by_side(name, lines, widths.start - MARK)
    return side_by_side([[Span("> " if active else "", "accent")]], lines, MARK)


def draw_controls(
    arrangement: Arrangement, cursor: int | None, draft: Draft | None
) -> tuple[list[Line], list[Cell]]:
    """The lines, and the cells in the rows where they came to stand."""
    parts = [(x, y, _wrapped(Span(text, "faint"), size)) for x, y, size, text in arrangement.titles]
    if arrangement.question:
        y, size, text = arrangement.question
        parts.append((0, y, [[], *wrap(Span(text, "strong"), size)]))
    for at, cell in enumerate(arrangement.cells):
        active = at == cursor
        parts.append((cell.x, cell.y, _draw_cell(cell, active, draft if active else None)))
    heights = [1] * arrangement.height
    for _, y, part in parts:
        heights[y] = max(heights[y], len(part))
    tops = [*accumulate(heights, initial=0)]
    lines: list[Line] = [[] for _ in range(tops[-1])]
    for x, y, part in sorted(parts, key=lambda part: part[0]):
        for row, line in enumerate(part, tops[y]):
            lines[row] = [*pad(lines[row], x), *line]
    return lines, [cell._replace(y=tops[cell.y]) for cell in arrangement.cells]
