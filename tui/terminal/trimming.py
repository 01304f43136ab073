"""Textual without its command palette, which we never open and which loads a dozen widgets."""

import sys
from importlib import import_module
from types import ModuleType

PALETTE = "textual.command"


def load_textual() -> None:
    import_module("textual")
    stand_in = ModuleType(PALETTE)
    names = "CommandListItem CommandPalette DiscoveryHit Hit Hits Provider SimpleProvider"
    vars(stand_in).update(dict.fromkeys(names.split(), object))
    if sys.modules.setdefault(PALETTE, stand_in) is stand_in:
        import_module("textual.app")
        del sys.modules[PALETTE]  # So that importing it in the usual way still loads it.
