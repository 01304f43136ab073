"""Arguments in, one command run, and errors as one line."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from baserate.console import Console, why_ascii
from labs.catalogue import LABS, load_lab
from labs.errors import BadInput, unknown
from labs.inputs import Several

MAX_ARGUMENTS = 30_000
MAX_FLAGS = 2_100  # argparse takes time that grows with the square of their number.

EXAMPLES = """examples:
  baserate                              continue where you left off
  baserate lesson screening
  baserate lab hospitals --days 10000
  baserate calc screening --prevalence 0.2% --sensitivity 99% --specificity 99%
  baserate practice --topic ppv"""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )

    def error(self, message: str) -> NoReturn:
        if choice := re.search(r"invalid choice: '(.*)' \(choose from (.*)\)", message):
            raise unknown("command", choice[1], re.findall(r"[\w-]+", choice[2]))
        raise BadInput(f"{message[:300]}. See: {self.prog} --help")


def _common() -> Parser:
    parser = Parser(prog="baserate", add_help=False)
    add = parser.add_argument_group("anywhere").add_argument
    add("--course", metavar="DIR", help="use an instructor's course")
    add("--learner", metavar="NAME", default="", help="keep progress apart on a shared login")
    add("--ascii", action="store_true", help="send nothing but ASCII")
    add("--plain", action="store_true", help="line by line, for screen readers and pipes")
    add("--mouse", action="store_true", help="scroll with the wheel and click the footer")
    return parser


def _add_inputs(parser: Parser, name: str, printing: bool) -> None:
    lab = load_lab(name)
    parser.epilog = f"example:\n  {parser.prog} {lab.name} {lab.example}"
    add = parser.add_argument_group(f"{lab.name} inputs").add_argument
    for field, input in lab.inputs.items():
        options: dict[str, Any] = {"help": input.help.replace("%", "%%"), "metavar": "VALUE"}
        if field == "preset":
            options["help"] = f"one of: {', '.join(lab.presets)}"
        if input.bare:
            options |= {"nargs": "?", "const": input.bare}
        elif isinstance(input.kind, Several):
            options |= {
                "nargs": "*",
                "action": "append" if isinstance(input.kind.item, Several) else "extend",
            }
        add("--" + field.replace("_", "-"), dest=f"input:{field}", **options)
    if printing:
        parser.add_argument("--view", help=f"print only one of: {', '.join(lab.views)}")


def _parser(words: Sequence[str], common: Parser) -> tuple[Parser, Parser]:
    """The whole parser, and that of the command being run."""
    about = "A course in probability and Bayes' theorem."
    root = Parser(prog="baserate", description=about, epilog=EXAMPLES, parents=[common])
    root.set_defaults(run="learn.home")
    root.add_argument(
        "--version",
        action="store_const",
        const="doctor.version",
        dest="run",
        help="print the version",
    )
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    chosen = [root]

    def command(
        among: Any, path: str, run: str, help: str, example: str = "", *names: str
    ) -> Parser:
        epilog = f"example:\n  baserate {path} {example}"
        parser: Parser = among.add_parser(
            path.split()[-1], help=help, description=help, epilog=epilog, parents=[common]
        )
        parser.set_defaults(run=run)
        for name in names:
            parser.add_argument(name.lower(), metavar=name)
        if list(words[: path.count(" ") + 1]) == path.split():
            chosen.append(parser)
        return parser

    def as_json(parser: Parser) -> None:
        parser.add_argument("--json", action="store_true", help="print JSON")

    lesson = command(
        commands, "lesson", "learn.lesson", "take a lesson", "screening --step guess", "LESSON"
    )
    lesson.add_argument("--step", metavar="ID", help="start at this step")
    for name, help in (("lab", "open a lab"), ("calc", "print a lab's result with its working")):
        parser = command(commands, name, f"labs.{name}", help, "screening --prevalence 2%")
        parser.add_argument("name", metavar="NAME", help=f"one of: {', '.join(LABS)}")
        if name == "calc":
            as_json(parser)
        if words[:1] == [name] and (lab := next((w for w in words[1:] if w[:1] != "-"), None)):
            _add_inputs(parser, lab, printing=name == "calc")

    practice = command(
        commands,
        "practice",
        "learn.practice",
        "fresh problems that adapt to you",
        "--sheet 20 --seed 7",
    )
    practice.add_argument(
        "--topic",
        metavar="NAME",
        action="append",
        default=[],
        help="only this topic, such as ppv; may be repeated",
    )
    practice.add_argument("--seed", metavar="N", help="the same seed gives the same problems")
    practice.add_argument("--sheet", metavar="COUNT", help="print this many problems, then a key")
    as_json(practice)

    progress = command(
        commands, "progress", "learn.progress", "what you have done and learnt", "--json"
    )
    as_json(progress)
    among = progress.add_subparsers(metavar="[export FILE | reset]")
    command(
        among,
        "progress export",
        "classes.export",
        "write your answers to a file for your lecturer",
        "ann.jsonl",
        "FILE",
    )
    command(among, "progress reset", "learn.reset", "start afresh, keeping a copy")

    present = command(
        commands, "present", "classes.present", "show a lesson as slides", "sacks", "LESSON"
    )
    present.add_argument("--step", metavar="ID", help="start at this step")
    present.add_argument("--class", metavar="DIR", dest="dir", help="poll this class")
    command(commands, "notes", "classes.notes", "follow the slides with the teaching notes")

    among = command(
        commands, "course", "", "list, write, check and print courses", "list"
    ).add_subparsers(metavar="ACTION", required=True)
    as_json(command(among, "course list", "courses.listing", "list the lessons", "--json"))
    command(among, "course new", "courses.new", "write a small course to start from", "mine", "DIR")
    command(
        among, "course check", "courses.check", "report every fault in a course", "mine"
    ).add_argument("dir", metavar="DIR", nargs="?")
    handout = command(
        among,
        "course handout",
        "courses.handout",
        "print a lesson as a worksheet",
        "sacks",
        "LESSON",
    )
    handout.add_argument("--answers", action="store_true", help="print the key instead")

    among = command(
        commands, "class", "", "run or join a class on this server", "join /srv/bayes"
    ).add_subparsers(metavar="ACTION", required=True)
    command(among, "class new", "classes.new", "make a class folder", "/srv/bayes", "DIR")
    command(
        among, "class join", "classes.join", "share your answers with a class", "/srv/bayes", "DIR"
    )
    command(among, "class leave", "classes.leave", "stop sharing")
    report = command(
        among,
        "class report",
        "classes.report",
        "see what a class understood",
        "/srv/bayes --csv marks.csv",
        "DIR",
    )
    report.add_argument("--csv", metavar="FILE", help="also write a gradebook")

    command(commands, "doctor", "doctor.doctor", "check this set-up, and say how to mend it")
    return root, chosen[-1]


def parse(words: Sequence[str]) -> argparse.Namespace:
    if len(words) > MAX_ARGUMENTS or sum(word.startswith("--") for word in words) > MAX_FLAGS:
        raise BadInput("That is too many arguments. For evidence seen many times, use --times.")
    # The space stops argparse from taking -1/2 or -2e3 for a flag.
    words = [f" {word}" if re.match(r"-[\d.(]", word) else word for word in words]
    common = _common()
    anywhere, words = common.parse_known_args(words)
    root, chosen = _parser(words, common)
    arguments, extra = root.parse_known_args(words)
    if flag := next((word for word in extra if word.startswith("--")), None):
        raise unknown("option", flag, re.findall(r"--[\w-]+", chosen.format_usage()))
    if extra:
        chosen.error(f"'{extra[0]}' was not expected. Put quotes round a value that has spaces")
    return argparse.Namespace(**vars(arguments) | vars(anywhere))


def run(words: Sequence[str]) -> int:
    console = Console(ascii="--ascii" in words or bool(why_ascii()))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="ignore" if stream is sys.stdin else "replace"
            )
    try:
        arguments = parse(words)
        module, function = arguments.run.split(".")
        return (
            getattr(import_module(f"baserate.commands.{module}"), function)(arguments, console) or 0
        )
    except BrokenPipeError:  # As after `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    except BadInput as error:
        console.warn(f"baserate: {error}")
    except OSError as error:
        console.warn(
            f"baserate: {error.filename or 'the terminal'}: {error.strerror}. Check the path and"
            " its permissions."
        )
    return 2
