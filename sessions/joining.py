"""The slide that tells the room how to get into a served class."""

from typing import Literal

from classroom.lecture.presentation import Presentation
from classroom.served.door import Door, door_if_serving
from classroom.served.seats import server_folder
from display.blocks import View, Words, parted
from display.live import Live
from display.spans import Span

DOOR_SECONDS = 1
NOT_SERVING = "The class server is not running. Start it with: baserate serve DIR"


class Joining(Live):
    kind: Literal["joining"] = "joining"
    title = "Join the class"

    def __init__(self, presentation: Presentation) -> None:
        self.presentation = presentation
        folder = presentation.folder
        self.was_ever_served = folder is not None and server_folder(folder.path).is_dir()

    @property
    def door(self) -> Door | None:
        folder = self.presentation.folder
        return door_if_serving(folder) if folder else None

    @property
    def view(self) -> View:
        if (door := self.door) is None:
            return [Words(NOT_SERVING)]
        steps = {"Open this page": door.web, "or, in a terminal": door.ssh}
        if door.is_open:
            steps["The first time, give the class code"] = door.code
        else:
            steps["Sign in with"] = "your own code"
        steps["Then choose"] = "go to class"
        directions = [
            [Words(Span(doing, "faint")), Words(Span(what, "strong"))]
            for doing, what in steps.items()
            if what  # Behind a proxy there may be no way in by SSH.
        ]
        here = len(self.presentation.room.here)
        return parted(*directions, [Words(Span(f"{here} here", "accent"))])

    @property
    def wakes_in(self) -> float:
        return DOOR_SECONDS

    def wake(self) -> bool:
        return True
