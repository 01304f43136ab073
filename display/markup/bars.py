"""Bars side by side, and one bar split into shares."""

from display.blocks import Bar, Bars, Split
from display.markup.axes import FOOT, MARGIN, Ruler, x_axis
from display.markup.geometry import Box
from display.markup.measure import LINE, length_of
from display.markup.picture import Picture
from display.markup.text import inline
from display.spans import Span

THINNEST, THICKEST = 18, 36
SLIVER = 0.01  # A gap between shares would hide one that is so small.


def _figure(picture: Picture, bar: Bar, body: Box) -> None:
    """After its bar, or on a tag inside the end of a long one."""
    figure = Span(bar.figure, "plain" if bar.pale else "strong")
    length, middle = length_of(figure), (body.top + body.bottom) / 2
    if body.right + 5 + length > picture.width - MARGIN:
        picture.tag(figure, body.right - length / 2 - 7, middle + 4.5)
    else:
        picture.write(figure, body.right + 5, middle + 4.5)


def draw_bars(chart: Bars, width: int) -> Picture | None:
    if not (bars := chart.bars):
        return None
    picture = Picture(width)
    right, figures = width - MARGIN, max(length_of(Span(bar.figure, "strong")) for bar in bars) + 10
    longest = max(length_of(bar.label) for bar in bars) + 8
    in_labels = figures > right / 2  # Too long to go either after a bar or in it.
    above = longest > min(right * 0.4, right - 2 * figures)
    x = Ruler(chart.axis, 1 if above else round(longest), round(right))
    words = LINE * (len(bars) * above + 1.5 * sum(bool(bar.heading) for bar in bars))
    pitch = (picture.usual_height - FOOT - words) / len(bars)
    thickness = round(min(max(pitch * 0.75, THINNEST), THICKEST))
    for bar in bars:
        if bar.heading:
            picture.height += 6 * (picture.height > 0)
            picture.paragraph(Span(bar.heading, "strong"))
            picture.height += 3
        if above:
            picture.ends(Span(bar.label, bar.tone), Span(bar.figure * in_labels, "strong"))
        top, tip = picture.height + 2, x.at(bar.length)
        middle = top + thickness / 2 + 4.5
        if not above:
            picture.write(Span(bar.label, bar.tone), x.start - 8, middle, "end")
        picture.rect("track", Box(x.start, top, x.stop, top + thickness), 2)
        look = f"{'pale' if bar.pale else 'solid'} {bar.tone}"
        picture.rect(look, body := Box(x.start, top, tip, top + thickness), 2)
        if not in_labels:
            _figure(picture, bar, body)
        picture.height = top + thickness + thickness // 4
    picture.add(x_axis(width, x, picture.height + 2))
    return picture


def split_html(split: Split) -> str:
    """The bar, and under it the names of its shares, in the same order."""
    total, so_far, parts = sum(each.size for each in split.shares), 0.0, []
    for each in split.shares:
        if each.size > 0:
            size = 100 * each.size / total
            place = f'x="{so_far:.4g}%" width="{size:.3g}%" height="100%"'
            parts.append(f'<rect class="solid {each.tone}" {place}/>')
            so_far += size
    names = " ".join(inline(Span(each.label, each.tone)) for each in split.shares)
    wide = all(each.size > total * SLIVER for each in split.shares if each.size)
    look = "split" + " parted" * wide
    return f'<div class="{look}"><svg aria-hidden="true">{"".join(parts)}</svg><p>{names}</p></div>'
