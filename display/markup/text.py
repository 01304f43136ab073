"""Text as HTML. In this package, all that anyone wrote reaches the markup through `escaped`."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from display.blocks import Formula, Quotient
from display.spans import Span, Text, Tone, safe, spans
from display.venn import ASKED

_POWER = re.compile(r"\^(?:(\d+(?:\.\d+)?|[a-z])|\(([^()<>]+)\))")
_NOTATION = re.compile(
    r"\b(?:(?:P|C|Var|Cov|SD)\((?:[^()]|\([^()]*\))*\)|E\[[^][]*\]|\d[\d.,]* : [\d.,]*\d)"
)
_PROSE: tuple[Tone, ...] = ("faint", "right", "wrong")  # The other colours mark names and code.
UNBROKEN = 16  # A line does not break inside a formula of so few letters.
BLANK = Span("__", "faint")  # What is still to be filled in.


def escaped(text: str) -> str:
    return str(escape(safe(text)))


def _notation(found: re.Match[str]) -> str:
    whole = ' class="whole"' * (" " in found[0] and len(found[0]) <= UNBROKEN)
    return f'<span{whole} translate="no">{found[0]}</span>'


@lru_cache(maxsize=4096)
def _span(span: Span) -> str:
    if span == BLANK:
        return '<span class="gap"><span class="unseen">blank</span></span>'
    if span == ASKED:
        return f'<span class="swatch {span.tone}" role="img" aria-label="Shaded:"></span>'
    if not (words := escaped(span.text)):
        return ""
    if span.tone not in ("plain", "strong", *_PROSE):
        return f'<span class="{escaped(span.tone)}" translate="no">{words}</span>'
    words = _NOTATION.sub(_notation, words)
    if span.tone in _PROSE:
        return f'<span class="{span.tone}">{words}</span>'
    return f"<b>{words}</b>" if span.tone == "strong" else words


def inline(text: Text) -> str:
    return _span(Span(text)) if isinstance(text, str) else "".join(map(_span, spans(text)))


def line_html(text: Text) -> Markup:
    """Formulas and names are marked, so that a browser's translation leaves them alone.

    >>> print(line_html([Span("a < P(B)"), Span("!", "strong")]))
    a &lt; <span translate="no">P(B)</span><b>!</b>
    """
    return Markup(inline(text))


def _term(text: Text) -> str:
    return _POWER.sub(lambda power: f"<sup>{power[1] or power[2]}</sup>", inline(text))


def _side(side: Text | Quotient) -> str:
    if not isinstance(side, Quotient):
        return f"<span>{_term(side)}</span>"
    top, bottom = (f"<span>{_term(term)}</span>" for term in (side.top, side.bottom))
    return f'<span class="quotient">{top}<span class="unseen"> over </span>{bottom}</span>'


def formula_html(formula: Formula) -> str:
    """An equals sign goes to a new line with the side that follows it."""
    sides = (
        f"<span>{' = ' * (at > 0)}{_side(side)}</span>" for at, side in enumerate(formula.sides)
    )
    return f'<p class="formula" translate="no">{"".join(sides)}</p>'
