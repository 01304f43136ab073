"""The classifier on large tables, beside pandas with scikit-learn."""

import json
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.measure import BASERATE, heading, opened, row, whole_process

# Rows, categorical and numeric columns, suffix, and the targets for speed and memory.
TABLES = {
    "1,000,000 × 20 categorical": (1_000_000, 20, 0, "csv", 4, 0.5),
    "100,000 × 20 categorical": (100_000, 20, 0, "csv", 2, None),
    "1,000,000 × 20 numeric": (1_000_000, 0, 20, "csv", 2, None),
    "300,000 × 20 mixed": (300_000, 10, 10, "csv", 2, None),
    "5,000 × 1,000 mixed": (5000, 500, 500, "csv", 2, None),
    "30,000 × 20 mixed, xlsx": (30_000, 10, 10, "xlsx", 2, None),
}


def _write(path, rows, categorical, numeric):
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(rows)
    classes = random.integers(0, 3, rows)
    words = np.array(["red", "green", "blue", "amber", "violet", "white", "black", "grey", "pink"])
    columns = {
        f"c{n}": words[random.integers(0, 2 + n % 7, rows) + (random.random(rows) < classes / 9)]
        for n in range(categorical)
    }
    columns |= {f"x{n}": random.normal(classes / 5, 1 + n % 3).round(4) for n in range(numeric)}
    frame = pd.DataFrame(columns | {"class": words[classes]})
    (frame.to_excel if path.suffix == ".xlsx" else frame.to_csv)(path, index=False)


def tables():
    heading("`calc classifier` against pandas with scikit-learn, as whole processes")
    baseline = [sys.executable, str(Path(__file__).with_name("sklearn_baseline.py"))]
    for name, (*shape, suffix, speed, memory) in TABLES.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"table.{suffix}")
            # In a process of its own: a child's peak memory would start from this one's.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(_write, path, *shape).result()
            calc = [*BASERATE, "calc", "classifier", "--data", path, "--smoothing", "1", "--json"]
            runs = [(whole_process(calc), whole_process([*baseline, path])) for _ in range(3)]
        ours, theirs = (sorted(each)[1] for each in zip(*runs, strict=True))
        right = json.loads(ours[2])["correct"], int(theirs[2])
        if abs(right[0] - right[1]) > shape[0] / 1000:  # They differ only by n against n - 1.
            raise SystemExit(f"{name}: the two disagree on how many are right: {right}")
        detail = f"{ours[0]:.2f} s, {ours[1]:.0f} MB against {theirs[0]:.2f} s, {theirs[1]:.0f} MB"
        row(f"{name}: speed", theirs[0] / ours[0], speed, " ×", detail, at_least=True)
        if memory:
            row(f"{name}: memory", ours[1] / theirs[1], memory, " ×")
    times = []
    for data in ("cars93 --target Origin", "titanic", "penguins --target species"):
        with opened(f"lab classifier --train 70% --data {data}") as terminal:
            for key in ["s"] * 5 + ["down"] * 7 + ["space", "space", "enter"] * 4:
                times.append(terminal.step(key, quiet=0.1).last_byte_ms)
    row("Shuffling or changing a feature, all features, bundled data, worst", max(times), 50, " ms")
