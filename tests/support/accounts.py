"""Marks for the tests that make Unix accounts and start an sshd."""

import os

import pytest

WITH_ACCOUNTS = [
    pytest.mark.xdist_group("ssh"),
    pytest.mark.skipif(
        "BASERATE_SSH_TESTS" not in os.environ,
        reason="these make Unix accounts: set BASERATE_SSH_TESTS=1, as root",
    ),
]
