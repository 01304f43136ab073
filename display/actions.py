"""What a session offers to do now. A front end gives each id a key, a word or a button."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

NEWS_SECONDS = 0.4  # How often a front end asks for news of a lecture that is being followed.

ActionId = Literal[
    "onward", "next", "previous",  # Through steps. Onward is whatever Enter does.
    "hint", "show_answer", "redo", "lab", "lesson", "come_back",  # At a question.
    "next_view", "previous_view", "sample", "undo", "reset",  # In a lab.
    "follow", "share",  # In a class.
    "poll", "round", "ask", "shared", "timer", "jump", "optional",  # On slides.
]  # fmt: skip


class Action(NamedTuple):
    id: ActionId
    label: str
    run: Callable[[], object]  # May return a place to go to.
    minor: bool = False  # It works, but is listed only in help.


def action_named(id: str, actions: Iterable[Action]) -> Action | None:
    return next((action for action in actions if action.id == id), None)
