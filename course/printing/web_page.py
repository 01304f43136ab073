"""Papers as one HTML file, which needs nothing else and prints from any browser."""

from pathlib import Path

from course.printing.paper import Blank, Diagram, Piece, PrintedSection, Printout, Sketch, Ticks
from course.printing.to_html import from_line, from_markdown, in_ascii
from display import markup
from display.blocks import Words
from display.markup import html_of, line_html

STYLES = markup.STYLE, Path(__file__).with_name("web_page.css")
COLUMN = 420  # CSS pixels.
SKETCH_IT = "Before you change anything, sketch the lab's chart."
PAGE = """\
<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def _piece(piece: Piece) -> str:
    match piece:
        case Ticks(options):
            items = "".join(f"<li>{from_line(option)}</li>" for option in options)
            return f'<ul class="ticks">{items}</ul>'
        case Blank(label, room):
            return f'<p class="{"blank room" if room else "blank"}">{line_html(label)}</p>'
        case Diagram(view):
            return str(html_of(view, COLUMN))
        case Sketch(axes):
            return str(html_of([Words(SKETCH_IT), axes], COLUMN))
    return from_markdown(piece)


def _section(section: PrintedSection) -> str:
    heading = f"<h2>{line_html(section.heading)}</h2>" if section.heading else ""
    return "\n".join([f"<section>{heading}", *map(_piece, section.pieces), "</section>"])


def _article(paper: Printout) -> str:
    opening = '<article class="dense">' if paper.dense else "<article>"
    title = f"<h1>{line_html(paper.title)}</h1>"
    return "\n".join([opening, title, *map(_section, paper.sections), "</article>"])


def as_web_page(*papers: Printout) -> str:
    """Each paper starts on a new page."""
    body = "\n".join(map(_article, papers))
    title, style = line_html(papers[0].title), "".join(each.read_text("utf-8") for each in STYLES)
    return in_ascii(PAGE.format(title=title, style=style, body=body))
