"""Where each control stands, if each takes one row. Columns hold still as their values change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby, repeat
from typing import NamedTuple

from display.spans import longest_word, width_of
from labs.framework.controls import Control, Group
from labs.framework.inputs import Choice, Number
from tui.keys import CHOICE_KEYS, OFFER, spelling

MARK = 2  # For the "> " of the control that has the cursor.
GAP = 2
NARROWEST_VALUE, WIDEST_VALUE, TABLE_VALUE = 7, 22, 10
SHORTEST_SLIDER, LONGEST_SLIDER = 8, 41
OPTIONS_MEASURED = 40
FEW = 4
DIGITS = "123456789"


class Widths(NamedTuple):
    label: int
    value: int
    slider: int = 0

    @property
    def field(self) -> int:
        return self.value + (self.slider + 1 if self.slider else 0)

    @property
    def start(self) -> int:
        """Of the field, within the cell."""
        gap = 1 if self.slider else 2
        return MARK + (self.label + gap if self.label else 0)

    @property
    def total(self) -> int:
        return self.start + self.field


class Cell(NamedTuple):
    control: Control
    x: int
    y: int
    widths: Widths
    tabular: bool = False
    key: str = ""  # That presses it, if it is a button.


@dataclass
class Arrangement:
    cells: list[Cell] = field(default_factory=list)
    titles: list[tuple[int, int, int, str]] = field(default_factory=list)  # x, y, width, text.
    question: tuple[int, int, str] | None = None  # Of a doubt: y, width, text.
    height: int = 0

    def add_column(self, group: Group, x: int, y: int, widths: Widths) -> None:
        if group.title:
            self.titles.append((x + MARK, y, widths.total - MARK, group.title))
            y += 1
        for row, control in enumerate(group.controls):
            self.cells.append(Cell(control, x, y + row, widths, group.tabular))
        self.height = max(self.height, y + len(group.controls))


def _is_buttons(group: Group) -> bool:
    return not any(control.kind for control in group.controls)


def _natural(*groups: Group) -> Widths:
    controls = [control for group in groups for control in group.controls]
    values = [control.shown for control in controls if not control.is_text]
    for control in controls:
        if isinstance(control.kind, Choice):
            values += control.kind.options[:OPTIONS_MEASURED]
    label = max(width_of(control.label) for control in controls)
    value = WIDEST_VALUE if any(c.is_text for c in controls) else NARROWEST_VALUE
    under_titles = (width_of(group.title) - label - GAP for group in groups)
    return Widths(label, min(max([value, *map(width_of, values), *under_titles]), WIDEST_VALUE))


def _least_value(controls: Sequence[Control]) -> int:
    """Words may run on to the next row, but a number cannot."""
    numbers = (c.shown for c in controls if isinstance(c.item_kind, Number))
    return max([NARROWEST_VALUE, *map(longest_word, numbers)])


def _stretched(widths: Widths, controls: Sequence[Control], width: int) -> Widths:
    """Spare room goes to a text box, or else to sliders. Short of room, the value gives way."""
    spare = width - widths.total
    if spare < 0:
        value = max(widths.value + spare, _least_value(controls), width // 3)
        return Widths(max(min(widths.label, width - MARK - 2 - value), 1), value)
    if any(c.is_text for c in controls):
        return widths._replace(value=widths.value + spare)
    if any(c.has_slider for c in controls):
        value = max(NARROWEST_VALUE, *(width_of(c.shown) for c in controls if c.has_slider))
        slider = min(width - widths.start - value, LONGEST_SLIDER)
        if slider >= SHORTEST_SLIDER:
            return Widths(widths.label, value, slider)
    return widths


def _place_table(into: Arrangement, groups: Sequence[Group], width: int) -> None:
    """Columns that do not fit continue underneath, with their rows named by their labels."""
    names, *columns = groups
    longest = max(width_of(control.shown) for control in names.controls)
    x, top = 0, into.height
    first = Widths(0, min(max(longest + 2, width_of(names.title), 12), width * 2 // 5))
    into.add_column(names, x, top, first)
    x = first.total
    for group in columns:
        titled = min(width_of(group.title), WIDEST_VALUE)
        widths = Widths(0, max(titled, TABLE_VALUE, _least_value(group.controls)))
        if x + widths.total > width:
            x, top, widths = 0, into.height, widths._replace(label=first.value - 2)
            widths = widths._replace(value=min(widths.value, width - widths.start))
        into.add_column(group, x, top, widths)
        x += widths.total


def _place_fields(into: Arrangement, groups: Sequence[Group], width: int) -> None:
    top, sizes = into.height, [_natural(group) for group in groups]
    spare = width - sum(size.total + GAP for size in sizes) + GAP
    controls = [control for group in groups for control in group.controls]
    squeezed = spare <= SHORTEST_SLIDER and len(controls) <= FEW  # Stacked, they have sliders.
    if spare < 0 or squeezed or len(groups) == 1:
        widths = _stretched(_natural(*groups), controls, width)
        for group in groups:
            into.add_column(group, 0, into.height, widths)
        return
    x = 0
    for group, size in zip(groups, sizes, strict=True):
        room = size.total + spare // len(groups)
        into.add_column(group, x, top, _stretched(size, group.controls, room))
        x += room + GAP


def _keys(group: Group, by_digit: bool) -> Sequence[str]:
    """An offer does not take the cursor, so a lone one shows the key that works from anywhere."""
    if group.asks == "offer" and len(group.controls) == 1:
        return [spelling(OFFER)]
    if not group.asks:
        return ()
    return DIGITS if by_digit else [*map(spelling, CHOICE_KEYS)]


def _place_buttons(into: Arrangement, group: Group, width: int, by_digit: bool) -> None:
    if group.asks == "doubt":
        into.question, into.height = (into.height, width, group.title), into.height + 1
    x = width
    for button, key in zip(group.controls, chain(_keys(group, by_digit), repeat("")), strict=False):
        size = width_of(f"{key} [{button.label}]".lstrip())
        widths = Widths(0, min(size, width - MARK))
        if x + widths.total > width:
            x, into.height = 0, into.height + 1
        into.cells.append(Cell(button, x, into.height - 1, widths, key=key))
        x += widths.total


def arrange(groups: Sequence[Group], width: int, by_digit: bool = False) -> Arrangement:
    """Groups stand side by side where they fit whole, and otherwise in one column."""
    arrangement = Arrangement()
    for (buttons, tabular), run in groupby(groups, lambda g: (_is_buttons(g), g.tabular)):
        together = list(run)
        if buttons:
            for group in together:
                _place_buttons(arrangement, group, width, by_digit)
        elif tabular and together[0].controls[0].is_text:
            _place_table(arrangement, together, width)
        else:
            _place_fields(arrangement, together, width)
    return arrangement


def fits_beside(groups: Sequence[Group], width: int, rows: int) -> bool:
    """Whether the controls make a small block, with room for the key numbers next to it."""
    fields = [group for group in groups if not _is_buttons(group)]
    if any(group.tabular or any(c.is_text for c in group.controls) for group in fields):
        return False
    whole = not fields or _natural(*fields).total <= width
    return whole and 0 < arrange(groups, width).height <= rows
