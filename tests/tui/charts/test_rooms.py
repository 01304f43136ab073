"""Every view, in the rooms that screens offer."""

from itertools import pairwise

import pytest

from display.ascii import to_ascii
from display.blocks import Area, Bars, Curves, Histograms
from display.spans import plain, width_of
from labs.catalogue import LABS, load_lab
from tui.widgets.drawing import draw_view

ROOMS = [(78, 17), (78, 13), (78, 9), (74, 32), (118, 28), (40, 16)]
CRAMPED = [(10, 3), (24, 1), (30, 5), (64, 0)]


def views(name, **entries):
    lab = load_lab(name)
    setups = [lab.open({"preset": preset, **entries}) for preset in list(lab.presets)[:3]]
    return [view.draw(setup) for setup in setups for view in lab.views.values()]


@pytest.mark.parametrize("name", LABS)
def test_every_view_fits_its_width_and_has_ascii_stand_ins(name):
    for view in views(name):
        for width, room in ROOMS + CRAMPED:
            lines = [plain(line) for line in draw_view(view, width, room)]
            assert max(map(width_of, lines), default=0) <= width
            assert all(to_ascii(line).count("?") == line.count("?") for line in lines)


@pytest.mark.parametrize("name", ["screening", "sacks", "hospitals", "distributions", "ability"])
def test_a_chart_fills_its_room_and_no_more(name):
    for first, *rest in views(name):
        if isinstance(first, Area | Curves | Histograms | Bars) and not rest:
            for width, room in ROOMS:
                rows = len(draw_view([first], width, room))
                assert rows <= room
                assert rows >= room - 1 or isinstance(first, Bars)


def test_many_hypotheses_with_long_or_wide_names_still_fit():
    lab = load_lab("bayes")
    names = [f"{name} {n}" for name in ("日本語の名前", "❤️", "x" * 55) for n in range(4)]
    for count in (2, 3, 12):
        entries = {"hypotheses": names[:count], "likelihood": [["1/3"] * count], "times": "9"}
        for view in lab.views.values():
            for width, room in ROOMS + CRAMPED:
                lines = draw_view(view.draw(lab.open(entries)), width, room)
                assert max(map(width_of, lines)) <= width


def test_moving_the_prevalence_leaves_the_rest_of_the_curve_still():
    lab = load_lab("screening")
    before, after = (
        "".join(map(plain, draw_view(lab.open({"prevalence": p}).curve(), 78, 17)))
        for p in ("0.2%", "0.3%")
    )
    assert 0 < sum(a != b for a, b in zip(before, after, strict=True)) < 50


@pytest.mark.parametrize("room", range(9, 20))
def test_a_mean_that_has_settled_runs_along_the_expectation(room):
    dice = load_lab("dice").open({"rolls": "1000"})
    lines = [plain(line) for line in draw_view(dice.running_mean(), 78, room)]
    (dashed,) = (line for line in lines if "---" in line)
    assert dashed.endswith("─" * 10)


@pytest.mark.parametrize("name", LABS)
def test_no_bar_has_its_label_or_figure_cut_on_a_phone(name):
    for view in views(name):
        if any(isinstance(block, Bars) for block in view):
            assert "…" not in "".join(map(plain, draw_view(view, 40, 16)))


def test_each_share_is_named_where_it_starts():
    lines = [plain(line) for line in draw_view(views("bayes")[2], 60, 30)]
    bar, names = next(pair for pair in pairwise(lines) if pair[1].startswith("Milton"))
    starts = [at + 1 for at, glyph in enumerate(bar) if glyph != "█"]
    assert [names.index("Peter"), names.index("Samir")] == starts
