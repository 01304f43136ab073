"""Starting, keys, memory and idling, beside the baseline."""

import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from bench.measure import RUNS, heading, median_ms, opened, row
from course.course import Course
from course.practice.topics import TOPICS
from course.progress import Event, encode
from labs.catalogue import LABS, load_lab

SIZES = ("80x24", "200x50")
LINK_BYTES_A_SECOND = 8000


def _veteran(folder):
    """10,000 answers in each of the logs that hold answers."""
    steps = [(lesson.id, step.id) for lesson in Course() for step in lesson.steps if step.marked]
    logs = {
        "lessons": [steps[n % len(steps)] for n in range(10_000)],
        "practice": [(list(TOPICS)[n % len(TOPICS)], f"1/{n}@0") for n in range(10_000)],
    }
    for name, places in logs.items():
        (log := Path(folder, "baserate", "builtin", name)).mkdir(parents=True)
        events = (
            Event(1.7e9 + n, "answer", *place, "16.6%", "right", data={"value": 0.166})
            for n, place in enumerate(places)
        )
        (log / "old.jsonl").write_bytes(encode(events))


def starting():
    heading("Starting")
    with tempfile.TemporaryDirectory() as veteran:
        _veteran(veteran)
        starts = {
            "home": ("", None),
            "a lesson": ("lesson screening", None),
            "`screening`": ("lab screening", None),
            "practice": ("practice", None),
            "home, 10,000 answers logged": ("", veteran),
            "a lesson, 10,000 answers logged": ("lesson screening", veteran),
            "practice, 10,000 answers logged": ("practice", veteran),
        }
        frames, memory, calcs = defaultdict(list), {}, []
        for _ in range(RUNS):  # Interleaved, so that a busy moment slows all alike.
            for name, (line, state) in {"baseline": (None, None), **starts}.items():
                with opened(line, state=state, ready="Prevalence" if line is None else "quit") as t:
                    frames[name].append(t.first_frame)
                    memory[name] = t.pss_mb()
            calcs.append(median_ms("calc screening", runs=1))
    base = median(frames["baseline"])
    for name in starts:
        ours = median(frames[name])
        row(f"First frame of {name}", ours / base, 0.7, " ×", f"{ours:.0f} ms against {base:.0f}")
    row("`calc screening`", median(calcs) / base, 0.25, " ×", f"{median(calcs):.0f} ms")
    ours, theirs = memory["`screening`"], memory["baseline"]
    row("Memory in `screening`", ours / theirs, 0.55, " ×", f"{ours:.0f} MB against {theirs:.0f}")


def _press(terminal, keys):
    return [terminal.step(key, quiet=0.03, patience=0.3) for key in keys]


def sliders():
    heading("A slider key in `screening`, median")
    slides = {
        "prevalence": ["right"] * 20,
        "sensitivity": ["left"] * 20,
        "specificity": ["left"] * 20,
    }
    for size in SIZES:
        with opened(None, size, ready="Prevalence") as terminal:
            stock = _press(terminal, slides["prevalence"])
        stock_bytes, stock_ms = median(c.raw for c in stock), median(c.last_byte_ms for c in stock)
        for downs, (name, keys) in enumerate(slides.items()):
            with opened("lab screening", size) as terminal:
                costs = _press(terminal, ["down"] * downs + keys)[downs:]
            ms = median(cost.last_byte_ms for cost in costs)
            row(
                f"{name}, {size}",
                median(c.raw for c in costs),
                230,
                " B",
                f"baseline {stock_bytes:,.0f}",
            )
            row(
                f"{name}, {size}, time",
                ms / stock_ms,
                0.6,
                " ×",
                f"{ms:.1f} ms against {stock_ms:.1f}",
            )


def _tour(name, size):
    """Every view, and in each a step of every input and a new sample."""
    lab = load_lab(name)
    controls = [control for column in lab.controls(lab.open({})) for control in column.controls]
    with opened(f"lab {name}", size) as terminal:
        start, costs = len(terminal.output), []
        for view in lab.views:
            keys = ["s"] * ("seed" in lab.inputs)
            for control in controls:
                keys += {"message": ["x", "backspace"], "answers": ["space"]}.get(
                    control.input,
                    ["right", "left"] * (hasattr(control.kind, "step") and control.input != "data"),
                )
                keys.append("down")
            keys.append("ctrl+o")
            costs += [
                (c, f"{view}, {key}") for key, c in zip(keys, _press(terminal, keys), strict=True)
            ]
        return start, costs


