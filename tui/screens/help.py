"""Help: the keys that work now, every key, how to type numbers, the formulas and the glossary."""

from collections.abc import Iterable, Sequence

from course.authoring.course_folder import Course
from display.blocks import Gap, Labelled, View, Words
from display.spans import Span
from sessions.reader import Reader, help_with
from tui.widgets.key_bar import Hint

EVERY_KEY = (
    ("Enter", "answer, or go on"),
    ("PageDown", "next step, or skip the question"),
    ("PageUp", "previous step"),
    ("Up, Down, Tab", "move between inputs or options"),
    ("Left, Right", "adjust an input; or type a new value"),
    ("Space", "open an input's list, or press a button"),
    ("h, Ctrl+T", "hint"),
    ("a, Ctrl+R", "show the answer"),
    ("l, Ctrl+O", "after a problem, open it in its lab; L for its lesson"),
    ("v, Ctrl+O", "next view; V for the one before"),
    ("o, Ctrl+P", "more inputs"),
    ("s", "draw a new sample, or share an explanation"),
    ("r, Ctrl+X", "reset a lab, or redo a question"),
    ("u, Ctrl+D", "undo a change in a lab"),
    ("m, Ctrl+N", "more text, where it does not fit"),
    ("g, Ctrl+G", "go to the step that the class is on"),
    ("Esc", "go back"),
    ("Ctrl+L, Ctrl+Z", "repaint the screen; suspend"),
    ("q, Ctrl+C", "quit; answers are saved as you go"),
    ("Right, Ctrl+F", "while typing: take the marked suggestion; mark the next"),
    ("1-9, F1-F9", "answer a lab's question"),
    ("Ctrl+Y", "make the change that a lab offers"),
    ("p, n, j, t", "on slides: poll, new round, jump, timer"),
    ("w, e, x, c", "on slides: ask, explanations, optional step, how to join"),
)
IN_BOXES = "While you answer or type, letters are text. Use the Ctrl key instead: ^T means Ctrl+T."


def _listed(keys: Iterable[tuple[str, str]]) -> Labelled:
    return Labelled([(Span(key, "accent"), does) for key, does in keys])


def help_for(course: Course, hints: Sequence[Hint]) -> Reader:
    now: View = [_listed((hint.shown, hint.label) for hint in hints), Gap(), Words(IN_BOXES)]
    return help_with(course, {"Keys now": now, "All keys": [_listed(EVERY_KEY)]})
