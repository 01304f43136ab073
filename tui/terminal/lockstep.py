"""An app that finishes with each key before it takes the next, and then draws at once.

A slow link delivers many keys together. Textual would hand them all to the widget that has the
focus now, though the first may move the focus or change the screen. It would also wait for its
next tick before drawing.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any

from textual import events, messages
from textual.app import App
from textual.message import Message
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.widget import Widget

from tui.terminal.link import LinkDriver
from tui.terminal.painting import frame_of

PATIENCE_SECONDS = 5  # A handler that never returns must not stop the keys for good.
BUSY_TURNS = 200  # After these, whatever is waited for is not another handler, so stop spinning.
MOST_FRAMES = 4  # A new layout can change what a widget draws, which takes another frame.


def _is_any_busy(nodes: Iterable[MessagePump]) -> bool:
    for node in nodes:
        queue: Any = node._message_queue
        is_waiting = queue.ready_event._waiters and not queue.values
        if not is_waiting and not (node._task and node._task.done()):
            return True
    return False


class LockstepScreen(Screen[None]):
    app: "LockstepApp"
    _is_unpainted = False

    def _on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # Widgets are styled as they mount, and there is one theme.

    def post_message(self, message: Message) -> bool:
        """What a widget asks of the next frame is noted at once, with no turn in the queue."""
        if isinstance(message, messages.Layout):
            self._layout_widgets.setdefault(self, set()).add(message.widget)
            self._layout_required = True
        elif isinstance(message, messages.Update):
            if message.widget in self._compositor.visible_widgets:
                self._dirty_widgets.add(message.widget)
        else:
            return super().post_message(message)
        self.app.draw_soon()
        return True

    def laid_out(self) -> None:
        """For a subclass that draws something by how the rest has come to fit."""

    def _compositor_refresh(self) -> None:
        """Textual would paint after every layout, though the widgets have yet to hear of it."""
        self._dirty_widgets.clear()
        self._is_unpainted = True
        self.app.draw_soon()

    def paint(self) -> bool:
        """Whether there was anything to paint."""
        unpainted, self._is_unpainted = self._is_unpainted, False
        if unpainted:
            with self._context():
                if isinstance(driver := self.app._driver, LinkDriver):
                    driver.write(frame_of(self))
                else:
                    super()._compositor_refresh()
        return unpainted

    def _on_timer_update(self) -> None:
        """Textual's own tick would lay out a screen that is half changed, only to do it again."""
        self._update_timer.pause()
        self.app.draw_soon()

    def lay_out(self) -> bool:
        """Whether there was anything to lay out, or to mark for painting."""
        wanted = self._layout_required or self._scroll_required or self._repaint_required
        if wanted := bool(wanted or self._dirty_widgets or self._callbacks):
            with self._context():
                super()._on_timer_update()
        return wanted


class LockstepApp(App[None]):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._disable_tooltips = self._disable_notifications = True
        self._waiting: deque[events.Event | Callable[[], object]] = deque()
        self._released: events.Event | None = None
        self._unrefreshed: set[Widget] = set()
        self._feeder: asyncio.Task[None] | None = None

    async def on_event(self, event: events.Event) -> None:
        from_user = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not from_user:
            await super().on_event(event)
        elif event is self._released:
            self.before_input(event)
            await super().on_event(event)
        else:
            self._waiting.append(event)
            self.draw_soon()

    def before_input(self, event: events.Event) -> None:
        """For a subclass that wants to know of every key, whichever widget takes it."""

    def between_keys(self, call: Callable[[], object]) -> None:
        """For whatever no key began, such as a timer. It takes its turn as a key would."""
        if self._feeder and self._feeder.done() and not _is_any_busy(self._likeliest):
            self._call(call)
        else:
            self._waiting.append(call)
            self.draw_soon()

    def _call(self, call: Callable[[], object]) -> None:
        try:
            if self._running and not self._exit:
                call()
        except Exception as error:
            self._handle_exception(error)

    def turn_page(self) -> None:
        """Say that most of the screen is about to change, which saves looking for what has not."""
        if isinstance(self._driver, LinkDriver):
            self._driver.turn_page()

    def refresh_soon(self, widget: Widget) -> None:
        self._unrefreshed.add(widget)
        self.draw_soon()

    def _refresh_widgets(self) -> None:
        while self._unrefreshed:
            self._unrefreshed.pop()._check_refresh()

    def draw_soon(self) -> asyncio.Task[None]:
        """As soon as every message has been handled."""
        if self._feeder is None or self._feeder.done():
            self._feeder = asyncio.create_task(self._feed())
        return self._feeder

    async def settled(self) -> None:
        """Wait until every key so far has been handled and drawn."""
        await self._quiet()
        await self.draw_soon()

    async def _feed(self) -> None:
        driver = self._driver
        while True:
            with driver.one_frame() if isinstance(driver, LinkDriver) else nullcontext():
                await self._quiet()
                await self._release(len(self._waiting))
                await self._draw()
            if not (self._waiting and self._running):
                return

    async def _release(self, count: int) -> None:
        """Keys that are already waiting share one frame."""
        for _ in range(count):
            if isinstance(turn := self._waiting.popleft(), events.Event):
                self._released = turn
                self.post_message(turn)
            else:
                self._call(turn)
            await self._quiet()
            self._refresh_widgets()
            if self._screen_stack and self.screen._layout_required:
                await self._lay_out()  # The next key may depend on what fits.

    async def _draw(self) -> None:
        for _ in range(MOST_FRAMES):
            await self._lay_out()
            if screen := self._top_screen:
                screen.laid_out()
                await self._lay_out()
            if not (screen and screen.paint()):
                return
            await self._quiet()
        self._refresh_widgets()
        self.screen.check_idle()  # Whatever is left waits for Textual's next tick.

    async def _lay_out(self) -> None:
        for _ in range(MOST_FRAMES):
            self._refresh_widgets()
            if not ((screen := self._top_screen) and screen.lay_out()):
                return
            await self._quiet()

    @property
    def _top_screen(self) -> LockstepScreen | None:
        screen = self.screen if self._running and self._screen_stack else None
        return screen if isinstance(screen, LockstepScreen) else None

    @property
    def _likeliest(self) -> list[MessagePump]:
        """All work begins with a message to one of these."""
        top = self._screen_stack[-1:]
        return [self, *top, *(screen.focused for screen in top if screen.focused)]

    async def _quiet(self) -> None:
        deadline, turns = time.monotonic() + PATIENCE_SECONDS, 0
        while self._running and time.monotonic() < deadline:
            if not (_is_any_busy(self._likeliest) or _is_any_busy(self._registry)):
                return
            turns += 1
            await asyncio.sleep(0 if turns < BUSY_TURNS else 0.001)
