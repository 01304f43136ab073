"""One learner at the page: what they see now, and what a message from it does."""

import hashlib
from concurrent.futures import Executor

from markupsafe import Markup

from course.lessons.task import Task
from course.places import Place
from display.actions import action_named
from errors import BadInput, quoted
from labs.catalogue import LABS
from sessions.menus import Menu
from sessions.reader import Reader
from sessions.router import Router, Session
from sessions.saving import trouble
from sessions.trail import Trail
from web import frame
from web.elements import NOTHING, joined, tag
from web.labs import draw_bench
from web.menus import draw_home, draw_menu
from web.readers import draw_account, draw_reader, help_for
from web.screen import Screen
from web.steps import draw_step

LOOK_SECONDS = 1  # How often it asks whether slides are up, and whether all is saved.
OVERTAKEN = "The page had already changed when your answer {entry} arrived."


def _mark(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(errors="replace"), digest_size=4).hexdigest()


class Account(Reader):
    """The page about who is signed in."""

    def __init__(self) -> None:
        super().__init__("Account", {"": []})


class Browsing:
    def __init__(
        self, router: Router, start: Place, executor: Executor, code: str, has_keyboard: bool
    ) -> None:
        self.router, self.trail, self.executor = router, Trail(router, start), executor
        self.code, self.has_keyboard, self.window = code, has_keyboard, 390
        self.key = ""  # Of the screen that was last drawn: its step, a dot, and its turn.
        self._screen = Screen(self.window, ())
        self._tabs: dict[object, str] = {}
        self._complaint, self._news = "", self._look_around()

    @property
    def session(self) -> Session:
        return self.trail.here.session

    # What the learner does

    def act(self, key: str, control: str, value: str) -> None:
        """Only on the step that it was meant for. An answer or an action, only at the same turn."""
        handler = self._screen.handlers.get(control)
        same_step = key.partition(".")[0] == self.key.partition(".")[0]
        if not (handler and (key == self.key or (same_step and handler.lasting))):
            if control == "answer":
                self._complaint = OVERTAKEN.format(entry=quoted(value))
            return
        self._complaint = ""
        try:
            if isinstance(place := handler.run(value), Place):
                self.trail.go(place)
        except BadInput as error:
            self._complaint = str(error)

    def _back(self) -> None:
        """As Esc does in the terminal: one level up within a session, if it has levels."""
        if up := action_named("come_back", self.trail.actions()):
            self.trail.run(up)
        else:
            self.trail.back()

    def _help(self) -> None:
        self.trail.lay_over(help_for(self.router.learner.course, self.has_keyboard))

    def _account(self) -> None:
        self.trail.lay_over(Account())

    # What happens by itself

    @property
    def wakes_in(self) -> float:
        seconds = self.session.wakes_in
        return LOOK_SECONDS if seconds is None else min(seconds, LOOK_SECONDS)

    def _look_around(self) -> tuple[bool, str]:
        courier = self.router.courier
        return bool(courier and courier.attendance.glance()), trouble(self.router)

    def wake(self) -> bool:
        before, self._news = self._news, self._look_around()
        return self.session.wake() or before != self._news

    # What they see

    def _menu(self, screen: Screen, menu: Menu) -> Markup:
        learner = self.router.learner
        if menu.place.kind != "home":
            return draw_menu(screen, menu, learner.course)
        self.trail.here.session = menu = menu.in_full()
        name = tag("span", learner.name, translate="no")
        screen.corner = screen.button("account", self._account, name, data_keys="q")
        return draw_home(screen, menu, learner.course, self._tab, self._look)

    @property
    def _shown(self) -> object:
        """Names what is on show, so that each page keeps its own tab."""
        place, session = self.trail.here.place, self.session
        return session.title if session.kind == "reader" else (place.kind, place.name)

    @property
    def _tab(self) -> str:
        return self._tabs.get(self._shown, "")

    def _look(self, tab: str) -> None:
        self._tabs[self._shown] = tab

    def _main(self, screen: Screen) -> Markup:
        shown = self.session
        if isinstance(shown, Account):
            return draw_account(screen, self.router.learner.name, self.code)
        if shown.kind == "reader":
            return draw_reader(screen, shown, self._tab, self._look)
        if shown.kind == "menu":
            return self._menu(screen, shown)
        if shown.kind == "lab":
            screen.title = LABS[shown.lab.name].title
            return draw_bench(screen, shown)
        assert shown.kind == "steps"
        return draw_step(screen, shown)

    def _bring_lab_up_to_date(self) -> None:
        """Before the actions are listed, because its result may meet a goal."""
        session = self.session
        if session.kind == "lab":
            session.update(self.executor)
        elif session.kind == "steps" and isinstance(task := session.exercise, Task):
            task.session.update(self.executor)

    def draw(self) -> str:
        self._bring_lab_up_to_date()
        self._news = is_presenting, unsaved = self._look_around()
        session, learner = self.session, self.router.learner
        actions = [*session.actions()]
        joining = [*self.router.actions()] if is_presenting else []
        if session.kind == "steps" and session.live:
            actions, joining = actions + joining, []
        screen = Screen(self.window, [*actions, *joining])
        self._complaint = learner.take_warning() or self._complaint
        screen.notice = tag("p", self._complaint or unsaved, id="notice")
        main = self._main(screen)
        back = help = NOTHING
        if self.trail.can_go_back:
            back = screen.button("back", self._back, "‹", aria_label="Back")
        if not (session.kind == "reader" and self.trail.here.is_aside):
            help = screen.button("help", self._help, "Help", data_keys="? ctrl+k")
        banner = (frame.action_button(screen, self.trail.run, each, "banner") for each in joining)
        top, bottom = frame.bars(screen, self.trail.run, actions, back, help)
        self._screen = screen
        self.key = f"{_mark(learner.name, self._shown, screen.step)}.{_mark(screen.turn)[:4]}"
        main = tag("main", tag("div", *banner), main, screen.notice)
        return str(joined([top, main, bottom]))
