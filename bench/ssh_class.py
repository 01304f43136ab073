"""A served class that is all on SSH, and whose every key is a change of step."""

import asyncio
import itertools
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from bench.measure import AGAINST, OURS, heading, row
from bench.served_class import CLASS_CODE, ServedClass
from bench.students import (
    KEY_SECONDS,
    LAB,
    SLIDING,
    STUDENTS,
    SshStudent,
    come_in,
    drain,
    everyone,
    leave,
    nearly_all,
    work,
)
from bench.terminal import Terminal
from course.places import Place
from labs.catalogue import load_lab
from server.hall import REVIEW_SECONDS

LESSONS = [("lesson", name) for name in ("start", "sacks", "screening", "hospitals")]
PAGING = ["pagedown"] * 8 + ["pageup"] * 8  # Each of those lessons has more steps than this.
PAGERS, TOURS, SLIDES, ROUNDS = 12, 4, 3, 5
HEAVIEST = {
    "hospitals": {"large": "10000", "days": "1e9", "p_boy": "51%"},
    "dice": {"rolls": "1e9"},
    "distributions": {"preset": "normal", "size": "1000000"},
}
# Each checkout seats its own students, since it may keep them in its own way.
SEATING = """
import json, pathlib, sys
from bench.served_class import ServedClass
from course.places import Place
server, places = ServedClass(pathlib.Path(sys.argv[1])), json.loads(sys.argv[2])
print(json.dumps({name: server.seat(name, Place(*at)) for name, at in places.items()}))
"""


class Figures(NamedTuple):
    step_ms: float
    step_kb: float
    login_seconds: float
    key_ms: float
    megabytes: float
    slide_seconds: float


def seated(server, checkout, group, count, kind=SshStudent, places=LESSONS):
    placed = dict(zip((f"{group}{n}" for n in range(count)), itertools.cycle(places)))
    command = [checkout.python, "-c", SEATING, str(server.folder), json.dumps(placed)]
    codes = json.loads(subprocess.check_output(command, cwd=checkout.root))
    return [kind(server, *each) for each in codes.items()]


async def _tour(students, keys):
    """One key at a time, so that each is drawn by itself."""
    for key in keys:
        for student in students:
            await student.tell("key", key)
            await student.hear()
        await everyone(lambda student: drain(student, 0.08), students)


async def step_costs(server, students, keys=PAGING, tours=TOURS):
    """The milliseconds and kilobytes that a step costs, once every step has been seen."""
    await come_in(students)
    await everyone(lambda student: drain(student, 0.3), students)
    for _ in range(2 * tours):  # Each process fills caches of its own.
        await _tour(students, keys)
    seconds, megabytes = server.processor_seconds(), server.megabytes("rss")
    for _ in range(tours):
        await _tour(students, keys)
    costs = server.processor_seconds() - seconds, server.megabytes("rss") - megabytes
    await leave(server, students)
    return [1000 * cost / (tours * len(keys) * len(students)) for cost in costs]


async def _until_still(server, students):
    """Until the server has nothing left to draw."""
    used = -1
    while (now := server.processor_seconds()) > used + 0.5:
        used = now
        await everyone(lambda student: drain(student, 1), students)


async def slide_seconds(server, checkout, students):
    """The most seconds from the lecturer's key until every follower has been sent the slide."""
    line = ["present", "screening", "--class", str(server.folder)]
    state = {"XDG_STATE_HOME": str(server.folder.with_name("lecturer"))}
    with Terminal([*checkout.program, *line], "100x30", state) as slides:
        await asyncio.to_thread(slides.wait_for, CLASS_CODE)
        for key in ("enter", "enter"):  # Past the way to join, and the title.
            await asyncio.to_thread(slides.step, key)
        await everyone(lambda student: student.tell("key", "ctrl+g"), students)
        times = []
        for _ in range(SLIDES):
            await _until_still(server, students)
            await asyncio.to_thread(slides.step, "idle:0.1")
            began = time.perf_counter()
            slides.send("pagedown")
            await asyncio.wait_for(everyone(lambda student: student.hear(), students), 60)
            times.append(time.perf_counter() - began)
    return max(times)


async def _hard_case(server, checkout):
    costs = await step_costs(server, seated(server, checkout, "pager", PAGERS))
    students = seated(server, checkout, "student", STUDENTS)
    login = await come_in(students)
    waits = await everyone(lambda student: work(student, PAGING, KEY_SECONDS), students)
    key, megabytes = nearly_all([*itertools.chain(*waits)]), server.megabytes()
    slide = await slide_seconds(server, checkout, students)
    await leave(server, students)
    return Figures(*costs, login, key, megabytes, slide)


def _measured(checkout):
    with (
        tempfile.TemporaryDirectory() as top,
        ServedClass(Path(top) / "class", program=checkout.program) as server,
    ):
        return asyncio.run(_hard_case(server, checkout))


async def _rounds(server):
    students = seated(server, OURS, "comer", STUDENTS)
    sizes = []
    for _ in range(ROUNDS):
        await come_in(students)
        await leave(server, students)
        await asyncio.sleep(REVIEW_SECONDS + 1)
        sizes.append(server.megabytes())
    detail = "MB after each: " + ", ".join(f"{size:.0f}" for size in sizes)
    # Python's allocator moves by a few parts in a hundred.
    growth = 100 * (sizes[-1] / sizes[1] - 1)
    row(f"Growth from round 2 to {ROUNDS} of coming and going", growth, 3, "%", detail)


async def _entered(server, name, place):
    student = SshStudent(server, name, server.seat(name, place))
    await student.enter()
    return student


async def _bystander(server):
    places = [Place("lab", lab, setup=load_lab(lab).open(big)) for lab, big in HEAVIEST.items()]
    heavy = [await _entered(server, f"heavy-{place.name}", place) for place in places]
    student = await _entered(server, "bystander", LAB)
    others = everyone(lambda each: work(each, ["s"] * 15, 0.3), heavy)
    waits = await work(student, SLIDING * 6, 0.15)
    await others
    detail = f"the slowest of {len(waits)}; median {statistics.median(waits):.0f} ms"
    row("A bystander's key, beside three of the heaviest inputs", max(waits), 50, " ms", detail)
    await leave(server, [student, *heavy])


def ssh_class():
    heading("A served class, all by SSH, with the load on the same cores")
    ours, theirs = _measured(OURS), AGAINST and _measured(AGAINST)
    rows = (
        ("Processor time to change step", None, " ms"),
        ("Memory that a step adds", 1, " kB"),
        (f"{STUDENTS} log in at once", 8, " s"),
        (f"{STUDENTS} change step every {KEY_SECONDS} s: 95% of keys", 100, " ms"),
        (f"{STUDENTS} change step: memory", 500, " MB"),
        (f"A new slide reaches {STUDENTS} followers", 2, " s"),
    )
    for at, (what, limit, unit) in enumerate(rows):
        detail = f"{AGAINST.name}: {theirs[at]:,.1f}{unit}" if theirs else ""
        row(what, ours[at], limit, unit, detail)
    if theirs:
        times = f"{ours.step_ms:.1f} ms against {theirs.step_ms:.1f}"
        row(f"A step, beside {AGAINST.name}", ours.step_ms / theirs.step_ms, 0.4, " ×", times)
    with tempfile.TemporaryDirectory() as top, ServedClass(Path(top) / "class") as server:
        asyncio.run(_bystander(server))
        asyncio.run(_rounds(server))
