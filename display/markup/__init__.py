"""Blocks as HTML, with every picture as SVG. Whatever anyone wrote stays text."""

from pathlib import Path

from markupsafe import Markup

from display.blocks import (
    Area,
    Bars,
    Bells,
    Block,
    Curves,
    Formula,
    Gap,
    Heading,
    Histograms,
    Icons,
    Inset,
    Items,
    Labelled,
    Split,
    Table,
    Tree,
    Venn,
    Verbatim,
    View,
    Words,
)
from display.descriptions import in_words
from display.markup.area import draw_area, working
from display.markup.bars import draw_bars, split_html
from display.markup.bells import draw_bells
from display.markup.curves import draw_curves
from display.markup.histograms import draw_histograms
from display.markup.icons import draw_icons
from display.markup.picture import Picture, units_in
from display.markup.tables import table_html
from display.markup.text import formula_html, inline, line_html
from display.markup.trees import draw_tree
from display.markup.venn import draw_venn
from display.remembering import remembered

__all__ = ["STYLE", "html_of", "line_html"]

STYLE = Path(__file__).with_name("blocks.css")
PHONE = 358
INDENT = 24

Drawn = Area | Bars | Bells | Curves | Histograms | Icons | Tree | Venn


def html_of(view: View, width: int = PHONE) -> Markup:
    """`width` is that of the column which the view stands in, in CSS pixels."""
    return Markup(_view(view, width))


def _view(view: View, width: int | None) -> str:
    """Without a width, it is for the ear alone."""
    return "".join([_block(block, width) for block in view])


def _block(block: Block, width: int | None) -> str:  # noqa: C901
    inner = width and width - INDENT
    match block:
        case Words(text, lead):
            words = inline(lead) + inline(text)
            return words and f"<p>{words}</p>"
        case Heading(text):
            return f"<h2>{inline(text)}</h2>"
        case Gap():
            return ""
        case Items(items, start):
            listed = "".join(f"<li>{_view(item, inner)}</li>" for item in items)
            return f"<ul>{listed}</ul>" if start is None else f'<ol start="{start:d}">{listed}</ol>'
        case Labelled(rows):
            pairs = (f"<dt>{inline(label)}</dt><dd>{inline(text)}</dd>" for label, text in rows)
            return f'<dl class="terms">{"".join(pairs)}</dl>'
        case Inset(view):
            return f"<blockquote>{_view(view, inner)}</blockquote>"
        case Verbatim(lines):
            return '<pre translate="no">{}</pre>'.format("\n".join(map(inline, lines)))
        case Formula():
            return formula_html(block)
        case Table():
            return table_html(block, width)
        case Split():
            return split_html(block)
        case Area():
            return _figure(block, width or PHONE) + _view(working(block), width)
    return _figure(block, width or PHONE)


@remembered(256)
def _figure(block: Drawn, width: int) -> str:
    """The picture for the eye, and its description for the ear."""
    described = _view(in_words(block), None)
    if not (picture := _draw(block, units_in(width))):
        return f'<div class="outline">{described}</div>'
    unseen = f'<div class="unseen" translate="yes">{described}</div>'
    return f'<figure translate="no">{picture.svg()}{unseen}</figure>'


def _draw(block: Drawn, width: int) -> Picture | None:
    """None if there is nothing to draw, or if its words cannot be made to fit."""
    match block:
        case Area():
            return draw_area(block, width)
        case Bars():
            return draw_bars(block, width)
        case Bells():
            return draw_bells(block, width)
        case Curves():
            return draw_curves(block, width)
        case Histograms():
            return draw_histograms(block, width)
        case Icons():
            return draw_icons(block, width)
        case Tree():
            return draw_tree(block, width)
        case Venn():
            return draw_venn(block, width)
