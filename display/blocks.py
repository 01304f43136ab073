"""What a lab or a lesson shows, as plain data. Each front end draws it in its own way."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, TypeVar

from msgspec import Struct

from display.spans import Span, Text, Tone, join
from notation.writing import Real, number, percent

Point = tuple[float, float]
T = TypeVar("T")


class Words(Struct, frozen=True):
    """A paragraph."""

    text: Text
    lead: Text = ""  # A label, such as "Note: ", which the later lines stand clear of.


class Heading(Struct, frozen=True):
    text: Text


class Gap(Struct, frozen=True):
    """Parts what comes before from what comes after."""


class Items(Struct, frozen=True):
    """A list: numbered from `start`, or without one bulleted."""

    items: Sequence["View"]
    start: int | None = None


class Labelled(Struct, frozen=True):
    """Labels in one column, and what each stands for in another."""

    rows: Sequence[tuple[Text, Text]]


class Inset(Struct, frozen=True):
    """A quotation, or working that belongs to the line above."""

    view: "View"


class Verbatim(Struct, frozen=True):
    """Lines whose spacing matters."""

    lines: Sequence[Text]


class Quotient(Struct, frozen=True):
    top: Text
    bottom: Text


class Formula(Struct, frozen=True):
    """Sides that are all equal."""

    sides: Sequence[Text | Quotient]


class Share(Struct, frozen=True):
    label: str
    size: float
    tone: Tone


class Split(Struct, frozen=True):
    """One bar, cut into shares that make the whole."""

    shares: Sequence[Share]


class Table(Struct, frozen=True):
    header: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    worded: int = 1  # How many leading columns hold words, and so align left.
    totalled: bool = False  # The last row sums the others.
    narrower: "Table | None" = None  # The same in fewer columns, for where this is too wide.


class Tree(Struct, frozen=True):
    label: Text
    branches: Sequence["Tree"] = ()
    # A double tree gathers its four leaves again: the inner two, then the outer two.
    gathered: tuple[Text, Text] | None = None
    chance: str = ""  # Of the branch that leads here.
    rated: bool = False  # The chances must be shown, however little room there is.


class IconGroup(Struct, frozen=True):
    label: str
    count: Real
    icon: str
    tone: Tone


class Icons(Struct, frozen=True):
    unit: str
    groups: Sequence[IconGroup]
    closer: int = 0  # So many of the first groups are drawn again, as a crowd of their own.
    closer_unit: str = ""


class Axis(Struct, frozen=True):
    label: str
    low: float
    high: float
    show: Callable[[Real], str] = number
    log: bool = False
    whole: bool = False
    margin: float = 0  # Room beyond each end of a linear axis, without ticks.
    tells: str = ""  # As for a series. The number is what its label has after the last semicolon.


class Bar(Struct, frozen=True):
    label: str
    length: float
    figure: str
    tone: Tone = "first"
    pale: bool = False  # A prior, or whatever else the solid bars are compared with.
    heading: str = ""  # Of the group of bars that starts here.


class Bars(Struct, frozen=True):
    axis: Axis
    bars: Sequence[Bar]


class Series(Struct, frozen=True):
    """Points in order of x. A level line, which has two points at one height, is dashed."""

    label: str
    points: tuple[Point, ...]
    marker: str = "•"  # For points that are not joined.
    tone: Tone = "first"
    joined: bool = True
    filled: bool = False  # Down to the axis.
    tells: str = ""  # The id of the key number that its label gives, which a lesson may hide.

    @property
    def is_level(self) -> bool:
        return len(self.points) == 2 and self.points[0][1] == self.points[1][1]


class Shade(Struct, frozen=True):
    """A range of x. Outside it, a filled series is grey."""

    low: float
    high: float
    label: str = ""
    also: tuple[Point, ...] = ()  # The ends of more ranges, such as the other tail.
    tells: str = ""  # As for a series. Its place gives the number too.

    @property
    def spans(self) -> tuple[Point, ...]:
        return (self.low, self.high), *self.also


class Curves(Struct, frozen=True):
    x: Axis
    y: Axis
    series: tuple[Series, ...]
    marks: tuple[Series, ...] = ()  # Labelled points, which move while the series stay still.
    shade: Shade | None = None


class Histogram(Struct, frozen=True):
    """Touching bars of equal width, the first centred on `start`. Heights are shares."""

    title: str
    start: float
    step: float
    heights: Sequence[float]
    marked: Collection[int] = range(0)
    rules: Sequence[float] = ()  # Upright lines, at these values of x.
    binned: bool = False  # Each bar gathers the values around it, rather than standing for one.
    counted: bool = True  # Tallied from a sample, so that even a single case must show.
    remark: str = ""  # About the marked bars.
    details: tuple[str, str] = ("", "")  # Under the title and the remark, where there is room.
    usual_peak: float = 0  # The scale allows for this height, so a new sample does not move it.


class Histograms(Struct, frozen=True):
    """One or more histograms, stacked on one axis and drawn to one scale."""

    x: Axis
    y_label: str
    histograms: Sequence[Histogram]
    by_area: bool = False  # A bar's area is its share, so bars of unlike widths can be compared.


class Bell(Struct, frozen=True):
    """A group's readings, and in words how many fall on each side of the threshold."""

    name: str
    mean: float
    sd: float
    area: float
    tone: Tone
    negative: str
    positive: str


