"""The kinds of question, and how each marks an entry. Unreadable entries raise BadInput."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from msgspec import Struct

from course.authoring.figures import Figures
from course.authoring.prose import inline
from course.authoring.schema import (
    UNDETERMINED,
    Step,
)
from course.authoring.step_keys import Option
from course.lessons.count_tree import CountTree
from course.lessons.diagnosis import Mistake, diagnose
from course.lessons.marking import COUNT, PROBABILITY, Unit
from course.progress.log import Event, Outcome
from display.blocks import View, Words
from display.spans import plain
from errors import BadInput, quoted
from notation.reading import read_number
from notation.undetermined import says_undetermined
from notation.writing import as_entry

MAX_EXPLANATION = 1000
ENOUGH = "There is enough here to work it out."


class TooCoarse(BadInput):
    """A correct rounding with too few digits. Like an unreadable entry, it costs no attempt."""


class Verdict(Struct, frozen=True):
    outcome: Outcome
    feedback: str = ""
    method: str = ""
    value: Fraction | None = None
    option: str = ""  # The id of the option that was chosen.


class AuthorsMistake(Mistake):
    """One that the lesson lists itself. Its feedback stands alone."""


@lru_cache(maxsize=1024)  # A report asks about the same few options for every student.
def _as_read(wording: str) -> tuple[str, ...]:
    """Emphasis, spacing and a final full stop change no meaning. Letter case may: AA, Aa."""
    return tuple(plain(inline(wording)).removesuffix(".").split())


@dataclass(frozen=True)
class Choose:
    options: Sequence[Option]
    marked: bool = True

    @property
    def key(self) -> str:
        return " or ".join(option.text for option in self.options if option.right)

    @cached_property
    def texts(self) -> list[str]:
        """As they are read, with no markup."""
        return [plain(inline(option.text)) for option in self.options]

    @cached_property
    def numbered(self) -> bool:
        """Not if typing 1 could mean either the first option, or another that says "1"."""
        return not any(
            (digit := re.match(r"[1-9](?!\S?\d)", text))
            and place != int(digit[0]) <= len(self.options)
            for place, text in enumerate(self.texts, 1)
        )

    @cached_property
    def marks(self) -> list[str]:
        """From the back row, option 2 with the text "30%" would read as 230%."""
        after = ")" if any(text[:1].isdigit() for text in self.texts) else ""
        return [f"{n}{after}" if self.numbered else "•" for n in range(1, len(self.options) + 1)]

    def listed(self) -> View:
        pairs = zip(self.marks, self.options, strict=True)
        return [Words(inline(each.text), f"{mark:>3} ") for mark, each in pairs]

    def named(self, entry: str) -> int | None:
        """The place of the option that has this number, or these words."""
        if self.numbered and entry in (numbers := [mark.rstrip(")") for mark in self.marks]):
            return numbers.index(entry)
        if entry in self.texts:
            return self.texts.index(entry)
        wanted = entry.casefold().removesuffix(".")
        loose = [text.casefold().removesuffix(".") for text in self.texts]
        return loose.index(wanted) if loose.count(wanted) == 1 else None

    def chosen(self, answer: Event) -> Option | None:
        """The option that a saved answer stands for, however it is worded now.

        Position and likeness are never used, since "It rises" is much like "It never rises".
        """
        saved_id = answer.answered.option
        fitting = (
            [each for each in self.options if each.id and each.id == saved_id]
            or [each for each in self.options if answer.text in each.wordings]
            or [e for e in self.options if _as_read(answer.text) in map(_as_read, e.wordings)]
        )
        return fitting[0] if len(fitting) == 1 else None

    def mark(self, entry: str) -> Verdict:
        for option in self.options:
            if option.text == entry:
                mark: Outcome = "right" if option.right else "wrong"
                return Verdict(mark if self.marked else "noted", option.feedback, option=option.id)
        if not self.numbered:
            raise BadInput("Type one of the options, as it is written.")
        raise BadInput(f"Choose one of the options, 1 to {len(self.options)}.")


@dataclass(frozen=True)
class Calculate:
    answer: Fraction | None  # None where it cannot be determined.
    unit: Unit = PROBABILITY
    also: Sequence[Fraction] = ()
    mistakes: Sequence[Mistake] = ()
    counting: CountTree | None = None
    marked: bool = True
    step: Step | None = None  # Where it is asked.

    @property
    def key(self) -> str:
        if self.answer is None:
            return UNDETERMINED if self.marked else ""
        return self.unit.show_exactly(self.answer)

    def read(self, entry: str) -> Fraction | None:
        return None if self.marked and says_undetermined(entry) else self.unit.read(entry)

    def check_not_a_share(self, value: Fraction | None) -> None:
        if value and self.answer:
            self.unit.check_not_a_share(value, self.answer)

    def _copied(self, value: Fraction) -> bool:
        """30% is a rounding of 27.4%, but not from someone who has just read 30%."""
        return self.step is not None and value in Figures(self.step).stated()

    def mark(self, entry: str) -> Verdict:
        value = self.read(entry)
        if not self.marked:
            return Verdict("noted", value=value)
        if value is None:
            return Verdict("right") if self.answer is None else Verdict("wrong", ENOUGH)
        answers = [] if self.answer is None else [self.answer, *self.also]
        if any(self.unit.accepts(value, answer) for answer in answers):
            return Verdict("right", value=value)
        matches = [each for each in self.mistakes if self.unit.accepts(value, each.value)]
        coarse = any(self.unit.is_coarse(value, answer) for answer in answers)
        exact_mistake = any(each.value == value for each in matches)
        if coarse and not exact_mistake and not self._copied(value):
            raise TooCoarse(f"{entry} is close, but rounded too far: one more digit, please.")
        if matches:
            matches = matches[:1] if isinstance(matches[0], AuthorsMistake) else matches
            return Verdict("wrong", diagnose(matches), "+".join(m.method for m in matches), value)
        if self.answer is None:
            return Verdict("wrong", "Is every number that you need given?", "assumed", value)
        return Verdict("wrong", value=value)


class Explain(Struct, frozen=True):
    words: Sequence[str] = ()
    key = ""

    def mark(self, entry: str) -> Verdict:
        if len(entry) > MAX_EXPLANATION:
            raise BadInput(f"Keep it to {MAX_EXPLANATION:,} characters.")
        absent = [word for word in self.words if word.casefold() not in entry.casefold()]
        listed = " and ".join(map(quoted, absent))
        return Verdict("noted", f"See how the model answer uses {listed}." if absent else "")


Question = Choose | Calculate | Explain


def worded_now(question: Question | None, answer: Event) -> str:
    """A saved answer, in today's words if it was one of the options."""
    option = question.chosen(answer) if isinstance(question, Choose) else None
    return option.text if option else answer.text


def _as_marked(question: Question, answer: Event) -> str:
    """A count such as 4.995 is now asked about. One that was saved was read as a decimal."""
    if isinstance(question, Calculate) and question.unit == COUNT:
        with suppress(BadInput):
            return as_entry(read_number(answer.text))
    return worded_now(question, answer)


def marked_again(question: Question, answer: Event) -> Verdict | None:
    """None if the question has been edited, so that the answer no longer gets the same mark."""
    if isinstance(question, Choose) and not question.chosen(answer):
        return Verdict(answer.outcome)  # An option that was reworded without `was` keeps its mark.
    with suppress(BadInput):
        if (verdict := question.mark(_as_marked(question, answer))).outcome == answer.outcome:
            return verdict
    return None
