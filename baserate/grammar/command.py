"""A command is a class, and its arguments are the attributes.

The function that declares an argument also gives it its type, so the two cannot disagree.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from plain.console import Console

T = TypeVar("T")


class Argument(Generic[T]):
    """What argparse's add_argument takes. Read from a command, it is the value that was given."""

    def __init__(self, name: str, metavar: str = "", help: str = "", **options: Any) -> None:
        self.name = name
        self.options: dict[str, Any] = options | {"help": help}
        if metavar:
            self.options["metavar"] = metavar

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute = attribute
        if self.name:
            self.options["dest"] = attribute
        else:
            self.name = attribute

    def __get__(self, command: "Command", owner: type) -> T:
        value: T = command.given[self.attribute]
        return value


def word(metavar: str, help: str = "") -> Argument[str]:
    return Argument("", metavar, help)


def optional_word(metavar: str) -> Argument[str | None]:
    return Argument("", metavar, nargs="?")


def option(flag: str, metavar: str, help: str) -> Argument[str | None]:
    return Argument(flag, metavar, help)


def repeated(flag: str, metavar: str, help: str) -> Argument[list[str]]:
    return Argument(flag, metavar, help, action="append", default=[])


def switch(flag: str, help: str) -> Argument[bool]:
    return Argument(flag, help=help, action="store_true")


def declared_by(*classes: type) -> list[Argument[object]]:
    return [each for cls in classes for each in vars(cls).values() if isinstance(each, Argument)]


class Command:
    """The arguments here may stand anywhere on any command line."""

    path: ClassVar[str]  # The words that name it.
    help: ClassVar[str]
    example: ClassVar[str] = ""

    course = option("--course", "DIR", "use an instructor's course")
    learner = Argument[str](
        "--learner", "NAME", "keep progress apart on a shared login", default=""
    )
    ascii = switch("--ascii", "send nothing but ASCII")
    plain = switch("--plain", "line by line, for screen readers and pipes")
    mouse = switch("--mouse", "scroll with the wheel and click the footer")

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given

    @classmethod
    def own_arguments(cls) -> list[Argument[object]]:
        lineage = cls.__mro__[: cls.__mro__.index(Command)]
        return declared_by(*reversed(lineage))

    def run(self, console: Console) -> int | None:
        """The exit status, where None is success."""
        raise NotImplementedError


class CommandGroup(Command):
    """Has nothing to run: it only gathers the actions whose paths begin with its own."""
