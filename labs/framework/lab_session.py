"""A lab in use: its inputs, and the changes that are made to them."""

import random
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from display.actions import Action
from errors import BadInput
from labs.framework.controls import Control, Draft, Group
from labs.framework.history import History
from labs.framework.inputs import Choice, Entry, Several
from labs.framework.lab import Entries, Lab, Readout, Setup
from labs.framework.live_result import LiveResult
from labs.framework.offers import offer_group
from work.budget import try_inline

FRESH_SEEDS = 100_000


class LabSession(LiveResult):
    kind: Literal["lab"] = "lab"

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
        super().__init__(lab, start, views, hidden)
        self.start, self.on_change = start, on_change
        self.allowed = lab.inputs.keys() if allowed is None else allowed
        self.opens_files = True
        self.pinned: Collection[str] = ()  # Inputs that are in sight even if they are extras.
        self.with_extras = False
        self.draft: Draft | None = None
        self._grouped: Setup | None = None
        self._groups: Sequence[Group] = ()
        self._history = History()
        self._wiped_to: Setup | None = None
        if saved:
            self.restore(saved)

    # Saving

    def restore(self, saved: Entries) -> None:
        # The lesson may have been edited since. What it no longer allows is let go.
        with suppress(BadInput):
            self.view = self.lab.view_named(str(saved.get("view")), self.views)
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

    # The inputs

    @property
    def every_group(self) -> Sequence[Group]:
        """While a file is being read, these are the controls from before."""
        setup = self.setup
        if setup is not self._grouped:
            groups = partial(self.lab.controls, setup)
            if (fresh := try_inline(groups) if self.stale else groups()) is not None:
                self._grouped, self._groups = setup, fresh
            elif self.lab.quick_panel:
                self._grouped, self._groups = None, self.lab.quick_panel(setup)
        return self._groups

    @property
    def groups(self) -> list[Group]:
        """The inputs that may be changed, and then the answers to a doubt or what is on offer."""
        groups = []
        for group in self.every_group:
            allowed = [self._offered(c) for c in group.controls if c.input in self.allowed]
            groups.append(replace(group, controls=allowed))
        if (shown := self.shown) and not self.stale:
            groups.append(
                offer_group(self.lab, self.setup, shown.offers, shown.fault, self.allowed)
            )
        return [group for group in groups if group.controls]

    @property
    def controls(self) -> list[Control]:
        return [control for group in self.groups for control in group.controls]

    @property
    def asked(self) -> Group | None:
        """The answers to a doubt, or the changes on offer."""
        return next((group for group in self.groups if group.asks), None)

    @property
    def view_labels(self) -> dict[str, str]:
        return {id: self.lab.views[id].label for id in self.views}

    def _is_tucked(self, control: Control) -> bool:
        return control.extra and control.input not in self.pinned

    @property
    def has_extras(self) -> bool:
        return any(map(self._is_tucked, self.controls))

    @property
    def groups_in_sight(self) -> list[Group]:
        """The inputs that the idea does not need wait until `with_extras` is set."""
        if self.with_extras:
            return self.groups
        kept = ((g, [c for c in g.controls if not self._is_tucked(c)]) for g in self.groups)
        return [replace(group, controls=controls) for group, controls in kept if controls]

    def _offered(self, control: Control) -> Control:
        if not self.opens_files and isinstance(control.kind, Choice) and control.kind.suggest:
            return replace(control, kind=replace(control.kind, suggest=None))
        return control

    # Changes

    def type(self, control: Control, text: str) -> None:
        """All that a control's box now holds. A live one takes effect at once."""
        self.draft = Draft(control, text, control.ways_on(text) if control.ways_on else ())
        if control.is_live:
            self.enter()

    def enter(self) -> None:
        """Apply what is typed. If it cannot be read, BadInput is raised and it stays."""
        if self.draft:
            control, text, _ = self.draft
            is_unchanged = text.strip() in ("", control.shown)
            if control.kind and (control.is_text or not is_unchanged):
                self.put(control, control.kind.read(text), sliding=control.is_live)
        self.draft = None

    def step(self, control: Control, by: int) -> None:
        """To the next value, or the one before."""
        assert control.kind and not isinstance(control.kind, Several)
        self.put(control, control.kind.step(control.value, by), sliding=True)

    def put(self, control: Control, value: Any, sliding: bool = False) -> None:
        with_value = control.slide if sliding and control.slide else control.put
        self._change(with_value(value), control.id if sliding else None)

    def _change(self, setup: Setup, sliding: str | None = None) -> None:
        self.draft = None  # Its control belongs to the setup from before.
        if setup == self.setup:
            self.setup = setup  # The same file, chosen again, is read again.
            return
        self._history.push(self.setup, self.shown, sliding)
        self.setup = setup
        self.on_change()

    def was(self, readout: Readout) -> str | None:
        return self._history.was(readout)

    def undo(self) -> None:
        self.setup, self.draft = self._history.pop(self.shown), None
        self.on_change()

    def leave(self) -> None:
        with suppress(BadInput):
            self.enter()
        super().leave()

    def abandon(self) -> None:
        """Go back to what is on show, after slow work was cancelled."""
        if job := self._shown_for:
            self.setup, self.view = job.setup, job.view
            self._history.sliding = self.draft = None
            self.on_change()

    def reset(self) -> None:
        self.leave()  # So that undo brings back what was half typed too.
        same_story = self.setup.preset == self.start.preset
        self._change(self.start if same_story else self.lab.open({"preset": self.setup.preset}))
        self._wiped_to = self.setup

    @property
    def can_sample(self) -> bool:
        return "seed" in self.allowed

    @property
    def sample_views(self) -> Sequence[str]:
        """The views that a new sample changes."""
        return [v for v in self.views if self.lab.views[v].on_request == "seed"] or self.views

    def sample(self) -> None:
        # Not the next seed but any seed, so that no two learners in a class draw the same run.
        seed = self.lab.control(self.setup, "seed")
        self.put(seed, (seed.value + random.randrange(1, FRESH_SEEDS)) % FRESH_SEEDS)

    def look(self, view: str) -> None:
        self.view = self.lab.view_named(view, self.views)
        self.on_change()

    def actions(self) -> list[Action]:
        actions = []
        if self._running and self.stale and self.shown:
            actions.append(Action("cancel", "cancel", self.abandon))
        if self.can_sample:
            unseen = self.view not in self.sample_views
            actions.append(Action("sample", "new sample", self.sample, minor=unseen))
        if len(self.views) > 1:
            following, preceding = (partial(self.look, self.view_after(by)) for by in (1, -1))
            actions.append(Action("next_view", "view", following))
            actions.append(Action("previous_view", "previous view", preceding, minor=True))
        if self._history.setups:
            just_reset = self.setup == self._wiped_to
            actions.append(Action("undo", "undo", self.undo, minor=not just_reset))
        if self.allowed:
            actions.append(Action("reset", "reset", self.reset, minor=self.setup == self.start))
        return actions
