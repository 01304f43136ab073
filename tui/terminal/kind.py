"""What one user's terminal can show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class TerminalKind:
    ascii: bool = False
    colour: bool = True
    wide_symbols: bool = False  # It draws ━ ● │ █ two cells wide. A guess, until it is asked.
    remote: bool = False  # So the bytes of one key may arrive far apart.

    @classmethod
    def of(cls, environment: Mapping[str, str], ascii: bool = False) -> Self:
        locales = (environment.get(name, "") for name in ("LC_ALL", "LC_CTYPE", "LANG"))
        return cls(
            ascii=ascii,
            colour=not environment.get("NO_COLOR"),
            wide_symbols=any(locale.startswith(("ja_", "zh_", "ko_")) for locale in locales),
            remote="SSH_CONNECTION" in environment,
        )
