"""The base of every screen: a header, a notice, a footer, and the actions of its session."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message

from display.actions import Action, action_named
from display.live import Live
from sessions.saving import trouble
from sessions.trail import Trail, TrailStop
from tui.keys import ACTION_BINDINGS, HELP, MORE_TEXT, QUIT
from tui.screens.hints import hints_for
from tui.terminal.lockstep import LockstepApp, LockstepScreen
from tui.widgets.header import Header, Notice
from tui.widgets.key_bar import Hint, KeyBar
from tui.widgets.lines import Pane
from tui.widgets.messages import Changed, Open, outcome_of

SMALLEST = 40, 12
NARROW, WIDE = 64, 110  # In columns.
TALL = 30  # In rows.
TOO_SMALL = "Too small: baserate needs {}x{}. Enlarge the window, or use --plain."


def _as_listed(actions: Sequence[Action]) -> list[tuple[str, str, bool]]:
    return [(action.id, action.label, action.minor) for action in actions]


class PagedApp(LockstepApp, inherit_bindings=False):
    """What pages need of the app that shows them."""

    trail: Trail
    executor: Executor


class Page(LockstepScreen, inherit_bindings=False, inherit_css=False):
    app: PagedApp
    session: Live
    _keys_changed = False

    AUTO_FOCUS = ""
    BLANK = True
    BINDINGS: ClassVar[list[BindingType]] = [
        *ACTION_BINDINGS,
        Binding(MORE_TEXT, "more_text", "more text"),
        Binding("down", "scroll_text(1)", show=False),
        Binding("up", "scroll_text(-1)", show=False),
        Binding("escape", "back", "back"),
        Binding(HELP, "help", "keys"),
        Binding(QUIT, "app.quit", "quit"),
    ]

    class Left(Message):
        """The learner is now at another stop."""

    def __init__(self, stop: TrailStop) -> None:
        super().__init__()
        self.stop, self.session = stop, stop.session
        self.header, self.notice, self.key_bar = Header(), Notice(), KeyBar(self.footer_hints)
        self.offered: Sequence[Action] = ()
        self.last_complaint = self._complaint = self._trouble = ""
        self._alarm: asyncio.TimerHandle | None = None
        self._is_behind = False  # Whether another page has covered it, or its session has moved.

    def compose(self) -> ComposeResult:
        self._fit_window()  # Before there are any widgets to restyle.
        yield self.header
        yield from self.compose_body()
        yield self.notice
        yield self.key_bar

    # For subclasses

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    async def show(self) -> None:
        """Bring the widgets up to date with the session."""

    # Keeping up to date

    async def attempt(self, change: Callable[[], object]) -> None:
        await self._changed(outcome_of(change))

    async def sync(self) -> None:
        trail = self.app.trail
        trail.close_finished()
        self._is_behind = self.stop is not trail.here
        if self._is_behind:
            if self.is_active:
                self.post_message(self.Left())
            return
        self.session = self.stop.session
        await self.show()
        before, self.offered = self.offered, trail.actions()
        if _as_listed(before) != _as_listed(self.offered):
            self.refresh_bindings()
        self._trouble = trouble(trail.router)
        self._complaint = trail.router.learner.take_warning() or self._complaint
        self._say()
        self._set_alarm()

    def refresh_bindings(self) -> None:
        self._keys_changed = True
        self.app.draw_soon()

    def laid_out(self) -> None:
        """The keys are listed once for each frame in which they may have changed."""
        if self._keys_changed and self.key_bar.is_mounted:
            self._keys_changed = False
            self.key_bar.redraw()

    def _set_alarm(self) -> None:
        """The only timer of any screen. Textual's own could ring in the middle of a key."""
        if self._alarm:
            self._alarm.cancel()
        if (seconds := self.session.wakes_in) is not None:
            loop, rung = asyncio.get_running_loop(), self._alarm
            due = loop.time() + seconds
            if rung and rung.when() > loop.time():  # A run of keys must not put the news off.
                due = min(due, rung.when())
            self._alarm = loop.call_at(due, self.app.between_keys, self._wake)

    def _wake(self) -> None:
        if not self.is_attached:
            return
        self._is_behind |= self.session.wake()
        self._set_alarm()
        if self._is_behind and self.is_active:
            self.call_later(self._keep_up)

    @on(events.ScreenResume)
    async def _keep_up(self) -> None:
        if self._is_behind:
            self._is_behind = False
            await self.sync()

    def complain(self, message: str) -> None:
        self.last_complaint, self._complaint = self._complaint, message
        self._say()

    def _say(self) -> None:
        message = self._complaint or self._trouble
        columns, rows = self.app.size
        too_small = columns < SMALLEST[0] or rows < SMALLEST[1]
        self.notice.say(TOO_SMALL.format(*SMALLEST) if too_small else message)

    def _fit_window(self) -> None:
        columns, rows = self.app.size
        self.update_classes(
            {"-narrow": columns < NARROW, "-wide": columns >= WIDE, "-tall": rows >= TALL}
        )

    async def on_mount(self) -> None:
        # Whether there is more text depends on what fits.
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self.refresh_bindings(), True)
        self._set_alarm()  # Even if an aside covers it from the start.
        await self.sync()

    async def on_resize(self) -> None:
        self._fit_window()
        await self.sync()

    @on(Changed)
    async def _changed(self, message: Changed) -> None:
        message.stop()
        await self.sync()
        if message.refusal:
            self.complain(message.refusal)

    @on(Open)
    async def _open_aside(self, message: Open) -> None:
        await self.attempt(partial(self.app.trail.lay_over, message.aside))

    # Actions

    def _overflowing(self) -> list[Pane]:
        shown = (pane for pane in self.walk_children(Pane) if pane.is_on_screen)
        return [
            pane for pane in shown if pane.max_scroll_y and not pane.has_class("follows-cursor")
        ]

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action == "act":
            return action_named(parameters[0], self.offered) is not None
        if action == "back":
            return self.app.trail.can_go_back
        return action != "more_text" or bool(self._overflowing())

    async def action_act(self, id: str) -> None:
        action = action_named(id, self.offered)
        assert action
        await self.attempt(partial(self.app.trail.run, action))

    async def action_back(self) -> None:
        await self.attempt(self.app.trail.back)

    def action_help(self) -> None:
        from tui.screens.help import help_for  # Late, for an early first frame.

        self.post_message(Open(help_for(self.app.trail.router.learner.course, self.hints())))

    def action_scroll_text(self, lines: int) -> None:
        for pane in self._overflowing():
            pane.scroll_relative(y=lines, animate=False, immediate=True)

    def action_more_text(self) -> None:
        """On by a page, and from the end back to the start."""
        for pane in self._overflowing():
            at_end = pane.scroll_y >= pane.max_scroll_y
            pane.scroll_to(
                y=0 if at_end else pane.scroll_y + max(pane.size.height - 1, 1),
                animate=False,
                immediate=True,
            )

    # The keys that work now

    def hints(self) -> list[Hint]:
        return hints_for(self.active_bindings, self.offered)

    def footer_hints(self) -> list[Hint]:
        return [hint for hint in self.hints() if not hint.minor]
