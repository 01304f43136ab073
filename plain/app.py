"""Plain mode's way from place to place. It shares the full screen's sessions and progress.

Each kind of session is imported when first wanted, which keeps the first line early.
"""

from collections.abc import Callable
from contextlib import suppress

from course.places import Place
from errors import BadInput
from plain.console import Console
from plain.dialogue import Dialogue, Quit
from plain.lab import LoneLab
from plain.menu import PlainMenu
from sessions.router import Router
from sessions.trail import HOME, Trail


def _visit(dialogue: Dialogue) -> None:
    """Until the learner is somewhere else."""
    console, trail = dialogue.console, dialogue.trail
    session = trail.here.session
    if session.kind == "menu":
        dialogue.talk(PlainMenu(dialogue, session.in_full()))
    elif session.kind == "lab":
        dialogue.talk(LoneLab(dialogue, session))
    elif session.kind == "steps" and not session.projected:
        from plain.step import PlainStep

        dialogue.talk(PlainStep(dialogue, session))
    elif session.kind == "reader" and trail.can_go_back:
        console.show_pages(session.pages)
        trail.back()
    else:
        from plain.slides import present

        present(dialogue, session)


def run_plain(
    console: Console,
    router: Router,
    start: Place,
    when_seen: Callable[[Place], None] = lambda place: None,
) -> None:
    try:
        trail = Trail(router, start)
    except BadInput as error:  # A lesson that cannot be read.
        if start == HOME:
            raise
        console.warn(str(error))
        trail = Trail(router, HOME)
    dialogue = Dialogue(console, trail, lambda: when_seen(trail.whereabouts))
    try:
        with suppress(Quit):
            while True:
                _visit(dialogue)
    finally:
        trail.leave()
