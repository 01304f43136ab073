"""A lab's controls, as a browser's own: boxes, sliders, lists and buttons."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, zip_longest

from markupsafe import Markup

from labs.framework.controls import LONGEST_TEXT, Control, Draft, Group, addition
from labs.framework.inputs import Choice, Number, Phrase, Several
from labs.framework.lab_session import LabSession
from web.elements import NOTHING, Attribute, joined, tag
from web.screen import Screen, picked


def text_box(name: str, text: str, wraps: bool, **attributes: Attribute) -> Markup:
    """A phone must not correct or capitalise a formula, nor offer what was typed before."""
    attributes |= {"id": name, "name": name, "autocomplete": "off", "enterkeyhint": "go"}
    if wraps:
        return tag("textarea", text, rows=1, **attributes)
    return tag("input", value=text, **attributes)


class Panel:
    def __init__(self, screen: Screen, session: LabSession) -> None:
        self.screen, self.session, self.groups = screen, session, session.groups_in_sight

    def draw(self) -> Markup:
        session = self.session
        groups = [group for group in self.groups if not group.asks]
        parts: list[Markup] = []
        for is_table, run in groupby(groups, lambda group: group.tabular):
            alike = [*run]
            parts += [self._table(alike)] if is_table else map(self._group, alike)
        if session.has_extras:
            label = "Fewer inputs" if session.with_extras else "More inputs"
            keys = "o ctrl+p"
            parts.append(self.screen.button("extras", self._toggle, label, data_keys=keys))
        return joined(parts)

    def _toggle(self) -> None:
        self.session.with_extras = not self.session.with_extras

    def asked(self) -> Markup:
        """The answers to a doubt, or the changes on offer."""
        return joined(self._choices(group) for group in self.groups if group.asks)

    def _choices(self, group: Group) -> Markup:
        def choice(number: int, control: Control) -> Markup:
            keys = f"{number} f{number}" + (" ctrl+y" if group.asks == "offer" else "")
            label = f"{number}. {control.label}" if group.asks == "doubt" else control.label
            press = partial(self.session.put, control, None)
            return self.screen.button(f"take:{control.label}", press, label, data_keys=keys)

        choices = (choice(*each) for each in enumerate(group.controls, 1))
        return tag("div", *choices, class_="offers", data_say=True)

    def _group(self, group: Group) -> Markup:
        title = tag("legend", group.title) if group.title else NOTHING
        return tag("fieldset", title, *map(self._control, group.controls))

    def _table(self, columns: Sequence[Group]) -> Markup:
        def cell(column: Group, control: Control | None) -> Markup:
            if not control:
                return tag("td")
            label = f"{column.title}, {control.label}"
            return tag("td", self._box(control, aria_label=label, data_next=True))

        # Where a lesson fixes the names, no box holds them.
        is_named = not isinstance(columns[0].controls[0].kind, Number)
        heads = [tag("th", column.title, translate="no") for column in columns]
        rows = [tag("tr", NOTHING if is_named else tag("td"), *heads)]
        for row in zip_longest(*(column.controls for column in columns)):
            name = NOTHING if is_named else tag("th", row[0].label if row[0] else "")
            rows.append(tag("tr", name, *map(cell, columns, row)))
        return tag("div", tag("table", *rows), class_="cells")

    def _control(self, control: Control) -> Markup:
        kind, name = control.kind, f"in:{control.id}"
        if kind is None:
            return self.screen.button(name, partial(self.session.put, control, None), control.label)
        if isinstance(kind, Several) and isinstance(kind.item, Choice):
            return self._ticks(control, kind.item)
        label = tag("label", control.label, for_=name)
        if isinstance(kind, Choice):
            return tag("div", label, self._list(control, kind), class_="control")
        if isinstance(kind, Number):
            parts = self._number(control, kind)
        else:
            parts = [self._box(control, wraps=True), self._examples(control)]
        return tag("div", label, *parts, self._note(control), class_="control")

    # Typing

    def _draft_in(self, control: Control) -> Draft | None:
        draft = self.session.draft
        return draft if draft and draft.control.id == control.id else None

    def _type(self, control: Control, text: str) -> None:
        self.session.type(control, text[:LONGEST_TEXT])

    def _enter(self, control: Control, text: str) -> None:
        self._type(control, text)
        self.session.enter()

    def _box(self, control: Control, wraps: bool = False, **attributes: Attribute) -> Markup:
        name = self.screen.on(f"in:{control.id}", partial(self._type, control))
        self.screen.on(f"{name}!", partial(self._enter, control))
        text = draft.text if (draft := self._draft_in(control)) else control.entry
        unset = control.unset if control.value is None else None
        return text_box(name, text, wraps, placeholder=unset, **attributes)

    def _examples(self, control: Control) -> Markup:
        if not (isinstance(control.kind, Phrase) and control.kind.examples):
            return NOTHING
        name = self.screen.on(f"like:{control.id}", partial(self._enter, control))
        options = [tag("option", each) for each in control.kind.examples]
        first = tag("option", "Examples", selected=True, disabled=True)
        label = f"Examples of {control.label}"
        return tag("select", first, *options, name=name, aria_label=label, class_="like")

    def _note(self, control: Control) -> Markup:
        """How the entry was read. While it is being typed, the ways that it could go on."""
        reading, ways = control.paraphrase, []
        if draft := self._draft_in(control):
            reading = draft.echo
            for way in draft.ways_on:
                take, added = partial(self._type, control, way), addition(draft.text, way)
                ways.append(self.screen.button(f"way:{way}", take, added, class_="way"))
        return tag("div", reading and tag("small", f"Read as {reading}"), *ways, class_="note")

    # Numbers and lists

    def _number(self, control: Control, kind: Number) -> list[Markup]:
        slide = partial(self.session.put, control, sliding=True)

        def nudge(by: int, sign: str, word: str) -> Markup:
            name, label = f"{word}:{control.id}", f"{control.label}: {word}"
            step = partial(self.session.step, control, by)
            return self.screen.button(name, step, sign, aria_label=label)

        parts = [nudge(-1, "−", "less"), self._box(control), nudge(1, "+", "more")]
        if len(ladder := kind.ladder) > 1:
            name = self.screen.on(f"slide:{control.id}", lambda at: slide(picked(ladder, at)))
            last, value = len(ladder) - 1, kind.start if control.value is None else control.value
            said: dict[str, Attribute] = {"aria_label": control.label}
            said |= {"aria_valuetext": control.shown, "value": round(kind.position(value) * last)}
            parts.append(tag("input", type="range", name=name, max=last, **said))
        return parts

    def _list(self, control: Control, kind: Choice) -> Markup:
        def option(name: str) -> Markup:
            words = f"{name}: {kind.details[name]}" if kind.details.get(name) else name
            return tag("option", words, value=name, selected=name == control.value)

        name = self.screen.on(
            f"in:{control.id}", lambda entry: self.session.put(control, kind.read(entry))
        )
        names = dict.fromkeys([*kind.options, *kind.also.values()])
        other = NOTHING
        if control.value not in names:
            other = tag("option", control.shown, selected=True, disabled=True)
        return tag("select", other, *map(option, names), id=name, name=name)

    def _ticks(self, control: Control, kind: Choice) -> Markup:
        ticked = {*(control.value or ())}

        def put(name: str, is_ticked: str) -> None:
            wanted = ticked | {name} if is_ticked else ticked - {name}
            self.session.put(control, tuple(each for each in kind.options if each in wanted))

        def box(option: str) -> Markup:
            name = self.screen.on(f"tick:{control.id}:{option}", partial(put, option))
            tick = tag("input", type="checkbox", name=name, checked=option in ticked)
            return tag("label", tick, option, tag("small", kind.details.get(option, "")))

        summary = tag("summary", f"{control.label}: {control.shown}")
        return tag("details", summary, *map(box, kind.options), class_="ticks")
