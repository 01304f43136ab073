"""The SVG is read back as a reader would read it: against its own ticks."""

import math
import re
import subprocess
import sys
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from typing import get_args
from xml.etree import ElementTree

import pytest
from scipy import stats

from display import blocks as b
from display.markup import STYLE, html_of, line_html
from display.markup.measure import length_of
from display.spans import Span
from labs.catalogue import LABS, load_lab

WIDTHS = 288, 358, 700


def page(view, width=358):
    return ElementTree.fromstring(f"<div>{html_of(view, width)}</div>")


def drawn(lab, view, width=358, **entries):
    lab = load_lab(lab)
    return page(lab.views[view].draw(lab.open(entries)), width)


def having(root, *looks):
    return [each for each in root.iter() if {*looks} <= {*each.get("class", "").split()}]


def numbers(path):
    return [float(each) for each in re.findall(r"-?[\d.]+", path.get("d"))]


def pairs(path):
    return list(zip(numbers(path)[::2], numbers(path)[1::2], strict=True))


def size(rect):
    return float(rect.get("width")), float(rect.get("height"))


def tick(root, label):
    """The x of a tick, which is the lowest label with these words."""
    found = (each for each in root.iter("text") if each.text == label)
    return float(max(found, key=lambda each: float(each.get("y"))).get("x"))


@pytest.mark.parametrize("width", WIDTHS)
def test_a_bar_is_as_long_as_its_chance(width):
    root = drawn("sacks", "bars", width)
    whole = tick(root, "100%") - tick(root, "0%")
    lengths = [size(bar)[0] / whole for bar in having(root, "pale") + having(root, "solid")]
    assert lengths == pytest.approx([1 / 2, 1 / 2, 9 / 13, 4 / 13], abs=0.003)


@pytest.mark.parametrize("width", WIDTHS)
def test_the_curve_is_as_high_as_the_ppv_everywhere(width):
    root = drawn("screening", "curve", width, sensitivity="90%", specificity="95%")
    levels = numbers(having(root, "grid")[0])[1::3]
    left, right = tick(root, "0.01%"), tick(root, "100%")

    def is_true(x, y):
        prevalence = 10 ** (4 * (x - left) / (right - left) - 4)
        ppv = 0.9 * prevalence / (0.9 * prevalence + 0.05 * (1 - prevalence))
        return (levels[0] - y) / (levels[0] - levels[-1]) == pytest.approx(ppv, abs=0.005)

    points = pairs(having(root, "line")[0])
    middles = [((a + c) / 2, (y + d) / 2) for (a, y), (c, d) in zip(points, points[1:])]  # noqa: B905, RUF007
    dot = root.find(".//circle")
    assert (points[0][0], points[-1][0]) == pytest.approx((left, right), abs=0.2)  # To 99.9%.
    assert all(is_true(*each) for each in [*points, *middles])
    assert is_true(float(dot.get("cx")), float(dot.get("cy")))


@pytest.mark.parametrize("width", WIDTHS)
def test_a_patch_has_the_area_of_its_joint_chance(width):
    root = drawn("bayes", "area", width)
    whole = sum(math.prod(size(column)) for column in having(root, "track"))
    areas = [math.prod(size(patch)) / whole for patch in having(root, "patch")]
    assert areas == pytest.approx([0.1 * 0.8, 0.7 * 0.1, 0.2 * 0.3], abs=0.001)
    shares = [float(each.get("width")[:-1]) for each in having(root, "solid")]
    assert shares == pytest.approx([800 / 21, 700 / 21, 600 / 21], abs=0.06)


def test_a_binomial_has_its_heights():
    root = drawn("distributions", "shape", family="binomial", n="10", p="30%")
    bars = sorted(bar for path in having(root, "bars") for bar in upright_bars(path))
    heights = [height / sum(h for _, h in bars) for _, height in bars]
    assert heights == pytest.approx(stats.binom(10, 0.3).pmf(range(len(bars))), abs=0.001)


def upright_bars(path):
    found = re.findall(r"M([\d.-]+) [\d.]+v-([\d.]+)", path.get("d"))
    return [(float(x), float(height)) for x, height in found]


def test_the_two_hospitals_have_equal_areas():
    paths = [
        each for each in having(drawn("hospitals", "histograms"), "bars") if upright_bars(each)
    ]
    areas = {}
    for path in paths:
        thickness = float(path.get("stroke-width"))
        areas[thickness] = areas.get(thickness, 0) + thickness * sum(
            h for _, h in upright_bars(path)
        )
    small, large = areas.values()
    assert small == pytest.approx(large, rel=0.02)


