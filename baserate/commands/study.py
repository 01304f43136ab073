"""Lessons and progress."""

from typing import Annotated

from baserate.command import General, Json, command, option, word
from baserate.completers import lesson_ids, step_ids
from baserate.launch import is_plain, launch, learner_for
from course.places import Place
from plain.console import Console


@command(example="screening --step guess")
def lesson(
    general: General,
    console: Console,
    name: Annotated[str, word("LESSON", completer=lesson_ids)],
    step: Annotated[str | None, option("--step", "ID", "start at this step", completer=step_ids)],
) -> int:
    learner = learner_for(general)
    chosen = learner.course.lesson(name)
    if step:
        chosen.index(step)
    return launch(general, console, learner, Place("lesson", chosen.id, step))


@command(example="--json")
def progress(general: General, console: Console, json: Json) -> int:
    from course.progress.review import Review

    learner = learner_for(general)
    list(learner.course)  # A faulty lesson is reported before the screen opens.
    if json:
        console.json(Review(learner).as_json())
    elif is_plain(general):
        console.show_pages(Review(learner).views())
    else:
        return launch(general, console, learner, Place("progress"))
    if warning := learner.take_warning():
        console.warn(warning)
    return 0


@command()
def reset(general: General, console: Console) -> None:
    learner = learner_for(general)
    if aside := learner.reset():
        console.say(f"Your progress starts afresh. The old records are in {aside}")
        console.say(f"To undo this, put the folders in there in place of those in {learner.folder}")
        console.say("Homework problems keep their answers.")
    else:
        console.say("There is no progress to reset.")
