"""What a presenter tells the room."""

import msgspec


class Slide(msgspec.Struct, frozen=True):
    lesson: str
    step: str
    shown: float = 0.0
