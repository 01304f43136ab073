"""The page in real Chromium, beside textual-serve with the baseline lab, through a slow link."""

import asyncio
import shlex
import socket
import statistics
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil

from bench.measure import BASELINE, row
from bench.served_class import DESKTOP, browser, chromium
from course.places import Place

BYTES_A_SECOND, ONE_WAY_SECONDS = 8000, 0.075
PRESSES = 10


class SlowLink:
    """A relay on 127.0.0.1 that counts bytes: 64 kbit/s each way, shared by all connections."""

    def __init__(self, port):
        self.port, self.bytes_down, self.last_down = port, 0, 0.0
        self._free_at = {"up": 0.0, "down": 0.0}
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        starting = asyncio.start_server(self._relay, sock=listener)
        self._relaying = asyncio.run_coroutine_threadsafe(starting, self._loop).result()

    async def _relay(self, near_reader, near_writer):
        await asyncio.sleep(2 * ONE_WAY_SECONDS)  # TCP's own greeting.
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(
            self._carry(near_reader, far_writer, "up"), self._carry(far_reader, near_writer, "down")
        )

    async def _carry(self, reader, writer, way):
        with suppress(ConnectionError):
            while data := await reader.read(1400):
                now = self._loop.time()
                self._free_at[way] = max(self._free_at[way], now) + len(data) / BYTES_A_SECOND
                await asyncio.sleep(self._free_at[way] - now)
                self._loop.call_later(ONE_WAY_SECONDS, writer.write, data)
                if way == "down":
                    self.bytes_down, self.last_down = self.bytes_down + len(data), time.monotonic()
        self._loop.call_later(2 * ONE_WAY_SECONDS, writer.close)

    def fall_silent(self, page):
        page.wait_for_timeout(400)
        while time.monotonic() - self.last_down < 0.4:
            page.wait_for_timeout(50)

    def bytes_a_key(self, page):
        sizes = []
        for _ in range(PRESSES):
            before = self.bytes_down
            page.keyboard.press("ArrowRight")
            self.fall_silent(page)
            sizes.append(self.bytes_down - before)
        return statistics.median(sizes)


def _ours(server, page):
    link = SlowLink(server.web_port)
    code, began = server.seat("visitor", Place("lab", "screening")), time.monotonic()
    page.goto(link.url)
    page.fill("#who", "visitor")
    page.fill("#code", code)
    page.keyboard.press("Enter")
    page.locator("#rows").get_by_text("Prevalence").first.wait_for()
    seconds = time.monotonic() - began
    link.fall_silent(page)
    return link.bytes_down, seconds, link.bytes_a_key(page)


@contextmanager
def _textual_serve():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        link = SlowLink(probe.getsockname()[1])
    settings = f"{shlex.join(BASELINE)!r}, '127.0.0.1', {link.port}, public_url={link.url!r}"
    program = f"from textual_serve.server import Server; Server({settings}).serve()"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        time.sleep(1)
        try:
            yield link, psutil.Process(process.pid)
        finally:
            process.terminate()


def _theirs(page):
    with _textual_serve() as (link, process):
        began = time.monotonic()
        page.goto(link.url, timeout=0)
        page.wait_for_selector("body.-first-byte", timeout=60_000)
        seconds = time.monotonic() - began
        link.fall_silent(page)
        visit = link.bytes_down
        page.locator(".xterm-screen").click()
        link.fall_silent(page)
        key = link.bytes_a_key(page)
        students = process.children(recursive=True)
        megabytes = sum(each.memory_full_info().pss for each in students) / 1e6
        page.close()
        return visit, seconds, key, megabytes


def in_a_browser(server):
    if not chromium():
        print("| Skipped: Chromium is not installed | | | |")
        return
    with browser() as opened:
        visit, seconds, key = _ours(server, opened.new_page(**DESKTOP))
        their_visit, their_seconds, their_key, megabytes = _theirs(opened.new_page(**DESKTOP))
    theirs = "textual-serve: {:,.0f}{}".format
    what = "A first visit, as far as a lab"
    row(what, visit / 1000, 12, " kB", theirs(their_visit / 1000, " kB"))
    row("The same at 64 kbit/s and 150 ms", seconds, 3, " s", theirs(their_seconds, " s"))
    row("A slider key", key, 450, " bytes", theirs(their_key, " bytes"))
    row("textual-serve's memory for each student", megabytes, unit=" MB")
