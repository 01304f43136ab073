"""The glossary: a course's own glossary.md if it has one, or else the built-in one."""

from course.authoring.course_folder import BUILT_IN, GLOSSARY, Course, read_text
from course.authoring.prose import render
from display.blocks import View

NUMBERS = (
    "Type a number any way you like: 0.25, 25%, 1/4, 1 out of 4, 1 in 4, odds such as 1:3, or a"
    " calculation such as .5*.4/(.5*.4+.5*.8). An entry that cannot be read costs no attempt,"
    " and predictions are never marked."
)


def glossary(course: Course) -> View:
    own = course.folder / GLOSSARY
    return render(read_text(own if own.exists() else BUILT_IN / own.name))
