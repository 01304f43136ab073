"""Start the front end that suits the terminal."""

import gc
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from baserate.command import General
from baserate.leaving import finish
from baserate.terminal_checks import why_plain
from classroom.membership import has_cards
from course.authoring.course_folder import Course, open_course
from course.places import Place
from course.progress.learner import Learner
from errors import BadInput
from plain.console import Console
from sessions.router import Router

if TYPE_CHECKING:
    from classroom.lecture.presentation import Presentation


def learner_for(general: General, saving: bool = True, course: Course | None = None) -> Learner:
    """Someone in a class gets the course of the class last joined, unless they name another."""
    learner = Learner(course or open_course(general.course), general.learner, saving)
    if not has_cards(learner):
        return learner
    from classroom.cards import cards
    from classroom.course_change import follow

    follow(learner)
    is_named = course is not None or bool(general.course)
    if not is_named and (joined := cards(learner)) and joined[0].course_folder:
        with suppress(BadInput, OSError):  # Out of reach, it must not stop the built-in one.
            return Learner(open_course(joined[0].course_folder), general.learner, saving)
    return learner


def is_plain(general: General) -> bool:
    return general.plain or bool(why_plain())


def _after_the_first_frame() -> None:
    gc.freeze()  # What start-up made lives for good, so later collections need not look at it.
    gc.enable()


def _run(general: General, console: Console, router: Router, start: Place) -> int:
    if is_plain(general):
        from plain.app import run_plain

        gc.enable()
        run_plain(console, router, start)
        return 0
    from tui.terminal.trimming import load_textual

    load_textual()
    from tui.app import Baserate
    from tui.terminal import driver_for
    from tui.terminal.kind import TerminalKind

    driver = driver_for(TerminalKind.of(os.environ, console.ascii))
    app = Baserate(router, start, driver, when_drawn=_after_the_first_frame)
    app.run(mouse=general.mouse)
    return app.return_code or 0


def launch(
    general: General,
    console: Console,
    learner: Learner,
    start: Place,
    presentation: "Presentation | None" = None,
) -> int:
    courier = None
    if learner.saving and has_cards(learner):
        from classroom.courier import courier_for

        courier = courier_for(learner)
    router = Router(learner, courier, presentation)
    status = None
    try:
        status = _run(general, console, router, start)
    finally:
        is_saved = finish(console, router, may_ask=status == 0)  # Not after a signal.
        if presentation:
            presentation.close()
    return status or (0 if is_saved else 1)
