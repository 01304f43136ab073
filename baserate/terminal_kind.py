"""What kind of terminal this is, and so which front end suits it."""

import os
import sys


def locale_name() -> str:
    names = {key: os.environ.get(key, "") for key in ("LC_ALL", "LC_CTYPE", "LANG")}
    if names["LC_CTYPE"] == "C.UTF-8" and sys.flags.utf8_mode:
        del names["LC_CTYPE"]  # Python set this itself, on finding the plain C locale.
    return next(filter(None, names.values()), "C")


def why_ascii() -> str:
    term = os.environ.get("TERM", "")
    if term == "linux" or term.startswith(("vt1", "vt2", "vt3", "vt4", "vt5", "ansi")):
        return f"TERM is {term}"
    utf8 = os.name == "nt" or "utf8" in locale_name().lower().replace("-", "")
    return "" if utf8 else f"the locale is {locale_name()}, not UTF-8"


def why_plain() -> str:
    for name, stream in (
        ("input", sys.stdin),
        ("output", sys.stdout),
        ("error output", sys.stderr),
    ):
        if not (stream and stream.isatty()):
            return f"the {name} is not a terminal"
    term = os.environ.get("TERM", "")
    return (
        f"TERM is {term or 'not set'}"
        if term in ("", "dumb", "unknown") and os.name != "nt"
        else ""
    )
