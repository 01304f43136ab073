"""Many apps in one process, each on a link of its own."""

import asyncio
import contextvars
import gc
import weakref
from contextlib import redirect_stderr, redirect_stdout
from functools import partial

from textual.app import App
from textual.widgets import Input

from tui.terminal.kind import TerminalKind
from tui.terminal.link import REPEAT_SECONDS, LinkDriver


class Wire(LinkDriver):
    def send(self, data):
        self._app.sent += data


class Form(App):
    sent = b""

    def compose(self):
        yield Input()

    def on_ready(self):
        self._driver.receive("\x1a\x1b[1;2Cé!\r".encode())

    def on_input_submitted(self):
        self.call_after_refresh(self.exit)


def test_each_app_has_its_own_kind_of_terminal_and_is_freed():
    async def serve():
        kinds = TerminalKind(), TerminalKind(ascii=True)
        apps = [Form(driver_class=partial(Wire, kind=kind), ansi_color=True) for kind in kinds]
        await asyncio.gather(*(app.run_async(size=(40, 12)) for app in apps))
        return [app.sent for app in apps], [weakref.ref(app._driver) for app in apps]

    # Textual captures printing, and apps that overlap do not put the streams back.
    with redirect_stdout(None), redirect_stderr(None):
        (rich, poor), drivers = contextvars.copy_context().run(asyncio.run, serve())
    assert "é".encode() in rich
    assert poor.isascii() and b"!" in poor
    gc.collect()
    assert [driver() for driver in drivers] == [None, None]


def test_a_held_key_merges_frames_and_the_last_is_sent_once_it_stops():
    async def hold():
        app = Form()
        driver = Wire(app, kind=TerminalKind(ascii=True), size=(200, 50))
        driver.start_application_mode()
        for letter in "abcd":  # Each is 10 kB, which would keep the link busy for 2 s.
            driver._repeating = True
            driver.write("\x1b[1;1H" + f"{letter * 200}\n" * 50)
        during = app.sent
        due = driver._timers[driver._send_frame].when() - asyncio.get_running_loop().time()
        await asyncio.sleep(due + 0.01)
        return during, due, app.sent

    during, due, after = asyncio.run(hold())
    assert b"aaa" in during and b"ddd" not in during
    assert due <= REPEAT_SECONDS
    assert b"ddd" in after and b"ccc" not in after
