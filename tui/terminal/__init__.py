"""The driver, key decoding and the screen diff. Only this touches Textual's internals."""

import sys
from typing import TYPE_CHECKING, Any

from tui.terminal.kind import TerminalKind

if TYPE_CHECKING:
    from textual.driver import Driver


def driver_for(kind: TerminalKind) -> "type[Driver] | None":
    """The driver for this process's own terminal. On Windows, None leaves it to Textual."""
    if sys.platform == "win32":
        return None
    from tui.terminal.driver import LeanDriver

    class DriverOfKind(LeanDriver):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, kind=kind, **options)

    return DriverOfKind
