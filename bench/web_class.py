"""Every target of the page, beside textual-serve and the checkout in BASERATE_AGAINST.

The server has one core, and the load has the others.
"""

import asyncio
import itertools
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from websockets import ConnectionClosed

from bench.measure import AGAINST, OURS, heading, row
from bench.serve_browser import textual_serve, visited
from bench.served_class import DESKTOP, ServedClass, browser
from bench.ssh_class import LESSONS, seated, slide_seconds, step_costs
from bench.students import (
    KEY_SECONDS,
    SLIDING,
    CellStudent,
    PageStudent,
    come_in,
    everyone,
    leave,
    nearly_all,
    work,
)
from server.preparing import allow_enough_files

STUDENTS, SAMPLE = int(os.environ.get("BASERATE_STUDENTS", 500)), 8
HOME, LAB = ("home",), ("lab", "screening")
MIXED = [place for lesson in LESSONS for place in (lesson, LAB)]
PAGING = ["pagedown"] * 3 + ["pageup"] * 3
TERM = """
import pathlib, sys
from bench.served_term import give_a_term
give_a_term(pathlib.Path(sys.argv[1]), sys.argv[2:])
"""


class Figures(NamedTuple):
    step_ms: float
    slider_ms: float
    action_ms: float | None = None
    megabytes: float | None = None
    slide_seconds: float | None = None
    login_seconds: float | None = None


@contextmanager
def _serving(checkout):
    with (
        tempfile.TemporaryDirectory() as top,
        ServedClass(Path(top) / "class", program=checkout.program) as server,
    ):
        yield server


@contextmanager
def _on_one_core(server):
    own, *others = cores = sorted(os.sched_getaffinity(0))
    for thread in psutil.Process(server.process.pid).threads():
        os.sched_setaffinity(thread.id, [own])
    os.sched_setaffinity(0, others or cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


async def _busy(server, students):
    """Half change step, and half move a slider. 95% of the waits, and the memory."""
    await come_in(students)
    keys = itertools.cycle([PAGING, SLIDING])
    waits = await everyone(lambda student, own: work(student, own, KEY_SECONDS), students, keys)
    return nearly_all([*itertools.chain(*waits)]), server.megabytes()


async def _crowd(server, checkout, seat):
    busy = await _busy(server, students := seat("student", STUDENTS, MIXED))
    slide = await slide_seconds(server, checkout, students)
    await leave(server, students)
    seniors = seat("senior", STUDENTS, [HOME, LAB, LESSONS[1]])
    names = [each.name for each in seniors]
    subprocess.run(
        [checkout.python, "-c", TERM, server.folder, *names], cwd=checkout.root, check=True
    )
    login = await come_in(seniors)
    await leave(server, seniors)
    return *busy, slide, login


async def _class(server, checkout):
    kind = PageStudent if (checkout.root / "web").is_dir() else CellStudent

    def seat(group, count, places):
        return seated(server, checkout, group, count, kind, places)

    step_ms, _ = await step_costs(server, seat("pager", SAMPLE, LESSONS), tours=2)
    slider_ms, _ = await step_costs(server, seat("slider", SAMPLE, [LAB]), SLIDING * 4, tours=2)
    try:
        return Figures(step_ms, slider_ms, *await _crowd(server, checkout, seat))
    except (TimeoutError, ConnectionClosed):
        if checkout is OURS:
            raise
        row(f"{checkout.name} stalled or dropped a student, in a class of", STUDENTS, None, "")
        return Figures(step_ms, slider_ms)


def _measured(checkout):
    with _serving(checkout) as server, _on_one_core(server):
        return asyncio.run(_class(server, checkout))


def _visit(checkout):
    with _serving(checkout) as server, browser() as opened:
        return visited(server, checkout, opened)


def _visit_textual_serve():
    with browser() as opened:
        return textual_serve(opened.new_page(**DESKTOP))


def page():
    heading("The page, with the server on one core")
    allow_enough_files()
    checkouts = [*filter(None, (OURS, AGAINST))]
    with ThreadPoolExecutor() as threads:  # Each has a slow link of its own, and mostly waits.
        slowest = threads.submit(_visit_textual_serve)
        visits = [*map(_visit, checkouts)]
    visit, megabytes, key_ms = slowest.result()
    ours, *others = [(*_measured(each), *its) for each, its in zip(checkouts, visits, strict=True)]
    theirs = others[0] if others else None
    # It runs a process for each student, so its memory is that of one, times the class.
    served = None, key_ms, None, megabytes * STUDENTS, None, None, *visit
    rows = (
        ("Processor time to change step", None, " ms"),
        ("Processor time to move a slider", None, " ms"),
        (f"{STUDENTS} act every {KEY_SECONDS} s: 95% of actions", 50, " ms"),
        (f"{STUDENTS} act: memory", 300, " MB"),
        (f"A new slide reaches {STUDENTS} followers", 1.5, " s"),
        (f"{STUDENTS} sign in at once, after a term's work", 8, " s"),
        ("A first visit: the form, home and a lab", 12, " kB"),
        ("Usable at 64 kbit/s and 150 ms", 3, " s"),
        ("A later visit", 3, " kB"),
        ("A slider step", 250, " bytes"),
        ("A change of step", 600, " bytes"),
    )
    others = ({AGAINST.name: theirs} if theirs else {}) | {"textual-serve": served}
    for at, (what, limit, unit) in enumerate(rows):
        beside = (f"{name}: {its[at]:,.1f}{unit}" for name, its in others.items() if its[at])
        row(what, ours[at], limit, unit, "; ".join(beside))
    for at, what in enumerate(("A step", "A slider move") if theirs else ()):
        times = f"{ours[at]:.2f} ms against {theirs[at]:.1f}"
        row(f"{what}, beside {AGAINST.name}", ours[at] / theirs[at], 0.2, " ×", times)
    with _serving(OURS) as server, _on_one_core(server):
        crowd = seated(server, OURS, "student", 2 * STUDENTS, PageStudent, MIXED)
        wait, megabytes = asyncio.run(_busy(server, crowd))
    row(f"{2 * STUDENTS} act: 95% of actions", wait, None, " ms", f"{megabytes:.0f} MB")
