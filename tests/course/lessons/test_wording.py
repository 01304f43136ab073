"""The bundled courses: rewording loses no answers, and lessons suit every front end."""

import json
import re
from pathlib import Path

import pytest

import course.authoring
from course.authoring.course_folder import Course, open_course
from course.lessons.step_questions import question_of
from course.progress.log import Event

COURSES = {
    "builtin": Course(),
    "example": open_course(str(Path(course.authoring.__file__).with_name("example"))),
}
STEPS = {
    (name, lesson, step.id): step
    for name, each in COURSES.items()
    for lesson in each.order
    for step in each.lesson(lesson).steps
}
# Each row is a course, a lesson, a step, the option's id, its mark, and the text that was saved.
SAVED = json.loads(Path(__file__).with_name("options_0_2_0.json").read_text("utf-8"))


def test_every_choice_saved_by_0_2_0_is_still_the_same_option():
    for name, lesson, step, option_id, right, text in SAVED:
        saved = Event(1, "answer", lesson, step, text)
        option = question_of(STEPS[name, lesson, step]).chosen(saved)
        assert option, f"Add {text!r} to the `was` of an option in {lesson}/{step}."
        assert (option.id, option.right) == (option_id, right)


def test_every_option_has_an_id_and_wordings_of_its_own():
    for where, step in STEPS.items():
        options = getattr(step, "options", ())
        ids = [option.id for option in options]
        wordings = [text for option in options for text in option.wordings]
        assert all(ids), where
        assert len(set(ids)) == len(ids), where
        assert len(set(wordings)) == len(wordings), where


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(r"\b[Pp]ress (?!\*\*Enter)|Ctrl\+|Page(Up|Down)|\barrows\b", id="a key"),
        pytest.param(r"\b(dots?|dashed|(upper|lower) bars|(bottom|top) line)\b", id="a drawing"),
        pytest.param(r"\b[1-6],[1-6]\b", id="an outcome that looks like a decimal"),
        pytest.param(r"\btype the (whole )?sum\b", id="'sum' for any calculation"),
    ],
)
def test_no_step_names(pattern):
    for where, step in STEPS.items():
        texts = [step.prose.text, step.hint.text, step.reveal.text]
        texts += getattr(step, "mistakes", {}).values()
        texts += [option.feedback for option in getattr(step, "options", ())]
        assert not re.search(pattern, " ".join(" ".join(texts).split())), where
