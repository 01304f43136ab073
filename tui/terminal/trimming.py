"""Textual without two slow imports that an app in its own terminal never uses."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

PALETTE_NAMES = "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider"


def _import_without(wanted: str, unwanted: str, stand_in: Any) -> None:
    if unwanted not in sys.modules:
        sys.modules[unwanted] = stand_in
        import_module(wanted)
        del sys.modules[unwanted]  # So that importing it in the usual way still loads it.


def load_textual() -> None:
    _import_without("asyncio", "ssl", None)
    palette = ModuleType("textual.command")  # The real one loads a dozen widgets.
    vars(palette).update(dict.fromkeys(PALETTE_NAMES.split(), object))
    _import_without("textual.app", palette.__name__, palette)