class Bells(Struct, frozen=True):
    """Stacked on one axis, drawn to one scale, and cut by a threshold. Negatives are grey."""

    x: Axis
    bells: Sequence[Bell]
    cut: float
    cut_label: str
    positive_above: bool

    def in_order(self, negative: T, positive: T) -> tuple[T, T]:
        """What lies to the left of the threshold, and what to the right."""
        return (negative, positive) if self.positive_above else (positive, negative)


class Patch(Struct, frozen=True):
    """A hypothesis: a column as wide as its prior, filled to its likelihood."""

    name: str
    prior: Real
    likelihood: Real
    joint: Real
    tone: Tone

    @property
    def is_thin(self) -> bool:
        return bool(self.joint) and min(self.prior, self.likelihood) < 0.04


class Area(Struct, frozen=True):
    """Bayes' theorem as a picture: the posterior is one patch over all the patches."""

    patches: Sequence[Patch]
    seen: str
    asked: int
    question: str
    posterior: Real | None

    @property
    def left(self) -> Split:
        """The patches alone, side by side."""
        return Split([Share(patch.name, float(patch.joint), patch.tone) for patch in self.patches])

    def division(self, added_up: bool) -> Quotient:
        """The asked patch over all the patches, each by itself or else as their sum."""
        terms = [Span(percent(patch.joint), patch.tone) for patch in self.patches]
        every = (term for term, patch in zip(terms, self.patches, strict=True) if patch.joint)
        total = percent(sum(patch.joint for patch in self.patches))
        return Quotient(terms[self.asked], total if added_up else join(every, " + "))

    @property
    def caption(self) -> str:
        if self.posterior is None:
            return f"No case shows '{self.seen}', so there are no patches."
        thin = any(patch.is_thin for patch in self.patches)
        return "Too thin to see, so magnified:" if thin else "Only the patches are left:"


Role = Literal["asked", "condition"] | None  # The second is the rest of the question's condition.


class Zone(Struct, frozen=True):
    """One of the parts into which a Venn diagram's events cut all the cases."""

    inside: tuple[bool, ...]  # For each event.
    figures: Sequence[str]  # Ways to write its chance, the best first and the shortest last.
    part: Role = None


class Venn(Struct, frozen=True):
    """One to three events."""

    names: Sequence[str]
    zones: Sequence[Zone]


Chart = Bars | Bells | Curves | Histograms | Area | Split
Typeset = Words | Heading | Gap | Items | Labelled | Inset | Verbatim | Formula | Table | Tree
Block = Typeset | Icons | Venn | Chart
View = Sequence[Block]


def listed(texts: Iterable[Text], start: int | None = None) -> Items:
    """A list with one paragraph in each item."""
    return Items([[Words(text)] for text in texts], start)


def parted(*views: View) -> list[Block]:
    """The views that hold anything, with a gap between them."""
    return [block for view in views if view for block in (Gap(), *view)][1:]
