"""The real program in a real pty: what it costs on the wire, and what terminals do to it."""

import re
import shlex
import shutil
import signal
import statistics
import sys
import termios
from contextlib import contextmanager

import psutil
import pytest

from bench.terminal import Terminal
from labs.catalogue import LABS, load_lab

BASERATE = f"{shlex.quote(sys.executable)} -m baserate"
COLOURS = {b"%d" % (base + hue) for base in (30, 40, 90, 100) for hue in range(9)}


@contextmanager
def running(line="lab screening", ready=" keys", shell="exec {}", size="80x24", **env):
    with Terminal(["sh", "-c", shell.format(f"{BASERATE} {line}")], size, env) as terminal:
        terminal.wait_for(ready)
        yield terminal


def cost(terminal, key):
    return terminal.step(key, quiet=0.02).raw


# A larger window may cost more, in proportion to its cells.
every_size = pytest.mark.parametrize(("size", "scale"), [("80x24", 1), ("200x50", 10_000 / 1920)])


@every_size
def test_bytes_to_start_to_slide_and_to_idle(size, scale):
    with running(size=size) as terminal:
        terminal.step("idle:0.3")
        assert len(terminal.output) <= 5000 * scale
        for key in ("right", "left", "left"):
            assert 0 < statistics.median(cost(terminal, key) for _ in range(9)) <= 450 * scale
            terminal.step("r")
            terminal.step("down")
        assert terminal.step("idle:1").raw == 0


@every_size
@pytest.mark.parametrize("name", LABS)
def test_no_key_in_any_view_is_costly(name, size, scale):
    with running(f"lab {name}", size=size) as terminal:
        terminal.step("idle:0.3")
        keys = ["x" if name == "spam" else "space" if name == "ability" else "left", "ctrl+o"]
        costs = [cost(terminal, key) for _ in load_lab(name).views for key in keys]
        assert max(costs) <= 4000 * scale


@pytest.mark.parametrize("shell", ["exec {}", "trap '' HUP; exec {}"])
def test_a_dropped_link_ends_it_with_everything_saved(shell):
    with running("lesson sacks --step in-words", shell=shell) as terminal:
        terminal.send("text:unfinished")
        terminal.wait_for("unfinished")
        terminal.hang_up()
        assert terminal.exit_status(5) is not None
    with running("lesson sacks") as terminal:
        assert "unfinished" in terminal.text


def test_after_a_kill_it_resumes_with_the_lab_settings():
    with running("lesson screening --step specificity") as terminal:
        terminal.send("right")
        terminal.wait_for("99.5%")
    with running("") as terminal:
        terminal.send("enter")
        terminal.wait_for("99.5%")
        assert " 6 of 16" in terminal.text


@pytest.mark.parametrize(
    "shell",
    ["{} </dev/null", "echo q | {}", "{} 2>/dev/null", "{} | cat", "TERM=dumb {}", "{} --plain"],
)
def test_without_a_usable_terminal_it_goes_line_by_line(shell):
    with running(ready="Commands:", shell=shell) as terminal:
        terminal.send(b"\x04")
        assert terminal.exit_status(10) == 0
        assert b"\x1b" not in terminal.output
        assert b"16.6%" in terminal.output


@pytest.mark.parametrize("ending", ["ctrl+c", "q", signal.SIGTERM, signal.SIGINT])
def test_every_ending_restores_the_terminal(ending):
    with running(shell="{}; echo status $?; sleep 9") as terminal:
        if isinstance(ending, str):
            terminal.send(ending)
        else:
            psutil.Process(terminal.pid).children()[0].send_signal(ending)
        terminal.wait_for("status 0")
        assert termios.tcgetattr(terminal.fd)[3] & termios.ECHO
        assert termios.tcgetattr(terminal.fd)[1] & termios.ONLCR
        assert terminal.output.rindex(b"\x1b[?1049l") > terminal.output.rindex(b"\x1b[?1049h")
        assert not terminal.screen.cursor.hidden


