"""A command is a function, and its annotated parameters are its arguments.

A parameter's type says how many values it takes, so the two cannot disagree.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any, NamedTuple, get_args

from baserate.parser import Argument, CommandParser

Run = Callable[..., int | None]  # It returns the exit status, where None is success.

_WORDS_TAKEN: dict[object, str | None] = {str: None, str | None: "?", list[str]: "+"}


def word(metavar: str, help: str = "", **options: Any) -> Argument:
    """A value that is known by its place. The options are those of argparse's add_argument."""
    return Argument("", {"metavar": metavar, "help": help, **options})


def option(flag: str, metavar: str, help: str, **options: Any) -> Argument:
    return Argument(flag, {"metavar": metavar, "help": help, **options})


def switch(flag: str, help: str) -> Argument:
    return Argument(flag, {"help": help, "action": "store_true"})


Dir = Annotated[str, word("DIR")]
Json = Annotated[bool, switch("--json", "print JSON")]
Undo = Annotated[bool, switch("--undo", "take this back")]


class General(NamedTuple):
    """The flags that may stand anywhere on any command line."""

    course: Annotated[str | None, option("--course", "DIR", "use an instructor's course")]
    learner: Annotated[
        str, option("--learner", "NAME", "keep progress apart on a shared login", default="")
    ]
    ascii: Annotated[bool, switch("--ascii", "send nothing but ASCII")]
    plain: Annotated[bool, switch("--plain", "line by line, for screen readers and pipes")]
    mouse: Annotated[bool, switch("--mouse", "scroll with the wheel and click the footer")]


class Command(NamedTuple):
    example: str = ""
    run: Run | None = None  # None if it only gathers the commands whose names begin with its own.
    # For flags that depend on the words already typed. `run` gets them as keywords.
    add_flags: Callable[[CommandParser, Sequence[str]], None] | None = None


def command(
    example: str = "", add_flags: Callable[[CommandParser, Sequence[str]], None] | None = None
) -> Callable[[Run], Command]:
    """The function is called with a General, a Console, and then its own arguments."""
    return lambda run: Command(example, run, add_flags)


def _argument(name: str, kind: object, declared: Argument) -> Argument:
    flag, options = declared
    if not flag:
        return Argument(name, {"nargs": _WORDS_TAKEN[kind], **options})
    if kind == list[str]:
        options = {"action": "extend" if "nargs" in options else "append", "default": [], **options}
    return Argument(flag, {"dest": name, **options})


def arguments_of(owner: Callable[..., object]) -> list[Argument]:
    return [
        _argument(name, *get_args(annotation))
        for name, annotation in inspect.get_annotations(owner).items()
        if hasattr(annotation, "__metadata__")
    ]
