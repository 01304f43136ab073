"""What a lab or a lesson shows, as plain data. Each front end draws it in its own way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from display.spans import Text, Tone
from notation.writing import Real, number

Point = tuple[float, float]


@dataclass(frozen=True)
class Words:
    """A paragraph; with nothing in it, a blank line."""

    text: Text = ""
    lead: Text = ""


@dataclass(frozen=True)
class Verbatim:
    """Lines whose spacing matters."""

    lines: Sequence[Text]


@dataclass(frozen=True)
class Quotient:
    top: Text
    bottom: Text


@dataclass(frozen=True)
class Formula:
    """Sides that are all equal."""

    sides: Sequence[Text | Quotient]


@dataclass(frozen=True)
class Share:
    label: str
    size: float
    tone: Tone


@dataclass(frozen=True)
class Split:
    """One bar, cut into shares that make the whole."""

    shares: Sequence[Share]


@dataclass(frozen=True)
class Table:
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    worded: int = 1  # How many leading columns hold words, and so align left.


@dataclass(frozen=True)
class Tree:
    label: Text
    branches: Sequence["Tree"] = ()
    # A double tree gathers its four leaves again: the inner two, then the outer two.
    gathered: tuple[Text, Text] | None = None


@dataclass(frozen=True)
class IconGroup:
    label: str
    count: Real
    icon: str
    tone: Tone


@dataclass(frozen=True)
class Icons:
    unit: str
    groups: Sequence[IconGroup]


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    show: Callable[[Real], str] = number
    log: bool = False
    whole: bool = False


@dataclass(frozen=True)
class Bar:
    label: str
    length: float
    figure: str
    tone: Tone = "first"


@dataclass(frozen=True)
class Bars:
    axis: Axis
    bars: Sequence[Bar]


@dataclass(frozen=True)
class Series:
    label: str
    points: tuple[Point, ...]
    marker: str = "•"
    tone: Tone = "first"
    joined: bool = True


@dataclass(frozen=True)
class Curves:
    x: Axis
    y: Axis
    series: tuple[Series, ...]
    marks: tuple[Series, ...] = ()  # Drawn on top; these move while the series stay still.


@dataclass(frozen=True)
class Histogram:
    """Touching bars of equal width, the first centred on `start`. Heights are shares."""

    title: str
    start: float
    step: float
    heights: Sequence[float]
    marked: range = range(0)
    overlay: Sequence[float] = ()
    rules: Sequence[float] = ()  # Upright lines, at these values of x.
    binned: bool = False  # Each bar gathers the values around it, rather than standing for one.
    counted: bool = True  # Tallied from a sample, so that even a single case must show.


@dataclass(frozen=True)
class Histograms:
    """One or more histograms, stacked on one axis."""

    x: Axis
    y_label: str
    histograms: Sequence[Histogram]


Chart = Bars | Curves | Histograms
Block = Words | Verbatim | Formula | Table | Tree | Icons | Chart
View = Sequence[Block]
