"""argparse, with errors that name the cause and the repair.

argparse differs between Pythons in how it treats choices and dashes, so those are settled here.
"""

import argparse
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple, NoReturn

from errors import BadInput, quoted, unknown

HELP = {"-h", "--help"}
_VALUE = "\0"  # Put before a value that looks like a flag. No real argument can hold it.


class Argument(NamedTuple):
    """What argparse's add_argument takes, and perhaps a `completer` for argcomplete."""

    name: str
    options: dict[str, Any]


def offering(values: Collection[str]) -> Callable[..., Collection[str]]:
    """A completer with a fixed list. zsh and fish would take a mapping's values as help."""
    return lambda **_: list(values)


def unmarked(word: str) -> str:
    return word.removeprefix(_VALUE)


def marked(words: Sequence[str]) -> list[str]:
    """Flags have two dashes, but for -h. So -1/2 is a value, as is all that follows "--"."""
    end = words.index("--") if "--" in words else len(words)
    before = [
        _VALUE + word if word[:1] == "-" and word[:2] != "--" and word != "-h" else word
        for word in words[:end]
    ]
    return before + [_VALUE + word for word in words[end + 1 :]]


class CommandParser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )
        self.color = False  # From 3.14, argparse colours help even for a screen reader.
        self.register("type", None, unmarked)
        self.names = ["--help"]
        self.choices: dict[str, Sequence[str]] = {}

    def add(self, arguments: Iterable[Argument], group: str = "") -> None:
        place = self.add_argument_group(group) if group else self
        for argument in arguments:
            options = dict(argument.options)
            choices = options.pop("choices", ())
            completer = options.pop("completer", offering(choices) if choices else None)
            action = place.add_argument(argument.name, **options)
            vars(action)["completer"] = completer
            self.names += action.option_strings
            if choices:
                self.choices[action.dest] = choices

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, extra = self.parse_known_intermixed_args(words)
        if flag := next((word for word in extra if word.startswith("--")), None):
            raise unknown("option", flag, self.names)
        if extra:
            surplus = quoted(unmarked(extra[0]))
            self.error(f"{surplus} was not expected. Put quotes round a value that has spaces")
        for name, choices in self.choices.items():
            if (chosen := getattr(arguments, name)) not in (None, *choices):
                raise unknown("choice", chosen, choices)
        return arguments

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[:300]}. See: {self.prog} --help")
