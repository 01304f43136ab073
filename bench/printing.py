"""Very large inputs through each interface, and `calc` and plain mode as whole processes."""

from statistics import median

from bench.measure import heading, median_ms, opened, row
from labs.catalogue import LABS, load_lab

BAYES = "bayes --likelihood .1 .2 .3 --likelihood .3 .2 .1 --times"
# The lab, the key to time, and the target in milliseconds.
LARGE = {
    "1,000,000 days": ("hospitals --days 1000000", "s", 250),
    "1,000,000 rolls": ("dice --rolls 1000000", "s", 250),
    "A normal sample of 1,000,000": ("distributions --family normal --size 1000000", "s", 250),
    "10,000 births, 1e9 days": ("hospitals --large 10000 --days 1e9 --p-boy 51%", "s", None),
    "800 observations": (f"{BAYES} 400 400", "right", None),
    "10,000 observations": (f"{BAYES} 5000 5000", "right", None),
}


def large_inputs():
    heading("Very large inputs: a key on screen, then `calc`, then plain mode")
    for name, (line, key, limit) in LARGE.items():
        with opened(f"lab {line}", ready=" = ") as terminal:
            ms = median(terminal.step(key, quiet=0.5).last_byte_ms for _ in range(5))
        printed, plain = (median_ms(f"{how} {line}", runs=3) for how in ("calc", "lab"))
        row(name, ms, limit, " ms", f"`calc` {printed:.0f} ms; plain {plain:.0f} ms")


def printing():
    heading("`calc` and plain mode, as whole processes")
    for name in LABS:
        printed = median_ms(f"calc {name}", runs=3)
        plain = median_ms(f"lab {name}", "v\n" * len(load_lab(name).views), runs=3)
        row(f"`calc {name}`", printed, None, " ms", f"plain, every view: {plain:.0f} ms")
    lesson = median_ms("lesson screening", "n\n" * 16)
    row("Plain mode through all of `screening`", lesson, unit=" ms")
