"""A lab's inputs: the keys that move between them, step them and type into them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from display.spans import Line, Span, clip, width_of
from labs.framework.controls import Control
from labs.framework.inputs import Choice, Number, Phrase, Several
from labs.framework.lab_session import LabSession
from notation.errors import BadInput
from notation.reading import MAX_LENGTH
from tui.widgets.columns import draw_columns
from tui.widgets.editor import Editor
from tui.widgets.keys import Key, Typing
from tui.widgets.panel import Panel

NUMBER_STARTS = "0123456789.,-+("
LONGEST_TEXT = 2000


def _holds(control: Control, kind: type) -> bool:
    """Whether it holds a value of this kind, or a list of them."""
    own = control.kind
    return isinstance(own.item if isinstance(own, Several) else own, kind)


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

    def forget(self) -> None:
        self.error = ""

    @property
    def all(self) -> list[Control]:
        return self.session.controls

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
        longest = MAX_LENGTH + 1 if isinstance(control.kind, Number) else LONGEST_TEXT
        self.editor = Editor(text, longest)
        return self.editor

    def _live_editor(self, control: Control, kind: Phrase) -> Editor:
        """Always open, and started afresh when a reset or an undo has changed the text."""
        if not self.editor or self.editor.text != control.value:
            self.editor = editor = Editor(control.value, kind.longest)
            editor.changed = lambda: self._put(self.current or control, lambda: editor.text, True)
        return self.editor

    def _value_keys(self, control: Control) -> list[Key | Typing]:
        keys: list[Key | Typing] = []
        if isinstance(kind := control.kind, Number | Choice):
            for name, by in (("left", -1), ("right", 1)):
                stepped = partial(kind.step, control.value, by)
                keys.append(Key(name, "adjust", partial(self._put, control, stepped, True)))
        if _holds(control, Choice):
            return [*keys, Key("space", "list", lambda: self.pick(control))]
        shown = "" if control.value is None else control.shown
        keys.append(
            Key("right left backspace", "" if keys else "edit", lambda: self._start(control, shown))
        )

        def replace(text: str) -> None:
            self._start(control, "").insert(text)

        if _holds(control, Phrase):
            return [*keys, Typing("a-z", "type", replace)]
        return [*keys, Typing("0-9", "type", replace, NUMBER_STARTS.__contains__)]

    def keys(self) -> list[Key | Typing]:
        if (control := self.current) is None:
            return []
        kind, move = control.kind, "move" if len(self.all) > 1 else ""
        moves = [
            Key("up shift+tab" + ("" if kind else " left"), move, lambda: self._move(-1)),
            Key("down tab" + ("" if kind else " right"), move, lambda: self._move(1)),
        ]
        if kind is None:
            return [Key("space", "press", lambda: self._put(control, lambda: None)), *moves]
        if isinstance(kind, Phrase) and kind.live:
            editor = self._live_editor(control, kind)
            return [Typing("a-z", "type", editor.insert), *editor.keys(), *moves]
        if self.editor:
            typing = Typing("", "", self.editor.insert)
            return [Key("enter", "set", self.commit), typing, *self.editor.keys(), *moves]
        return [*self._value_keys(control), *moves]

    # Drawing

    def status(self, width: int) -> Line:
        """The entry being typed and how it is being read, or a value too long for its column."""
        control, editor = self.current, self.editor
        if not (control and control.kind) or getattr(control.kind, "live", False):
            return []
        if not editor:
            whole = Span(f"{control.label}: {control.shown}", "faint")
            return clip(whole, width) if self._cut else []
        echo = ""
        with suppress(BadInput):
            echo = "" if _holds(control, Phrase) else f"  reads as {control.echo(editor.text)}"
        lead = Span(f"{control.label}: ", "accent")
        typed = editor.line(width - width_of(lead) - min(len(echo), 24))
        return clip([lead, *typed, Span(echo, "faint")], width)

    def draw(self, width: int, room: int) -> list[Line]:
        columns = self.session.groups
        controls = [c for g in columns for c in g.controls]
        focus = controls[min(self.index, len(controls) - 1)] if controls else None
        drawing = draw_columns(columns, focus, self.editor, width)
        self.in_sight, self._cut = drawing.focus_line, drawing.focus_is_cut
        return drawing.lines
