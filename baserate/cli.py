"""One command run, and its errors as one line."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from baserate.arguments import parse
from baserate.terminal_kind import why_ascii
from notation.errors import BadInput
from plain.console import Console


def run(words: Sequence[str]) -> int:
    console = Console(ascii="--ascii" in words or bool(why_ascii()))
    for stream, errors in ((sys.stdin, "ignore"), (sys.stdout, "replace"), (sys.stderr, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        arguments = parse(words)
        module, function = arguments.run.split(".")
        command = getattr(import_module(f"baserate.commands.{module}"), function)
        return command(arguments, console) or 0
    except BrokenPipeError:  # As after `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except BadInput as error:
        console.warn(f"baserate: {error}")
    except OSError as error:
        cause = f"{error.filename or 'the terminal'}: {error.strerror}"
        console.warn(f"baserate: {cause}. Check the path and its permissions.")
    return 2
