"""What the terminal of a running app can show."""

from typing import Any

from textual.app import App

from tui.terminal.link import LinkDriver


def has_half_blocks(app: App[Any]) -> bool:
    kind = app._driver.kind if isinstance(app._driver, LinkDriver) else None
    return kind is not None and kind.colour and not (kind.ascii or kind.wide_symbols)


def has_blocks(app: App[Any]) -> bool:
    """Whether block characters reach the screen, and not ASCII in their place."""
    kind = app._driver.kind if isinstance(app._driver, LinkDriver) else None
    return kind is None or not (kind.ascii or kind.wide_symbols)
