"""Forty students on one real sshd, and a report on four hundred."""

import random
import select
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from statistics import median, quantiles

import psutil

from bench.kills import QUESTION, answer_until_cut
from bench.measure import heading, median_ms, row
from bench.server import obstacle, teaching_server
from classroom.folder.class_folder import new_class, open_class
from classroom.inbox import Inbox
from classroom.submissions import encode_submission
from course.authoring.course_folder import Course
from course.progress.log import Event

STUDENTS = 40
SECONDS = 20


def _key_times(terminals):
    """Each presses two keys a second, out of step. Milliseconds to each answer's last byte."""
    dice, began = random.Random(1), time.perf_counter()
    due = {t: began + dice.random() / 2 for t in terminals}
    presses = {t: [] for t in terminals}  # Each is [sent, answered].
    by_fd = {t.fd: t for t in terminals}
    while (now := time.perf_counter()) < began + SECONDS + 1:
        for t in terminals:
            if due[t] <= now < began + SECONDS:
                t.send("right" if len(presses[t]) % 16 < 8 else "left")
                presses[t].append([time.perf_counter(), float("inf")])
                due[t] += dice.uniform(0.3, 0.7)
        for fd in select.select(list(by_fd), [], [], 0.002)[0]:
            if by_fd[fd].read(0) and presses[by_fd[fd]]:
                presses[by_fd[fd]][-1][1] = time.perf_counter()
    return [(answered - sent) * 1000 for each in presses.values() for sent, answered in each]


def _everyone(server, stack, command, ready=" keys"):
    terminals = [stack.enter_context(server.terminal(s, command)) for s in server.students]
    for terminal in terminals:
        terminal.wait_for(ready, timeout=120)
    return terminals


def _over_ssh(server):
    folder = server.home(server.lecturer) / "class"
    server.run(server.lecturer, f"baserate class new {folder}")
    for student in server.students:
        server.run(student, f"baserate class join {folder}")
    with ExitStack() as stack:
        began = time.perf_counter()
        terminals = _everyone(server, stack, "baserate lesson screening --step prevalence")
        row(f"All {STUDENTS} logging in at the same moment", time.perf_counter() - began, unit=" s")
        times = _key_times(terminals)
        detail = f"median {median(times):.0f} ms of {len(times):,} keys, in a lesson's lab"
        row("95% of keys answered within", quantiles(times, n=20)[-1], 50, " ms", detail)
        theirs = (
            p for p in psutil.process_iter(["username"]) if p.info["username"] in server.students
        )
        memory = sum(process.memory_full_info().pss for process in theirs) / 1e6
        row("Memory in all", memory, 1500, " MB", "with their sshd processes")
    with ExitStack() as stack:
        terminals = _everyone(server, stack, "baserate lesson screening --step guess")
        slides = stack.enter_context(
            server.terminal(server.lecturer, f"baserate present screening --class {folder}")
        )
        slides.wait_for(f"0 of {STUDENTS} answered")
        waits = []
        for answered, terminal in enumerate(terminals, 1):
            time.sleep(random.random() / 3)
            began = time.perf_counter()
            terminal.send("text:90%\r")
            slides.wait_for(f"{answered} of {STUDENTS} answered")
            waits.append(time.perf_counter() - began)
        row(
            "A poll answer reaches the slides, worst",
            max(waits),
            1,
            " s",
            f"median {median(waits):.2f}",
        )
        slides.send("text:wHow many?\r")
        slides.wait_for("Type option 1")
        began = time.perf_counter()
        slides.send("enter")
        for terminal in terminals:
            terminal.wait_for("How many?")
        row("An unplanned question reaches every student", time.perf_counter() - began, 2, " s")
    with ExitStack() as stack:
        dice = random.Random(1)
        terminals = _everyone(server, stack, f"baserate {QUESTION}")
        accepted = set().union(*(answer_until_cut(t, dice, t.hang_up) for t in terminals))
    time.sleep(3)
    logs = Inbox(open_class(folder)).collect().logs.values()
    lost = accepted - {event.text for log in logs for event in log.events}
    row(
        "Answers missing from the class folder after 40 cut links",
        len(lost),
        0,
        detail=f"of {len(accepted)}",
    )


def _answers(course, dice):
    """Every question answered, four marked ones in ten at the second try."""
    clock = count(1.7e9)
    for lesson in course:
        for step in (step for step in lesson.steps if step.asks):
            slips = step.marked and dice.random() < 0.4
            for verdict in [("wrong", "joint"), ("right", "")] if slips else [("right", "")]:
                text, data = f"{dice.randrange(100)}%", {"value": dice.random()}
                yield Event(next(clock), "answer", lesson.id, step.id, text, *verdict, data)


def _report():
    course, dice = Course(), random.Random(1)
    with tempfile.TemporaryDirectory() as parent:
        folder = new_class(Path(parent, "class"), course)
        for student in range(400):
            events = list(_answers(course, dice))
            (folder.inbox / str(student)).write_bytes(
                encode_submission(str(student), course.key, events)
            )
        seconds = median_ms(f"class report {folder.path} --csv {parent}/marks.csv", runs=3) / 1000
    row("A report on 400 students who finished the course", seconds, 2, " s")


def school():
    heading(f"A class of {STUDENTS} over OpenSSH, with clients and server on the same cores")
    if obstacle():
        print(f"| Skipped: {obstacle()} | | | |")
    else:
        with teaching_server(STUDENTS) as server:
            _over_ssh(server)
    _report()
