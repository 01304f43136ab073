"""List, start, check and print courses."""

from pathlib import Path

from baserate.grammar.courses import CheckCourse, ListLessons, NewCourse, PrintHandout
from course.authoring.course_folder import BUILT_IN, MANIFEST, PAGES, Course, new_course, open_course
from display.blocks import Table
from notation.writing import plural
from plain.console import Console


def listing(arguments: ListLessons, console: Console) -> None:
    course = open_course(arguments.course)
    if arguments.json:
        console.json(
            [
                {"id": each.id, "title": each.title, "steps": [step.id for step in each.steps]}
                for each in course
            ]
        )
        return
    starred = {name: f"{name}*" for name in course.short}
    rows = [
        [starred.get(each.id, each.id), course.heading(each), str(len(each.steps))]
        for each in course
    ]
    console.show([Table(("id", "lesson", "steps"), rows, 2)])
    if starred:
        console.say("* on the short class route")


def new(arguments: NewCourse, console: Console) -> None:
    new_course(Path(arguments.dir))
    console.say(f"Wrote a small course in {arguments.dir}. Edit it, then:")
    console.say(f"  baserate course check {arguments.dir}\n  baserate --course {arguments.dir}")


def check(arguments: CheckCourse, console: Console) -> int:
    from course.authoring import checker

    here = "." if Path(MANIFEST).exists() else BUILT_IN
    course = Course(Path(arguments.dir or arguments.course or here))
    for path in sorted(course.folder.glob("*.md")):
        if path.stem not in course.order and path.name not in (*PAGES, "README.md"):
            console.warn(f"Note: {path.name} is not in the order in {MANIFEST}, so it is unused.")
    faults = checker.check(course)
    for fault in faults:
        console.say(str(fault))
    if faults:
        console.warn(f"baserate: {plural(len(faults), 'fault')} in {course.folder}.")
        return 2
    steps = sum(len(lesson.steps) for lesson in course)
    name = "the built-in course" if course.folder == BUILT_IN else course.title
    console.say(
        f"No faults in {name}: {plural(len(course.order), 'lesson')}, {plural(steps, 'step')}."
    )
    return 0


def handout(arguments: PrintHandout, console: Console) -> None:
    from course.authoring.handout import answer_key, worksheet

    lesson = open_course(arguments.course).lesson(arguments.lesson)
    console.say((answer_key if arguments.answers else worksheet)(lesson), end="")
