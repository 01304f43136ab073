"""What stands around every session: the header, and the bar of actions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from display.actions import Action
from sessions.keys import ACTION_KEYS
from web.elements import NOTHING, as_sentence, joined, tag
from web.screen import Screen

# These stand in the bar, unless they are minor. A slip of the thumb on one costs little.
AT_HAND = ("cancel", "hint", "sample", "share", "lab", "lesson", "previous")
MOST_AT_HAND = 2
BY_TABS = ("next_view", "previous_view")
LASTING = (*BY_TABS, "sample", "undo", "cancel", "follow")


Run = Callable[[Action], object]


class Rims(NamedTuple):
    top: Markup
    bottom: Markup


def _header(screen: Screen, back: Markup, buttons: Markup = NOTHING) -> Markup:
    title = tag("h1", screen.title, tabindex=-1)
    bar = NOTHING
    if screen.reached:
        bar = tag("progress", value=screen.reached[0], max=screen.reached[1], aria_hidden="true")
    return tag("header", back, title, tag("div", screen.corner), buttons, bar)


def action_button(screen: Screen, run: Run, action: Action, look: str | None = None) -> Markup:
    return screen.button(
        action.id,
        partial(run, action),
        as_sentence(action.label),
        lasting=action.id in LASTING,
        class_=look,
        data_keys=ACTION_KEYS[action.id].replace(",", " "),
        hidden=action.id in BY_TABS,
    )


def _more(buttons: Sequence[Markup]) -> Markup:
    return tag("details", tag("summary", "More"), tag("div", *buttons), id="more")


def bars(screen: Screen, run: Run, actions: Sequence[Action], back: Markup, help: Markup) -> Rims:
    """A step has a bar of actions under the thumb. A lab needs that room for its controls."""
    button = partial(action_button, screen, run)
    onward = [action for action in actions if action.id == "onward"]
    offered = {action.id: action for action in actions if not action.minor}
    # Where there is no help to be had, as in an exam, the next step is at hand.
    wanted = AT_HAND if {"hint", "show_answer"} & offered.keys() else (*AT_HAND, "next")
    at_hand = [offered[id] for id in wanted if id in offered][:MOST_AT_HAND]
    others = [button(action) for action in actions if action not in (*onward, *at_hand)]
    more = _more([*others, help]) if actions else help
    if not screen.step:
        return Rims(_header(screen, back, joined([*map(button, at_hand), more])), NOTHING)
    chief = button(onward[0], "chief") if onward else screen.chief
    return Rims(_header(screen, back), tag("footer", more, *map(button, at_hand), chief))
