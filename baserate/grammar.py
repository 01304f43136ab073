"""Every command and its arguments, as data."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from labs.catalogue import LABS
from labs.framework.inputs import Choice, Input, Several
from labs.framework.lab import Lab, Setup

ABOUT = "A course in probability and Bayes' theorem."
EXAMPLES = """examples:
  baserate                              continue where you left off
  baserate lesson screening
  baserate lab hospitals --days 10000
  baserate calc screening --prevalence 0.2% --sensitivity 99% --specificity 99%
  baserate practice --topic ppv"""
LISTED_OPTIONS = 6


class Argument:
    """What argparse's add_argument takes."""

    def __init__(self, name: str, metavar: str = "", help: str = "", **options: Any) -> None:
        self.name = name
        self.options: dict[str, Any] = options | {"help": help}
        if metavar:
            self.options["metavar"] = metavar


def switch(name: str, help: str) -> Argument:
    return Argument(name, help=help, action="store_true")


class Command(NamedTuple):
    path: str
    run: str  # A module in baserate.commands and its function, imported only if chosen.
    help: str
    example: str = ""
    arguments: Sequence[Argument] = ()


ANYWHERE = [
    Argument("--course", "DIR", "use an instructor's course"),
    Argument("--learner", "NAME", "keep progress apart on a shared login", default=""),
    switch("--ascii", "send nothing but ASCII"),
    switch("--plain", "line by line, for screen readers and pipes"),
    switch("--mouse", "scroll with the wheel and click the footer"),
]
VERSION = Argument(
    "--version", help="print the version", action="store_const", const="doctor.version", dest="run"
)

_JSON = switch("--json", "print JSON")
_LESSON, _DIR = Argument("lesson", "LESSON"), Argument("dir", "DIR")
_STEP = Argument("--step", "ID", "start at this step")
_CSV = Argument("--csv", "FILE", "also write a gradebook")
_SIGNED = Argument("--name", "NAME", "the name to put in the file")
_UNDO = switch("--undo", "take this back")
_LAB = Argument("name", "NAME", f"one of: {', '.join(LABS)}")
_PRACTICE = [
    Argument("--topic", "NAME", "only this topic, such as ppv; may be repeated", action="append"),
    Argument("--seed", "N", "the same seed gives the same problems"),
    Argument("--sheet", "COUNT", "print this many problems, then a key"),
    _JSON,
]

# A command with nothing to run only gathers the actions that follow it.
COMMANDS = [
    Command("lesson", "learn.lesson", "take a lesson",
            "screening --step guess", [_LESSON, _STEP]),
    Command("lab", "labs.lab", "open a lab",
            "screening --prevalence 2%", [_LAB]),
    Command("calc", "labs.calc", "print a lab's result with its working",
            "screening --prevalence 2%", [_LAB, _JSON]),
    Command("practice", "learn.practice", "fresh problems that adapt to you",
            "--sheet 20 --seed 7", _PRACTICE),
    Command("progress", "learn.progress", "what you have done and learnt",
            "--json", [_JSON]),
    Command("progress export", "hand_in.export", "write your answers to a file for your lecturer",
            "ann.jsonl", [Argument("file", "FILE"), _SIGNED]),
    Command("progress reset", "learn.reset", "start afresh, keeping a copy"),
    Command("present", "classes.present", "show a lesson as slides",
            "sacks", [_LESSON, _STEP, Argument("--class", "DIR", "poll this class", dest="dir")]),
    Command("notes", "classes.notes", "follow the slides with the teaching notes"),
    Command("course", "", "list, write, check and print courses",
            "list"),
    Command("course list", "courses.listing", "list the lessons",
            "--json", [_JSON]),
    Command("course new", "courses.new", "write a small course to start from",
            "mine", [_DIR]),
    Command("course check", "courses.check", "report every fault in a course",
            "mine", [Argument("dir", "DIR", nargs="?")]),
    Command("course handout", "courses.handout", "print a lesson as a worksheet",
            "sacks", [_LESSON, switch("--answers", "print the key instead")]),
    Command("class", "", "run or join a class on this server",
            "join /srv/bayes"),
    Command("class new", "classes.new", "make a class folder",
            "/srv/bayes", [_DIR]),
    Command("class join", "hand_in.join", "share your answers with a class",
            "/srv/bayes", [_DIR]),
    Command("class leave", "hand_in.leave", "stop sharing with one class, or with all",
            "/srv/bayes", [Argument("dir", "DIR", nargs="?")]),
    Command("class shared", "classes.shared", "give a vote to each student on a shared login",
            "/srv/bayes lab", [_DIR, Argument("account", "ACCOUNT"), _UNDO]),
    Command("class remove", "classes.remove", "set a student's work aside, deleting nothing",
            "/srv/bayes lab/ann", [_DIR, Argument("student", "STUDENT"), _UNDO]),
    Command("class report", "classes.report", "see what a class understood",
            "/srv/bayes --csv marks.csv", [_DIR, _CSV]),
    Command("doctor", "doctor.doctor", "check this set-up, and say how to mend it"),
]  # fmt: skip


def _input_options(input: Input) -> dict[str, Any]:
    if input.bare:
        return {"nargs": "?", "const": input.bare}
    if isinstance(input.kind, Several):
        nested = isinstance(input.kind.item, Several)
        return {"nargs": "*", "action": "append" if nested else "extend"}
    return {}


def input_arguments(lab: Lab[Setup]) -> Iterator[Argument]:
    for name, input in lab.inputs.items():
        help = input.help
        if isinstance(input.kind, Choice) and len(input.kind.options) <= LISTED_OPTIONS:
            help += f" ({', '.join(input.kind.options)})"
        flag, options = "--" + name.replace("_", "-"), _input_options(input)
        yield Argument(flag, "VALUE", help.replace("%", "%%"), dest=f"input:{name}", **options)
