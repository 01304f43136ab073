"""Find the command that a line names, and read its arguments."""

from collections.abc import Sequence
from typing import Any, NoReturn

from baserate.catalogue import COMMANDS, commands_under, load_command
from baserate.command import General, Run, arguments_of
from baserate.parser import HELP, CommandParser, marked, unmarked
from errors import BadInput, unknown

MAX_ARGUMENTS = 30_000
MAX_FLAGS = 2_100  # argparse takes time that grows with the square of their number.

EXAMPLES = """examples:
  baserate                              continue where you left off
  baserate lesson screening
  baserate lab hospitals --days 10000
  baserate calc screening --prevalence 0.2% --sensitivity 99% --specificity 99%
  baserate practice --topic ppv"""


def take_general(words: Sequence[str]) -> tuple[General, list[str]]:
    """The flags that any command takes, and the other words."""
    parser = CommandParser(prog="baserate", add_help=False)
    parser.add(arguments_of(General))
    given, others = parser.parse_known_args(marked(words))
    return General(**vars(given)), others


def take_command(words: Sequence[str]) -> tuple[str, list[str]]:
    """The words that name a command, as its path, and the other words."""
    path, others = "", [*words]
    while below := commands_under(path):
        name = next((word for word in others if not word.startswith("-")), None)
        if name is None:
            break
        if name not in below:
            raise unknown("command", unmarked(name), below)
        path = below[name]
        others.remove(name)
    return path, others


def parser_for(path: str) -> CommandParser:
    command = load_command(path)
    prog = f"baserate {path}".rstrip()
    epilog = f"example:\n  {prog} {command.example}" if path else EXAMPLES
    parser = CommandParser(prog=prog, description=COMMANDS[path].summary, epilog=epilog)
    parser.add(arguments_of(General), "anywhere")
    if command.run:
        parser.add(arguments_of(command.run))
    return parser


def _help_with_commands(parser: CommandParser, path: str) -> NoReturn:
    word = "ACTION" if path else "COMMAND"
    metavar = f"[{word}]" if load_command(path).run else word
    listing = parser.add_subparsers(title="commands", metavar=metavar)
    for name, below in commands_under(path).items():
        listing.add_parser(name, help=COMMANDS[below].summary)
    parser.print_help()
    parser.exit()


def parse(words: Sequence[str]) -> tuple[Run, General, dict[str, Any]]:
    """The function to run, the general flags, and its own arguments by name."""
    if len(words) > MAX_ARGUMENTS or sum(word.startswith("--") for word in words) > MAX_FLAGS:
        raise BadInput("That is too many arguments. For evidence seen many times, use --times.")
    general, words = take_general(words)
    path, words = take_command([*words[1:], "--help"] if words[:1] == ["help"] else words)
    command, below = load_command(path), commands_under(path)
    parser = parser_for(path)
    if below and HELP & {*words}:
        _help_with_commands(parser, path)
    if not command.run:
        parser.error(f"Give an ACTION, one of: {', '.join(below)}")
    if command.add_flags:
        command.add_flags(parser, words)
    given = vars(parser.read(words))
    return command.run, general, {name: given[name] for name in given.keys() - General._fields}
