"""What a session offers to do now. A front end gives each id a key, a word or a button."""

from collections.abc import Callable, Iterable
from string import Formatter
from typing import Literal, NamedTuple, cast, get_args

from msgspec import structs

from display.blocks import Block, Inset, Items, Labelled, View, Words
from display.spans import Line, Span, Text

NEWS_SECONDS = 0.4  # How often a front end asks for news of a lecture that is being followed.

ActionId = Literal[
    "onward", "next", "previous",  # Through steps. Onward is whatever Enter does.
    "hint", "show_answer", "redo", "lab", "lesson", "come_back",  # At a question.
    "next_view", "previous_view", "sample", "undo", "reset", "cancel",  # In a lab.
    "follow", "share",  # In a class.
    "poll", "round", "ask", "shared", "timer", "jump", "optional", "joining",  # On slides.
]  # fmt: skip


class Action(NamedTuple):
    id: ActionId
    label: str
    run: Callable[[], object]  # May return a place to go to, or an aside.
    minor: bool = False  # It works, but is listed only in help.


def action_named(id: str, actions: Iterable[Action]) -> Action | None:
    return next((action for action in actions if action.id == id), None)


def naming(sentence: str) -> Line:
    """A sentence with actions in its slots. The front end fills each with a key, word or button.

    >>> naming("To vote, use {follow}.")[1]
    Span(text='follow', tone='action')
    """
    line = []
    for words, id, *_ in Formatter().parse(sentence):
        assert id is None or id in get_args(ActionId), id
        line += [Span(words), Span(id, "action")] if id else [Span(words)]
    return line


def with_means(view: View, means: Callable[[ActionId], str]) -> View:
    """The view, with each action that its paragraphs name replaced by the way to run it."""

    def filled(span: Span) -> Span:
        return Span(means(cast(ActionId, span.text)), "accent") if span.tone == "action" else span

    def said(text: Text) -> Text:
        return [*map(filled, cast(Line, text))] if _names_an_action(text) else text

    def told(block: Block) -> Block:
        match block:
            case Words() if _names_an_action(block.text):
                return structs.replace(block, text=said(block.text))
            case Items():
                return structs.replace(
                    block, items=[with_means(item, means) for item in block.items]
                )
            case Labelled():
                return Labelled([(said(label), said(text)) for label, text in block.rows])
            case Inset():
                return Inset(with_means(block.view, means))
        return block

    return [*map(told, view)]


def _names_an_action(text: Text) -> bool:
    return not isinstance(text, str | Span) and any(span.tone == "action" for span in text)
