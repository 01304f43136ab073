"""Sending only differences must leave the same screen as sending everything."""

import random
import sys

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import set_cell_size

from bench.terminal import Terminal
from tui.terminal.screen_diff import ScreenDiff

STOCK = "import sys, tui.app; tui.app.DRIVER = None; from baserate.__main__ import main; main()"


def seen(screen):
    """A space looks the same in any colour or weight."""
    rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
    return [[" " if c.data == " " and not c.reverse else c for c in row] for row in rows]


styles = st.sampled_from(["", "1", "7", "35", "36", "1;32", "2", "39;49", "33;49"])
runs = st.lists(
    st.tuples(
        st.lists(st.sampled_from([*"ab     █─日", "e\u0301"]), max_size=4).map("".join), styles
    ),
    max_size=4,
)


@settings(max_examples=300)
@given(st.lists(st.lists(st.tuples(st.integers(1, 4), runs), min_size=1, max_size=3), max_size=5))
def test_any_frames_give_the_same_screen(frames):
    shadow, screens = ScreenDiff(18, 4), [pyte.Screen(18, 4) for _ in range(2)]
    whole, lean = map(pyte.Stream, screens)
    for rows in frames:
        frame = "".join(
            f"\x1b[{y};1H"
            + "".join(f"\x1b[{s}m{set_cell_size(text, 4)}\x1b[0m" for text, s in parts)
            for y, parts in rows
        )
        shadow.apply(frame)
        whole.feed(frame)
        lean.feed(shadow.difference())
        assert seen(screens[0]) == seen(screens[1])
        assert shadow.difference() == ""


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
            terminal.wait_for("quit")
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
        assert len(lean.output) * 3 < len(stock.output)
