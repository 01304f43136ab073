"""Reading what students have handed in: a class folder's inbox, or a folder of exports."""

import os
import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from classroom.folder.class_folder import ClassFolder, is_class_folder
from classroom.folder.files import refusal
from classroom.folder.permissions import account
from classroom.folder.register import Register, read_register
from classroom.students import (
    SERVED,
    Identity,
    Student,
    in_exports,
    in_inbox,
    in_served,
    students_in,
    voters,
)
from classroom.submissions import Submission, read_submission
from course.progress.log import Log
from notation.errors import BadInput
from notation.writing import counted

# One account may be a whole class on a shared login, but it may not drown the rest.
MAX_BYTES_AN_ACCOUNT = 20_000_000
MAX_FILES_AN_ACCOUNT = 1000
MAX_EXPORTS = 20_000


@dataclass(frozen=True)
class Intake:
    """All that was found at one look."""

    everyone: dict[str, Student]
    remarks: list[str]  # For the lecturer's report, never for the projector.
    register: Register = field(default_factory=Register)

    @cached_property
    def students(self) -> dict[str, Student]:
        removed = self.register.removed
        return {name: each for name, each in self.everyone.items() if name not in removed}

    @cached_property
    def logs(self) -> dict[str, Log]:
        return {name: student.log for name, student in self.students.items()}

    @cached_property
    def voters(self) -> dict[str, Log]:
        return voters(self.students, self.register.shared)


@dataclass(frozen=True)
class _Reading:
    submission: Submission | None
    remark: str = ""


def _printable(file: str) -> str:
    """The name of a student's own file is their secret, so only its start is ever printed."""
    return re.sub(r"(?<![^/])([0-9a-f]{8})[0-9a-f]{24}$", r"\1...", file)


def _read(path: Path, file: str, label: str, course_key: str) -> _Reading:
    try:
        if cause := refusal(path.lstat()):
            raise BadInput(cause)
        submission = replace(read_submission(path), file=file)
        if submission.course_key != course_key:
            raise BadInput("it is for another course, which --course DIR can name")
    except OSError as error:
        return _Reading(None, f"Skipped {label}: {error.strerror}.")
    except BadInput as error:
        return _Reading(None, f"Skipped {label}: {error}.")
    if not submission.spoilt:
        return _Reading(submission)
    one, many = "Skipped {n} corrupt line of {file}.", "Skipped {n} corrupt lines of {file}."
    return _Reading(submission, counted(submission.spoilt, one, many, file=label))


def _sorted_out(readings: Iterable[_Reading]) -> tuple[list[Submission], list[str]]:
    readings = list(readings)
    submissions = [each.submission for each in readings if each.submission]
    return submissions, sorted({each.remark for each in readings if each.remark})


class Inbox:
    """Collecting again reads only the files that changed."""

    def __init__(self, folder: ClassFolder) -> None:
        self.folder = folder
        self._readings: dict[tuple[object, ...], _Reading] = {}
        self._intake = Intake({}, [])

    def collect(self) -> Intake:
        """The very same intake as before, if nothing has changed."""
        readings, register = dict(self._look()), read_register(self.folder.path)
        if readings.keys() != self._readings.keys() or register != self._intake.register:
            submissions, remarks = _sorted_out(readings.values())
            students = students_in(submissions, self._identify)
            self._readings, self._intake = readings, Intake(students, remarks, register)
            remarks += self._about_names(submissions)
        return self._intake

    def _identify(self, submission: Submission) -> Identity:
        if submission.file.startswith(f"{SERVED}/"):
            return in_served(submission)
        return in_inbox(submission, self.folder.owner)

    def _look(self) -> Iterator[tuple[tuple[object, ...], _Reading]]:
        sizes: Counter[int] = Counter()
        files: Counter[int] = Counter()
        for path, status in self._files():
            uid = status.st_uid
            files[uid] += 1
            sizes[uid] += 0 if refusal(status) else status.st_size
            too_much = files[uid] > MAX_FILES_AN_ACCOUNT or sizes[uid] > MAX_BYTES_AN_ACCOUNT
            version = path.name, status.st_ino, status.st_ctime_ns, status.st_size
            if too_much and uid != self.folder.owner:
                remark = f"Skipped files of {account(uid)}: that account has too much here."
                yield (uid,), _Reading(None, remark)
            elif version in self._readings:
                yield version, self._readings[version]
            else:
                is_served = path.parent == self.folder.served
                file = _printable(f"{SERVED}/{path.name}" if is_served else path.name)
                yield version, _read(path, file, f"{file} ({account(uid)})", self.folder.course_key)

    def _files(self) -> Iterator[tuple[Path, os.stat_result]]:
        served = self.folder.served.iterdir() if self.folder.served.is_dir() else ()
        for path in (*self.folder.inbox.iterdir(), *served):
            if not path.name.startswith("."):  # Those are still being written.
                try:
                    yield path, path.lstat()
                except FileNotFoundError:  # Removed since it was listed.
                    continue

    def _about_names(self, submissions: list[Submission]) -> Iterator[str]:
        intake, place = self._intake, shlex.quote(str(self.folder.path))
        owner = account(self.folder.owner)
        held = (each for each in submissions if each.owner == self.folder.owner)
        held = (each for each in held if not each.file.startswith(f"{SERVED}/"))
        if any(self._identify(each).account != owner for each in held):
            yield (
                f"Students' files here belong to {owner}, as they do in a copy of a class folder."
                " So the names are only what the files claim."
            )
        for login, names in Counter(each.account for each in intake.students.values()).items():
            if login and names > 1 and login not in intake.register.shared:
                yield (
                    f"{login} uses {names} names, and has one vote in polls. If students share"
                    f" that login, run: baserate class shared {place} {shlex.quote(login)}"
                )
        if removed := sorted(intake.register.removed & intake.everyone.keys()):
            yield f"Removed from the class, and not counted: {', '.join(removed)}."


def _exported_files(top: Path) -> list[Path]:
    files: list[Path] = []
    folders = [top]
    for folder in folders:
        for path in folder.iterdir():
            if path.name.startswith(".") or path.name == "__MACOSX":
                continue
            is_plain_folder = path.is_dir() and not path.is_symlink()
            can_enter = is_plain_folder and os.access(path, os.R_OK | os.X_OK)
            (folders if can_enter and not is_class_folder(path) else files).append(path)
        if len(files) + len(folders) > MAX_EXPORTS:
            raise BadInput(
                f"{top} holds over {MAX_EXPORTS:,} files. Put the exports in a folder of their own."
            )
    return files


def collect_exports(top: Path, course_key: str) -> Intake:
    """From the folders within it too."""
    if top.is_file():
        raise BadInput(f"{top} is a file. Put the exports in a folder, unzipped, and name that.")
    names = {path: _printable(path.relative_to(top).as_posix()) for path in _exported_files(top)}
    readings = (_read(path, file, file, course_key) for path, file in names.items())
    submissions, remarks = _sorted_out(readings)
    return Intake(students_in(submissions, in_exports), remarks)
