"""Presenting, and running or joining a class."""

import getpass
import os
import shlex
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from baserate.launch import launch, learner_for
from classroom import membership
from classroom.class_folder import MANIFEST, ClassFolder, account, new_class, open_class
from classroom.files import replace_file
from classroom.submissions import PRIVATE, SHARED, Pile, is_paper, write_paper
from course.authoring.course_folder import open_course
from course.menus import Place
from display.blocks import Words
from notation.errors import BadInput
from notation.writing import plural
from plain.console import Console

TELLING_BYTES = 1000


def _class(arguments: Namespace, as_lecturer: bool) -> ClassFolder:
    """The class folder, whose own course is the default."""
    folder = open_class(Path(arguments.dir))
    if as_lecturer and os.geteuid() not in (0, folder.owner):
        raise BadInput(f"Only {account(folder.owner)}, who made {folder.path}, can do that.")
    if not arguments.course and folder.course_folder and not Path(folder.course_folder).is_dir():
        raise BadInput(f"This class's course is not in {folder.course_folder}. Give --course DIR.")
    arguments.course = arguments.course or folder.course_folder or "builtin"
    folder.check_course(open_course(arguments.course))
    return folder


def _write_private(name: str, data: bytes, is_ours: Callable[[bytes], bool]) -> None:
    """Replaces only an earlier file of the same kind, which `is_ours` tells by its start."""
    path = Path(name)
    if path.is_file():
        with path.open("rb") as file:
            if (start := file.read(TELLING_BYTES)) and not is_ours(start):
                raise BadInput(f"{name} already holds something else. Give another name.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}. Make it first, or choose another place.")
    if path.exists() and not path.is_file():  # /dev/stdout, or a pipe.
        path.write_bytes(data)
    else:
        replace_file(path, data, 0o600)


def present(arguments: Namespace, console: Console) -> int:
    from classroom.presentation import Presentation

    folder = _class(arguments, as_lecturer=True) if arguments.dir else None
    if folder:
        folder.check_private()
    learner = learner_for(arguments, saving=False)
    lesson = learner.course.lesson(arguments.lesson)
    step = lesson.steps[lesson.index(arguments.step) if arguments.step else 0]
    place = Place("present", lesson.id, step.id)
    return launch(arguments, console, learner, place, Presentation(learner.course, folder))


def notes(arguments: Namespace, console: Console) -> int:
    return launch(arguments, console, learner_for(arguments, saving=False), Place("notes"))


def new(arguments: Namespace, console: Console) -> None:
    folder = new_class(Path(arguments.dir), open_course(arguments.course))
    console.say(f"Made the class folder {folder.path}")
    console.say(f"  Students run, once:  baserate class join {folder.path}")
    console.say(f"  You present with:    baserate present LESSON --class {folder.path}")
    console.say(f"  Afterwards:          baserate class report {folder.path}")
    for warning in folder.closed_doors():
        console.warn(warning)


def join(arguments: Namespace, console: Console) -> None:
    folder = _class(arguments, as_lecturer=False)
    learner = learner_for(arguments)
    membership.join(learner, folder)
    flags = f" --learner {shlex.quote(learner.name)}" if learner.name else ""
    paragraphs = (
        f"You have joined the class in {folder.path}.",
        f"Shared with {account(folder.owner)}, under your login name, from past and future"
        f" lessons: {SHARED}.",
        f"Not shared: {PRIVATE}. Other students see only polls, without names.",
        f"To start, and then g to go to the step being presented: baserate{flags}",
        f"To stop sharing: baserate class leave{flags}",
    )
    console.show([block for text in paragraphs for block in (Words(), Words(text))][1:])


def leave(arguments: Namespace, console: Console) -> None:
    if left := membership.leave(learner_for(arguments)):
        console.say(
            f"You have left {left.folder.path}. What you handed in stays; nothing more is shared."
        )
    else:
        console.say("You are not in a class.")


def export(arguments: Namespace, console: Console) -> None:
    learner = learner_for(arguments)
    name = learner.name or getpass.getuser()
    paper = write_paper(name, learner.course.key, learner.progress.events)
    _write_private(arguments.file, paper, is_paper)
    console.show([Words(f"Wrote {arguments.file}. It holds {SHARED}; but not {PRIVATE}.")])


def report(arguments: Namespace, console: Console) -> None:
    from classroom.report import Report, is_gradebook

    path = Path(arguments.dir)
    is_class = os.path.lexists(path / MANIFEST)
    inbox = _class(arguments, as_lecturer=True).inbox if is_class else path
    course = open_course(arguments.course)
    # Naming the inbox itself must not turn a student's claim into their identity.
    pile = Pile(inbox, course.key, by_owner=os.path.lexists(inbox.resolve().parent / MANIFEST))
    result = Report(course, pile.collect())
    console.show(result.view())
    for line in pile.skipped:
        console.warn(line)
    if arguments.csv:
        _write_private(arguments.csv, result.gradebook(), is_gradebook)
        console.warn(
            f"Wrote a gradebook of {plural(len(result.students), 'student')} to {arguments.csv}"
        )
