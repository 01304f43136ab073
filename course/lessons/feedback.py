"""What a learner is told about their latest entry."""

from course.authoring.prose import inline
from course.lessons.questions import (
    Calculate,
    Choose,
    Explain,
    Question,
    Verdict,
    marked_again,
    worded_now,
)
from course.lessons.tree_filling import TreeFilling
from course.progress.log import Event
from display.blocks import View, Words
from display.spans import Span, plain

RIGHT, WRONG, HINT = Span("Right. ", "right"), Span("Not yet. ", "wrong"), Span("Hint: ", "accent")


def you_said(event: Event) -> Span:
    return Span(f"You said {event.text}. ", "faint")


def on_node(event: Event, tree: TreeFilling) -> View:
    if event.outcome == "wrong":
        return [Words([WRONG, you_said(event), Span(tree.advice(event.text))])]
    if event.outcome == "hint":
        return [Words([HINT, Span(tree.node.hint)])]
    heading = RIGHT if event.outcome == "right" else Span("Filled in: ", "accent")
    return [Words([heading, Span(tree.counting.nodes[tree.filled - 1].result)])]


def _comment(verdict: Verdict, question: Question) -> list[Span]:
    """On an answer that was not wrong."""
    if verdict.outcome != "right":
        return inline(verdict.feedback)
    if not isinstance(question, Calculate):
        return [RIGHT, *inline(verdict.feedback)]
    if question.answer is None:
        return [RIGHT, Span("The answer cannot be determined.")]
    return [RIGHT, Span(f"The answer is {question.key}.")]


def _lead(question: Question, again: bool) -> str:
    if isinstance(question, Explain) or question.marked:
        return "Now you said: " if again else "You said: "
    return "Now you predicted: " if again else "You predicted: "


def on_answer(event: Event, question: Question, earlier: str, counting: bool) -> View:
    """`earlier` is the learner's first answer to the question that this one recalls."""
    view = [Words(inline(earlier), Span("At first you said: ", "faint"))] if earlier else []
    if event.kind == "shown":
        if question.key:
            view.append(Words([Span("Answer: ", "accent"), *inline(question.key)]))
        return view
    choosing, verdict = isinstance(question, Choose), marked_again(question, event)
    entry = worded_now(question, event)
    lead = Span(_lead(question, again=bool(earlier)), "faint")
    said = Words(inline(entry) if choosing else entry, lead)
    if verdict is None:
        return [said, Words("This question has changed since then. You can answer it again.")]
    if verdict.outcome == "wrong":
        own = [] if choosing else [you_said(event)]
        advice = verdict.feedback or ("Fill in the tree of counts." if counting else "Try again.")
        return [Words([WRONG, *own, *inline(advice)])]
    view.append(said)
    if plain(comment := _comment(verdict, question)):
        view.append(Words(comment))
    return view
