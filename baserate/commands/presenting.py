"""A lesson as slides, and its teaching notes."""

from baserate.commands.classes import named_class
from baserate.grammar.presenting import FollowNotes, Present
from baserate.launch import launch, learner_for
from classroom.register import read_register
from course.places import Place
from plain.console import Console


def present(arguments: Present, console: Console) -> int:
    from classroom.presentation import Presentation

    folder, course = None, None
    if arguments.dir:
        folder, course = named_class(arguments.dir, arguments.course, as_lecturer=True)
        folder.check_private()
        read_register(folder.path)  # Any fault in it is told now, not on the projector.
    learner = learner_for(arguments, saving=False, course=course)
    lesson = learner.course.lesson(arguments.lesson)
    step = lesson.steps[lesson.index(arguments.step) if arguments.step else 0]
    place = Place("present", lesson.id, step.id)
    presentation = Presentation(learner.course, folder, learner.state)
    return launch(arguments, console, learner, place, presentation)


def notes(arguments: FollowNotes, console: Console) -> int:
    return launch(arguments, console, learner_for(arguments, saving=False), Place("notes"))
