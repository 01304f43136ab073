"""The class server: a whole class at once, its memory, and being killed in the middle of work.

BASERATE_STUDENTS gives a smaller class, for a quick look.
"""

import asyncio
import itertools
import os
import random
import signal
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import asyncssh
from websockets import ConnectionClosed

from bench.measure import heading, row
from bench.serve_browser import in_a_browser
from bench.served_class import ServedClass, WebStudent
from bench.served_term import give_a_term
from classroom.folder.class_folder import open_class
from classroom.inbox import Inbox
from course.places import Place
from labs.catalogue import load_lab
from server.hall import REVIEW_SECONDS
from server.limits import KEYS_A_SECOND

STUDENTS = int(os.environ.get("BASERATE_STUDENTS", 200))
KEY_SECONDS = 2
ROUNDS, KILLS = 5, 3
LAB, LESSON = Place("lab", "screening"), Place("lesson", "sacks")
SLIDING = ["right", "right", "right", "left", "left", "left"]
SEQUENCES = {
    "right": "\x1b[C", "left": "\x1b[D", "down": "\x1b[B", "pagedown": "\x1b[6~",
    "pageup": "\x1b[5~",
}  # fmt: skip
HEAVIEST = {
    "hospitals": {"large": "10000", "days": "1e9", "p_boy": "51%"},
    "dice": {"rolls": "1e9"},
    "distributions": {"preset": "normal", "size": "1000000"},
}


class SshStudent:
    def __init__(self, server, name, code):
        self.server, self.name, self.code = server, name, code

    async def enter(self):
        self.link = await asyncssh.connect(
            "127.0.0.1", self.server.ssh_port, username=self.name, password=self.code,
            known_hosts=None, client_keys=None, agent_path=None, config=None,
        )  # fmt: skip
        self.shell = await self.link.create_process(term_type="xterm", encoding=None)
        await self.shell.stdout.readuntil(b"keys")

    async def tell(self, _, key):
        self.shell.stdin.write(SEQUENCES[key].encode())

    async def hear(self):
        await self.shell.stdout.read(100_000)

    async def __aexit__(self, *_):
        self.link.close()


def _everyone(function, *groups):
    return asyncio.gather(*map(function, *groups))


def _mixed(server, codes):
    kinds = WebStudent, SshStudent
    return [kinds[n % 2](server, *each) for n, each in enumerate(codes.items())]


async def _come_in(students):
    """Seconds until the last has their first screen."""
    began = time.perf_counter()
    await _everyone(lambda student: student.enter(), students)
    return time.perf_counter() - began


async def _go(server, students):
    await _everyone(lambda student: student.__aexit__(), students)
    while not server.said.endswith("Here now: 0.\n"):
        await asyncio.sleep(0.05)


async def _drain(student, seconds):
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while True:
                await student.hear()


async def _work(student, keys, pause):
    """The milliseconds that each key took."""
    waits = []
    await _drain(student, 0.5 + random.random() * pause)
    for key in keys:
        pressed = time.perf_counter()
        await student.tell("key", key)
        await asyncio.wait_for(student.hear(), 60)
        waits.append((time.perf_counter() - pressed) * 1000)
        await _drain(student, pressed + pause - time.perf_counter())
    return waits


def _in_a_lesson():
    """Four keys among the options, and two that change the step."""
    before = random.randrange(5)
    return ["down"] * before + ["pagedown", "pageup"] + ["down"] * (4 - before)


def _nearly_all(waits):
    return statistics.quantiles(waits, n=20)[-1]


