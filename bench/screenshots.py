"""The README's pictures, taken from the real program. Needs Debian's fonts-dejavu-core."""

from bench.measure import opened
from bench.server import ROOT

PICTURES = {
    "screening": ("lab screening", ["right"] * 5),
    "lesson": ("lesson screening --step count", ["text:200\r", "text:99800\r", "text:198\r"]),
    "hospitals": ("lab hospitals --days 2000", []),
}

for name, (line, keys) in PICTURES.items():
    with opened(line) as terminal:
        for key in keys:
            terminal.step(key)
        terminal.save_png(ROOT / "docs" / f"{name}.png")
