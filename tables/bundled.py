"""The tables that come with the course. Naming one loads no pandas."""

from pathlib import Path

DATA = Path(__file__).with_name("data")
DEFAULT_MISSING = ("NA", "N/A", "#N/A", "NaN", "?")  # An empty cell is always missing.


def bundled_file(name: str) -> Path:
    return DATA / f"{name}.csv"
