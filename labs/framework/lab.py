"""A lab is declared once. The screen, `calc`, plain mode and lessons all interpret this."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, get_type_hints

from msgspec import Struct

from display.blocks import Split, View
from display.spans import Line, Span
from errors import BadInput, Reading, find, unknown
from labs.framework.controls import Control, Group
from labs.framework.inference import Inference
from labs.framework.inputs import Choice, Entry, Input
from notation.writing import Real, percent


class Readout(NamedTuple):
    """A key number, in sight above the view: label = working = shown."""

    id: str
    label: str
    shown: str
    working: str = ""
    split: Split | None = None  # The same as a picture.
    view: str = ""  # If it belongs to one view, it is in sight only with that.

    def line(self, before: str | None = None) -> Line:
        working = f"{self.working} = " if self.working else ""
        line = [Span(f"{self.label} = {working}"), Span(self.shown, "strong")]
        return [*line, Span(f" (was {before})", "faint")] if before else line


def chance_readout(id: str, label: str, chance: Real | None) -> Readout:
    """A percentage, after its fraction where that is short and says more."""
    short = isinstance(chance, Fraction) and 1 < chance.denominator < 100_000
    return Readout(id, label, percent(chance), str(chance) if short else "")


class Setup(Protocol):
    """A frozen dataclass of a lab's inputs. Its methods raise BadInput if they do not agree."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def preset(self) -> str: ...

    def figures(self) -> Mapping[str, Any]:
        """Named results, nested. A function stands for a result that is costly to get."""

    def headline(self) -> Sequence[Readout]:
        """The key numbers, the most important first."""


S = TypeVar("S", bound=Setup)
Entries = Mapping[str, Entry | None]


class LabView(Struct, Generic[S], frozen=True):
    label: str
    draw: Callable[[S], View]
    # A costly view waits to be chosen: `calc` prints it only for --view, or when the input named
    # here is given. Until then the JSON leaves out any figure that has the view's id.
    on_request: str | None = None


class Lab(Struct, Generic[S], frozen=True, eq=False, dict=True):
    name: str
    setup: type[S]
    presets: Mapping[str, Entries]  # The first is the default, and the others differ from it.
    views: Mapping[str, LabView[S]]  # By id.
    example: str
    # Groups of on-screen controls, where one control for each input will not do.
    panel: Callable[[S], Sequence[Group]] | None = None
    # The same controls with no readings, where those can be slow. Typing goes on meanwhile.
    quick_panel: Callable[[S], Sequence[Group]] | None = None
    # Adds the values that follow from those given, in place of the preset's.
    imply: Callable[[dict[str, Any]], dict[str, Any]] = dict
    # The figures that are posteriors, so that a wrong answer to one can be diagnosed.
    inferences: Callable[[S], Mapping[str, Inference]] = lambda _: {}
    notes: Callable[[S], Sequence[str]] = lambda _: ()
    # Changes that one key makes. It is asked after a result, and after a fault that is no doubt.
    offers: Callable[[S], Sequence[Reading]] = lambda _: ()

    @cached_property
    def inputs(self) -> dict[str, Input]:
        annotated = get_type_hints(self.setup, include_extras=True)
        names = [field.name for field in fields(self.setup) if field.name != "preset"]
        declared = {name: annotated[name].__metadata__[0] for name in names}
        stories = Input("Story", Choice(tuple(self.presets)), "the story to start from", extra=True)
        return declared | {"preset": stories}

    def input_named(self, name: str) -> str:
        by_flag = {input.flag or field: field for field, input in self.inputs.items()}
        name = name.replace("-", "_")
        return name if name in self.inputs else by_flag[find(f"{self.name} input", name, by_flag)]

    def flag_of(self, name: str) -> str:
        return self.inputs[name].flag or name.replace("_", "-")

    def view_named(self, name: str, among: Collection[str] | None = None) -> str:
        """The id of a view. Format 1 wrote 'running-mean' as 'Running mean'."""
        ids = self.views if among is None else among
        if (slug := "-".join(name.casefold().split())) in ids:
            return slug
        by_label = {self.views[id].label.casefold(): id for id in ids}
        return by_label.get(name.casefold()) or find(f"{self.name} view", name, ids)

    def read(self, entries: Entries) -> dict[str, Any]:
        values = {}
        for given, entry in entries.items():
            name = self.input_named(given)
            try:
                values[name] = None if entry is None else self.inputs[name].kind.read(entry)
            except BadInput as error:
                raise BadInput(f"{self.flag_of(name)}: {error}") from None
        return values

    def write(self, setup: S) -> Entries:
        values = {name: getattr(setup, name) for name in self.inputs}
        return {n: None if v is None else self.inputs[n].kind.write(v) for n, v in values.items()}

    def open(self, entries: Entries) -> S:
        """A preset with these entries on top."""
        given = self.imply(self.read(entries))
        first = next(iter(self.presets))
        preset = given.setdefault("preset", first)
        return self.setup(**self.read({**self.presets[first], **self.presets[preset]}) | given)

    def changed(self, setup: S, entries: Entries) -> S:
        """As on screen, where one input may carry others along, as values do their weights."""
        values = self.read(entries)
        for name in sorted(values, key=lambda name: name != "preset"):
            controls = (each for group in self.controls(setup) for each in group.controls)
            whole = (c for c in controls if c.input == name and c.value == getattr(setup, name))
            if (control := next(whole, None)) and control.kind and values[name] is not None:
                setup = control.put(values[name])
        return replace(setup, **values) if values else setup

    def control(self, setup: S, name: str) -> Control:
        """The ordinary control for an input."""

        def put(value: Any) -> S:
            return self.open({name: value}) if name == "preset" else replace(setup, **{name: value})

        field = self.inputs[name]
        value = getattr(setup, name)
        return Control(name, field.label, field.kind, value, put, field.unset, extra=field.extra)

    def group(self, setup: S, *names: str) -> Group:
        return Group([self.control(setup, name) for name in names])

    def controls(self, setup: S) -> Sequence[Group]:
        if self.panel:
            return self.panel(setup)
        names = [name for name in self.inputs if name != "preset" or len(self.presets) > 1]
        half = (len(names) + 1) // 2 if len(names) > 3 else len(names)
        return [self.group(setup, *part) for part in (names[:half], names[half:]) if part]

    def figure(self, setup: S, path: str) -> Any:
        """A result such as 'ppv' or 'small.expected', or else an input."""
        figures = setup.figures()
        for name, figure in _flatten(figures, path):
            if name == path:
                return figure
        if (name := path.replace("-", "_")) in self.inputs:
            return getattr(setup, name)
        names = [name for name, _ in _flatten(figures, path)]
        raise unknown(f"{self.name} readout", path, [*names, *self.inputs])


def _flatten(
    figures: Mapping[str, Any], wanted: str, prefix: str = ""
) -> Iterator[tuple[str, Any]]:
    for name, figure in figures.items():
        path = prefix + name
        if callable(figure) and wanted.startswith(path):
            figure = figure()
        if isinstance(figure, Mapping):
            yield from _flatten(figure, wanted, path + ".")
        else:
            yield path, figure
