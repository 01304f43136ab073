"""Figures in lesson text: {{ppv}} is computed, and {{ppv = 16.6%}} is stated and checked.

{{lesson sacks}} is the number of that lesson, wherever the order puts it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct

from course.authoring.passage import blank_lines
from course.authoring.schema import Step
from errors import BadInput, find, quoted
from labs.catalogue import load_lab
from labs.framework.lab import Setup
from notation.reading import read_number, read_probability
from notation.writing import Amount, Real, fraction, number, percent, show

# A readout or an input. A bare Fraction or float is a probability, and None is undefined.
Figure = Real | Amount | bool | str | Sequence["Figure"] | None

PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}")
_LESSON = re.compile(r"lesson ([\w-]+)")
_DECIMAL = re.compile(r"[-+−]?[\d,]*(?:\.(\d+))?\s*(%?)")
_WRITTEN = re.compile(r"(?:\d[\d,]*)?\.?\d+(?: ?%|/\d+| (?:in|out of) \d[\d,]*\d)?")
_STYLES: dict[str, Callable[[Real], str]] = {
    "percent": percent,
    "decimal": number,
    "exact": lambda value: fraction(Fraction(value), 10**12),
    "whole": lambda value: number(round(value)),
}


def is_literal(name: str) -> bool:
    return re.match(r"\s*(?:[-+−(.\d√π]|(?:sqrt|exp|ln|e|pi)\b|C\(\d)", name) is not None


def number_in(figure: Figure) -> Real | None:
    """The number in a figure, if it holds one."""
    value = figure.value if isinstance(figure, Amount) else figure
    return value if isinstance(value, Real) and not isinstance(value, bool) else None


def read_like(figure: Figure, text: str) -> Fraction:
    """Odds mean a probability beside a probability, and a ratio beside anything else."""
    return read_probability(text) if isinstance(figure, Fraction | float) else read_number(text)


class Figures(Struct, frozen=True):
    """The figures of a step: at its given inputs, or at `setup` where the learner moved them."""

    step: Step
    setup: Setup | None = None

    def value(self, expression: str) -> Figure:
        name, *flags = re.split(r"\s+--([\w-]+)", expression.strip())
        if is_literal(name):
            value = read_number(name)
            return value if "%" in name and 0 <= value <= 1 else Amount(value)
        entries = {
            flag: text.strip() or "true" for flag, text in zip(flags[::2], flags[1::2], strict=True)
        }
        if not (lab_name := entries.pop("lab", self.step.lab)):
            raise BadInput(f'{quoted(name)} needs a lab. Add lab = "screening" or another.')
        lab = load_lab(lab_name)
        if lab_name != self.step.lab:
            setup = lab.open(entries)
        elif self.setup and "preset" not in entries:
            setup = lab.changed(self.setup, entries)
        else:
            setup = lab.open({**self.step.given, **entries})
        figure: Figure = lab.figure(setup, name)
        if isinstance(figure, Fraction) and name in lab.inputs and name not in setup.figures():
            chance = getattr(lab.inputs[name].kind, "style", "") == "probability"
            return figure if chance else Amount(figure)
        return figure

    def size(self, expression: str) -> Fraction:
        if (size := number_in(self.value(expression))) is None:
            raise BadInput(f"{quoted(expression.strip())} is not a number at these inputs.")
        return Fraction(size)

    def computed(self, expression: str) -> str:
        if reference := _LESSON.fullmatch(expression):
            names = self.step.lesson_names
            return names[find("lesson", reference[1], names)]
        styled = re.fullmatch(r"(?s)(.*?):([a-z]+)(\s+--.*)?", expression)
        if not styled:
            return show(self.value(expression))
        style = _STYLES[find("style", styled[2], _STYLES)]
        figure = self.value(styled[1] + (styled[3] or ""))
        return show(figure) if (size := number_in(figure)) is None else style(size)

    def fill(self, text: str) -> str:
        def filled(match: re.Match[str]) -> str:
            expression, stated = _parts(match[1])
            return stated or self.computed(expression)

        return PLACEHOLDER.sub(filled, text)

    def stated(self) -> Iterator[Fraction]:
        """The numbers that the step hands the learner, in its prose or as a lab's inputs."""
        text = f"{self.fill(self.step.prose.text)} {[*self.step.given.values()]}"
        for written in _WRITTEN.findall(text):
            with suppress(BadInput):
                yield read_number(written)

    def faults(self, text: str) -> Iterator[tuple[int, str]]:
        """What is wrong with each figure, and how many lines into the text it stands."""
        for offset, line in enumerate(PLACEHOLDER.sub(blank_lines, text).split("\n")):
            if "{{" in line:
                yield offset, "A figure is not closed. End it with }}."
        for match in PLACEHOLDER.finditer(text):
            expression, stated = _parts(match[1])
            try:
                if not stated:
                    self.computed(expression)
                elif not agrees(stated, self.value(expression)):
                    true = self.computed(expression)
                    raise BadInput(
                        f"{expression} is {true}, not {stated}. Correct the figure or its inputs."
                    )
            except BadInput as error:
                yield text.count("\n", 0, match.start()), str(error)


def _parts(placeholder: str) -> tuple[str, str]:
    text = " ".join(placeholder.split())
    expression, equals, stated = text.rpartition(" = ")
    return (expression, stated) if equals else (text, "")


def agrees(stated: str, figure: Figure) -> bool:
    """A decimal agrees if it is a correct rounding. Any other form must be exact.

    >>> agrees("17%", Fraction(99, 598)), agrees("16.5%", Fraction(99, 598)), agrees("1/6", 0.17)
    (True, False, False)
    """
    if (size := number_in(figure)) is None:
        return stated.casefold() == show(figure).casefold()
    written = _DECIMAL.fullmatch(stated)
    places = len(written[1] or "") + 2 * len(written[2]) if written else 12
    return abs(read_like(figure, stated) - Fraction(size)) * 2 <= Fraction(1, 10**places)
