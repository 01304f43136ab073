"""A chart with its data left out. Filled in, it would give away a worksheet's predictions."""

from msgspec.structs import replace

from display.blocks import Area, Axis, Bars, Bells, Block, Chart, Curves, Histogram, Histograms
from notation.writing import percent


def _untold(axis: Axis) -> Axis:
    return replace(axis, label=axis.label.split(";")[0]) if axis.tells else axis


def _empty(title: str, axis: Axis) -> Histogram:
    return Histogram(title, axis.low, axis.high - axis.low, [0], counted=False, usual_peak=1)


def bare_axes(block: Block) -> Chart | None:
    """None for what has no axes to draw on."""
    match block:
        case Area():
            return Curves(Axis("prior", 0, 1, percent), Axis("likelihood", 0, 1, percent), ())
        case Bars(axis, bars) if len(bars) > 1:
            return Bars(axis, [replace(bar, length=0, figure="") for bar in bars])
        case Curves(x, y):
            return Curves(x, _untold(y), ())
        case Bells(x, bells):
            return Histograms(x, "", [_empty(bell.name, x) for bell in bells], by_area=True)
        case Histograms(x, y_label, histograms, by_area):
            peak = 1 if by_area else max(max(*each.heights, each.usual_peak) for each in histograms)
            empty = [replace(_empty(each.title, x), usual_peak=peak) for each in histograms]
            return Histograms(x, y_label, empty, by_area)
    return None
