"""The driver in a real pty, under an app that only notes its keys."""

import json
import shlex
import shutil
import sys
import termios
import time
import unicodedata
from contextlib import contextmanager

import psutil
import pytest

from bench.terminal import Terminal


@pytest.fixture
def log(tmp_path):
    return tmp_path / "keys"


@pytest.fixture
def command(log):
    return shlex.join([sys.executable, "-m", "tests.support.key_logger", str(log)])


@contextmanager
def running(line, **env):
    with Terminal(["sh", "-c", line], env=env) as terminal:
        terminal.wait_for("0 keys")
        yield terminal


def noted(log):
    return [json.loads(line) for line in log.read_text().splitlines()]


@contextmanager
def suspended(line):
    with Terminal(["bash", "--norc", "-i"], env={"HISTFILE": "/dev/null"}) as terminal:
        terminal.send(f"text:set -b; {line}\r")
        terminal.wait_for("0 keys")
        terminal.send("ctrl+z")
        terminal.wait_for("Stopped")
        yield terminal


@pytest.mark.parametrize("shell", ["exec {}", "{}; true"])
def test_ctrl_z_does_nothing_where_no_shell_could_resume(shell, command, log):
    """This is how sshd runs `ssh -t server baserate`."""
    with running(shell.format(command)) as terminal:
        terminal.send(b"\x1aa")
        terminal.wait_for("1 keys")
        assert noted(log) == ["a"]
        assert b"?1049l" not in terminal.output


@pytest.mark.parametrize("starter", ["", "sh -c", "make"])
def test_ctrl_z_stops_the_whole_job_and_fg_resumes_it(starter, command, tmp_path):
    if starter == "make":
        if not shutil.which("make"):
            pytest.skip("make is not installed")
        (tmp_path / "Makefile").write_text(f"run:\n\t@{command}\n")
        command = f"make -f {tmp_path}/Makefile run"
    elif starter:
        command = f"{starter} {shlex.quote(command + '; true')}"
    with suspended(command) as terminal:
        terminal.send("text:echo in$((1))shell\r")
        terminal.wait_for("in1shell")
        assert "0 keys" not in terminal.text
        terminal.send("text:fg\r")
        terminal.wait_for("0 keys")
        terminal.send("a")
        terminal.wait_for("1 keys")
        assert "in1shell" not in terminal.text


def test_after_bg_it_leaves_the_terminal_alone_until_fg(command):
    with suspended(command) as terminal:
        terminal.send("text:clear; bg; wait; echo in$((1))shell\r")
        terminal.wait_for("in1shell")
        assert terminal.output.count(b"?1049h") == 1
        terminal.send("text:fg\r")
        terminal.wait_for("0 keys")


def test_a_suspended_job_can_be_killed(command):
    with suspended(command) as terminal:
        terminal.send("text:kill %1\r")
        terminal.wait_for("Done")
        assert not psutil.Process(terminal.pid).children()


def test_ctrl_l_repaints_unknown_to_the_app(command, log):
    with running(f"exec {command}") as terminal:
        terminal.accept(b"\x1b[H\x1b[JBroadcast message")
        terminal.send(b"\x0ca")
        terminal.wait_for("1 keys")
        assert "Broadcast" not in terminal.text
        assert noted(log) == ["a"]


def test_several_bytes_of_one_key_are_one_key(command, log):
    sent = {
        b"\x1b\t": "shift+tab", b"\x1bb": "ctrl+left", b"\x1bf": "ctrl+right",
        b"\x1b\x7f": "ctrl+w", b"\x1b[1;3A": "alt+up", b"\x1b\x1b[D": "ctrl+left",
        b"\r\n": "enter", b"\r\0": "enter", b"\n": "enter", b"\x1bOw": "end", b"\x1bOqz": "z",
    }  # fmt: skip
    with running(f"exec {command}") as terminal:
        terminal.send(b"".join(sent))
        terminal.wait_for(f" {len(sent)} keys")
        assert noted(log) == list(sent.values())


def test_bytes_that_are_not_keys_are_ignored(command, log):
    with running(f"exec {command}") as terminal:
        terminal.send(b"\xff\xe9\x1b[M \xa1\xb2\x1b[?1;2c\x1b[99~z")
        terminal.wait_for("1 keys")
        assert noted(log) == ["z"]


@pytest.mark.parametrize("cut", [1, 2])
def test_a_split_arrow_key_is_still_an_arrow_key(cut, command, log):
    with running(f"exec {command}", SSH_CONNECTION="slow") as terminal:
        terminal.send(b"\x1b[C"[:cut])
        time.sleep(0.15 if cut == 1 else 0.8)
        terminal.send(b"\x1b[C"[cut:])
        terminal.wait_for("1 keys")
        assert noted(log) == ["right"]


def test_escape_and_a_letter_are_two_keys_and_escape_alone_is_one(command, log):
    with running(f"exec {command}") as terminal:
        terminal.send(b"\x1bq\x1b")
        terminal.wait_for("3 keys")
        assert noted(log) == ["escape", "q", "escape"]


def test_a_long_paste_without_brackets_is_one_paste(command, log):
    text = "quite a long line\r" * 7000
    with running(f"exec {command}") as terminal:
        terminal.send(text.encode() + b"\x03")
        assert terminal.exit_status(10) == 0
    assert noted(log) == [{"paste": text[:100_000]}, "ctrl+c"]


def test_with_no_alternate_screen_quitting_leaves_a_clean_one(command):
    """pyte has none."""
    with running(f"{command}; echo prompt; sleep 9") as terminal:
        terminal.send("ctrl+c")
        terminal.wait_for("prompt")
        assert terminal.text.rstrip() == "prompt"
        assert termios.tcgetattr(terminal.fd)[3] & termios.ECHO


@pytest.mark.parametrize(
    ("locale", "wide", "answers", "line"),
    [
        ("C.UTF-8", True, True, "=O|# 日本 1 keys"),
        ("C.UTF-8", False, True, "━●│█ 日本 1 keys"),
        ("ja_JP.UTF-8", False, True, "━●│█ 日本 1 keys"),
        ("ja_JP.UTF-8", True, False, "=O|# 日本 1 keys"),
    ],
)
def test_numbers_are_right_however_wide_symbols_are_drawn(
    locale, wide, answers, line, command, monkeypatch
):
    def width(character):
        return 2 if unicodedata.east_asian_width(character) in ("W", "A" if wide else "W") else 1

    monkeypatch.setattr("pyte.screens.wcwidth", width)
    with Terminal(
        ["sh", "-c", f"exec {command}"], env={"LANG": locale}, answers=answers
    ) as terminal:
        terminal.wait_for("0 keys")
        terminal.send("a")
        terminal.wait_for(line)
        assert terminal.text.splitlines()[0].rstrip() == line


def test_ascii_holds_for_stock_widgets(command):
    with running(f"exec {command} --ascii") as terminal:
        assert "=O|# ???? 0 keys" in terminal.text
        assert terminal.output.isascii()


@pytest.mark.parametrize(
    ("value", "look"), [("", ("red", "blue", False)), ("1", ("default", "default", True))]
)
def test_no_color_counts_only_when_it_is_not_empty(value, look, command):
    with running(f"exec {command}", NO_COLOR=value) as terminal:
        terminal.wait_for("ready")
        cell = terminal.cells()[1][0]
        assert (cell.fg, cell.bg, cell.reverse) == look
