"""A key held down over SSH, through a link that the kernel throttles to 64 kbit/s each way.

The link is the loopback of a network namespace made for the purpose, so nothing else is slowed.
"""

import os
import shutil
import subprocess
import sys
import time

from bench.measure import SIZES, heading, row
from bench.server import obstacle, teaching_server

RATE = "64kbit"
# The shaper sends a packet whole and then waits for as long as it should have taken. Small packets,
# never merged, keep that head start under 0.08 s, and it is added back.
MTU = 576
HEAD_START = MTU * 8 / 64_000
PRESSES, PRESSES_A_SECOND = 50, 25

HOLDS = {
    "`screening`, prevalence": ("lab screening --prevalence 0", [], "right"),
    "`screening`, specificity": ("lab screening --specificity 0", ["down", "down"], "right"),
    "`hospitals`, new samples": ("lab hospitals", [], "s"),
    "`distributions`, the mean": ("lab distributions --family normal", [], "right"),
}


def _run(*lines):
    for line in lines:
        subprocess.run(line.split(), check=True)


def _throttle(port):
    _run("tc qdisc add dev lo root handle 1: htb r2q 1")
    for way, end in enumerate(("sport", "dport"), 1):
        _run(
            f"tc class add dev lo parent 1: classid 1:{way} htb rate {RATE} burst 1 cburst 1",
            f"tc filter add dev lo parent 1: u32 match ip {end} {port} 0xffff flowid 1:{way}",
        )


def _settling(terminal, key, silence):
    """Seconds from the last press to the last byte."""
    began = answered = time.perf_counter()
    for press in range(PRESSES):
        while (left := began + press / PRESSES_A_SECOND - time.perf_counter()) > 0:
            if terminal.read(left):
                answered = time.perf_counter()
        terminal.send(key)
    released = time.perf_counter()
    while terminal.read(silence):
        answered = time.perf_counter()
    return max(answered + HEAD_START - released, 0)


def _held(server, command, size, first_keys, key):
    # ssh shows nothing of a packet until it has all of it, and the baseline's take seconds.
    ready, silence = ("Prevalence", 6) if command == server.baseline else (" keys", 1)
    with server.terminal(server.lecturer, command, size) as terminal:
        terminal.wait_for(ready, timeout=60)
        for step in first_keys:
            terminal.step(step)
        while terminal.read(silence):  # The rest of the first frame.
            pass
        return _settling(terminal, key, silence)


def _measure():
    _run(f"ip link set lo up mtu {MTU} gso_max_segs 1")
    with teaching_server(0) as server:
        _throttle(server.port)
        stock = _held(server, server.baseline, SIZES[0], [], "right")
        row(f"The baseline, {SIZES[0]}", stock, unit=" s")
        for size in SIZES:
            for name, (line, *keys) in HOLDS.items():
                row(f"{name}, {size}", _held(server, f"baserate {line}", size, *keys), 0.3, " s")


def slow_link():
    heading("A key held for 2 s over SSH at 64 kbit/s: settled after release")
    if cause := obstacle() or ("" if shutil.which("tc") else "iproute2 is not installed"):
        print(f"| Skipped: {cause} | | | |")
        return
    namespace = f"baserate-{os.getpid()}"
    _run(f"ip netns add {namespace}")
    try:
        inside = [sys.executable, "-c", "from bench.link import _measure; _measure()"]
        subprocess.run(["ip", "netns", "exec", namespace, *inside], check=True)
    finally:
        _run(f"ip netns del {namespace}")
