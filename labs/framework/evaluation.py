"""Working out what a lab shows. A job and its result can be pickled, to run in another process."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct, structs

from display.blocks import Block, Curves, Gap, Heading, Histograms, Table, View, Words
from display.spans import Span
from errors import BadInput, Doubt, Reading
from labs.catalogue import load_lab
from labs.framework.hiding import is_hidden
from labs.framework.lab import Readout, Setup
from labs.framework.offers import offers_for

UNTOLD = "you are here"


class Result(Struct, frozen=True):
    setup: Setup  # With all that was worked out cached on it.
    headline: Sequence[Readout]
    views: Mapping[str, View]  # The chosen one first.
    fault: BadInput | None = None
    offers: Sequence[Reading] = ()

    @property
    def blocks(self) -> View:
        return next(iter(self.views.values()))


class Evaluation(Struct, frozen=True):
    lab: str
    setup: Setup
    view: str
    beside: str | None = None  # A second view, where there is room for one.
    hidden: tuple[str, ...] = ()  # The key numbers that a lesson leaves out.

    def __call__(self) -> Result:
        """Inputs that disagree are explained in place of the result, and stay editable."""
        lab, setup = load_lab(self.lab), self.setup
        lab.controls(setup)  # Their choices may come from a file, which is read here.
        try:
            notes = [
                Words(Span(note, "faint"), Span("Note: ", "faint")) for note in lab.notes(setup)
            ]
            headline = setup.headline()
            view = lab.views[self.view].draw(setup)
            if hidden := [each.id for each in headline if is_hidden(lab.name, each, self.hidden)]:
                view = [_without(hidden, block) for block in view]
            views = {self.view: [*notes, *view]}
        except BadInput as fault:
            offers = offers_for(lab, setup, fault)
            return Result(setup, [], {self.view: _explanation(fault)}, fault, offers)
        if self.beside:
            with suppress(BadInput):  # Left out, until it is chosen and can explain its fault.
                views[self.beside] = [*lab.views[self.beside].draw(setup)]
        return Result(setup, headline, views, offers=offers_for(lab, setup, None))


def _without(hidden: Collection[str], block: Block) -> Block:
    """A chart keeps its picture, but not the labels that would give a hidden number away."""
    match block:
        case Curves():
            marks = (
                structs.replace(m, label=UNTOLD) if m.tells in hidden else m for m in block.marks
            )
            y, shade = block.y, block.shade
            if y.tells in hidden:
                y = structs.replace(y, label=y.label.rpartition(";")[0])
            if shade and shade.tells in hidden:
                shade = None
            return structs.replace(block, y=y, marks=tuple(marks), shade=shade)
        case Histograms():
            bare = [
                structs.replace(each, details=(each.details[0], "")) for each in block.histograms
            ]
            return structs.replace(block, histograms=bare)
    return block


def _explanation(fault: BadInput) -> View:
    if not (isinstance(fault, Doubt) and fault.readings):
        return [Words(Span(str(fault), "wrong"))]
    view: list[Block] = [Heading(fault.question)]
    for n, reading in enumerate(fault.readings, 1):
        label = Span(f"{n}. {reading.label}", "accent")
        match reading.rows:
            case [[line]]:
                view.append(Words([label, Span(f": {line}")]))
            case [header, *rows]:
                view += [Gap(), Words(label), Table(header, rows, len(header))]
    return view
