"""A course is a folder: course.toml, and one Markdown file for each lesson."""

import os
import shutil
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from course.authoring.fences import IDENTIFIER, toml_fault
from course.authoring.schema import Fault, Lesson, Passage, Step
from course.new_folder import new_folder
from notation.errors import BadInput, find, quoted, unknown

FORMAT = 1
BUILT_IN = Path(__file__).parent.with_name("builtin")
EXAMPLE = Path(__file__).with_name("example")
MANIFEST = "course.toml"
MAX_FILE_BYTES = 1_000_000


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise BadInput(f"There is no file {path}.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInput(f"{path} is over {MAX_FILE_BYTES:,} bytes. Split it up.")
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8. Save it again with that encoding.") from None


def refuse(faults: list[Fault], folder: Path) -> None:
    if faults:
        raise BadInput(f"{faults[0]} To see every fault: baserate course check {folder}")


class Course:
    """Lessons are parsed when first wanted. `faults` holds what is wrong with course.toml."""

    def __init__(self, folder: Path = BUILT_IN) -> None:
        self.folder = folder
        self._lessons: dict[str, Lesson] = {}
        self._files: dict[str, tuple[Lesson, list[Fault]]] = {}
        self.faults: list[Fault] = []
        if not (folder / MANIFEST).exists():
            raise BadInput(
                f"{folder} has no {MANIFEST}. To start a course: baserate course new DIR"
            )
        self.manifest = Passage(read_text(folder / MANIFEST), 1)
        manifest = self._read_manifest()
        self.title: str = manifest.get("title", "")
        self.order: tuple[str, ...] = tuple(dict.fromkeys(manifest.get("order", ())))
        self.short: tuple[str, ...] = tuple(manifest.get("short", ()))
        # An edited copy of the built-in course is another course, with progress of its own.
        self.key = "builtin" if folder == BUILT_IN else f"course-{manifest.get('id')}"

    @property
    def own_folder(self) -> str:
        """Empty for the built-in course, which lies wherever baserate is installed."""
        return "" if self.folder == BUILT_IN else str(self.folder)

    def _read_manifest(self) -> dict[str, Any]:
        def fault(key: str, message: str) -> None:
            line = self.manifest.line_of(key)
            self.faults.append(Fault(str(self.folder / MANIFEST), line, message))

        try:
            table = tomllib.loads(self.manifest.text)
        except (ValueError, RecursionError) as error:
            offset, message = toml_fault(error)
            self.faults.append(Fault(str(self.folder / MANIFEST), offset + 1, message))
            return {}
        wanted: dict[str, tuple[Callable[[Any], object], str]] = {
            "format": (lambda value: value == FORMAT, f"format = {FORMAT}"),
            "id": (_is_name, 'id = "my-course"'),
            "title": (lambda value: isinstance(value, str), 'title = "My course"'),
            "order": (lambda value: value and _is_names(value), 'order = ["first", "second"]'),
            "short": (_is_names, 'short = ["first"]'),
        }
        for key in table.keys() - wanted:
            fault(key, str(unknown("course key", key, wanted)))
        sound: dict[str, Any] = {}
        for key, (is_sound, example) in wanted.items():
            if is_sound(value := table.get(key, [] if key == "short" else None)):
                sound[key] = value
            else:
                fault(key, f"{key} is missing or not understood. Write it like this: {example}")
        order = sound.get("order", [])
        for name in {name for name in order if order.count(name) > 1}:
            fault("order", f"Duplicate lesson {quoted(name)} in the order. Remove one.")
        for name in set(sound.get("short", ())) - set(order):
            fault("short", str(unknown("lesson in the order called", name, order)))
        return sound

    def parse(self, lesson_id: str) -> tuple[Lesson, list[Fault]]:
        lesson, faults = self._read(lesson_id)
        steps = [replace(step, earlier=self._recalled(lesson_id, step)) for step in lesson.steps]
        return replace(lesson, steps=steps), faults

    def _recalled(self, lesson_id: str, step: Step) -> Step | None:
        other, _, step_id = step.recall.rpartition("/")
        if step_id and (other or lesson_id) in self.order:
            with suppress(BadInput):  # The checker reports a lesson or step that is missing.
                lesson, _ = self._read(other or lesson_id)
                return lesson.steps[lesson.index(step_id)]
        return None

    def _read(self, lesson_id: str) -> tuple[Lesson, list[Fault]]:
        if lesson_id in self._files:
            return self._files[lesson_id]
        from course.authoring.parser import (
            parse_lesson,  # Labs and calc start faster without markdown-it.
        )

        path = self.folder / f"{lesson_id}.md"
        lesson, faults = parse_lesson(lesson_id, read_text(path), str(path))
        lesson = replace(lesson, steps=[self._with_own_data(step) for step in lesson.steps])
        return self._files.setdefault(lesson_id, (lesson, faults))

    def _with_own_data(self, step: Step) -> Step:
        """A lesson's table lies beside it, wherever the learner happens to be."""
        data = step.given.get("data")
        if isinstance(data, str) and len(data) < 200 and (path := self.folder / data).is_file():
            return replace(step, given={**step.given, "data": str(path)})
        return step

    def lesson(self, name: str) -> Lesson:
        """By id, or by number."""
        numbers = {str(at + 1): each for at, each in enumerate(self.order)}
        name = find("lesson", name if name in self.order else numbers.get(name, name), self.order)
        if name not in self._lessons:
            lesson, faults = self.parse(name)
            refuse(faults, self.folder)
            self._lessons[name] = lesson
        return self._lessons[name]

    def __iter__(self) -> Iterator[Lesson]:
        return map(self.lesson, self.order)

    def heading(self, lesson: Lesson) -> str:
        return f"{self.order.index(lesson.id) + 1} {lesson.title}"


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and IDENTIFIER.fullmatch(value) is not None


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_name, value))


def open_course(folder: str | None) -> Course:
    own = folder and folder != "builtin" and Path(folder).expanduser().absolute()
    course = Course(own or BUILT_IN)
    refuse(course.faults, course.folder)
    return course


def new_course(folder: Path) -> None:
    with new_folder(folder):
        for source in EXAMPLE.iterdir():
            shutil.copyfile(source, folder / source.name)
        manifest = read_text(folder / MANIFEST).replace("EXAMPLE", os.urandom(4).hex())
        (folder / MANIFEST).write_text(manifest, "utf-8")
