"""The slide that tells the room how to get into a served class."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from sessions.joining import Joining
from tui.screens.page import Page
from tui.terminal.abilities import has_half_blocks
from tui.widgets.lines import Prose
from tui.widgets.slides.qr_code import QrCode

WORDS_ROOM = 40  # Columns beside the QR code.


class JoiningScreen(Page):
    session: Joining

    DEFAULT_CSS = """
    #joining { align: center middle; }
    #joining QrCode { margin-right: 3; }
    #joining Prose { width: 38; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "back", "go on"),
        Binding("c,pagedown", "back"),
    ]

    def compose_body(self) -> ComposeResult:
        self.qr, self.words = QrCode(), Prose()
        yield Horizontal(self.qr, self.words, id="joining")

    async def show(self) -> None:
        door = self.session.door
        columns, rows = self.app.size
        room = columns - WORDS_ROOM - 3 if door and has_half_blocks(self.app) else 0
        self.header.show(self.session.title)
        self.qr.show(door.link if door else "", max(room, 0), max(rows - 2, 0))
        self.words.show(self.session.view)
