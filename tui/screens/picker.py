"""Choose from a long list by typing part of a name, or complete the path of a file."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from display.spans import Line, Span, clip, pad, width_of
from labs.framework.controls import Control
from labs.framework.inputs import Choice, Several
from notation.errors import BadInput
from tui.screens.page import Page
from tui.widgets.editor import Editor
from tui.widgets.keys import Key, Keys, Typing
from tui.widgets.lines import Lines


class Picker(Page):
    def __init__(self, control: Control, put: Callable[[Any], None]) -> None:
        self.list = Lines(self._draw_list, least=3)
        super().__init__(Lines(self._draw_filter), self.list)
        self.several = isinstance(control.kind, Several)
        kind = control.kind.item if isinstance(control.kind, Several) else control.kind
        assert isinstance(kind, Choice)
        self.choice, self.put = kind, put
        self.ticked: list[str] = list(control.value) if self.several else []
        self.header.left = Span(control.label, "strong")
        self.filter = Editor(changed=self._narrow)
        self._narrow()
        self.index = self.names.index(control.value) if control.value in self.names else 0

    def _narrow(self) -> None:
        typed, choice = self.filter.text, self.choice
        every = dict.fromkeys([*choice.options, *(choice.also.values() if typed else ())])
        found = [name for name in every if typed.casefold() in name.casefold()]
        self.names = choice.suggest(typed) if choice.suggest else found
        self.names.sort(key=lambda name: name.casefold() != typed.casefold())
        self.index = 0

    def _move(self, by: int) -> None:
        self.index = min(max(self.index + by, 0), max(len(self.names) - 1, 0))

    def _tick(self, names: list[str]) -> None:
        on = not set(names) <= set(self.ticked)
        wanted = {*self.ticked, *names} if on else set(self.ticked) - set(names)
        self.ticked = [name for name in self.choice.options if name in wanted]

    @property
    def _shared_start(self) -> str:
        columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*self.names, strict=False))
        return "".join(letters[0] for letters in columns)

    def _complete(self, text: str) -> None:
        self.filter = Editor(text or self.filter.text, changed=self._narrow)
        self._narrow()

    def _choose(self) -> None:
        name = self.names[self.index] if self.names else self.filter.text
        if self.choice.suggest and name.endswith("/") and self.names:
            self._complete(name)
        elif self.several:
            self.router.back()
        else:
            try:
                self.put(self.choice.read(name))
            except BadInput as error:
                self.complain(str(error))
            else:
                self.router.back()

    def leave(self) -> None:
        if self.several:
            self.put(tuple(self.ticked))

    def own_keys(self) -> Keys:
        keys: list[Key | Typing] = [
            Key("up", "move", lambda: self._move(-1)),
            Key("down", "move", lambda: self._move(1)),
            Key("pageup", "", lambda: self._move(-15)),
            Key("pagedown", "", lambda: self._move(15)),
            Key("enter", "done" if self.several else "choose", self._choose),
        ]
        if self.several:
            keys.append(Key("space", "tick", lambda: self._tick(self.names[self.index :][:1])))
            keys.append(Key("tab", "tick all", lambda: self._tick(self.names)))
        elif self.choice.suggest:
            keys.append(Key("tab", "complete", lambda: self._complete(self._shared_start)))
        return [*keys, Typing("a-z", "type", self.filter.insert), *self.filter.keys()]

    def update(self) -> None:
        self.header.right = (
            f"{len(self.ticked)} of {len(self.choice.options)} ticked" if self.several else ""
        )
        self.list.in_sight = self.index

    def _draw_filter(self, width: int) -> list[Line]:
        lead = Span("Name or path: " if self.choice.suggest else "Type to narrow: ", "faint")
        return [clip([lead, *self.filter.line(width - len(lead.text))], width)]

    def _draw_list(self, width: int) -> list[Line]:
        longest = min(max(map(width_of, self.names[:1000]), default=0), width * 3 // 4)
        ticked = set(self.ticked)

        def row(at: int, name: str) -> Line:
            if abs(at - self.index) > 200:  # Far out of sight.
                return []
            box = f"[{'x' if name in ticked else ' '}] " if self.several else ""
            lead = Span(
                f"{'>' if at == self.index else ' '} {box}",
                "accent" if at == self.index else "plain",
            )
            detail = Span(f"  {self.choice.details.get(name, '')}", "faint")
            return clip([lead, *pad(Span(name, lead.tone), longest), detail], width)

        return [row(*each) for each in enumerate(self.names)] or [
            [Span("  Nothing matches.", "faint")]
        ]
