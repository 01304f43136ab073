"""Where a number or a few sentences are typed."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import OptionList

from course.authoring.schema import UNDETERMINED
from course.lessons.exercise import Exercise
from display.blocks import Words
from display.spans import Line, Span, safe
from tui.terminal.lean import Lean
from tui.widgets.entry import Entry
from tui.widgets.lines import Prose, Stack, bring_into_sight
from tui.widgets.messages import outcome_of
from tui.widgets.options import Options

if TYPE_CHECKING:
    from tui.widgets.essay import Essay


class _Undetermined(Options):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character.isprintable()

    def on_mount(self) -> None:
        self.relist(1)
        self.highlighted = 0

    def draw_option(self, at: int, chosen: bool) -> Sequence[Line]:
        arrow = "> " if chosen else "  "
        return [[Span(arrow + "or: it cannot be determined", "accent" if chosen else "faint")]]


class Margined(VerticalGroup, Lean):
    """Unlike a `Stack`, it draws its border."""


class TypedBox(Stack):
    """A number, with how it is being read, or an explanation."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "answer", "answer", priority=True),
        Binding("up,down,tab,shift+tab", "switch", priority=True),
    ]

    exercise: Exercise

    def __init__(self, box: "Entry | Essay") -> None:
        super().__init__()
        self.box, self.asking, self.echo = box, Prose(), Prose("echo")
        self.undetermined = _Undetermined()

    @property
    def target(self) -> Widget:
        """What takes the focus."""
        return self.box

    def turn_to(self, exercise: Exercise) -> None:
        self.exercise = exercise

    def compose(self) -> ComposeResult:
        yield from (
            self.asking,
            Margined(self.box, classes="typed-in"),
            self.echo,
            self.undetermined,
        )

    def show(self) -> None:
        exercise = self.exercise
        draft = safe(exercise.draft)
        if not (self.undetermined.has_focus and draft == UNDETERMINED):
            self.box.hold(draft)
        self.asking.show([Words(Span(exercise.asking, "strong" if exercise.tree else "faint"))])
        self.undetermined.display = exercise.offers_undetermined
        if self.undetermined.has_focus and not exercise.offers_undetermined:
            self.screen.set_focus(self.box, scroll_visible=False)
        self._echo()

    def _echo(self) -> None:
        echo = self.exercise.echo(self.box.value)
        self.echo.show([Words(Span(f"reads as {echo}", "faint"))] if echo else [])

    def on_input_changed(self) -> None:
        self.exercise.type(self.box.value)
        self._echo()
        if self.box.value:  # After a long story, the box may be below the fold.
            bring_into_sight(self)

    on_text_area_changed = on_input_changed

    def on_key(self, event: events.Key) -> None:
        """Typing goes to the box, wherever the focus is."""
        if event.is_printable and event.character and isinstance(self.box, Entry):
            event.stop()
            self.screen.set_focus(self.box, scroll_visible=False)
            self.box.insert_text_at_cursor(event.character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "switch" or self.exercise.offers_undetermined

    def action_switch(self) -> None:
        self.screen.set_focus(self.undetermined if self.box.has_focus else self.box, False)
        if self.exercise.keeps_choice:
            in_box = self.screen.focused is self.box
            self.exercise.type(self.box.value if in_box else UNDETERMINED)

    @on(OptionList.OptionSelected)
    def action_answer(self) -> None:
        entry = UNDETERMINED if self.undetermined.has_focus else None
        outcome = outcome_of(partial(self.exercise.answer, entry))
        if not outcome.refusal:
            self.screen.set_focus(self.box, scroll_visible=False)
        self.post_message(outcome)
