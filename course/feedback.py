"""What a learner is told about their latest entry."""

from contextlib import suppress

from course.counting import Counting
from course.progress import Event
from course.prose import inline
from course.questions import Calculate, Choose, Question, Verdict
from labs.errors import BadInput
from labs.figures import number
from labs.text import Span
from labs.views import View, Words

RIGHT, WRONG, HINT = Span("Right. ", "right"), Span("Not yet. ", "wrong"), Span("Hint: ", "accent")


def on_node(event: Event, counting: Counting, filled: int) -> View:
    if event.outcome == "wrong":
        working = counting.nodes[filled].working
        return [Words([WRONG, Span(f"You said {event.text}. It is {working}.")])]
    if event.outcome == "hint":
        return [Words([HINT, Span(f"It is {counting.nodes[filled].working}.")])]
    node = counting.nodes[filled - 1]
    heading = RIGHT if event.outcome == "right" else Span("Filled in: ", "accent")
    return [Words([heading, Span(f"{number(node.count)} is {node.working}.")])]


def _remarked(event: Event, question: Question) -> Verdict | None:
    """None if the question has been edited, so that the entry no longer gets the same mark."""
    with suppress(BadInput):
        if (verdict := question.mark(event.text)).outcome == event.outcome:
            return verdict
    # An option that was merely reworded keeps its mark.
    reworded = isinstance(question, Choose) and all(o.text != event.text for o in question.options)
    return Verdict(event.outcome) if reworded else None


def on_answer(event: Event, question: Question, earlier: str, counting: bool) -> View:
    """`earlier` is the learner's first answer to the question that this one recalls."""
    first = [Words(inline(earlier), Span("At first you said: ", "faint"))] * bool(earlier)
    if event.kind == "shown":
        return [
            *first,
            *[Words([Span("Answer: ", "accent"), *inline(question.key)])] * bool(question.key),
        ]
    choosing, verdict = isinstance(question, Choose), _remarked(event, question)
    predicted = not getattr(question, "marked", True)
    lead = Span(
        f"{'Now you' if first else 'You'} {'predicted' if predicted else 'said'}: ", "faint"
    )
    said = Words(inline(event.text) if choosing else event.text, lead)
    if verdict is None:
        return [said, Words("This question has changed since then. You can answer it again.")]
    if verdict.outcome == "wrong":
        own = [] if choosing else [Span(f"You said {event.text}. ", "faint")]
        advice = verdict.feedback or ("Count it out instead." if counting else "Try again.")
        return [Words([WRONG, *own, *inline(advice)])]
    remark = inline(verdict.feedback)
    if verdict.outcome == "right":
        if isinstance(question, Calculate):
            remark = [Span(f"The answer {'is ' * (question.answer is not None)}{question.key}.")]
        remark = [RIGHT, *remark]
    return [*first, said, *[Words(remark)] * bool(remark)]
