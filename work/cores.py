"""Work that a command shares out among the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
T = TypeVar("T")

MOST_PROCESSES = 4  # A teaching server has other users.


def on_every_core(work: Callable[[Job], T], jobs: Sequence[Job]) -> Iterator[T]:
    """Like `map`, for jobs that pickle. Starting takes a fifth of a second."""
    processes = min(os.cpu_count() or 1, MOST_PROCESSES)
    leave_ctrl_c_to_us = signal.SIGINT, signal.SIG_IGN
    spawning = multiprocessing.get_context("spawn")
    with spawning.Pool(processes, signal.signal, leave_ctrl_c_to_us) as pool:
        yield from pool.imap(work, jobs)
