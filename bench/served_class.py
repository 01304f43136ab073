"""A throwaway class server on 127.0.0.1, and a browser for it."""

import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from classroom.served.seats import Seats
from course.authoring.course_folder import Course
from course.progress.learner import Learner
from course.progress.storage import make_private
from server.desk import ServedRouter

COURSE = Course()
CLASS_CODE = "open-sesame"
HOST = "class.test"  # The browser finds it at 127.0.0.1.
# Chromium would otherwise try to reach its maker, and textual-serve's page a host of fonts.
QUIET_CHROMIUM = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]  # fmt: skip
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=QUIET_CHROMIUM)


class ServedClass:
    def __init__(self, folder: Path, *flags: str, program=(sys.executable, "-m", "baserate")):
        self.folder, self.flags, self.program = folder, flags, program
        self._output = folder.with_suffix(".out")
        self.ssh_port = self.web_port = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """After a stop, on the same ports."""
        ports = ["--ssh-port", str(self.ssh_port), "--web-port", str(self.web_port)]
        line = ["serve", str(self.folder), "--code", CLASS_CODE, *ports, *self.flags]
        with self._output.open("w") as output:
            self.process = subprocess.Popen([*self.program, *line], stdout=output, stderr=output)
        self.wait_for("Ctrl+C")
        self.url = re.search(r"In a browser: +(\S+)", self.said)[1]
        if "--url" not in self.flags:
            self.web_port = int(self.url.rpartition(":")[2])
            self.ssh_port = int(re.search(r"ssh -p (\d+)", self.said)[1])
        return self

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    @property
    def said(self):
        return self._output.read_text()

    def wait_for(self, text, timeout=60):
        deadline = time.monotonic() + timeout
        while text not in self.said:
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise TimeoutError(f"The server never said {text!r}:\n{self.said}")
            time.sleep(0.02)

    def seat(self, name, place=None, course=COURSE):
        """The code of a new student, who was last at this place and so comes back to it."""
        seats = Seats(self.folder)
        learner = Learner(course, name, state=seats.work_folder(name))
        make_private(learner.home)
        if place:
            router = ServedRouter(learner)
            router.note(place)
            session = router.open(place)
            if place.setup:
                session.on_change()
        return seats.issue(name)

    def ssh(self, name, *options):
        """The stock client, with none of this account's settings or keys."""
        settings = (
            "StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=INFO",
            "IdentityAgent=none", "IdentityFile=none", f'User="{name}"',
        )  # fmt: skip
        own = [f"-o{each}" for each in settings]
        return ["ssh", "-F/dev/null", f"-p{self.ssh_port}", *options, *own, "127.0.0.1"]

    def processes(self):
        root = psutil.Process(self.process.pid)
        return [root, *root.children(recursive=True)]

    def processor_seconds(self):
        return sum(sum(each.cpu_times()[:2]) for each in self.processes())

    def megabytes(self, kind="pss"):
        """By "rss", a shared page that a process copies adds nothing, and only new ones do."""
        return sum(getattr(each.memory_full_info(), kind) for each in self.processes()) / 1e6
