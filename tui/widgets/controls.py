"""A lab's inputs: sliders, fields, choices and buttons, in columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from labs.controls import Column, Control
from labs.errors import BadInput
from labs.inputs import Choice, Number, Phrase, Several
from labs.numbers import MAX_LENGTH
from labs.session import LabSession
from labs.text import Line, Span, clip, flow, join, pad, plain, width_of
from tui.widgets.editor import Editor
from tui.widgets.keys import Key, Typing
from tui.widgets.panel import Panel

GAP = 2
LONGEST_SLIDER = 50
NUMBER_STARTS = "0123456789.,-+("


def _is_listed(control: Control) -> bool:
    kind = control.kind
    return isinstance(kind.item if isinstance(kind, Several) else kind, Choice)


def _is_text(control: Control) -> bool:
    kind = control.kind
    return isinstance(kind.item if isinstance(kind, Several) else kind, Phrase)


def _slides(control: Control) -> bool:
    return isinstance(control.kind, Number) and bool(control.kind.ladder)


def _summary(control: Control, room: int) -> str:
    """A list that does not fit shows its first item, and how many follow."""
    if (
        isinstance(control.kind, Several)
        and control.value
        and control.value[1:]
        and width_of(control.shown) > room
    ):
        rest = f" +{len(control.value) - 1}"
        return plain(clip(control.kind.item.show(control.value[0]), room - len(rest))) + rest
    if width_of(control.shown) > room and control.input == "data":
        return control.shown.rpartition("/")[2]
    return control.shown or "none"


@dataclass
class _Widths:
    label: int
    value: int
    slider: int = 0

    @property
    def total(self) -> int:
        return 2 + self.label + 1 + self.value + (self.slider + 1 if self.slider else 0)


def _value_width(control: Control) -> int:
    """As wide as it is likely to get, so that columns hold still while values change."""
    if isinstance(control.kind, Choice):
        return min(max(map(width_of, (control.shown, *control.kind.options[:40]))), 22)
    return min(max(width_of(control.shown), 7), 22)


def _measure(columns: Sequence[Column], width: int) -> list[_Widths]:
    sizes = [
        _Widths(
            max(width_of(c.label) for c in each.controls) + 1, max(map(_value_width, each.controls))
        )
        for each in columns
    ]
    for size, column in zip(sizes, columns, strict=True):
        size.value += max(min(width_of(column.title), 22) + 2 - size.total, 0)

    def spare() -> int:
        return width - sum(size.total for size in sizes) - GAP * (len(sizes) - 1)

    while spare() < 0:
        size, part = max(
            ((s, p) for s in sizes for p in ("value", "label")), key=lambda sp: getattr(*sp)
        )
        if getattr(size, part) <= 3:
            break
        setattr(size, part, getattr(size, part) - 1)
    live = [
        s for s, c in zip(sizes, columns, strict=True) if isinstance(c.controls[0].kind, Phrase)
    ]
    for size in live:
        size.value += max(spare(), 0)
    sliding = [
        size for size, column in zip(sizes, columns, strict=True) if _slides(column.controls[0])
    ]
    while sliding and spare() // len(sliding) < 9:
        sliding.pop()
    each = min(spare() // max(len(sliding), 1) - 1, LONGEST_SLIDER)
    for size in sliding:
        size.slider = each
    return sizes


class Controls(Panel):
    least = 4

    def __init__(self, pick: Callable[[Control], None]) -> None:
        super().__init__()
        self.pick = pick
        self.session: LabSession
        self.index = 0
        self.editor: Editor | None = None
        self.error = ""
        self._cut = False

    def load(self, session: LabSession) -> None:
        self.session, self.index, self.editor, self.error = session, 0, None, ""

    @property
    def all(self) -> list[Control]:
        return self.session.controls(self.session.shown) if self.session.shown else []

    @property
    def current(self) -> Control | None:
        controls = self.all
        self.index = min(self.index, max(len(controls) - 1, 0))
        return controls[self.index] if controls else None

    # Keys

    def _put(self, control: Control, value: Callable[[], Any], sliding: bool = False) -> bool:
        try:
            self.session.put(control, value(), sliding)
        except BadInput as error:
            self.error = str(error)
        return not self.error

    def commit(self) -> bool:
        """Apply what has been typed. False if it cannot be read, which leaves it to be mended."""
        control, text = self.current, self.editor.text if self.editor else ""
        kind = control.kind if control and text.strip() and text != control.shown else None
        if control and kind and not self._put(control, lambda: kind.read(text)):
            return False
        self.editor = None
        return True

    def _move(self, by: int) -> None:
        if self.commit():
            self.index = (self.index + by) % len(self.all)

    def _start(self, control: Control, text: str) -> Editor:
        kind = control.kind
        self.editor = editor = Editor(text, MAX_LENGTH + 1 if isinstance(kind, Number) else 2000)
        if isinstance(kind, Phrase) and kind.live:
            editor.longest = kind.longest
            editor.changed = lambda: self._put(self.current or control, lambda: editor.text, True)
        return editor

    def keys(self) -> list[Key | Typing]:
        if (control := self.current) is None:
            return []
        kind, several = control.kind, "move" * (len(self.all) > 1)
        moves = [
            Key("up shift+tab", several, lambda: self._move(-1)),
            Key("down tab", several, lambda: self._move(1)),
        ]
        if isinstance(kind, Phrase) and kind.live:
            editor = (
                self.editor
                if self.editor and self.editor.text == control.value
                else self._start(control, control.value)
            )
            return [Typing("a-z", "type", editor.insert), *editor.keys(), *moves]
        if self.editor:
            return [
                Key("enter", "set", self.commit),
                Typing("", "", self.editor.insert),
                *self.editor.keys(),
                *moves,
            ]
        if kind is None:
            sideways = [
                Key("left", "", lambda: self._move(-1)),
                Key("right", "", lambda: self._move(1)),
            ]
            return [
                Key("space", "press", lambda: self._put(control, lambda: None)),
                *sideways,
                *moves,
            ]
        keys: list[Key | Typing] = []
        if isinstance(kind, Number | Choice):
            keys += [
                Key(
                    "left",
                    "adjust",
                    lambda: self._put(control, lambda: kind.step(control.value, -1), True),
                ),
                Key(
                    "right",
                    "adjust",
                    lambda: self._put(control, lambda: kind.step(control.value, 1), True),
                ),
            ]
        if _is_listed(control):
            return [*keys, Key("space", "list", lambda: self.pick(control)), *moves]
        replace = Typing("a-z", "type", lambda text: self._start(control, "").insert(text))
        if not _is_text(control):
            replace = Typing("0-9", "type", replace.action, NUMBER_STARTS.__contains__)
        shown = "" if control.value is None else control.shown
        amend = Key(
            "right left backspace", "edit" * (not keys), lambda: self._start(control, shown)
        )
        return [*keys, amend, replace, *moves]

    # Drawing

    def status(self, width: int) -> Line:
        """The entry being typed and how it is being read, or a value too long for its column."""
        control, editor = self.current, self.editor
        if not (control and control.kind) or getattr(control.kind, "live", False):
            return []
        if not editor:
            return clip(Span(f"{control.label}: {control.shown}", "faint"), width) * self._cut
        try:
            echo = f"  reads as {control.echo(editor.text)}" * (not _is_text(control))
        except BadInput:
            echo = ""
        lead = Span(f"{control.label}: ", "accent")
        return clip(
            [lead, *editor.line(width - width_of(lead) - min(len(echo), 24)), Span(echo, "faint")],
            width,
        )

    def _cell(self, control: Control, size: _Widths, focused: bool) -> Line:
        parts: list[Line] = [pad(Span(control.label, "accent" if focused else "plain"), size.label)]
        room, kind = size.value + (size.slider + 1 if size.slider else 0), control.kind
        if (
            size.slider
            and _slides(control)
            and isinstance(kind, Number)
            and control.value is not None
        ):
            at = round(kind.position(control.value) * (size.slider - 1))
            parts.append([Span("━" * at + "●" + "─" * (size.slider - 1 - at))])
            room = size.value
        value = (
            self.editor.line(room) if focused and self.editor else [Span(_summary(control, room))]
        )
        self._cut |= focused and (
            width_of(control.shown) > room or width_of(control.label) > size.label
        )
        flush_right = size.value <= 24 and not (focused and self.editor)
        return [
            Span("> " if focused else "  ", "accent"),
            *join([*parts, pad(value, room, flush_right)], " "),
        ]

    def draw(self, width: int, room: int) -> list[Line]:
        if not self.session.shown:
            return []
        every, current = self.session.columns(self.session.shown), self.current
        columns = [column for column in every if column.controls[0].kind]
        sizes = _measure(columns, width)
        stacks, self._cut = [], False
        for column, size in zip(columns, sizes, strict=True):
            stack = [pad(Span(f"  {column.title}", "faint"), size.total)] if column.title else []
            for control in column.controls:
                if control is current:
                    self.in_sight = len(stack)
                stack.append(list(self._cell(control, size, control is current)))
            stacks.append(stack)
        lines: list[Line] = [
            join(
                (
                    stack[y] if y < len(stack) else " " * size.total
                    for stack, size in zip(stacks, sizes, strict=True)
                ),
                " " * GAP,
            )
            for y in range(max(map(len, stacks), default=0))
        ]
        buttons = [control for column in every for control in column.controls if not control.kind]
        if any(control is current for control in buttons):
            self.in_sight = len(lines)
        drawn = (
            Span(f"> [{c.label}]", "accent") if c is current else Span(f"  [{c.label}]")
            for c in buttons
        )
        return [*lines, *flow(drawn, width, " ")]
