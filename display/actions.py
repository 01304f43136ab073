"""What a session offers to do now. A front end gives each id a key, a word or a button."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

ActionId = Literal[
    "onward", "next", "previous",  # Through steps. Onward is whatever Enter does.
    "hint", "show_answer", "redo", "lab", "lesson", "come_back",  # At a question.
    "next_view", "previous_view", "sample", "undo", "reset",  # In a lab.
    "poll", "follow",  # In a class.
]  # fmt: skip


class Action(NamedTuple):
    id: ActionId
    label: str
    run: Callable[[], object]  # May return a place to go to.
    minor: bool = False  # It works, but is listed only in help.


def action_named(id: str, actions: Iterable[Action]) -> Action | None:
    return next((action for action in actions if action.id == id), None)
