"""A seat at the full-screen app, without a terminal: press keys and read the visible text."""

import asyncio
import sys
from contextlib import contextmanager

from textual import events

from course.menus import Place
from tui.app import Baserate


class Seat:
    def __init__(self, app, pilot, run):
        self.app, self._pilot, self._run = app, pilot, run

    async def _settle(self):
        for _ in range(2):
            done = asyncio.Event()
            if not self.app.call_later(done.set):
                break
            waits = [
                asyncio.ensure_future(each.wait()) for each in (done, self.app._exception_event)
            ]
            await asyncio.wait(waits, timeout=20, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
        if self.app._exception:
            raise self.app._exception

    def send(self, *messages):
        async def send():
            for message in messages:
                self.app.post_message(message)
            await self._settle()

        self._run(send())
        return self

    def press(self, keys):
        return self.send(*(events.Key(key, key if len(key) == 1 else None) for key in keys.split()))

    def type(self, text):
        return self.send(*(events.Key("space" if c == " " else c, c) for c in text))

    def resize(self, width, height):
        self._run(self._pilot.resize_terminal(width, height))
        return self.pause()

    def pause(self, seconds=0.03):
        self._run(asyncio.sleep(seconds))
        return self

    def wait_for(self, text):
        for _ in range(600):
            if text in self.text:
                return self
            self.pause()
        raise AssertionError(f"{text!r} never appeared:\n{self.text}")

    @property
    def text(self):
        async def read():
            return "\n".join(s.text.rstrip() for s in self.app.screen._compositor.render_strips())

        return self._run(read())

    @property
    def words(self):
        """The screen without its line breaks."""
        return " ".join(self.text.split())


@contextmanager
def seat(learner, *place, size=(80, 24), ascii=False, presentation=None, courier=None, **fields):
    app = Baserate(learner, Place(*place or ("home",), **fields), courier, presentation, ascii)
    streams = sys.stdout, sys.stderr
    with asyncio.Runner() as runner:
        session = app.run_test(size=size)
        seated = Seat(app, runner.run(session.__aenter__()), runner.run)
        sys.stdout, sys.stderr = streams  # Textual takes them over, but commands run meanwhile.
        try:
            yield seated.send()
        finally:
            runner.run(session.__aexit__(None, None, None))
