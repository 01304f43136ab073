"""The driver, key decoding and the screen diff. Only this touches Textual's internals."""

import sys
from typing import TYPE_CHECKING, Any

from display.ascii import to_ascii
from tui.terminal.kind import TerminalKind

if TYPE_CHECKING:
    from textual.driver import Driver


def driver_for(kind: TerminalKind) -> "type[Driver]":
    """The driver for this process's own terminal."""
    if sys.platform == "win32":
        from textual.drivers.windows_driver import WindowsDriver

        class AsciiDriver(WindowsDriver):
            def write(self, data: str) -> None:
                super().write(to_ascii(data))

        return AsciiDriver if kind.ascii else WindowsDriver
    from tui.terminal.driver import LeanDriver

    class DriverOfKind(LeanDriver):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, kind=kind, **options)

    return DriverOfKind
