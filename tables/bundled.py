"""The tables that come with the course. Naming one loads no pandas."""

from pathlib import Path

DATA = Path(__file__).with_name("data")


def bundled_file(name: str) -> Path:
    return DATA / f"{name}.csv"
