"""What any widget may tell its page."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.message import Message

from errors import BadInput
from sessions.router import Session


class Changed(Message):
    """The session has been told something, or else `refusal` says why it would not have it."""

    def __init__(self, refusal: str = "") -> None:
        super().__init__()
        self.refusal = refusal


@dataclass
class Open(Message):
    aside: Session


def outcome_of(change: Callable[[], object]) -> Changed:
    try:
        change()
    except BadInput as error:
        return Changed(str(error))
    return Changed()
