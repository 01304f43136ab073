"""A lab on screen, or printed with its working."""

from collections.abc import Iterable, Iterator

from baserate.grammar.labs import OpenLab, PrintLab
from display.blocks import Block, Words
from labs.catalogue import load_lab
from labs.framework.controls import Group
from notation.writing import as_json
from plain.console import Console

LONGEST_INPUT = 200


def lab(arguments: OpenLab, console: Console) -> int:
    from baserate.launch import launch, learner_for
    from course.places import Place

    chosen = load_lab(arguments.name)
    view = chosen.view_named(arguments.view) if arguments.view else None
    place = Place("lab", chosen.name, setup=chosen.open(arguments.entries(chosen)), view=view)
    return launch(arguments, console, learner_for(arguments), place)


def _inputs(groups: Iterable[Group]) -> Iterator[Words]:
    for group in groups:
        stated = (each for each in group.controls if each.kind and each.shown)
        # A table's column of names, and extras left to themselves, say nothing.
        telling = (c for c in stated if c.shown != c.label and not (c.extra and c.value is None))
        if values := ", ".join(f"{each.label} {each.shown[:LONGEST_INPUT]}" for each in telling):
            yield Words(f"{group.title}: {values}" if group.title else values)


def calc(arguments: PrintLab, console: Console) -> None:
    lab = load_lab(arguments.name)
    entries = arguments.entries(lab)
    setup = lab.open(entries)
    views = [id for id, view in lab.views.items() if view.on_request in (None, *entries)]
    if arguments.view:
        views = [lab.view_named(arguments.view)]
    notes = lab.notes(setup)
    for note in notes:
        console.warn(f"Note: {note}")
    if arguments.json:
        withheld = {id for id, view in lab.views.items() if view.on_request is not None} - {*views}
        figures = {name: each for name, each in setup.figures().items() if name not in withheld}
        console.json(as_json(figures) | ({"notes": notes} if notes else {}))
        return
    blocks: list[Block] = [*_inputs(lab.controls(setup))]
    blocks += [Words(), *(Words(each.line()) for each in setup.headline())]
    for view in map(lab.views.__getitem__, views):
        blocks += [Words(), Words(view.label.upper()), *view.draw(setup)]
    console.show(blocks)