def _enrol(server, count):
    places = [(LAB, LESSON)[n // 2 % 2] for n in range(count)]
    codes = {f"student{n}": server.seat(f"student{n}", at) for n, at in enumerate(places)}
    return codes, [SLIDING if place == LAB else _in_a_lesson() for place in places]


async def _a_class(server, codes, keys, has_targets):
    students, count = _mixed(server, codes), len(codes)
    seconds = await _come_in(students)
    row(f"{count} log in at once", seconds, 8 if has_targets else None, " s", "half by SSH")
    each = await _everyone(lambda s, k: _work(s, k, KEY_SECONDS), students, keys)
    waits = [wait for own in each for wait in own]
    detail = f"median {statistics.median(waits):.0f} ms, of {len(waits):,} keys"
    what = f"{count} in lessons and labs: 95% of keys"
    row(what, _nearly_all(waits), 50 if has_targets else None, " ms", detail)
    megabytes = server.megabytes()
    row(f"{count} in lessons and labs: memory", megabytes, 500 if has_targets else None, " MB")
    await _go(server, students)


async def _rounds(server, codes):
    sizes = []
    for _ in range(ROUNDS):
        await _come_in(students := _mixed(server, codes))
        await _go(server, students)
        await asyncio.sleep(REVIEW_SECONDS + 1)
        sizes.append(server.megabytes())
    detail = "MB after each: " + ", ".join(f"{size:.0f}" for size in sizes)
    # Python's allocator moves by a few parts in a hundred.
    growth = 100 * (sizes[-1] / sizes[1] - 1)
    row(f"Growth from round 2 to {ROUNDS} of coming and going", growth, 3, "%", detail)


async def _seated(server, name, place):
    return await WebStudent(server, name, server.seat(name, place)).enter()


async def _bystander(server):
    places = [Place("lab", lab, setup=load_lab(lab).open(big)) for lab, big in HEAVIEST.items()]
    heavy = [await _seated(server, f"heavy {place.name}", place) for place in places]
    student = await _seated(server, "bystander", LAB)
    others = _everyone(lambda each: _work(each, ["s"] * 15, 0.3), heavy)
    waits = await _work(student, SLIDING * 6, 0.15)
    await others
    detail = f"the slowest of {len(waits)}; median {statistics.median(waits):.0f} ms"
    row("A bystander's key, beside three of the heaviest inputs", max(waits), 50, " ms", detail)
    await _go(server, [student, *heavy])


async def _flooded(server):
    flooder = await _seated(server, "flooder", LESSON)
    student = await _seated(server, "neighbour", LAB)

    async def flood():
        for key in itertools.cycle(["pagedown", "pageup"]):
            await flooder.tell("key", key)
            await _drain(flooder, 1.1 / KEYS_A_SECOND)

    flooding = asyncio.create_task(flood())
    waits = await _work(student, SLIDING * 4, 0.15)
    flooding.cancel()
    detail = f"the slowest of {len(waits)}; median {statistics.median(waits):.0f} ms"
    row("A bystander's key, beside a flood of step changes", max(waits), 50, " ms", detail)
    await _go(server, [student, flooder])


async def _answer_until_killed(student, accepted):
    """Predicts again and again. An answer is accepted once the screen says so."""
    with suppress(ConnectionClosed):
        while True:
            await student.see("One coin")
            if "You predicted" in student.text:
                await student.press("r", then="Less than a half")
            await student.press("2", "enter", then="You predicted")
            accepted[student.name] += 1
            await _drain(student, 0.2)


async def _kills(server):
    students = [await _seated(server, f"steady{n}", LESSON) for n in range(STUDENTS // 5)]
    accepted, astray = dict.fromkeys((student.name for student in students), 0), 0
    for _ in range(KILLS):
        working = _everyone(lambda student: _answer_until_killed(student, accepted), students)
        await asyncio.sleep(1 + random.random())
        server.stop(signal.SIGKILL)
        await working
        server.start()
        await _come_in(students)
        astray += sum("One coin" not in student.text for student in students)
    await _go(server, students)
    logs = Inbox(open_class(server.folder)).collect().logs
    kept = {
        name: sum(e.kind == "answer" for e in logs[f"served/{name}"].events) for name in accepted
    }
    lost = sum(max(accepted[name] - kept[name], 0) for name in accepted)
    row(f"Answers lost in {KILLS} kills", lost, 0, detail=f"of {sum(accepted.values())} accepted")
    row("Students not back at their step", astray, 0, detail=f"of {KILLS * len(students)} returns")


async def _after_a_term(server):
    places = itertools.cycle([None, None, LAB, LAB, LESSON, LESSON])  # None is the home screen.
    codes = {f"senior{n}": server.seat(f"senior{n}", next(places)) for n in range(STUDENTS)}
    events = give_a_term(server.folder, codes)
    before = server.processor_seconds()
    seconds = await _come_in(students := _mixed(server, codes))
    used = server.processor_seconds() - before
    detail = f"{events:,} events each; {used:.1f} s of processor time"
    row(f"{STUDENTS} log in at once, after a term's work", seconds, 8, " s", detail)
    await _go(server, students)


async def _measure(server):
    row("Memory with nobody there", server.megabytes(), unit=" MB")
    codes, keys = _enrol(server, STUDENTS * 5 // 2)
    usual = dict(list(codes.items())[:STUDENTS])
    await _a_class(server, usual, keys, has_targets=True)
    await _rounds(server, usual)
    await _bystander(server)
    await _flooded(server)
    await _a_class(server, codes, keys, has_targets=False)
    await _kills(server)
    await _after_a_term(server)


def serve():
    with tempfile.TemporaryDirectory() as top, ServedClass(Path(top) / "class") as server:
        heading("The class server, with the load on the same cores")
        asyncio.run(_measure(server))
        heading("The class server in a browser")
        in_a_browser(server)
