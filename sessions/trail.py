"""Where a learner is, and the places that going back returns to."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from course.places import Place
from display.actions import Action
from display.live import Live
from sessions.router import Router, Session

if TYPE_CHECKING:
    from sessions.slides import Slides

HOME = Place("home")
ROOTS = "home", "present", "notes"  # There is nothing behind these.


class TrailStop:
    def __init__(self, place: Place, session: Session, is_aside: bool = False) -> None:
        self.place = place
        self.session = session  # A menu is made anew whenever it is returned to.
        self.is_aside = is_aside  # Help, a form or a problem's lab, which lies over another stop.


class Trail:
    """Every move raises BadInput, and changes nothing, if its place cannot be opened."""

    def __init__(self, router: Router, start: Place) -> None:
        self.router = router
        self.stops = [TrailStop(start, session := router.open(start))]
        if start.kind == "present" and (joining := cast("Slides", session).opening):
            self.lay_over(joining)

    @property
    def here(self) -> TrailStop:
        return self.stops[-1]

    def actions(self) -> list[Action]:
        return [*self.here.session.actions(), *self.router.actions()]

    def run(self, action: Action) -> None:
        result = self.here.session.run(action)
        if isinstance(result, Place):
            self.go(result)
        elif isinstance(result, Live):
            self.lay_over(cast(Session, result))

    def lay_over(self, aside: Session) -> None:
        self.stops.append(TrailStop(self.here.place, aside, is_aside=True))

    def go(self, place: Place) -> None:
        self.leave()
        stop = TrailStop(place, self.router.open(place), is_aside=place.kind == "problem lab")
        *before, here = (each for each in self.stops if not each.is_aside)
        if place.kind == "route":  # A switch on the home menu.
            here.session = stop.session
        elif place.kind == "home":
            self.stops = [stop]
        elif stop.is_aside or self._is_crossroads(here.session):
            self.stops = [*before, here, stop]
        else:
            self.stops = [*before, stop]

    @staticmethod
    def _is_crossroads(session: Session) -> bool:
        return session.kind == "menu" and session.place.kind != "done"

    @property
    def can_go_back(self) -> bool:
        return len(self.stops) > 1 or self.here.place.kind not in ROOTS

    def back(self) -> None:
        if len(self.stops) == 1:
            self.go(HOME)
            return
        self.here.session.leave()
        self._reopen_menu(self.stops[-2])
        self.stops.pop()

    def close_finished(self) -> None:
        if self.here.session.is_over:
            self.back()

    def leave(self) -> None:
        for stop in reversed(self.stops):
            stop.session.leave()

    def _reopen_menu(self, stop: TrailStop) -> None:
        if stop.session.kind == "menu":
            stop.session = self.router.open(stop.session.place)

    def hear_of_homework(self) -> None:
        self._reopen_menu(self.here)

    @property
    def whereabouts(self) -> Place:
        """The place to come back to, should the link drop now."""
        stop = next(each for each in reversed(self.stops) if not each.is_aside)
        if stop.session.kind == "steps":
            return replace(stop.place, bookmark=stop.session.bookmark)
        return stop.place
