"""What kind of terminal this is, and so which front end suits it."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def _python_chose_the_locale() -> bool:
    """Python sets LC_CTYPE itself on finding the plain C locale, or one that is not installed."""
    if os.environ.get("LC_CTYPE") == "C.UTF-8" and not os.environ.get("LC_ALL"):
        with suppress(OSError):
            at_start = Path("/proc/self/environ").read_bytes().split(b"\0")
            return b"LC_CTYPE=C.UTF-8" not in at_start
    return False


def locale_name() -> str:
    keys = ["LANG"] if _python_chose_the_locale() else ["LC_ALL", "LC_CTYPE", "LANG"]
    return next(filter(None, map(os.environ.get, keys)), "C")


def _is_utf8(name: str) -> bool:
    # The name comes first: SSH brings the terminal's locale, which this host may not have.
    if "utf8" in name.lower().replace("-", ""):
        return True
    if name in ("C", "POSIX") or "." in name or _python_chose_the_locale():
        return False
    import locale

    return locale.getencoding().upper() == "UTF-8"


def why_ascii() -> str:
    term = os.environ.get("TERM", "")
    if term == "linux" or term.startswith(("vt1", "vt2", "vt3", "vt4", "vt5", "ansi")):
        return f"TERM is {term}"
    name = locale_name()
    return "" if os.name == "nt" or _is_utf8(name) else f"the locale is {name}, not UTF-8"


def why_plain() -> str:
    for name, stream in (
        ("input", sys.stdin),
        ("output", sys.stdout),
        ("error output", sys.stderr),
    ):
        if not (stream and stream.isatty()):
            return f"the {name} is not a terminal"
    term = os.environ.get("TERM", "")
    if term in ("", "dumb", "unknown") and os.name != "nt":
        return f"TERM is {term or 'not set'}"
    return ""
