"""Plain mode's way from place to place. It shares the full screen's rules and its progress.

Each kind of place is imported when first wanted, which keeps the first line early.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from baserate.console import Console
from baserate.plain.dialogue import Dialogue, Go, Quit
from baserate.plain.lab import explore
from baserate.plain.menu import choose_from
from course.learner import Learner
from course.menu import Place, after_lesson, home_menu
from labs.views import Words

if TYPE_CHECKING:
    from classroom.podium import Podium


def show_progress(console: Console, learner: Learner) -> None:
    from course.review import Review

    for name, view in Review(learner).views().items():
        console.show([Words(name.upper()), *view, Words()])


def _visit(dialogue: Dialogue, place: Place) -> None:
    learner = dialogue.learner
    match place.kind:
        case "home":
            choose_from(dialogue, learner.course.title, home_menu(learner))
        case "lesson":
            from baserate.plain.walk import PlainWalk
            from course.walk import Walk

            PlainWalk(dialogue, walk := Walk(learner, place.name, place.step)).run()
            choose_from(dialogue, f"Done: {walk.title}", after_lesson(learner, walk.lesson))
        case "practice":
            from baserate.plain.walk import PlainWalk
            from course.practice.session import Practice

            PlainWalk(dialogue, Practice(learner, place.topics, place.seed)).run()
        case "lab":
            explore(dialogue, learner.lab_session(place.name, place.setup))
        case "progress":
            show_progress(dialogue.console, learner)
        case "route":
            learner.switch_route()


def _lecture(dialogue: Dialogue, place: Place, podium: "Podium | None") -> None:
    from baserate.plain.presenter import PlainSlides, follow_slides
    from course.walk import Walk

    if podium:
        PlainSlides(dialogue, Walk(dialogue.learner, place.name, place.step), podium).run()
    else:
        follow_slides(dialogue.console)


def run_plain(dialogue: Dialogue, place: Place, podium: "Podium | None") -> None:
    with suppress(Quit, Go):
        if place.kind in ("present", "notes"):
            _lecture(dialogue, place, podium)
            return
        while True:
            try:
                _visit(dialogue, place)
                place = Place("home")
            except Go as leaving:
                place = leaving.place
