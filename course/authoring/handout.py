"""A lesson on paper, and the teaching notes for a step, as Markdown."""

import re
import shlex

from course.authoring.figures import Figures
from course.authoring.prose import formulas
from course.authoring.schema import LabStep, Lesson, Step
from course.lessons.questions import Calculate, Choose, question_of
from course.lessons.task import solved
from display.blocks import Chart, View
from display.layout import lay_out
from display.spans import plain
from labs.catalogue import load_lab
from labs.framework.inputs import Entry

RULE = "\\_" * 30


def _flags(name: str, entry: Entry) -> str:
    words = [entry] if isinstance(entry, str) else entry
    if any(not isinstance(word, str) for word in words):  # A list of lists repeats its flag.
        return " ".join(_flags(name, each) for each in words)
    return shlex.join([f"--{name.replace('_', '-')}", *map(str, words)])


def answer_to(step: Step) -> str:
    """The answer and the reveal."""
    question = question_of(step)
    key = question.key if question else ""
    after = solved(step) if isinstance(step, LabStep) else None
    if after and isinstance(step, LabStep) and step.solution:
        lab = load_lab(step.lab)
        controls = [lab.control(after, lab.input_named(name)) for name in step.solution]
        key = "; ".join(f"{control.label} {control.shown}" for control in controls)
    if isinstance(question, Calculate) and question.counting:
        key += f". {question.counting.solution()}"
    reveal = Figures(step, after).fill(step.reveal.text).strip()
    return "\n\n".join(filter(None, [key and f"**Answer:** {key}", reveal]))


def _drawn(view: View) -> str:
    lines = (
        line for block in view if not isinstance(block, Chart) for line in lay_out(block, 78, 0)
    )
    return "\n".join(["```text", *(plain(line).rstrip() for line in lines), "```"])


def _lab_command(step: Step) -> str:
    lab = load_lab(step.lab)
    entries = lab.write(lab.open(step.given))
    words = [f"baserate lab {step.lab}"]
    for name in dict.fromkeys(map(lab.input_named, step.given)):
        # One word stays as the author wrote it. The lab writes the rest as flags take them.
        written = step.given.get(name)
        if not isinstance(written, str) or " " in written:
            written = entries[name] or []
        words.append(_flags(name, written))
    return " ".join(words)


def _space_to_answer(step: Step) -> str:
    if isinstance(question := question_of(step), Choose):
        return "\n".join(f"- [ ] {option.text}" for option in question.options)
    if step.shows_lab:
        return f"Open the lab with `{_lab_command(step)}`\n\nWhat you found: {RULE}"
    if step.kind == "tree" and isinstance(question, Calculate) and question.counting:
        return _drawn(question.counting.view(filled=-1))
    if step.kind == "explain":
        return f"{RULE * 2}\n\n{RULE * 2}"
    return f"{'Prediction' if step.kind == 'predict' else 'Answer'}: {RULE}" if step.asks else ""


def _printable(parts: list[str]) -> str:
    def formula(match: re.Match[str]) -> str:
        return _drawn(formulas(match[1]))

    return re.sub(r"(?s)```formula\n(.*?)```", formula, "\n\n".join(filter(None, parts))) + "\n"


def worksheet(lesson: Lesson) -> str:
    """A step that recalls a prediction gives its result, so its prose is kept for the key."""
    parts = [f"# {lesson.title}", f"Name: {RULE}"]
    for count, step in enumerate(lesson.steps, 1):
        prose = Figures(step).fill(step.prose.text).strip()
        held_back = "*Discussed in class.*" if _gives_result(step) else ""
        parts += [f"## {count}. {step.title}", held_back or prose, _space_to_answer(step)]
        if step.kind == "predict":
            parts.append("*Commit to your prediction before you read on.*")
    return _printable(parts)


def _gives_result(step: Step) -> bool:
    return step.kind == "prose" and bool(step.recall)


def answer_key(lesson: Lesson) -> str:
    parts = [f"# {lesson.title}: answer key"]
    for count, step in enumerate(lesson.steps, 1):
        result = Figures(step).fill(step.prose.text).strip() if _gives_result(step) else ""
        if result or answer_to(step):
            parts += [f"## {count}. {step.title}", result, answer_to(step)]
    return _printable(parts)


def teaching_notes(lesson: Lesson, index: int) -> str:
    step = lesson.steps[index]
    general = Figures(lesson.head).fill(lesson.head.notes.text) if index == 0 else ""
    following = lesson.steps[index + 1].title if index + 1 < len(lesson.steps) else "the end"
    parts = [
        f"**Next:** {following}",
        Figures(step).fill(step.notes.text),
        answer_to(step),
        general,
    ]
    return "\n\n".join(filter(None, parts))
