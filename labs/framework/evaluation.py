"""Working out what a lab shows. A job and its result can be pickled, to run in another process."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from display.blocks import Block, Table, View, Words
from display.spans import Span
from labs.catalogue import load_lab
from labs.framework.lab import Readout, Setup
from notation.errors import BadInput, Doubt


@dataclass(frozen=True)
class Result:
    setup: Setup  # With all that was worked out cached on it.
    headline: Sequence[Readout]
    views: Mapping[str, View]  # The chosen one first.
    fault: BadInput | None = None

    @property
    def blocks(self) -> View:
        return next(iter(self.views.values()))


@dataclass(frozen=True)
class Evaluation:
    lab: str
    setup: Setup
    view: str
    beside: str | None = None  # A second view, where there is room for one.

    def __call__(self) -> Result:
        """Inputs that disagree are explained in place of the result, and stay editable."""
        lab, setup = load_lab(self.lab), self.setup
        lab.controls(setup)  # Their choices may come from a file, which is read here.
        try:
            notes = [
                Words(Span(note, "faint"), Span("Note: ", "faint")) for note in lab.notes(setup)
            ]
            headline = setup.headline()
            views = {self.view: [*notes, *lab.views[self.view].draw(setup)]}
        except BadInput as fault:
            return Result(setup, [], {self.view: _explanation(fault)}, fault)
        if self.beside:
            with suppress(BadInput):  # Left out, until it is chosen and can explain its fault.
                views[self.beside] = [*lab.views[self.beside].draw(setup)]
        return Result(setup, headline, views)


def _explanation(fault: BadInput) -> View:
    if not (isinstance(fault, Doubt) and fault.readings):
        return [Words(Span(str(fault), "wrong"))]
    view: list[Block] = [Words(Span(fault.question, "strong"))]
    for reading in fault.readings:
        if reading.rows:
            header, *rows = reading.rows
            view += [
                Words(),
                Words(Span(reading.label, "accent")),
                Table(header, rows, len(header)),
            ]
    return view
