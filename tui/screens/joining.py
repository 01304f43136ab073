"""The slide that tells the room how to get into a served class."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from classroom.lecture.presentation import Presentation
from classroom.served.door import Door, door_if_serving
from display.blocks import Block, View, Words
from display.spans import Span
from tui.screens.page import Page
from tui.terminal.abilities import has_half_blocks
from tui.widgets.lines import Prose
from tui.widgets.slides.qr_code import QrCode

NEWS_SECONDS = 1
WORDS_ROOM = 40  # Columns beside the QR code.


def _directions(door: Door | None, here: int) -> View:
    if door is None:
        return [Words("The class server is not running. Start it with: baserate serve DIR")]
    steps = {"Open this page": door.web, "or, in a terminal": door.ssh}
    if door.is_open:
        steps["The first time, give the class code"] = door.code
    else:
        steps["Sign in with"] = "your own code"
    steps["Then choose"] = "go to class"
    view: list[Block] = []
    for doing, what in steps.items():
        if what:  # Behind a proxy there may be no way in by SSH.
            view += [Words(Span(doing, "faint")), Words(Span(what, "strong")), Words()]
    return [*view, Words(Span(f"{here} here", "accent"))]


class JoiningScreen(Page):
    DEFAULT_CSS = """
    #joining { align: center middle; }
    #joining QrCode { margin-right: 3; }
    #joining Prose { width: 38; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,c,pagedown", "back", "go on")]

    def __init__(self, presentation: Presentation) -> None:
        super().__init__()
        self.presentation, self.qr, self.words = presentation, QrCode(), Prose()

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self.qr, self.words, id="joining")

    async def on_mount(self) -> None:
        self.set_interval(NEWS_SECONDS, self.show)

    async def show(self) -> None:
        folder = self.presentation.folder
        door = door_if_serving(folder) if folder else None
        columns, rows = self.app.size
        room = columns - WORDS_ROOM - 3 if door and has_half_blocks(self.app) else 0
        self.header.show("Join the class")
        self.qr.show(door.link if door else "", max(room, 0), max(rows - 2, 0))
        self.words.show(_directions(door, len(self.presentation.room.here)))
