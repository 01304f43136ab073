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
from typing import NamedTuple

import psutil

from bench.measure import BASELINE
from bench.served_class import DESKTOP
from bench.ssh_class import seated
from bench.students import CellStudent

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

    def bytes_a_key(self, page, key="ArrowRight"):
        sizes = []
        for _ in range(PRESSES):
            before = self.bytes_down
            page.keyboard.press(key)
            self.fall_silent(page)
            sizes.append(self.bytes_down - before)
        return statistics.median(sizes)


class Visit(NamedTuple):
    first_kb: float
    seconds: float
    later_kb: float | None
    slider_bytes: float
    step_bytes: float | None


def _sign_in(server, checkout, page, link, place):
    (student,) = seated(server, checkout, place[0], 1, CellStudent, [place])
    began = time.monotonic()
    page.goto(link.url)
    page.fill("#who", student.name)
    page.fill("#code", student.code)
    page.keyboard.press("Enter")
    return began


def visited(server, checkout, opened):
    """The form, then home, then a lab. The seconds end at home, and leave out the typing."""
    link, page = SlowLink(server.web_port), opened.new_page(**DESKTOP)
    began = _sign_in(server, checkout, page, link, ("home",))
    lab = page.get_by_text("What a positive").first
    while not lab.is_visible() and time.monotonic() < began + 60:
        page.wait_for_timeout(10)  # Playwright's own wait soon looks only twice a second.
    seconds = time.monotonic() - began
    link.fall_silent(page)
    if page.locator("#rows").count():  # A row of cells holds two columns of the menu.
        box = lab.bounding_box()
        page.mouse.click(box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2)
    else:
        lab.click()
    page.get_by_text("Prevalence").first.wait_for()
    link.fall_silent(page)
    first, slider = link.bytes_down, link.bytes_a_key(page)
    page.keyboard.press("Escape")
    link.fall_silent(page)
    before = link.bytes_down
    page.goto("about:blank")
    page.goto(link.url)
    lab.wait_for()
    link.fall_silent(page)
    later, page = link.bytes_down - before, opened.new_page(**DESKTOP)
    _sign_in(server, checkout, page, link, ("lesson", "screening"))
    page.get_by_text("1 of").first.wait_for()
    link.fall_silent(page)
    return Visit(first / 1000, seconds, later / 1000, slider, link.bytes_a_key(page, "PageDown"))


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


def _seconds(processes):
    return sum(each.cpu_times().user + each.cpu_times().system for each in processes)


def textual_serve(page):
    with _textual_serve() as (link, process):
        began = time.monotonic()
        page.goto(link.url, timeout=0)
        page.wait_for_selector("body.-first-byte", timeout=60_000)
        seconds = time.monotonic() - began
        link.fall_silent(page)
        visit = link.bytes_down
        page.locator(".xterm-screen").click()
        link.fall_silent(page)
        students = process.children(recursive=True)
        before = _seconds([process, *students])
        key = link.bytes_a_key(page)
        key_ms = 1000 * (_seconds([process, *students]) - before) / PRESSES
        megabytes = sum(each.memory_full_info().pss for each in students) / 1e6
        page.close()
        return Visit(visit / 1000, seconds, None, key, None), megabytes, key_ms
