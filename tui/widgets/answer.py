"""Where a question is answered: a list of options, a number, or a few sentences."""

from collections.abc import Callable
from dataclasses import replace

from course.authoring.prose import inline
from course.authoring.schema import UNDETERMINED
from course.lessons.exercise import Exercise
from course.lessons.questions import MAX_EXPLANATION, Choose, Explain, TooCoarse
from display.layout import MEASURE
from display.spans import Line, Span, clip, wrap
from notation.errors import BadInput
from notation.reading import MAX_LENGTH
from tui.widgets.controls import NUMBER_STARTS
from tui.widgets.editor import Editor
from tui.widgets.keys import Key, Typing
from tui.widgets.panel import Panel

# A number, or "cannot be determined". Until one is begun, other letters are commands.
ANSWER_STARTS = NUMBER_STARTS + "cC"


class AnswerBox(Panel):
    least = 3

    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__()
        self.complain = complain
        self.exercise: Exercise
        self.editor = Editor()
        self.choice: int | None = None  # None at first, so that no stray Enter commits to one.

    def load(self, exercise: Exercise) -> None:
        self.exercise, self.choice = exercise, None
        longest = MAX_EXPLANATION if isinstance(exercise.question, Explain) else MAX_LENGTH + 1
        self.editor = Editor(exercise.draft, longest, self._edited)

    def _edited(self) -> None:
        self.choice = None
        if self.editor.text.endswith(" "):  # A kill loses at most the word being typed.
            self.keep_draft()

    def keep_draft(self) -> None:
        self.exercise.keep_draft(self.editor.text)

    @property
    def _options(self) -> list[str]:
        question = self.exercise.question
        if isinstance(question, Choose):
            return [option.text for option in question.options]
        return [UNDETERMINED] if self.exercise.offers_undetermined else []

    def _submit(self) -> None:
        entry = self.editor.text.strip() if self.choice is None else self._options[self.choice]
        if not entry:
            choosing = isinstance(self.exercise.question, Choose)
            self.complain(
                "Choose first, with Up and Down or a number."
                if choosing
                else "Type your answer first."
            )
            return
        try:
            self.exercise.submit(entry)
        except BadInput as error:
            self.complain(str(error))
            if isinstance(error, TooCoarse):  # Typed on to the old entry, 17 would make 0.217.
                self.editor = replace(self.editor, text="")
        else:
            self.load(self.exercise)

    def _move(self, by: int) -> None:
        stops: list[int | None] = [*range(len(self._options))]
        if not isinstance(self.exercise.question, Choose):
            stops.insert(0, None)  # The entry box.
        at = stops.index(self.choice) + by if self.choice in stops else min(by, 0)
        self.choice = stops[at % len(stops)]

    def keys(self) -> list[Key | Typing]:
        question, options = self.exercise.question, self._options
        if not options:  # As when a hint has just opened the tree of counts.
            self.choice = None
        keys: list[Key | Typing] = []
        if options:
            keys += [
                Key("up shift+tab", "choose", lambda: self._move(-1)),
                Key("down tab", "choose", lambda: self._move(1)),
            ]
        keys.append(Key("enter", "answer", self._submit))
        if isinstance(question, Choose):
            digits = "123456789"[: len(options)]

            def pick(typed: str) -> None:
                self.choice = digits.index(typed[0]) if typed[0] in digits else None

            return [*keys, Typing("", "", pick, digits.__contains__)]

        def accepts(character: str) -> bool:
            if isinstance(question, Explain):
                return bool(self.editor.text) or character != "?"
            return character != "?" and (bool(self.editor.text) or character in ANSWER_STARTS)

        return [*keys, Typing("", "", self.editor.insert, accepts), *self.editor.keys()]

    def _box(self, width: int) -> list[Line]:
        exercise, editor = self.exercise, self.editor
        box: list[Line] = [[Span("  " + editor.text)]]
        if self.choice is None:
            box = editor.lines(width - 1, Span("> ", "accent"))
        if echo := exercise.echo(editor.text):
            box[-1] = clip([*box[-1], Span(f"  reads as {echo}", "faint")], width)
        return [*wrap(Span(exercise.asking, "strong" if exercise.tree else "faint"), width), *box]

    def _option(self, at: int, option: str, width: int) -> list[Line]:
        lead = "> " if at == self.choice else "  "
        text = [Span(f"or: it {option}", "faint")]
        if isinstance(self.exercise.question, Choose):
            lead, text = f"{lead}{at + 1} ", inline(option)
        if at == self.choice:
            text = [Span(span.text, "accent") for span in text]
        if option in self.exercise.tried:
            text.append(Span(" (tried)", "faint"))
        return wrap(text, width, Span(lead, "accent"))

    def draw(self, width: int, room: int) -> list[Line]:
        width = min(width, MEASURE)
        lines = [] if isinstance(self.exercise.question, Choose) else self._box(width)
        self.in_sight = max(len(lines) - 1, 0)
        for at, option in enumerate(self._options):
            lines += self._option(at, option, width)
            if at == self.choice:
                self.in_sight = len(lines) - 1
        return lines
