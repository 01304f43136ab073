"""Find every fault in a course, with its file, line and likely repair."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from course.course import MANIFEST, Course
from course.figures import Figures
from course.lesson import Fault, Lesson, Step
from course.practice.topics import TOPICS
from course.questions import Calculate, question_of
from course.task import goal_met, session_for, solved
from labs.catalogue import load_lab
from labs.errors import BadInput, find, quoted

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
        faults += _attempt(step.fence.line_of("views"), find, f"{lab.name} view", view, lab.views)
    yield from faults or _attempt(step.fence.line_of("given"), lab.open, step.given)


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
    if (step.draws or step.pool) and not session.can_sample:
        yield (
            step.fence.line_of("change"),
            "Samples cannot be drawn here. Use a lab with a seed, and list it in change.",
        )
    for name in step.solution:
        if lab.input_named(name) not in session.allowed:
            yield (
                step.fence.line_of("solution"),
                f"The learner cannot change {quoted(name)}. Add it to change.",
            )
    if step.goal and not faults:
        if not step.draws and not session.snapshot.fault and goal_met(step, start):
            yield (
                step.fence.line_of("goal"),
                "This task starts solved. Change its given inputs or its goal.",
            )
        if step.solution and not goal_met(step, solved(step)):
            reached = ", ".join(
                f"{n} = {Figures(step, solved(step)).computed(n)}" for n in step.goal
            )
            yield (
                step.fence.line_of("solution"),
                f"The solution misses its goal: it gives {reached}. Change one of them.",
            )


def _question_faults(step: Step) -> Found:
    if isinstance(question := question_of(step), Calculate) and question.answer is not None:
        if question.unit.name == "probability" and not 0 <= question.answer <= 1:
            yield (
                step.fence.line_of("answer"),
                'The answer is not a probability. Add unit = "number".',
            )
        for text in step.mistakes:
            if question.unit.accepts(question.unit.read(text), question.answer):
                yield (
                    step.fence.line_of(text),
                    f"The mistake {text} would be marked right. Remove it.",
                )


def _step_faults(step: Step) -> Found:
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


def _lesson_faults(lesson: Lesson, lessons: Mapping[str, Lesson]) -> Found:
    for topic in lesson.practice:
        yield from _attempt(1, find, "practice topic", topic, TOPICS)
    for offset, fault in Figures(Step("", "")).faults(lesson.notes.text):
        yield lesson.notes.line + offset, fault
    asked = [
        f"{each.id}/{step.id}" for each in lessons.values() for step in each.steps if step.asks
    ]
    for step in lesson.steps:
        yield from _step_faults(step)
        if step.recall:
            address = step.recall if "/" in step.recall else f"{lesson.id}/{step.recall}"
            yield from _attempt(step.fence.line_of("recall"), find, "question", address, asked)


def check(course: Course) -> list[Fault]:
    faults, lessons = list(course.faults), {}
    for name in course.order:
        try:
            lessons[name], found = course.parse(name)
            faults += found
        except BadInput as error:
            line = course.manifest.line_of(f'"{name}"')
            faults.append(
                Fault(str(course.folder / MANIFEST), line, f"{error} Or take it out of the order.")
            )
    for name, lesson in lessons.items():
        file = str(course.folder / f"{name}.md")
        faults += (Fault(file, *found) for found in _lesson_faults(lesson, lessons))
    return sorted(set(faults))
