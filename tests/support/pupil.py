"""What a pupil who first gets each question wrong, and then right, does at each step."""

from course.authoring.schema import UNDETERMINED
from course.lessons.questions import Calculate, Choose
from course.lessons.step_questions import question_of
from course.lessons.task import session_for, solved

EXPLANATION = "Because the prior matters as much as the evidence does, and a small sample varies."


def entries(step):
    """The entries for a question, in order. Options are given by number, if they have one."""
    question = question_of(step)
    if isinstance(question, Choose):
        names = (
            [mark.rstrip(")") for mark in question.marks] if question.numbered else question.texts
        )
        ordered = sorted(zip(names, question.options, strict=True), key=lambda pair: pair[1].right)
        return [name for name, _ in ordered] if question.marked else names[:1]
    if not isinstance(question, Calculate):
        return [EXPLANATION]
    if step.kind == "predict":
        return ["0.9"]
    if step.kind == "tree":
        return ["7", *(str(node.count) for node in question.counting.nodes)]
    right = UNDETERMINED if question.answer is None else str(question.answer)
    values = dict.fromkeys(mistake.value for mistake in question.mistakes)
    wrong = [str(v) for v in values if question.mark(str(v)).outcome == "wrong"]
    unmatched = ["0.0001234"] if question.counting else []
    return [*wrong, *unmatched, right]


def changes(step):
    """For a task: which control to go to, and the control as it should end up."""
    session = session_for(step)
    session.wait()
    now = session.controls
    if "answers" in step.solution:
        return [(("right", "wrong").index(answer), now[0]) for answer in step.solution["answers"]]
    session.setup = solved(step)
    session.wait()
    wanted = session.controls
    pairs = zip(now, wanted, strict=False)  # A list that grows has an empty box at its end.
    return [(at, b) for at, (a, b) in enumerate(pairs) if a.value != b.value]


def by_keys(seat, step, look=lambda: None):
    """Do a step on screen, calling `look` at each thing that a learner would read."""
    look()
    if step.shows_lab:
        for at, control in changes(step):
            _go_to(seat, at)
            _set(seat, control)
        seat.press("s " * step.draws)
        look()
    elif step.asks:
        for entry in entries(step):
            seat.type(entry).press("enter")
            look()
    if step.reveal.text and (step.shows_lab or not step.asks):
        seat.press("enter")
        look()
    seat.press("enter")


def _go_to(seat, at):
    bench = seat.app.screen.view
    for _ in bench.session.controls:
        if bench.inputs.cursor.current is bench.session.controls[at]:
            return
        seat.press("down")


def _set(seat, control):
    kind = control.kind
    if kind is None:
        seat.press("space")
    elif getattr(kind, "live", False):
        seat.press("ctrl+u").type(control.value)
    elif hasattr(kind, "options"):
        seat.press("space").type(control.value).press("enter")
    elif hasattr(kind, "item"):
        seat.press("space tab tab")
        for name in control.value:
            seat.type(name).press("space ctrl+u")
        seat.press("enter")
    else:
        seat.type(str(control.value)).press("enter")


def by_lines(step):
    """The same, as the lines typed in plain mode."""
    if step.shows_lab:
        lines = [
            f"{at + 1} {c.shown if c.kind and hasattr(c.kind, 'item') else c.value or ''}"
            for at, c in changes(step)
        ]
        lines += ["s"] * step.draws
    else:
        lines = entries(step) if step.asks else []
    waits_to_reveal = step.reveal.text and (step.shows_lab or not step.asks)
    return [*lines, "", ""] if waits_to_reveal else [*lines, ""]
