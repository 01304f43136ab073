"""A lab, line by line."""

import re
from collections import Counter

from display.actions import Action
from display.blocks import Block, Gap, View, Words, listed
from display.descriptions import spoken
from errors import BadInput, unknown
from labs.framework.controls import Control
from labs.framework.inputs import Choice, Phrase
from labs.framework.lab_session import LabSession
from plain.dialogue import Conversation, Dialogue

HOW = (
    "To change an input, type its number or name, and then a value, or + or - to step it. Type"
    " 'show' to see everything again."
)
CHOOSE = "To choose, type that number alone."


def _possible(control: Control) -> str:
    match control.item_kind:
        case Choice(options):
            return f": {', '.join(options)}"
        case Phrase(examples=examples) if examples:
            return f", such as: {', '.join(examples)}"
    return ""


class PlainLab(Conversation):
    def __init__(self, dialogue: Dialogue, session: LabSession) -> None:
        super().__init__(dialogue)
        self.session = session

    def _named(self) -> dict[str, Control]:
        self.session.wait(self.console.executor)
        return {
            f"{group.title} {control.label}".strip(): control
            for group in self.session.groups
            if not group.asks
            for control in group.controls
        }

    @property
    def _choices(self) -> list[Control]:
        self.session.wait(self.console.executor)
        return [*asked.controls] if (asked := self.session.asked) else []

    def _say(self, view: View) -> None:
        self.console.show([*map(spoken, view)])

    def show_inputs(self) -> None:
        rows: list[Block] = []
        for at, (name, control) in enumerate(self._named().items(), 1):
            stated = f"{name}: {control.shown or 'empty'}" if control.kind else f"[{name}]"
            rows.append(Words(stated, f"{at:>3} "))
            if control.paraphrase:
                rows.append(Words(f"read as {control.paraphrase}", " " * 6))
        self._say([*rows, Words(HOW)] if rows else [])

    def show_result(self) -> None:
        session, result = self.session, self.session.wait(self.console.executor)
        readouts = [Words(each.line(session.was(each))) for each in session.headline]
        self._say(result.blocks if result.fault else readouts)
        if choices := self._choices:
            self._say([listed((each.label for each in choices), 1), Words(CHOOSE)])

    def show_view(self) -> None:
        session, labels = self.session, self.session.view_labels
        label, others = labels.pop(session.view), ", ".join(labels.values())
        heading = f"View: {label}. Others: {others}." if others else f"View: {label}."
        if not (result := session.wait(self.console.executor)).fault:
            self._say([Words(heading), *result.blocks])

    def arrive(self) -> None:
        self.show_inputs()
        self.show_result()
        self.show_view()

    def acted(self, action: Action) -> None:
        if action.id == "next_view":
            self.show_view()
        elif action.id in ("sample", "undo", "reset"):
            self.show_result()

    def enter(self, line: str) -> None:
        """An input and its value, 'v' and a view's name, or 'show'."""
        if line.lower() == "show":
            self.arrive()
            return
        if view := re.fullmatch(r"(?i)v(?:iew)? +(.+)", line):
            self.session.look(view[1])
            self.show_view()
            return
        numbered = {str(n): choice for n, choice in enumerate(self._choices, 1)}
        if choice := numbered.get(line):
            self.session.put(choice, None)
            self.show_inputs()
            self.show_result()
            return
        named = self._named()
        uses = Counter(control.input for control in named.values())
        names = {str(at): control for at, control in enumerate(named.values(), 1)}
        names |= {
            self.session.lab.flag_of(c.input): c for c in named.values() if uses[c.input] == 1
        }
        names |= named | {name.replace(" | ", " given "): each for name, each in named.items()}
        for name in sorted(names, key=len, reverse=True):
            if entry := re.fullmatch(rf"(?i){re.escape(name)}(?:(?:\s*[=:]\s*|\s+)(.*))?", line):
                self._set(names[name], entry[1] or "")
                return
        raise BadInput(f"{unknown('input', line.split()[0], named)} {HOW}")

    def _set(self, control: Control, text: str) -> None:
        before, by = self._named(), {"+": 1, "-": -1}.get(text) if control.takes_steps else None
        name = next(name for name, each in before.items() if each.id == control.id)
        if control.kind is None:
            self.session.put(control, None)
        elif by:
            self.session.step(control, by)
        elif text:
            self.session.put(control, control.kind.read(text))
            self.console.say(f"{name} is now {control.echo(text)}.")
        else:
            raise BadInput(f"Type '{name}' again, with a value after it{_possible(control)}.")
        named = self._named()
        now = next((each for each in named.values() if each.id == control.id), None)
        if by and now and now.has_examples:
            self.console.say(f"{name} is now {now.shown}.")
        if list(named) != list(before):
            self.show_inputs()
        elif now and now.paraphrase:
            self._say([Words(f"It is read as {now.paraphrase}")])
        self.show_result()


class LoneLab(PlainLab):
    def arrive(self) -> None:
        self.console.show([Gap(), Words(f"== {self.session.lab.name} lab ==")])
        super().arrive()

    def actions(self) -> list[Action]:
        return [*super().actions(), Action("previous", "back", self.trail.back)]

    def enter(self, line: str) -> None:
        if line:
            super().enter(line)
        else:
            self.show_view()
