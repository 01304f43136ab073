"""The TOML fence that makes a step a question or a task: its keys, and their types."""

import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any, get_args

from course.authoring.schema import Option, Passage, StepKind, UnitName
from labs.framework.inputs import Entry
from notation.errors import BadInput, find, quoted, unknown

_EVERY = ("id", "lab", "given", "recall")
_LAB = (*_EVERY, "change", "views", "hide", "pool")
KEYS: dict[StepKind, tuple[str, ...]] = {
    "lesson": ("lab", "given", "practice"),
    "prose": _EVERY,
    "predict": (*_EVERY, "options", "answer", "unit"),
    "choice": (*_EVERY, "options"),
    "number": (*_EVERY, "answer", "unit", "also", "mistakes", "total"),
    "tree": (*_EVERY, "answer", "total"),
    "explain": (*_EVERY, "words"),
    "lab": _LAB,
    "task": (*_LAB, "goal", "solution", "draws"),
}
OPTION_KEYS = ("id", "text", "right", "feedback", "was")
COMPARISONS = ("above", "below", "at_least", "at_most", "is", "not")
IDENTIFIER = re.compile(r"\w[\w-]{0,63}")


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        raise BadInput('give one value, as in "99%".')
    return str(value).lower() if isinstance(value, bool) else str(value)


def _identifier(value: Any) -> str:
    if not IDENTIFIER.fullmatch(text := _text(value)):
        raise BadInput(f"{quoted(text)} will not do. Use letters, digits and hyphens.")
    return text


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list) else [value]))


def _entry(value: Any) -> Entry:
    return [_entry(part) for part in value] if isinstance(value, list) else _text(value)


def _count(value: Any) -> int:
    if type(value) is not int or not 0 < value <= 10**9:
        raise BadInput("give a whole number above 0, without quotes.")
    return value


def _table(convert: Callable[[Any], Any]) -> Callable[[Any], dict[str, Any]]:
    def table(value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise BadInput('give a table, as in { name = "value" }.')
        return {key: convert(part) for key, part in value.items()}

    return table


def _goal(value: Any, path: str = "") -> dict[str, dict[str, str]]:
    """TOML reads small.expected as nested tables, so the dots are put back."""
    goal: dict[str, dict[str, str]] = {}
    for key, part in _table(lambda part: part)(value).items():
        if isinstance(part, dict):
            goal |= _goal(part, f"{path}.{key}" if path else key)
        elif path:
            goal.setdefault(path, {})[find("comparison", key, COMPARISONS)] = _text(part)
        else:
            goal[key] = {"is": _text(part)}
    return goal


def _option(value: Any) -> Option:
    fields = value if isinstance(value, dict) else {"text": value}
    if strange := fields.keys() - OPTION_KEYS:
        raise unknown("option key", min(strange), OPTION_KEYS)
    if "text" not in fields or not isinstance(fields.get("right", False), bool):
        raise BadInput('write each as { text = "...", right = true, feedback = "..." }.')
    text, feedback = _text(fields["text"]), _text(fields.get("feedback", ""))
    name, was = _text(fields.get("id", "")), _texts(fields.get("was", []))
    return Option(" ".join(text.split()), fields.get("right", False), feedback, name, was)


def _options(value: Any) -> tuple[Option, ...]:
    if not isinstance(value, list) or not 2 <= len(value) <= 9:
        raise BadInput("give a list of 2 to 9 options.")
    return tuple(map(_option, value))


_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "id": _identifier,
    "unit": lambda value: find("unit", _text(value), get_args(UnitName)),
    "options": _options,
    "goal": _goal,
    **dict.fromkeys(("mistakes", "pool"), _table(_text)),
    **dict.fromkeys(("lab", "recall", "answer"), _text),
    **dict.fromkeys(("given", "solution"), _table(_entry)),
    **dict.fromkeys(("total", "draws"), _count),
    **dict.fromkeys(("also", "words", "change", "views", "hide", "practice"), _texts),
}


def toml_fault(error: Exception) -> tuple[int, str]:
    """The line within the TOML, counted from 0, and what to tell the author."""
    where = re.search(r"\s*\(at (?:line (\d+).*|end of document)\)", str(error))
    cause = str(error)[: where.start()] if where else "Nested too deeply"
    repair = 'Put text and percentages in plain quotes, as in "99%"; write true in lower case.'
    return int(where[1]) - 1 if where and where[1] else 0, f"{cause} in the TOML. {repair}"


def read_fence(
    kind: StepKind, fence: Passage, fault: Callable[[int, str], None]
) -> dict[str, Any] | None:
    """The keys that are sound, or None if the fence is not TOML. The rest go to `fault`."""
    try:
        table = tomllib.loads(fence.text)
    except (ValueError, RecursionError) as error:
        offset, message = toml_fault(error)
        fault(fence.line + offset, message)
        return None
    keys = {}
    for key, value in table.items():
        line = fence.line_of(key)
        if key not in KEYS[kind]:
            fault(line, str(unknown(f"{kind} key", key, KEYS[kind])))
            continue
        try:
            keys[key] = _CONVERTERS[key](value)
        except BadInput as error:
            fault(line, f"{key}: {error}")
    for message in _omissions(kind, table, keys):
        fault(fence.line - 1, message)
    return keys


def _omissions(kind: StepKind, table: dict[str, Any], keys: dict[str, Any]) -> Iterator[str]:
    if kind not in ("lesson", "prose") and "id" not in table:
        yield 'This step has no id. Add id = "a-name": progress is kept under it.'
    if kind == "choice" and "options" not in table:
        yield "A choice needs options. Add options = [...]."
    if kind in ("number", "tree") and "answer" not in table:
        yield "This question has no answer. Add answer = a readout or a number."
    if kind == "task" and not (table.get("goal") or table.get("draws")):
        yield "A task needs a goal or draws. Add one, or make the fence a lab."
    if kind == "task" and table.get("goal") and not table.get("solution"):
        yield "This task has no solution. Add solution = { input = value }."
    options = keys.get("options", ())
    if kind == "choice" and options and not any(option.right for option in options):
        yield "This choice has no right option. Add right = true to one."
    if len({option.text for option in options}) < len(options):
        yield "Two options have the same text. Reword one."
    ids = [option.id for option in options if option.id]
    if len(set(ids)) < len(ids):
        yield "Two options have the same id. Change the newer one."
