"""Which of a lab's controls is in hand, for a learner who moves among them by keys."""

from collections.abc import Sequence

from labs.framework.controls import Control, Group
from labs.framework.inputs import Number
from labs.framework.lab_session import LabSession
from notation.number_words import WORDS


class Cursor:
    """It never leaves a box whose entry cannot be read: the move raises BadInput."""

    def __init__(self, session: LabSession) -> None:
        self.session = session
        self.groups: Sequence[Group] = ()
        self.controls: Sequence[Control] = ()
        self.index = 0
        self.arrivals = 0  # How often it has come to a control, perhaps to the same one again.
        self._left_at = ""  # The id of the control that had the cursor before a choice did.
        self._doubt: list[str] = []

    @property
    def current(self) -> Control | None:
        return self.controls[self.index] if self.controls else None

    @property
    def asked(self) -> Group | None:
        return next((group for group in self.groups if group.asks), None)

    @property
    def choices(self) -> Sequence[Control]:
        return self.asked.controls if self.asked else ()

    @property
    def is_at_a_choice(self) -> bool:
        return self.current in self.choices

    @property
    def has_doubt(self) -> bool:
        return bool(self._doubt)

    @property
    def box(self) -> str | None:
        """What the box holds, if one is open. At a text, one always is."""
        if self.session.draft:
            return self.session.draft.text
        return self.current.entry if self.current and self.current.is_text else None

    # Keeping up with the lab

    def catch_up(self) -> bool:
        """Whether a new doubt has come up."""
        is_first = not self.groups
        self._regroup()
        groups, asked = self.groups, self.asked
        if is_first and len(groups) > 1 and groups[0].tabular and self.controls[0].is_text:
            self.index = len(groups[0].controls)  # On a number, where letters are commands.
        before = self._doubt
        self._doubt = [c.label for c in asked.controls] if asked and asked.asks == "doubt" else []
        is_new = self.has_doubt and self._doubt != before
        # At a box, the next digit may begin an entry. Anywhere else, it can answer.
        if is_new and self.current and not self.current.takes_typing:
            self.index = self.controls.index(self.choices[0])
        return is_new

    def _regroup(self) -> None:
        """It keeps to its control, or to its place if that has gone. From a choice that has been
        made, it goes back to the text box that it left, or else to the entry in doubt."""
        before, was_choosing = self.current, self.is_at_a_choice
        texts = {each.id: each.value for each in self.controls if each.is_text}
        self.groups = self.session.groups_in_sight
        self.controls = [control for group in self.groups for control in group.controls]
        if before and not was_choosing:
            self._left_at = before.id
        elif self._left_at not in texts:
            changed = (c.id for c in self.controls if texts.get(c.id, c.value) != c.value)
            self._left_at = next(changed, self._left_at)
        ids = [control.id for control in self.controls]
        wanted = [before.id if before else "", self._left_at]
        nearest = min(self.index, max(len(ids) - 1, 0))
        self.index = next((ids.index(id) for id in wanted if id in ids), nearest)

    # Moving

    def _commit(self) -> None:
        self.session.enter()
        self._regroup()  # An entry may have added a row.

    def go_to(self, index: int) -> None:
        self._commit()
        self.index, self.arrivals = index % len(self.controls), self.arrivals + 1

    def move(self, by: int) -> None:
        self._commit()
        self.go_to(self.index + by)

    def across(self, by: int) -> None:
        """As `move`, but through a table by rows."""
        self._commit()
        rows = [row if g.tabular else None for g in self.groups for row in range(len(g.controls))]
        order = sorted(range(len(rows)), key=lambda at: (rows[at] is None, rows[at]))
        self.go_to(order[(order.index(self.index) + by) % len(order)])

    def to_choices(self) -> None:
        self.go_to(self.controls.index(self.choices[0]))

    def show_extras(self, shown: bool) -> None:
        self._commit()
        self.session.with_extras = shown

    # Typing

    def type(self, text: str) -> None:
        """All that the box now holds."""
        assert self.current
        if self.current.is_text and text == self.current.entry:
            self.session.draft = None
        else:
            self.session.type(self.current, text)

    def begin(self, commands: str, character: str) -> str:
        """The entry that a character begins, after letters that were taken as commands.

        The first letters of 'half' and 'a third' are commands too, but they belong to it.
        """
        typed = commands + character
        if self.current and isinstance(self.current.kind, Number):
            for start in (typed[at:] for at in range(len(commands))):
                if any(f"{word} ".startswith(start) for word in WORDS):
                    return start.lstrip()
        return character.lstrip()

    def mark_next_way(self) -> None:
        if draft := self.session.draft:
            first, *rest = draft.ways_on
            self.session.draft = draft._replace(ways_on=[*rest, first])

    def take_way(self) -> None:
        if draft := self.session.draft:
            self.type(draft.ways_on[0])

    def enter(self) -> None:
        """In a table or a list of facts, it goes on to the next box."""
        control, boxes = self.current, self._count_boxes()
        is_in_table = any(group.tabular and control in group.controls for group in self.groups)
        self.session.enter()
        if is_in_table:
            self.across(1)
        elif control and control.is_text:
            # One entry may have become several facts, and the next must replace none of them.
            filled = self._count_boxes() - boxes + bool(control.value)
            self.across(max(filled, 1))

    def _count_boxes(self) -> int:
        return sum(control.is_text for control in self.session.controls)

    def cancel(self) -> None:
        self.session.draft, self.arrivals = None, self.arrivals + 1

    # Changing

    def step(self, by: int) -> None:
        assert self.current
        self.session.step(self.current, by)

    def press(self) -> None:
        assert self.current
        story = self.session.setup.preset
        self.session.put(self.current, None)
        if self.session.setup.preset != story:
            self.index = 0  # It has begun a new problem, to be typed from the top.

    def choose(self, at: int) -> None:
        """What is half typed stays in its box."""
        draft = self.session.draft
        self.session.put(self.choices[at], None)
        self._regroup()
        if draft and self.current:
            self.session.type(self.current, draft.text)
