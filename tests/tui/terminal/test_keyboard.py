"""Keys, however a link cuts their bytes up."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui.terminal.keyboard import Keyboard


def decoded(*reads):
    keyboard = Keyboard()
    messages = [message for read in reads for message in keyboard.feed(read)]
    messages += keyboard.give_up()
    return [(m.text,) if isinstance(m, events.Paste) else getattr(m, "key", m) for m in messages]


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        ([b"\r", b"\n", b"\r", b"\r"], ["enter"] * 3),
        ([b"\x1b", b"b"], ["escape", "b"]),
        ([b"\x1b\x1bq"], ["escape", "escape", "q"]),
        ([b"\x1b[7$a"], ["shift+home", "a"]),
        ([b"\x1b[99999999999~\x1b[I\x1b[E\xffa"], ["a"]),
        (
            [b"\x1b[1;2C\x1b[5~\x1b[[A\x1bOP\x1b[Z"],
            ["shift+right", "pageup", "f1", "f1", "shift+tab"],
        ),
        ([b"\x1b[200~a\x1b]0;b\x07\x1b[201~"], [("a]0;b",)]),
        ([b"x" * 300, b"tail\r", b"\x1b[C"], [("x" * 300 + "tail\r",), "right"]),
        ([b"+" * 100], ["plus"] * 100),
    ],
)
def test_what_bytes_mean(reads, keys):
    assert decoded(*reads) == keys


@given(st.sets(st.integers(1, 30)))
def test_cuts_change_nothing(cuts):
    data = "\x1b[Cé\r\n\x1b[200~a\rb\x1b[201~\x1bOA1".encode()
    edges = [0, *sorted(cuts), None]
    reads = [data[start:end] for start, end in pairwise(edges)]
    assert decoded(*filter(None, reads)) == ["right", "é", "enter", ("a\rb",), "up", "1"]


@given(st.lists(st.lists(st.sampled_from([*"\x1b\x1b[[O<;19Mm~R\r", "200~"])).map("".join)))
def test_no_garbage_gives_a_key_without_a_name(reads):
    assert all(decoded(*(read.encode() for read in reads)))