def test_suspending_restores_the_terminal_and_fg_repaints():
    with Terminal(["bash", "--norc", "-i"], env={"HISTFILE": "/dev/null"}) as terminal:
        terminal.send(f"text:{BASERATE} lab screening\r")
        terminal.wait_for(" keys")
        terminal.send("ctrl+z")
        terminal.wait_for("Stopped")
        terminal.send("text:clear; echo in$((1))shell\r")
        terminal.wait_for("in1shell")
        terminal.send("text:fg\r")
        terminal.wait_for(" keys")
        terminal.send("right")
        terminal.wait_for("0.3%")
        assert "in1shell" not in terminal.text


@pytest.mark.parametrize(
    "env",
    [{"TERM": "linux"}, {"TERM": "vt100"}, {"LANG": "C"}, {"LC_ALL": "en_GB.ISO-8859-1"}],
    ids=str,
)
def test_ascii_is_chosen_by_itself(env):
    with running(**env) as terminal:
        terminal.send("right")
        terminal.wait_for("0.3%")
        assert terminal.output.isascii()


def codes(terminal):
    return {
        code for sgr in re.findall(rb"\x1b\[([\d;]*)m", terminal.output) for code in sgr.split(b";")
    }


def test_only_the_terminals_own_colours_and_common_glyphs_are_used():
    with running("lab hospitals") as terminal:
        assert codes(terminal) & COLOURS
        assert not codes(terminal) & {b"38", b"48"}
        assert all(c < "\x7f" or "─" <= c <= "◿" or c in "←↑→↓·×…✓✗" for c in terminal.text)


def test_no_color_sends_no_colour():
    with running("lab hospitals", NO_COLOR="1") as terminal:
        assert not codes(terminal) & COLOURS


def test_without_colour_focus_and_marks_are_still_shown():
    with running("lesson start --step bar", NO_COLOR="1") as terminal:
        terminal.send("text:1")
        terminal.wait_for("> 1 True")
        terminal.send("enter")
        terminal.wait_for("Not yet.")


def test_the_mouse_is_off_unless_asked_for():
    with running() as terminal:
        assert b"?1000h" not in terminal.output
    with running("--mouse") as terminal:
        y, row = next((y, r) for y, r in enumerate(terminal.text.splitlines()) if "quit" in r)
        place = f"{row.index('quit') + 1};{y + 1}"
        terminal.send(f"\x1b[<0;{place}M\x1b[<0;{place}m".encode())
        assert terminal.exit_status(10) == 0


def test_a_lessons_brackets_are_shown_and_its_control_characters_are_not(own_course):
    folder = own_course(one="# T\x07\n## S\nP[B] E[X] \x1b]0;title\x07 \x9b2J")
    with running(f"lesson one --course {folder}") as terminal:
        assert "P[B] E[X]" in terminal.text
        assert not any(raw in terminal.output for raw in (b"\x1b]", b"\x07", "\x9b".encode()))


@pytest.mark.parametrize(
    "shell",
    ["exec tmux -u -f /dev/null -S $SCREENDIR/tmux new {}", "exec screen -U -c /dev/null {}"],
)
def test_inside_a_multiplexer(shell, tmp_path_factory):
    if not shutil.which(program := shell.split()[1]):
        pytest.skip(f"{program} is not installed")
    sockets = tmp_path_factory.mktemp("s")
    sockets.chmod(0o700)
    with (
        running(shell=shell, SCREENDIR=str(sockets), TMUX="") as inside,
        running(
            size="80x23" if program == "tmux" else "80x24", XDG_STATE_HOME=str(sockets)
        ) as bare,
    ):
        try:
            for terminal in (inside, bare):
                terminal.send("right")
                terminal.wait_for("0.3%")
                terminal.send("v")
            # Frames are drawn by relative moves, so a misread one would part the two screens.
            for _ in range(100):
                inside.step("idle:0.05")
                bare.step("idle:0.05")
                if inside.text.startswith(bare.text):
                    break
            assert inside.text.startswith(bare.text)
        finally:
            inside.send("q")
        assert inside.exit_status(10) == 0
