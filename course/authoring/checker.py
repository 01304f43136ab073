"""Find every fault in a course, with its file, line and likely repair."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from course.authoring.course_folder import MANIFEST, Course
from course.authoring.figures import Figures
from course.authoring.schema import UNREAD, Fault, Lesson, Step
from course.lessons.questions import Calculate, question_of
from course.lessons.task import conditions, meets_goal, session_for, solved
from course.practice.topics import TOPICS
from labs.catalogue import load_lab
from labs.framework.controls import Control
from labs.framework.lab import Readout
from notation.errors import BadInput, find, quoted, unknown

Found = Iterator[tuple[int, str]]


def _attempt(line: int, check: Callable[..., object], *arguments: Any) -> Found:
    try:
        check(*arguments)
    except BadInput as error:
        yield line, str(error)


def _lab_faults(step: Step) -> Found:
    """Faults that would make every figure in the step fail too."""
    if faults := [*_attempt(step.fence.line_of("lab"), load_lab, step.lab)]:
        yield from faults
        return
    lab = load_lab(step.lab)
    for key, entries in (("given", step.given), ("solution", step.solution)):
        for name, entry in entries.items():
            faults += _attempt(step.fence.line_of(key), lab.read, {name: entry})
    for name in step.change or ():
        faults += _attempt(step.fence.line_of("change"), lab.input_named, name)
    for view in step.views:
        faults += _attempt(step.fence.line_of("views"), lab.view_named, view)
    faults = faults or [*_attempt(step.fence.line_of("given"), lab.open, step.given)]
    yield from faults or _attempt(step.fence.line_of("solution"), solved, step)


def _task_faults(step: Step) -> Found:
    session = session_for(step)
    lab, start = session.lab, session.start
    faults = [
        fault
        for key, names in (("goal", step.goal), ("pool", [*step.pool, *step.pool.values()]))
        for name in names
        for fault in _attempt(step.fence.line_of(key), lab.figure, solved(step), name)
    ]
    yield from faults
    line_of = step.fence.line_of
    if (step.draws or step.pool) and not session.can_sample:
        repair = "Use a lab with a seed, and list it in change."
        yield line_of("change"), f"Samples cannot be drawn here. {repair}"
    named: list[Readout | Control] = [*session.result.headline]
    named += (each for group in session.every_group for each in group.controls)
    named += (lab.control(start, name) for name in lab.inputs)
    for hidden in step.hide:
        if not any(each.is_among([hidden]) for each in named):
            ids = [*(each.id for each in session.result.headline), *lab.inputs]
            yield line_of("hide"), str(unknown("key number", hidden, ids))
    for name in step.solution:
        if lab.input_named(name) not in session.allowed:
            yield (
                line_of("solution"),
                f"The learner cannot change {quoted(name)}. Add it to change.",
            )
    if step.goal and not faults:
        if not step.draws and meets_goal(step, start):
            yield line_of("goal"), "This task starts solved. Change its given inputs or its goal."
        if step.solution and not all(conditions(step, solved(step))):
            figures = Figures(step, solved(step))
            reached = ", ".join(f"{name} = {figures.computed(name)}" for name in step.goal)
            cause = f"The solution misses its goal: it gives {reached}."
            yield line_of("solution"), f"{cause} Change one of them."


def _question_faults(step: Step) -> Found:
    line_of = step.fence.line_of
    if isinstance(question := question_of(step), Calculate) and question.answer is not None:
        if question.unit.name == "probability" and not 0 <= question.answer <= 1:
            yield line_of("answer"), 'The answer is not a probability. Add unit = "number".'
        for text in step.mistakes:
            if question.unit.accepts(question.unit.read(text), question.answer):
                yield line_of(text), f"The mistake {text} would be marked right. Remove it."


def _step_faults(step: Step) -> Found:
    if step.kind == UNREAD:
        return
    if faults := [*_lab_faults(step)] if step.lab else []:
        yield from faults
        return
    after = solved(step) if step.shows_lab and step.lab else None
    for passage in (step.prose, step.hint, step.notes, step.fence, step.reveal):
        figures = Figures(step, after if passage is step.reveal else None)
        faults += ((passage.line + offset, fault) for offset, fault in figures.faults(passage.text))
    yield from faults
    try:
        if step.shows_lab and step.lab:
            yield from _task_faults(step)
        else:
            yield from _question_faults(step)
    except BadInput as error:
        if str(error) not in (message for _, message in faults):
            yield step.fence.line_of("goal" if step.shows_lab else "answer"), str(error)


def _lesson_faults(lesson: Lesson, earlier: Mapping[str, Lesson]) -> Found:
    head = lesson.head
    for topic in head.practice:
        yield from _attempt(head.fence.line_of("practice"), find, "practice topic", topic, TOPICS)
    # A fault in what the steps inherit is reported once, and not again by every step.
    inherited = [*_lab_faults(head)] if head.lab else []
    yield from inherited or _step_faults(head)
    asked = [f"{each.id}/{s.id}" for each in earlier.values() for s in each.steps if s.asks]
    for step in lesson.steps:
        if step.lab != head.lab or not (inherited or head.kind == UNREAD):
            yield from _step_faults(step)
        address = step.recall if "/" in step.recall else f"{lesson.id}/{step.recall}"
        if step.recall and address not in asked:
            yield step.fence.line_of("recall"), str(unknown("earlier question", address, asked))
        if step.asks or step.kind == UNREAD:
            asked.append(f"{lesson.id}/{step.id}")


def check(course: Course) -> list[Fault]:
    faults = list(course.faults)
    lessons: dict[str, Lesson] = {}
    for name in course.order:
        try:
            lesson, found = course.parse(name)
        except BadInput as error:
            line = course.manifest.line_of(f'"{name}"')
            faults.append(
                Fault(str(course.folder / MANIFEST), line, f"{error} Or take it out of the order.")
            )
        else:
            file = str(course.folder / f"{name}.md")
            faults += [*found, *(Fault(file, *each) for each in _lesson_faults(lesson, lessons))]
            lessons[name] = lesson
    return sorted(set(faults))