def test_a_bell_is_tinted_as_far_as_its_positives_go():
    bell = b.Bell("ill", 120, 10, 1, "first", "missed", "caught")
    root = page([b.Bells(b.Axis("reading", 60, 180), [bell], 115, "115", True)])

    def area(path):
        *line, (base, _) = pairs(path)
        return sum((c - a) * (2 * base - y - d) for (a, y), (c, d) in zip(line, line[1:]))  # noqa: B905, RUF007

    share = area(having(root, "tint")[0]) / area(having(root, "wash")[0])
    assert share == pytest.approx(stats.norm(120, 10).sf(115), abs=0.005)


def test_icons_are_as_many_as_their_share():
    root = drawn("screening", "icons", 700, prevalence="10%", sensitivity="90%", specificity="80%")
    counts = [len(re.findall("[Mm](?:0 |[1-9])", path.get("d"))) for path in root.iter("path")]
    assert [counts[0], counts[1], counts[3]] == [90, 180, 720]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_figure_of_a_venn_diagram_stands_in_its_zone(count):
    zones = [
        b.Zone(inside, [str(at)]) for at, inside in enumerate(product((True, False), repeat=count))
    ]
    root = page([b.Venn("ABC"[:count], zones)], 288)
    circles = [
        [float(each.get(name)) for name in ("cx", "cy", "r")] for each in root.iter("circle")
    ]
    for text in having(root, "strong"):
        x, y = float(text.get("x")), float(text.get("y")) - 4
        for place in ((x - 15, y), (x + 15, y)):
            inside = tuple(math.dist(place, centre) < radius for *centre, radius in circles)
            assert inside == zones[int(text.text)].inside


def always(label, _):
    return label


def every_block(t):
    """With this text wherever a block has any."""
    axis = b.Axis(t, 0, 1, partial(always, t[:3]))
    line = b.Series(t, ((0, 0), (1, 1)), filled=True)
    patch = b.Patch(t, Fraction(1, 2), Fraction(1, 2), Fraction(1, 4), "first")
    bars = b.Histogram(t, 0.25, 0.5, [0.5, 0.5], range(1), remark=t, details=(t, t))
    fork = b.Tree([Span(t), Span(t, "first")], [b.Tree(t), b.Tree(t)], chance=t[:3])
    return [
        b.Words([Span(t), Span(t, "first"), Span(f"P({t})", "strong")], t),
        b.Heading(t),
        b.Gap(),
        b.listed([t], 2),
        b.Labelled([(t, t)]),
        b.Inset([b.Words(t)]),
        b.Verbatim([t]),
        b.Formula([t, b.Quotient(f"2^({t})", t)]),
        b.Table([t, t], [[t, t]]),
        b.Table([t] * 9, [[t] * 9], 2),
        b.Tree(t, [fork, fork], (t, t)),
        b.Icons(t, [b.IconGroup(t, 5, t, "first")], 1, t),
        b.Venn([t, t], [b.Zone((True, False), [t[:3]], "condition")]),
        b.Split([b.Share(t, 1, "first")]),
        b.Bars(axis, [b.Bar(t, 0.5, t[:3], heading=t)]),
        b.Curves(axis, axis, (line, line), (b.Series(t, ((0.5, 0.5),)),), b.Shade(0, 0.5, t)),
        b.Histograms(axis, t, [bars]),
        b.Bells(axis, [b.Bell(t, 0.5, 0.1, 1, "first", t, t)], 0.5, t[:3], True),
        b.Area([patch, patch], t, 0, t, Fraction(1, 2)),
    ]


def test_every_block_has_a_form_and_every_picture_a_description():
    blocks = every_block("word")
    assert {*map(type, blocks)} == {*get_args(b.Block)}
    for block in blocks:
        root = page([block])
        assert ("word" in "".join(root.itertext())) != isinstance(block, b.Gap)
        is_picture = isinstance(block, b.Chart | b.Tree | b.Icons | b.Venn)
        assert (root.find(".//svg") is not None) == is_picture
        for figure in root.iter("figure"):
            assert "word" in "".join(having(figure, "unseen")[0].itertext())


@pytest.mark.parametrize("trap", ["<x/>", '"><x y="', "</svg><x>", "&lt;x&gt;", "<!--", "\\1{0}%s"])
@pytest.mark.parametrize("width", [288, 900])
def test_any_text_stays_text(trap, width):
    for block in every_block(trap):
        root = page([block], width)
        assert not [
            each
            for each in root.iter()
            if each.tag == "x"
            or ({"y", "style"} & {*each.attrib} and each.tag not in ("text", "rect"))
        ]
        assert trap in "".join(root.itertext()) or block == b.Gap()


