"""Sending only differences must leave the same screen as sending everything."""

import math
import random
import re
import sys

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len, set_cell_size

from bench.terminal import Screen, Terminal
from display.ascii import to_ascii
from tui.terminal.kind import TerminalKind
from tui.terminal.screen_diff import CLEAR, ScreenDiff

STOCK = """
from textual.app import App
from baserate.__main__ import main
App.driver_class = property(App.get_driver_class, lambda *_: None)
main()
"""
NO_EFFECTS = dict.fromkeys(("bold", "blink", "reverse", "underscore", "strikethrough"), False)


def seen(screen):
    """A space looks the same in any ink or weight, and a full block like a space of its colour."""

    def look(cell):
        if cell.data == "█" and cell == cell._replace(**NO_EFFECTS) and cell.fg != "default":
            return cell.fg
        bare = cell.data == " " and not (cell.reverse or cell.underscore or cell.strikethrough)
        return cell.bg if bare else cell

    return [[look(screen.buffer[y][x]) for x in range(screen.columns)] for y in range(screen.lines)]


def shown(frame, width=20, **kind):
    diff, screen = ScreenDiff(width, 1, TerminalKind(**kind)), Screen(width, 1)
    diff.apply(f"\x1b[1;1H{frame}")
    pyte.Stream(screen).feed(diff.difference())
    return screen


STYLES = (
    "0 1 2 7 35 36 1;32 39;49 33;49 39;44 1;39;44 7;35;43 95 97;104 4 3;9;31 22 27 24 39 "
    "38;5;39 38;5;1;49 48;5;49 38;2;1;2;39;48;2;0;7;49"
)
texts = st.one_of(
    st.lists(st.sampled_from([*"ab     █─日", "e\u0301"]), max_size=4).map("".join),
    st.sampled_from(["████", "    "]),
)
parts = st.tuples(texts, st.sampled_from(["", *STYLES.split()]), st.sampled_from(["\x1b[0m", ""]))
rows = st.tuples(st.integers(1, 7), st.lists(parts, max_size=3), st.sampled_from([1, 4]))


@settings(max_examples=300)
@given(st.lists(st.lists(rows, min_size=1, max_size=3), max_size=5), st.booleans())
def test_any_frames_give_the_same_screen(frames, hurried):
    diff, screens = ScreenDiff(50, 7, TerminalKind()), [Screen(50, 7) for _ in range(2)]
    whole, lean = map(pyte.Stream, screens)
    for rows in frames:
        frame = "".join(
            f"\x1b[{y};1H"
            + "".join(f"\x1b[{s}m{set_cell_size(text, 4) * times}{end}" for text, s, end in parts)
            for y, parts, times in rows
        )
        diff.apply(frame)
        whole.feed(frame + "\x1b[0m")
        lean.feed(diff.difference(hurried))
        assert seen(screens[0]) == seen(screens[1])
        assert diff.difference() == ""


def hump(centre, spread=16, right="│"):
    """A filled curve, 74 by 14, beside an axis or two."""
    heights = [round(112 * math.exp(-(((x - centre) / spread) ** 2))) for x in range(74)]
    return "".join(
        f"\x1b[{14 - level};1H│\x1b[35;49m"
        + "".join(" ▁▂▃▄▅▆▇█"[min(max(height - 8 * level, 0), 8)] for height in heights)
        + f"\x1b[0m{right}"
        for level in range(14)
    )


def sent_for(frames, hurried=False, width=80):
    """Each difference, once it is seen to be right, in sequences that every terminal knows."""
    diff, screens = ScreenDiff(width, 24, TerminalKind()), [Screen(width, 24) for _ in range(2)]
    whole, lean = map(pyte.Stream, screens)
    sent = []
    for frame in frames:
        diff.apply(frame)
        whole.feed(frame)
        lean.feed(text := diff.difference(hurried))
        sent.append(text.encode())
        assert seen(screens[0]) == seen(screens[1])
        assert set(re.findall(r"\x1b\[[\d;]*(.)", text)) <= set("@ABCDHJKPXm")
    return sent


def test_a_filled_chart_costs_only_its_edge():
    costs = [len(sent) for sent in sent_for(map(hump, (20, 20.5, 21.5, 55)))]
    assert max(costs[1:3]) <= 450
    assert costs[3] <= 1600


