"""Draw a problem's numbers, and put them into its words and its calculations."""

import operator
import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from course.authoring.figures import PLACEHOLDER, Figures
from course.problems.draw import Draw
from course.problems.terms import num
from course.problems.written.file import Choices, Stride
from errors import BadInput, quoted, unknown
from labs.framework.inputs import Entry
from notation.reading import read_number
from notation.writing import number

MOST_IN_A_RANGE = 100_000
PLAIN = re.compile(r"\d+(?:\.\d+)?%?")
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})+(?:\.\d+)?")
_NESTED = re.compile(r"\{\{((?:[^{}]|\{\{[^{}]*\}\})*)\}\}")
_OPERATORS = tuple("*×/÷^!−-")
_COMPARISONS = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    **dict.fromkeys(("==", "="), operator.eq),
    "<": operator.lt,
    ">": operator.gt,
}


class DrawnNumber(NamedTuple):
    value: Fraction
    text: str  # As the author wrote it, or in the style of those that it came from.


def names_in(text: str) -> list[str]:
    return [inside.partition(":")[0].strip() for inside in PLACEHOLDER.findall(text)]


def _in_style_of(value: Fraction, others: Iterable[str]) -> DrawnNumber:
    """Exactly, wherever that is short, because the answer is worked out from it."""
    styles = {"%" if "%" in text else "/" if "/" in text else "" for text in others}
    if value.denominator > 10**6:
        return DrawnNumber(value, number(value, 4))
    if styles == {"%"} and "/" not in (percents := num(100 * value).text):
        return DrawnNumber(value, f"{percents}%")
    return DrawnNumber(value, str(value) if "/" in styles else num(value).text)


def _from_range(draw: Draw, span: Stride) -> DrawnNumber:
    start, to, by = map(read_number, (span.start, span.to, span.by))
    if by <= 0 or not start + by <= to <= start + by * MOST_IN_A_RANGE:
        raise BadInput(
            f"From {span.start} to {span.to} by {span.by} must give 2 to {MOST_IN_A_RANGE:,}"
            " numbers, going up. Change one of the three."
        )
    steps = draw.one(range((to - start) // by + 1))
    return _in_style_of(start + by * steps, [span.by])


class Numbers(dict[str, DrawnNumber]):
    def draw(self, draw: Draw, name: str, choices: Choices) -> None:
        if isinstance(choices, Stride):
            drawn = _from_range(draw, choices)
        elif isinstance(choices, str) and (used := names_in(choices)):
            value = read_number(self.in_sum(choices))
            drawn = _in_style_of(value, (self[each].text for each in used))
        else:
            text = choices if isinstance(choices, str) else draw.one(choices)
            drawn = DrawnNumber(read_number(text), text)
        self[name], draw.given[name] = drawn, drawn.value

    def _operand(self, name: str, before: str, after: str) -> str:
        """In 1 / {{p}}, a fraction needs brackets. In C({{n}}, 2), 1,000 must lose its comma."""
        value, text = self[name]
        if _THOUSANDS.fullmatch(text) or PLAIN.fullmatch(text):
            return text.replace(",", "")
        beside = before.rstrip().endswith(_OPERATORS) or after.lstrip().startswith(_OPERATORS)
        return f"({value})" if beside else str(value)

    def in_sum(self, text: str) -> str:
        """In a calculation, or in a lab's input."""

        def filled(match: re.Match[str]) -> str:
            if (name := match[1].strip()) not in self:
                raise unknown("number", name, self)
            return self._operand(name, text[: match.start()], text[match.end() :])

        return PLACEHOLDER.sub(filled, text)

    def in_entry(self, entry: Entry) -> Entry:
        return self.in_sum(entry) if isinstance(entry, str) else [*map(self.in_entry, entry)]

    def in_words(self, text: str, has_lab: bool) -> str:
        """What is left in braces is a figure, as in a lesson."""

        def filled(match: re.Match[str]) -> str:
            if "{{" in match[1]:  # A calculation, as in {{ 1 - {{rain}} }}.
                return f"{{{{{self.in_sum(match[1])}}}}}"
            name, colon, style = (part.strip() for part in match[1].partition(":"))
            if name not in self:
                if name.isidentifier() and not has_lab:
                    raise unknown("number", name, self)
                return match[0]
            return f"{{{{{self[name].value}:{style}}}}}" if colon else self[name].text

        return _NESTED.sub(filled, text)

    def meet(self, condition: str, figures: Figures) -> bool:
        """Each side is a calculation or a readout."""
        pieces = re.split(f"({'|'.join(_COMPARISONS)})", self.in_sum(condition))
        if len(pieces) == 1:
            raise BadInput(f"{quoted(condition)} compares nothing. Use <, <=, >, >=, = or !=.")
        sides = map(figures.size, pieces[::2])
        pairs = zip(pieces[1::2], pairwise(sides), strict=True)
        return all(_COMPARISONS[sign](*pair) for sign, pair in pairs)
