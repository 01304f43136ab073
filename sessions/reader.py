"""Sessions that are only read."""

from collections.abc import Mapping
from typing import Literal

from course.authoring.course_folder import Course
from course.authoring.glossary import NUMBERS, formula_pages, glossary
from course.progress.learner import Learner
from course.progress.review import Review
from display.blocks import View, Words
from display.live import Live


class Reader(Live):
    kind: Literal["reader"] = "reader"
    status = ""

    def __init__(self, title: str, pages: Mapping[str, View]) -> None:
        self.title, self.pages = title, pages  # By heading.
        self.heading = next(iter(pages))
        self.turns = 0  # How often another page has come up.

    def look(self, heading: str) -> None:
        self.heading, self.turns = heading, self.turns + 1

    def turn(self, by: int) -> None:
        headings = list(self.pages)
        self.look(headings[(headings.index(self.heading) + by) % len(headings)])


def _reference(course: Course) -> dict[str, View]:
    return {**formula_pages(course), "Glossary": glossary(course)}


def help_with(course: Course, own: Mapping[str, View]) -> Reader:
    """A front end's own pages, and then those that are the same for all."""
    return Reader("Help", {**own, "Numbers": [Words(NUMBERS)], **_reference(course)})


def progress(learner: Learner) -> Reader:
    return Reader("Your progress", Review(learner).views())


def formulas(learner: Learner) -> Reader:
    return Reader("Formula sheet", _reference(learner.course))


READERS = {"progress": progress, "formulas": formulas}
