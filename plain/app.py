"""Plain mode's way from place to place. It shares the full screen's rules and its progress.

Each kind of place is imported when first wanted, which keeps the first line early.
"""

from contextlib import suppress
from typing import TYPE_CHECKING

from course.menus import Place, after_lesson, home_menu
from course.progress.learner import Learner
from display.blocks import Words
from plain.console import Console
from plain.dialogue import Dialogue, Go, Quit
from plain.lab import explore
from plain.menu import choose_from

if TYPE_CHECKING:
    from classroom.presentation import Presentation


def show_progress(console: Console, learner: Learner) -> None:
    from course.progress.review import Review

    for name, view in Review(learner).views().items():
        console.show([Words(name.upper()), *view, Words()])


def _visit(dialogue: Dialogue, place: Place) -> None:
    learner = dialogue.learner
    match place.kind:
        case "home":
            choose_from(dialogue, learner.course.title, home_menu(learner))
        case "lesson":
            from course.lessons.lesson_session import LessonSession
            from plain.lesson import PlainLesson

            PlainLesson(dialogue, walk := LessonSession(learner, place.name, place.step)).run()
            choose_from(dialogue, f"Done: {walk.title}", after_lesson(learner, walk.lesson))
        case "practice":
            from course.practice.practice_session import Practice
            from plain.lesson import PlainLesson

            PlainLesson(dialogue, Practice(learner, place.topics, place.seed)).run()
        case "lab":
            explore(dialogue, learner.lab_session(place.name, place.setup))
        case "progress":
            show_progress(dialogue.console, learner)
        case "route":
            learner.switch_route()


def _lecture(dialogue: Dialogue, place: Place, presentation: "Presentation | None") -> None:
    from course.lessons.lesson_session import LessonSession
    from plain.presenter import PlainSlides, follow_slides

    if presentation:
        PlainSlides(
            dialogue, LessonSession(dialogue.learner, place.name, place.step), presentation
        ).run()
    else:
        follow_slides(dialogue.console)


def run_plain(dialogue: Dialogue, place: Place, presentation: "Presentation | None") -> None:
    with suppress(Quit, Go):
        if place.kind in ("present", "notes"):
            _lecture(dialogue, place, presentation)
            return
        while True:
            try:
                _visit(dialogue, place)
                place = Place("home")
            except Go as leaving:
                place = leaving.place
