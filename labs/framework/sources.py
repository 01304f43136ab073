"""Where a table comes from: a bundled name or a path, and completion of either."""

import os
from contextlib import suppress
from pathlib import Path

from labs.framework.inputs import Choice

SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".xlsx", ".xls", ".ods", ".arff", ".data", "")


def source_choice(*bundled: str) -> Choice:
    def suggest(typed: str) -> list[str]:
        folder, slash, start = typed.rpartition("/")
        names = [] if slash else [name for name in bundled if name.startswith(typed)]
        with suppress(OSError, ValueError, RuntimeError):
            entries = os.scandir(Path(folder + slash).expanduser())
            names += sorted(
                folder + slash + entry.name + "/" * entry.is_dir()
                for entry in entries
                if entry.name.casefold().startswith(start.casefold())
                and entry.name.startswith(".") == start.startswith(".")
                and (entry.is_dir() or Path(entry.name).suffix.lower() in SUFFIXES)
            )
        return names

    return Choice(bundled, suggest=suggest)
