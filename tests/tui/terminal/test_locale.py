"""Whether a terminal takes UTF-8, asked of a new Python, which has its own ideas about locales."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

INSTALLED = Path("/usr/lib/locale/C.utf8")
ASK = "from baserate.terminal_checks import why_ascii; print(why_ascii(), end='')"


@pytest.mark.skipif(not INSTALLED.is_dir(), reason="needs glibc's locales")
@pytest.mark.parametrize("utf8_mode", ["0", "1"])  # From Python 3.15 it is on by default.
@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"LANG": "en_IN"}, ""),
        ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, ""),
        ({"LANG": "xx_XX.UTF-8"}, ""),
        ({"LANG": "xx_XX"}, "the locale is xx_XX, not UTF-8"),
        ({"LANG": "en_IN", "LC_ALL": "POSIX"}, "the locale is POSIX, not UTF-8"),
        ({}, "the locale is C, not UTF-8"),
    ],
    ids=str,
)
def test_the_locale_is_asked_for_its_codeset(env, cause, utf8_mode, tmp_path):
    for name in ("en_IN", "C.utf8"):
        shutil.copytree(INSTALLED, tmp_path / name)
    env = env | {"LOCPATH": str(tmp_path), "PYTHONUTF8": utf8_mode}
    assert subprocess.check_output([sys.executable, "-S", "-c", ASK], env=env, text=True) == cause