def test_a_curve_that_moves_either_way_is_slid_and_not_drawn_again():
    first, *moves = sent_for(hump(centre, 8, right="") for centre in (20, 50, 44, 22))
    assert len(first) > 600
    assert max(map(len, moves)) <= 130


@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from(["", "a", "日", "ab  c"]))))
def test_a_word_may_slide_anywhere_in_its_row(places):
    rows = (f"{lead}{' ' * gap}\x1b[44m0123456789\x1b[0m{' ' * 36}" for gap, lead in places)
    diff, screen = ScreenDiff(36, 1, TerminalKind()), Screen(36, 1)
    for row in rows:
        diff.apply(f"\x1b[1;1H{row}")
        pyte.Stream(screen).feed(f"\x1b[?7l{diff.difference()}")
        assert seen(screen) == seen(shown(row, 36))


def test_only_in_a_hurry_does_a_fill_go_as_coloured_spaces():
    (calm,), (hurried,) = (sent_for([hump(37, 60)], hurried) for hurried in (False, True))
    assert calm.decode().count("█") == hump(37, 60).count("█")
    assert len(hurried) < len(calm) / 2


def test_ascii_keeps_every_column_in_its_place():
    screen = shown("╭━▟ é日 ✓ 12│", ascii=True)
    assert screen.display[0].rstrip() == "+=# e?? + 12|"


def test_in_ascii_a_sign_of_several_characters_takes_its_room_from_padding():
    assert shown("X ≤ 3±1     7", ascii=True).display[0].rstrip() == "X <= 3+/-1  7"


def test_every_drawing_character_has_a_stand_in_of_one_cell():
    for code in [*range(0x2190, 0x2200), *range(0x2500, 0x25A2), *map(ord, "▼▲✓✗∩∪Σ")]:  # noqa: RUF001
        assert re.fullmatch(r"[!->@-~]", to_ascii(chr(code))), chr(code)


def test_without_colour_a_background_becomes_reverse_video():
    row = shown("\x1b[1;31ma\x1b[0;44mb \x1b[0;7;35mc\x1b[0;39;49md", colour=False).buffer[0]
    assert [row[x].reverse for x in range(5)] == [False, True, True, True, False]
    assert {(row[x].fg, row[x].bg) for x in range(5)} == {("default", "default")}
    assert row[0].bold


def test_links_and_control_characters_never_reach_the_terminal():
    diff = ScreenDiff(20, 1, TerminalKind())
    diff.apply("\x1b[1;1Ha\x07\x9b\x1b]8;id=1;file:x\x1b\\b\x1b]8;;\x1b\\c")
    assert diff.difference() == CLEAR + "abc"


@pytest.mark.parametrize("name", ["❤️", "👩\u200d💻", "👍🏽", "e\u0301", "अमित"])
def test_a_number_after_any_name_is_where_rich_puts_it(name):
    diff = ScreenDiff(20, 1, TerminalKind())
    for number in "12":
        diff.apply(f"\x1b[1;1H{name} is {number}")
        assert diff.wanted[0][cell_len(f"{name} is ")][0] == number
        assert number in diff.difference()


@pytest.mark.parametrize("command", ["lab screening", "lab spam", "lesson sacks"])
def test_the_real_app_looks_the_same_without_the_lean_driver(command, tmp_path):
    def start(*python):
        state = {"XDG_STATE_HOME": str(tmp_path / python[0])}
        return Terminal([sys.executable, *python, *command.split()], env=state)

    dice = random.Random(command)
    keys = [
        "left",
        "right",
        "right",
        "down",
        "up",
        "v",
        "?",
        "enter",
        "pagedown",
        "h",
        "1",
        "text:日e\u0301",
    ]
    with start("-m", "baserate") as lean, start("-c", STOCK) as stock:
        for terminal in (lean, stock):
            terminal.wait_for(" keys")
        for _ in range(40):
            resize = f"size:{dice.randint(40, 130)}x{dice.randint(12, 45)}"
            step = resize if dice.random() < 0.15 else dice.choice(keys)
            for terminal in (lean, stock):
                terminal.step(step, quiet=0.01, patience=0.05)
            for _ in range(200):
                if seen(lean.screen) == seen(stock.screen):
                    break
                lean.step("idle:0.01")
                stock.step("idle:0.01")
            assert seen(lean.screen) == seen(stock.screen), f"{lean.text}\n{stock.text}"
        assert len(lean.output) * 2 < len(stock.output)
