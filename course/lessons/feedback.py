"""What a learner is told about their latest entry."""

from contextlib import suppress

from course.authoring.prose import inline
from course.lessons.questions import Calculate, Choose, Explain, Question, Verdict
from course.lessons.tree_filling import TreeFilling
from course.progress.log import Event
from display.blocks import View, Words
from display.spans import Span
from notation.errors import BadInput
from notation.writing import number

RIGHT, WRONG, HINT = Span("Right. ", "right"), Span("Not yet. ", "wrong"), Span("Hint: ", "accent")


def on_node(event: Event, tree: TreeFilling) -> View:
    if event.outcome == "wrong":
        return [Words([WRONG, Span(f"You said {event.text}. It is {tree.node.working}.")])]
    if event.outcome == "hint":
        return [Words([HINT, Span(f"It is {tree.node.working}.")])]
    node = tree.counting.nodes[tree.filled - 1]
    heading = RIGHT if event.outcome == "right" else Span("Filled in: ", "accent")
    return [Words([heading, Span(f"{number(node.count)} is {node.working}.")])]


def _marked_again(event: Event, question: Question) -> Verdict | None:
    """None if the question has been edited, so that the entry no longer gets the same mark."""
    with suppress(BadInput):
        if (verdict := question.mark(event.text)).outcome == event.outcome:
            return verdict
    # An option that was merely reworded keeps its mark.
    reworded = isinstance(question, Choose) and all(o.text != event.text for o in question.options)
    return Verdict(event.outcome) if reworded else None


def _comment(verdict: Verdict, question: Question) -> list[Span]:
    """On an answer that was not wrong."""
    if verdict.outcome != "right":
        return inline(verdict.feedback)
    if isinstance(question, Calculate):
        told = question.key if question.answer is None else f"is {question.key}"
        return [RIGHT, Span(f"The answer {told}.")]
    return [RIGHT, *inline(verdict.feedback)]


def on_answer(event: Event, question: Question, earlier: str, counting: bool) -> View:
    """`earlier` is the learner's first answer to the question that this one recalls."""
    view = [Words(inline(earlier), Span("At first you said: ", "faint"))] if earlier else []
    if event.kind == "shown":
        if question.key:
            view.append(Words([Span("Answer: ", "accent"), *inline(question.key)]))
        return view
    choosing, verdict = isinstance(question, Choose), _marked_again(event, question)
    verb = "said" if isinstance(question, Explain) or question.marked else "predicted"
    lead = Span(f"{'Now you' if earlier else 'You'} {verb}: ", "faint")
    said = Words(inline(event.text) if choosing else event.text, lead)
    if verdict is None:
        return [said, Words("This question has changed since then. You can answer it again.")]
    if verdict.outcome == "wrong":
        own = [] if choosing else [Span(f"You said {event.text}. ", "faint")]
        advice = verdict.feedback or ("Count it out instead." if counting else "Try again.")
        return [Words([WRONG, *own, *inline(advice)])]
    view.append(said)
    if comment := _comment(verdict, question):
        view.append(Words(comment))
    return view