def every_lab():
    heading("Every key of every lab and view, worst")
    for size in SIZES:
        tours = {name: _tour(name, size) for name in LABS}
        start, name = max((start, name) for name, (start, _) in tours.items())
        row(f"Bytes to start, {size}", start, 4000, " B", f"`{name}`")
        costs = [
            (cost, f"`{name}`: {what}") for name, (_, each) in tours.items() for cost, what in each
        ]
        cost, what = max(costs, key=lambda each: each[0].raw)
        row(
            f"Bytes, {size}",
            cost.raw,
            2500,
            " B",
            f"{what}; median {median(c.raw for c, _ in costs):.0f}",
        )
        (cost, what), (second, _) = sorted(costs, key=lambda each: -each[0].last_byte_ms)[:2]
        typical = median(c.last_byte_ms for c, _ in costs)
        what += f"; next worst {second.last_byte_ms:.0f}"
        row(f"Time, {size}", cost.last_byte_ms, 50, " ms", f"{what}; median {typical:.0f}")


def lessons():
    heading("Lessons, practice and idling")
    for size in SIZES:
        costs = []
        for lesson in Course():
            with opened(f"lesson {lesson.id}", size) as terminal:
                keys = ["pagedown"] * len(lesson.steps) + ["escape", "?", "right"]
                costs += [terminal.step(key, quiet=0.03, patience=1) for key in keys]
        typical = f"median {median(cost.raw for cost in costs):,.0f}"
        row(
            f"Changing step or screen, worst, {size}",
            max(c.raw for c in costs),
            4000,
            " B",
            typical,
        )
        with opened("practice --seed 1", size) as terminal:
            nexts = _press(terminal, ["a", "enter"] * 60)[1::2]
        times = [cost.last_byte_ms for cost in nexts]
        row(
            f"Next problem, worst of 60, {size}",
            max(times),
            50,
            " ms",
            f"median {median(times):.0f}",
        )
    with opened("lab screening") as terminal:
        cpu = terminal.cpu_ms()
        row("Idle for 5 s", terminal.step("idle:5").raw, 0, " B")
        row("Idle for 5 s, CPU", terminal.cpu_ms() - cpu, 0, " ms")


def _held(terminal, key):
    """Seconds from release until a 64 kbit/s link, buffering without limit, has sent it all."""
    began = drained = time.perf_counter()
    for press in range(50):
        terminal.send(key)
        released = time.perf_counter()
        until = began + (press + 1) / 25 + (press == 49)
        while (left := until - time.perf_counter()) > 0:
            if data := terminal.read(left):
                drained = max(drained, time.perf_counter()) + len(data) / LINK_BYTES_A_SECOND
    return max(drained - released, 0)


def slow_link():
    heading("A key held for 2 s at 64 kbit/s: settled after release")
    holds = {
        "`screening`, prevalence": ("lab screening --prevalence 0", [], "right"),
        "`screening`, specificity": ("lab screening --specificity 0", ["down", "down"], "right"),
        "`hospitals`, new samples": ("lab hospitals", [], "s"),
        "`distributions`, the mean": ("lab distributions --family normal", [], "right"),
    }
    for size in SIZES:
        with opened(None, size, ready="Prevalence") as terminal:
            stock = _held(terminal, "right")
        for name, (line, first, key) in holds.items():
            with opened(line, size) as terminal:
                _press(terminal, first)
                row(f"{name}, {size}", _held(terminal, key), 0.3, " s", f"baseline {stock:.0f} s")


def large_inputs():
    heading("Very large inputs: a key on screen, then `calc`, then plain mode")
    cases = {
        "1,000,000 days": ("hospitals --days 1000000", "s", 250),
        "1,000,000 rolls": ("dice --rolls 1000000", "s", 250),
        "A normal sample of 1,000,000": ("distributions --family normal --size 1000000", "s", 250),
        "10,000 births, 1,000,000,000 days": (
            "hospitals --large 10000 --days 1e9 --p-boy 51%",
            "s",
            None,
        ),
        "800 observations": (
            "bayes --likelihood .1 .2 .3 --likelihood .3 .2 .1 --times 400 400",
            "right",
            None,
        ),
        "10,000 observations": (
            "bayes --likelihood .1 .2 .3 --likelihood .3 .2 .1 --times 5000 5000",
            "right",
            None,
        ),
    }
    for name, (line, key, limit) in cases.items():
        with opened(f"lab {line}", ready=" = ") as terminal:
            ms = median(terminal.step(key, quiet=0.5).last_byte_ms for _ in range(5))
        printed, plain = (median_ms(f"{how} {line}", runs=3) for how in ("calc", "lab"))
        row(name, ms, limit, " ms", f"`calc` {printed:.0f} ms; plain {plain:.0f} ms")


def printing():
    heading("`calc` and plain mode, as whole processes")
    for name in LABS:
        plain = median_ms(f"lab {name}", "v\n" * len(load_lab(name).views), runs=3)
        row(
            f"`calc {name}`",
            median_ms(f"calc {name}", runs=3),
            None,
            " ms",
            f"plain, every view: {plain:.0f} ms",
        )
    row(
        "Plain mode through all of `screening`",
        median_ms("lesson screening", "n\n" * 16),
        None,
        " ms",
    )
