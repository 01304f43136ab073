"""A question that is typed during the lecture, as a step like any other."""

import re

from classroom.lecture.slide import Unplanned
from course.authoring.passage import Passage
from course.authoring.schema import PredictStep
from course.authoring.step_keys import Option

TITLE = "A question for the class"


def _literal(text: str) -> str:
    r"""Markdown that shows just this text.

    >>> print(_literal("2*3*4 {{ppv}}"))
    2\*3\*4 \{\{ppv\}\}
    """
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text.strip())


def step_for(question: Unplanned) -> PredictStep:
    options = [Option(_literal(text), id=str(at)) for at, text in enumerate(question.options)]
    prose = Passage(_literal(question.text))
    return PredictStep("unplanned", TITLE, prose=prose, options=tuple(options), unit=question.unit)
