"""A lab in use: its present setup, the result before the last change, and the way back."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from display.blocks import View, Words
from display.spans import Line, Span
from labs.framework.controls import Column, Control
from labs.framework.inputs import Entry
from labs.framework.lab import Entries, Lab, Readout, Setup
from notation.errors import BadInput, find

FRESH_SEEDS = 100_000


@dataclass(frozen=True)
class Snapshot:
    """Everything that there is to show for one setup and view."""

    setup: Setup
    view: str
    columns: Sequence[Column]
    headline: Sequence[Sequence[Readout]]
    blocks: View
    fault: str = ""
    # The views that are quick enough to be shown beside this one, where there is room.
    others: Mapping[str, Callable[[], View]] = field(default_factory=dict)


def _beside(view: Callable[[Setup], View], setup: Setup) -> View:
    """A view that has a fault is left out, until it is chosen and can explain it."""
    with suppress(BadInput):
        return view(setup)
    return []


def evaluate(lab: Lab[Setup], setup: Setup, view: str) -> Snapshot:
    """Inputs that disagree are explained in place of the result, and stay editable."""
    columns = lab.controls(setup)
    try:
        notes = [Words(Span(note, "faint"), Span("Note: ", "faint")) for note in lab.notes(setup)]
        headline, blocks = setup.headline(), [*notes, *lab.views[view](setup)]
    except BadInput as error:
        return Snapshot(setup, view, columns, [], [Words(Span(str(error), "wrong"))], str(error))
    quick = (n for n in lab.views if n not in lab.on_request and not lab.slow(setup, n))
    others = {name: partial(_beside, lab.views[name], setup) for name in quick}
    return Snapshot(setup, view, columns, headline, blocks, others=others)


def readout_line(readout: Readout, was: str | None = None) -> Line:
    working = f"{readout.working} = " if readout.working else ""
    line = [Span(f"{readout.label} = {working}"), Span(readout.shown, "strong")]
    return [*line, Span(f" (was {was})", "faint")] if was else line


class LabSession:
    def __init__(
        self,
        lab: Lab[Setup],
        start: Setup,
        *,
        allowed: Collection[str] | None = None,
        views: Sequence[str] = (),
        hidden: Collection[str] = (),
        saved: Entries | None = None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self.lab, self.start, self.setup = lab, start, start
        self.allowed = lab.inputs.keys() if allowed is None else allowed
        self.views = views or tuple(lab.views)
        self.view = self.views[0]
        self.hidden, self.on_change = hidden, on_change
        self.shown: Snapshot | None = None
        self.history: list[Setup] = []
        self._before: Mapping[str, str] = {}
        self._moving: tuple[str, str] | None = None
        if saved:
            self.restore(saved)

    def restore(self, saved: Entries) -> None:
        if saved.get("view") in self.views:
            self.view = str(saved["view"])
        # The lesson may have been edited since. What it no longer allows is let go.
        with suppress(BadInput, TypeError):
            entries = {name: entry for name, entry in saved.items() if name in self.allowed}
            if entries.keys() == saved.keys() - {"view"}:
                self.setup = replace(self.start, **self.lab.read(entries))
            else:  # Some of the rest may have been carried along, and must be again.
                self.setup = self.lab.changed(self.start, entries)

    def saved(self, against: Setup | None = None) -> dict[str, Entry | None]:
        """What differs from the start, or from another setup."""
        start, now = self.lab.write(against or self.start), self.lab.write(self.setup)
        return {name: now[name] for name in now if now[name] != start[name]} | {"view": self.view}

    @property
    def stale(self) -> bool:
        return not self.shown or self.shown.setup is not self.setup or self.shown.view != self.view

    @property
    def snapshot(self) -> Snapshot:
        """Up to date, however long that takes."""
        if self.stale or not self.shown:
            self.shown = evaluate(self.lab, self.setup, self.view)
        return self.shown

    def columns(self, snapshot: Snapshot) -> list[Column]:
        kept = (
            Column([each for each in column.controls if each.input in self.allowed], column.title)
            for column in snapshot.columns
        )
        return [column for column in kept if column.controls]

    def controls(self, snapshot: Snapshot) -> list[Control]:
        return [control for column in self.columns(snapshot) for control in column.controls]

    def headline(self, snapshot: Snapshot) -> list[list[Readout]]:
        """Without the readouts whose terms a lesson has not explained yet."""
        rows = (
            [r for r in row if not r.label.startswith(tuple(self.hidden))]
            for row in snapshot.headline
        )
        return [row for row in rows if row]

    def was(self, readout: Readout) -> str | None:
        before = self._before.get(readout.label)
        return before if before != readout.shown else None

    def put(self, control: Control, value: Any, sliding: bool = False) -> None:
        """While one control slides, 'before' stays at where the slide began."""
        setup = ((sliding and control.slide) or control.put)(value)
        self._change(setup, (control.input, control.label) if sliding else None)

    def _change(self, setup: Setup, moving: tuple[str, str] | None = None) -> None:
        if setup == self.setup:
            return
        if moving is None or moving != self._moving:
            self.history.append(self.setup)
            self._keep_before()
        self.setup, self._moving = setup, moving
        self.on_change()

    def _keep_before(self) -> None:
        if self.shown and not self.shown.fault:
            self._before = {each.label: each.shown for row in self.shown.headline for each in row}

    def undo(self) -> None:
        self._keep_before()
        self.setup, self._moving = self.history.pop(), None
        self.on_change()

    def abandon(self) -> None:
        """Go back to what is on show, after slow work was cancelled."""
        if self.shown:
            self.setup, self.view, self._moving = self.shown.setup, self.shown.view, None
            self.on_change()

    def reset(self) -> None:
        same_story = self.setup.preset == self.start.preset
        self._change(self.start if same_story else self.lab.open({"preset": self.setup.preset}))

    @property
    def can_sample(self) -> bool:
        return "seed" in self.allowed

    @property
    def sample_views(self) -> Sequence[str]:
        """The views that a new sample changes."""
        return [v for v in self.views if self.lab.on_request.get(v) == "seed"] or self.views

    def sample(self) -> None:
        # Not the next seed but any seed, so that no two learners in a class draw the same run.
        seed = self.lab.control(self.setup, "seed")
        self.put(seed, (seed.value + random.randrange(1, FRESH_SEEDS)) % FRESH_SEEDS)

    def look(self, view: str) -> None:
        self.view = find("view", view, self.views)
        self.on_change()

    def view_after(self, turns: int) -> str:
        return self.views[(self.views.index(self.view) + turns) % len(self.views)]

    def turn(self, by: int = 1) -> None:
        self.look(self.view_after(by))
