"""Marking a paper, and saying what went wrong and what to revise."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from course.authoring.prose import inline, render
from course.exam.paper import ExamItem, Paper
from course.lessons.questions import Choose, TooCoarse, Verdict
from course.practice.pages import solution
from course.problems.problem_id import ProblemId
from course.problems.topics import title_of
from course.progress.storage import StepLog
from display.blocks import Table, View, Words, parted
from display.spans import Span
from errors import BadInput

UNMATCHED = "That matches no common mistake. Compare your working with the solution."
TOO_COARSE = "That is close, but it is rounded too far. Give three significant figures."
UNREADABLE = "That cannot be read as an answer to this question."
FT = "ft is a follow-through mark: right from your own answer to an earlier part."
FOLLOWED = "That is right from your own earlier answer, so it earns a follow-through mark."


def verdict(item: ExamItem) -> Verdict:
    if not item.answer:
        return Verdict("wrong")
    try:
        return item.part.question.mark(item.answer)
    except TooCoarse:
        return Verdict("wrong", TOO_COARSE)
    except BadInput:  # It was saved by a version that read numbers differently.
        return Verdict("wrong", UNREADABLE)


def follows_through(paper: Paper, item: ExamItem) -> bool:
    """Whether a wrong answer is right from the learner's own answers to the earlier parts."""
    question, follows = item.part.question, item.part.follows
    if not follows or not item.answer or verdict(item).outcome == "right":
        return False
    try:
        own = follows(*map(_value_used, paper.before(item)))
        if isinstance(question, Choose):
            return question.options[int(own)].text == item.answer
        value = question.read(item.answer)
    except (BadInput, ArithmeticError, ValueError):  # Nothing follows from such an answer.
        return False
    return value is not None and question.unit.accepts(value, Fraction(own))


def _value_used(item: ExamItem) -> Fraction | int | None:
    """The learner's own number or place among the options. The true one, where they gave none."""
    question = item.part.question
    if isinstance(question, Choose):
        return [option.text for option in question.options].index(item.answer or question.key)
    own = question.read(item.answer) if item.answer else None
    return question.answer if own is None else own


def to_explain(paper: Paper) -> list[ExamItem]:
    """Each part whose answer is not the true one, though some of them earn their mark."""
    return [item for item in paper.items if verdict(item).outcome != "right"]


def hand_in(paper: Paper) -> None:
    """Each answer also counts as practice. A blank does not, since time may have run out."""
    for item in paper.items:
        record = StepLog(paper.record.progress, item.id.topic, item.id.step(item.at))
        if item.answer and not record.history:
            mark = verdict(item)
            record.add("answer", text=item.answer, outcome=mark.outcome, method=mark.method)
        # Settled, so that practice does not take it for a problem that was left open.
        if item.answer and not record.has("shown"):
            record.add("shown")
    paper.record.add("finish")


def summary(paper: Paper, taught_at: Callable[[ProblemId], str]) -> View:
    items, untrue = paper.items, to_explain(paper)
    followed = [item for item in untrue if follows_through(paper, item)]
    missed = [item for item in untrue if item not in followed]
    right, minutes = len(items) - len(missed), paper.setting.minutes
    score = f"Marks: {right} of {len(items)} ({round(100 * right / len(items))}%)."
    timed_out = paper.seconds_used >= 60 * minutes
    used = f"Minutes used: {round(paper.seconds_used / 60)} of {minutes}."
    marks = [
        Span(f"{item.label}✗  ", "wrong")
        if item in missed
        else Span(f"{item.label}✓{'ft' if item in followed else ''}  ", "right")
        for item in items
    ]
    heading = Words(
        [Span(score, "strong"), Span(" The time ran out." if timed_out else f" {used}")]
    )
    key = [Words(Span(FT, "faint"))] if followed else []
    return parted([heading, Words(marks), *key], _to_revise(missed, taught_at))


def _to_revise(missed: Sequence[ExamItem], taught_at: Callable[[ProblemId], str]) -> View:
    if not missed:
        return [Words("Every part has its mark. There is nothing to revise.")]
    steps = dict.fromkeys((title_of(item.id.topic), taught_at(item.id)) for item in missed)
    return [Table(("what to revise", "where"), [*steps], worded=2)]


def explanation(paper: Paper, item: ExamItem) -> View:
    if follows_through(paper, item):
        said = [Span(f"You said {item.answer}. ", "right"), Span(FOLLOWED)]
    elif item.answer:
        feedback = inline(verdict(item).feedback or UNMATCHED)
        said = [Span(f"You said {item.answer}. ", "wrong"), *feedback]
    elif item.unreadable:
        said = [Span(f"You typed {item.unreadable}. ", "wrong"), Span(UNREADABLE)]
    else:
        said = [Span("Not answered.", "wrong")]
    answer = Span("Answer", "accent"), item.part.question.key
    return parted(render(item.problem.asking(item.at)), [Words(said)], solution(item.part, answer))
