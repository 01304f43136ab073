"""Kill the app at random moments. No answer that was shown as accepted may be lost."""

import os
import random
import re
import signal
import tempfile
import time
from pathlib import Path

from bench.measure import heading, opened, row
from course.progress.storage import Progress

KILLS = 200
QUESTION = "lesson language --step complement"


def answer_until_cut(terminal, dice, cut):
    """Give wrong answers, each unlike any other, and return those that the screen took."""
    accepted, deadline = set(), time.perf_counter() + dice.uniform(0.05, 0.4)

    def look(timeout):
        terminal.accept(data := terminal.read(timeout))
        accepted.update(re.findall(r"You said (0\.4\d{9})\.", terminal.text))
        return data

    while time.perf_counter() < deadline:
        terminal.send(f"text:\x150.4{dice.randrange(10**9):09}\r")
        look(dice.uniform(0, 0.03))
    cut()
    while terminal.fd >= 0 and look(0.05):
        pass
    return accepted


def kills():
    heading("Reliability")
    dice, accepted = random.Random(1), set()
    with tempfile.TemporaryDirectory() as state:
        for _ in range(KILLS):
            with opened(QUESTION, state=state) as terminal:
                accepted |= answer_until_cut(
                    terminal, dice, lambda: os.kill(terminal.pid, signal.SIGKILL)
                )
        saved = {event.text for event in Progress(Path(state, "baserate/builtin/lessons")).events}
    row(
        f"Accepted answers lost in {KILLS} kills",
        len(accepted - saved),
        0,
        detail=f"of {len(accepted):,}",
    )
