"""A lesson on paper: its worksheet and its key."""

import shlex

from course.authoring.figures import Figures
from course.authoring.schema import LabStep, Lesson, PracticeStep, Step
from course.lessons.fresh_problem import problem_for
from course.lessons.questions import Calculate, Choose
from course.lessons.step_questions import question_of
from course.lessons.task import session_for, solved
from course.printing.paper import Blank, Diagram, Piece, PrintedSection, Printout, Sketch, Ticks
from course.printing.sheets import asked, filled_tree, worked
from course.printing.sketching import bare_axes
from display.blocks import Chart, Icons, Venn
from labs.catalogue import load_lab
from labs.framework.evaluation import Evaluation
from labs.framework.inputs import Entry, Kind, Several

ON_PAPER = "paper"  # The seed of a practice step, so that a worksheet and its key agree.


def _flags(name: str, entry: Entry) -> str:
    words = [entry] if isinstance(entry, str) else entry
    if any(not isinstance(word, str) for word in words):  # A list of lists repeats its flag.
        return " ".join(_flags(name, each) for each in words)
    return shlex.join([f"--{name}", *map(str, words)])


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


def _as_typed(kind: Kind, written: Entry | None) -> Entry | None:
    """An author's own words, such as 5% or '0, 0.1, ..., 1', where a flag takes them alike."""
    if not isinstance(kind, Several):
        return written if isinstance(written, str) else None
    texts = [written] if isinstance(written, str) else written or []
    if not any("..." in str(text) for text in texts):
        return None
    return [[text] for text in texts] if isinstance(kind.item, Several) else texts


def _lab_command(step: Step) -> str:
    lab = load_lab(step.lab)
    entries = lab.write(lab.open(step.given))
    words = [f"baserate lab {step.lab}"]
    for name in dict.fromkeys(map(lab.input_named, step.given)):
        written = _as_typed(lab.inputs[name].kind, step.given.get(name))
        if (entry := written or entries[name]) is not None:
            words.append(_flags(lab.flag_of(name), entry))
    return " ".join(words)


def _in_the_lab(step: LabStep) -> list[Piece]:
    """The axes are those that the lab opens with, since later ones could tell the solution."""
    session, command = session_for(step), _lab_command(step)
    if session.view != next(iter(session.lab.views)):
        command += f" --view {session.view}"
    sketches = [Sketch(axes) for axes in map(bare_axes, session.wait().blocks) if axes]
    return [f"Open the lab with `{command}`", *sketches, Blank("What you found:")]


def _space_to_answer(step: Step) -> list[Piece]:
    if isinstance(question := question_of(step), Choose):
        return [Ticks([option.text for option in question.options])]
    if isinstance(step, PracticeStep):
        return [*asked(problem_for(step, ON_PAPER)[1])]
    if isinstance(step, LabStep):
        return _in_the_lab(step)
    if step.kind == "tree" and isinstance(question, Calculate) and question.counting:
        return [Diagram(question.counting.view(filled=-1))]
    if step.kind == "explain":
        return [Blank(), Blank()]
    if step.kind == "predict":
        return [Blank("Prediction:")]
    return [Blank("Answer:", room=True)] if step.asks else []


def _prose(step: Step) -> str:
    return Figures(step).fill(step.prose.text).strip()


def _gives_result(step: Step) -> bool:
    return step.kind == "prose" and bool(step.recall)


def worksheet(lesson: Lesson) -> Printout:
    """A step that recalls a prediction gives its result, so its prose is kept for the key."""
    sections = [PrintedSection("", [Blank("Name:")])]
    for count, step in enumerate(lesson.steps, 1):
        prose = "*Discussed in class.*" if _gives_result(step) else _prose(step)
        pieces = [prose, *_space_to_answer(step)]
        if step.kind == "predict":
            pieces.append("*Commit to your prediction before you read on.*")
        sections.append(PrintedSection(f"{count}. {step.title}", pieces))
    return Printout(lesson.title, sections)


def _charts(step: Step) -> list[Piece]:
    """The lab as the step leaves it."""
    if not isinstance(step, LabStep):
        return []
    view = Evaluation(step.lab, solved(step), session_for(step).view)().blocks
    return [Diagram([block]) for block in view if isinstance(block, Chart | Icons | Venn)]


def _solution(step: Step) -> list[Piece]:
    if isinstance(step, PracticeStep):
        return [*worked(problem_for(step, ON_PAPER)[1]), answer_to(step)]
    result = _prose(step) if _gives_result(step) else ""
    return [result, answer_to(step), *filled_tree(question_of(step)), *_charts(step)]


def answer_key(lesson: Lesson) -> Printout:
    sections = [
        PrintedSection(f"{count}. {step.title}", pieces)
        for count, step in enumerate(lesson.steps, 1)
        if any(pieces := _solution(step))
    ]
    return Printout(f"{lesson.title}: answer key", sections)