def assert_labels_are_clear(root):
    for svg in root.findall(".//figure/svg"):
        width, height = map(float, svg.get("viewBox").split()[2:])
        boxes = []
        for text in svg.iter("text"):
            looks, words = text.get("class", "").split(), "".join(text.itertext())
            length = length_of(words)
            left = float(text.get("x")) - length * (("mid" in looks and 0.5) or "end" in looks)
            assert left > -1 and left + length < width + 1 and 10 < float(text.get("y")) < height, (
                words
            )
            boxes.append((left + 0.5, left + length - 0.5, float(text.get("y")), words))
        for one, other in combinations(boxes, 2):
            assert one[1] <= other[0] or other[1] <= one[0] or abs(one[2] - other[2]) > 12, (
                one,
                other,
            )


@pytest.mark.parametrize("name", LABS)
def test_no_label_of_a_lab_is_cut_or_overprinted(name):
    lab = load_lab(name)
    for preset, view in product(list(lab.presets)[:3], lab.views.values()):
        if view.on_request is None:
            blocks = view.draw(lab.open({"preset": preset}))
            for width in WIDTHS:
                assert_labels_are_clear(page(blocks, width))


@pytest.mark.parametrize("text", ["a rather long name " * 5, "W" * 60, "確率" * 20, ""])
def test_long_names_are_not_cut_or_overprinted(text):
    assert_labels_are_clear(page(every_block(text), 288))


@pytest.mark.parametrize("rate", ["0", "0.001%", "50%", "99.999%", "100%"])
def test_labels_stay_clear_at_the_ends_of_a_slider(rate):
    for view, name in product(
        ("curve", "npv", "area", "tree", "icons"), ("prevalence", "specificity")
    ):
        assert_labels_are_clear(drawn("screening", view, 288, **{name: rate}))


def test_a_number_in_a_tree_is_never_broken():
    for width in range(280, 330, 7):
        root = drawn("draws", "tree", width, preset="cards")
        assert any("=188/221" in "".join(text.itertext()) for text in root.iter("text"))


def test_a_narrow_posterior_is_named_at_its_peak():
    root = drawn("proportion", "curve", preset="poll")
    label = next(text for text in root.iter("text") if text.text == "posterior")
    peak = min(pairs(having(root, "line", "first")[0]), key=lambda point: point[1])
    assert math.dist(peak, (float(label.get("x")), float(label.get("y")))) < 20


@pytest.mark.parametrize("width", [328, 358])
def test_no_label_hides_where_the_two_curves_cross(width):
    assert not having(drawn("screening", "npv", width), "tag")


def test_names_and_formulas_are_kept_from_translation():
    line = line_html([Span("So P(A | (B ∪ C)) is of "), Span("Milton", "first")])  # noqa: RUF001
    kept = ElementTree.fromstring(f"<p>{line}</p>").findall("*[@translate='no']")
    assert [each.text[:5] + each.text[-2:] for each in kept] == ["P(A |))", "Miltoon"]


def test_odds_stay_on_one_line():
    line = ElementTree.fromstring(f"<p>{line_html('It is 1 : 3. Or 2.5 : 1,000, if')}</p>")
    assert [each.text for each in having(line, "whole")] == ["1 : 3", "2.5 : 1,000"]


def test_a_figure_does_not_run_off_its_track():
    for percent in range(70, 101):
        root = page([b.Bars(b.Axis("", 0, 1), [b.Bar("a", percent / 100, "88.2%")])])
        (track,), (figure,) = having(root, "track"), having(root, "strong")
        end = float(figure.get("x")) + length_of("88.2%") / (2 if having(figure, "mid") else 1)
        assert end <= float(track.get("x")) + size(track)[0]


def test_tones_have_the_contrast_of_wcag_aa():
    def light(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4))
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.05 + sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    def contrast(one, other):
        return max(light(one) / light(other), light(other) / light(one))

    schemes = STYLE.read_text().split("prefers-color-scheme")
    for css, ground, card in zip(schemes, ("ffffff", "14171f"), ("f0f2f6", "21252f"), strict=True):
        words = re.findall(r"color: #(\w{6})", css)
        assert len(words) == 6 and min(contrast(each, card) for each in words) >= 4.5
        assert min(contrast(each, ground) for each in re.findall(r"--ink: #(\w{6})", css)) >= 3


def test_drawing_needs_no_heavy_library():
    code = "import sys, display.markup; sys.exit(bool({'numpy', 'plotext'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
