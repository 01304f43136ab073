"""The labs that count and multiply exactly: how long they take, and how long they hold a key."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

from bench.measure import heading, row
from labs.catalogue import load_lab
from labs.framework.evaluation import Evaluation

BRIDGE = {"preset": "cards", "draw": "13"}
COIN = {"hypotheses": "H1, H2, ..., H200", "likelihood": ["1/201 2/201 ... 200/201"]}
LONG = {"likelihood": ["0.001 0.002 ... 0.2", "0.999 0.998 ... 0.8"], "times": "3000 7000"}
# The lab, its inputs, and the target in milliseconds for its slowest view.
JOBS = {
    "a bridge hand": ("draws", BRIDGE | {"a": "exactly 2 aces", "b": "at least 5 hearts"}, 50),
    "a bridge hand, with four kinds that overlap": (
        "draws", BRIDGE | {"a": "2 aces and 4 hearts", "b": "at least 7 red or no face"}, 50,
    ),
    "1,000 tosses": ("draws", {"preset": "coins", "draw": "1000", "a": "at least 520 heads"}, None),
    "too many cases, refused": (
        "draws", {"preset": "dice", "draw": "1000", "a": "sum is 3500"}, 1000,
    ),
    "ten million trials": ("proportion", {"successes": "5000000", "trials": "10000000"}, 50),
    "200 hypotheses": ("bayes", COIN | {"times": "10"}, 50),
    "200 hypotheses, 10,000 observations": ("bayes", COIN | LONG, None),
    "2 hypotheses, 45,000 digits": (
        "bayes", {"likelihood": ["0.12347 0.54321"], "times": "9000"}, None,
    ),
}  # fmt: skip


def _timed(job):
    """The job's own time on a thread, and the most of it that kept this thread waiting."""

    def run():
        started = time.thread_time()
        job()
        return time.thread_time() - started

    with ThreadPoolExecutor(1) as pool:
        longest, before = 0.0, time.process_time()
        future = pool.submit(run)
        while not future.done():
            time.sleep(sys.getswitchinterval() / 5)
            now = time.process_time()
            longest, before = max(longest, now - before), now
    return future.result() * 1000, longest * 1000


def exact():
    heading("Exact labs, in processor time: the slowest view")
    waits = {}
    for what, (name, entries, target) in JOBS.items():
        lab = load_lab(name)
        times = {view: _timed(Evaluation(name, lab.open(entries), view)) for view in lab.views}
        view = max(times, key=times.get)
        row(f"`{name}`: {what}", times[view][0], target, " ms", view)
        waits[what] = max(wait for _, wait in times.values())
    what = max(waits, key=waits.get)
    row("The longest that any of them holds a key", waits[what], 50, " ms", what)


if __name__ == "__main__":
    exact()
