import sys
import time

import pytest

from baserate.waiting import progress_shown
from work.reporting import report

BAR = "Marking [#####...............]  25%"


@pytest.mark.parametrize(
    ("seconds", "is_terminal", "shown"),
    [(2, True, f"{BAR}\r{' ' * len(BAR)}\r"), (0.5, True, ""), (2, False, "")],
)
def test_a_long_wait_on_a_terminal_shows_a_bar(capsys, monkeypatch, seconds, is_terminal, shown):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    with progress_shown():
        monkeypatch.setattr(time, "monotonic", lambda: seconds)
        report("Marking", 0.25)
        report("Marking", 0.26)
    assert capsys.readouterr().err == shown
