"""One drawing of a session, and what each control in it does. Nothing else can be asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from display.actions import Action, action_named, with_means
from display.blocks import View
from display.markup import html_of
from errors import BadInput
from web.elements import NOTHING, Attribute, as_sentence, tag

T = TypeVar("T")

WIDE = 640  # In CSS pixels, at the usual size of text. From here, page.css may set two columns.
MARGINS, WIDEST_COLUMN = 32, 640


# A third of all elements are buttons, and few of them differ from one drawing to the next.
_button = lru_cache(maxsize=1024, typed=True)(partial(tag, "button"))


class Handler(NamedTuple):
    run: Callable[[str], object]  # Given the control's value. It may return a place.
    lasting: bool  # Whether it means the same after the step has been answered or hinted at.


@dataclass
class Screen:
    window: int  # Its width.
    actions: Sequence[Action]
    handlers: dict[str, Handler] = field(default_factory=dict)
    columns: int = 1  # In a wide window.
    title: str = ""
    corner: str = ""  # At the end of the header.
    reached: tuple[int, int] | None = None
    notice: Markup = NOTHING  # Until a part of the screen has taken it.
    chief: Markup = NOTHING  # The large button, where it is not an action.
    step: tuple[object, ...] = ()  # Tells this step from any other, even after a restart.
    turn: tuple[object, ...] = ()  # How far it has got.

    def on(self, name: str, run: Callable[[str], object], lasting: bool = True) -> str:
        self.handlers[name] = Handler(run, lasting)
        return name

    def button(
        self,
        name: str,
        press: Callable[[], object],
        *label: str,
        lasting: bool = True,
        **attributes: Attribute,
    ) -> Markup:
        return _button(*label, name=self.on(name, lambda _: press(), lasting), **attributes)

    def tabs(self, labels: Mapping[str, str], chosen: str, look: Callable[[str], None]) -> Markup:
        def tab(id: str) -> Markup:
            state = "true" if id == chosen else "false"
            choose = partial(look, id)
            return self.button(f"tab:{id}", choose, labels[id], role="tab", aria_selected=state)

        return tag("div", *map(tab, labels), role="tablist") if len(labels) > 1 else NOTHING

    def show(self, view: View) -> Markup:
        """An action that a sentence names is given by the words on its button."""
        if not view:
            return NOTHING
        column = self.window // self.columns if self.window >= WIDE else self.window
        return html_of(with_means(view, self._button_for), min(column - MARGINS, WIDEST_COLUMN))

    def _button_for(self, id: str) -> str:
        action = action_named(id, self.actions)
        return f"“{as_sentence(action.label if action else id.replace('_', ' '))}”"


def picked(items: Sequence[T], value: str) -> T:
    """A list names its items by their places, and a page may send anything."""
    if value not in map(str, range(len(items))):
        raise BadInput("Choose one of the options first.")
    return items[int(value)]
