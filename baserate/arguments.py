"""Read a command line by the grammar, with errors that name the cause and the repair."""

import argparse
import re
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from baserate.grammar import ABOUT, ANYWHERE, COMMANDS, EXAMPLES, VERSION, Argument, input_arguments
from labs.catalogue import LABS, load_lab
from notation.errors import BadInput, unknown

MAX_ARGUMENTS = 30_000
MAX_FLAGS = 2_100  # argparse takes time that grows with the square of their number.


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )

    def add(self, arguments: Iterable[Argument], group: str = "") -> None:
        place = self.add_argument_group(group) if group else self
        for argument in arguments:
            place.add_argument(argument.name, **argument.options)

    def error(self, message: str) -> NoReturn:
        if choice := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            raise unknown("command", choice[1], re.findall(r"[\w-]+", choice[2]))
        raise BadInput(f"{message[:300]}. See: {self.prog} --help")


def _parsers(anywhere: Parser) -> dict[str, Parser]:
    """By the words that lead to each."""
    root = Parser(prog="baserate", description=ABOUT, epilog=EXAMPLES, parents=[anywhere])
    root.set_defaults(run="learn.home")
    root.add([VERSION])
    parsers, choices = {"": root}, {"": root.add_subparsers(title="commands", metavar="COMMAND")}
    for path, run, help, example, arguments in COMMANDS:
        group, _, name = path.rpartition(" ")
        if group not in choices:
            required = not parsers[group].get_default("run")
            metavar = "ACTION" if required else "[ACTION]"
            choices[group] = parsers[group].add_subparsers(metavar=metavar, required=required)
        epilog = f"example:\n  baserate {path} {example}"
        parser = parsers[path] = choices[group].add_parser(
            name, help=help, description=help, epilog=epilog, parents=[anywhere]
        )
        parser.set_defaults(run=run)
        parser.add(arguments)
    return parsers


def _add_lab(parser: Parser, words: Sequence[str], printing: bool) -> None:
    """Only the lab that is named is loaded, and only its inputs are flags."""
    values = [word for word in words if not word.startswith("-")]
    if values and values[0] != words[0]:  # Flags come first, perhaps with their values.
        values.sort(key=lambda word: word not in LABS)
    if not values:
        return
    lab = load_lab(values[0])
    parser.epilog = f"example:\n  {parser.prog} {lab.name} {lab.example}"
    parser.add(input_arguments(lab), f"{lab.name} inputs")
    if printing:
        parser.add([Argument("--view", help=f"print only one of: {', '.join(lab.views)}")])


def parse(words: Sequence[str]) -> argparse.Namespace:
    if len(words) > MAX_ARGUMENTS or sum(word.startswith("--") for word in words) > MAX_FLAGS:
        raise BadInput("That is too many arguments. For evidence seen many times, use --times.")
    # The space stops argparse from taking -1/2 or -2e3 for a flag.
    words = [f" {word}" if re.match(r"-[\d.(]", word) else word for word in words]
    anywhere = Parser(prog="baserate", add_help=False)
    anywhere.add(ANYWHERE, "anywhere")
    general, words = anywhere.parse_known_args(words)
    parsers = _parsers(anywhere)
    path = next(filter(parsers.__contains__, (" ".join(words[:count]) for count in (2, 1, 0))))
    if path in ("lab", "calc"):
        _add_lab(parsers[path], words[1:], printing=path == "calc")
    arguments, extra = parsers[""].parse_known_args(words)
    if flag := next((word for word in extra if word.startswith("--")), None):
        raise unknown("option", flag, re.findall(r"--[\w-]+", parsers[path].format_usage()))
    if extra:
        repair = "Put quotes round a value that has spaces"
        parsers[path].error(f"'{extra[0]}' was not expected. {repair}")
    return argparse.Namespace(**vars(arguments) | vars(general))
