"""The class folder.

    DIR/            0755   only the lecturer writes here, so only the lecturer steers
      class.json    0644   the format version and the course
      now.json      0644   the step being presented
      inbox/        1733   students may add files, but not list them or touch another's

Each student's file in the inbox has a random 128-bit name that only its owner knows. Only the
lecturer can list the names, so only the lecturer can open the files. No group is involved.
"""

import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from classroom.files import read_record, write_record
from course.authoring.course_folder import Course
from notation.errors import BadInput

FORMAT = 1
MANIFEST = "class.json"
INBOX_MODE = 0o1733


def account(uid: int) -> str:
    import pwd

    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return f"uid {uid}"


def _others_can_write(status: os.stat_result) -> bool:
    import grp

    if status.st_mode & stat.S_IWGRP and not status.st_mode & stat.S_IWOTH:
        try:
            group = grp.getgrgid(status.st_gid)
        except KeyError:
            return True
        owner = account(status.st_uid)
        return group.gr_name != owner or bool(set(group.gr_mem) - {owner})
    return bool(status.st_mode & stat.S_IWOTH)


@dataclass(frozen=True)
class ClassFolder:
    path: Path
    owner: int
    course_key: str
    course_folder: str  # Empty for the built-in course.

    @property
    def inbox(self) -> Path:
        return self.path / "inbox"

    def check_private(self) -> None:
        """Raise unless this is still the lecturer's folder, with an inbox that keeps secrets."""
        folder, inbox = self.path.lstat(), self.inbox.lstat()
        if {folder.st_uid, inbox.st_uid} != {self.owner} or not stat.S_ISDIR(inbox.st_mode):
            raise BadInput(f"{self.path} no longer belongs to {account(self.owner)}.")
        if folder.st_mode & 0o022 or inbox.st_mode & 0o1777 != INBOX_MODE:
            repair = f"chmod 755 {self.path} && chmod 1733 {self.inbox}"
            raise BadInput(f"{self.path} has the wrong permissions. Its owner can run: {repair}")

    def closed_doors(self) -> Iterator[str]:
        for parent in self.path.parents:
            if not parent.stat().st_mode & 0o011:
                yield f"Students cannot reach the folder through {parent}. Run: chmod go+x {parent}"

    def check_course(self, course: Course) -> None:
        if course.key != self.course_key:
            flag = f"--course {self.course_folder}" if self.course_folder else "no --course"
            raise BadInput(f"The class in {self.path} takes another course. Give {flag}.")

    def presented(self) -> tuple[str, str] | None:
        self.check_private()
        now = read_record(self.path / "now.json", lesson=str, step=str)
        return (now["lesson"], now["step"]) if now else None

    def present(self, lesson: str, step: str) -> None:
        write_record(self.path / "now.json", 0o644, lesson=lesson, step=step)

    def stop_presenting(self) -> None:
        (self.path / "now.json").unlink(missing_ok=True)


def open_class(path: Path) -> ClassFolder:
    path = path.resolve()
    owner = path.stat().st_uid
    manifest = read_record(path / MANIFEST, format=int, course=str, folder=str)
    if manifest is None:
        raise BadInput(
            f"{path} is not a class folder. A lecturer makes one with: baserate class new DIR"
        )
    if manifest["format"] != FORMAT:
        raise BadInput(f"{path} was made by a newer baserate. Upgrade this one.")
    return ClassFolder(path, owner, manifest["course"], manifest["folder"])


def new_class(path: Path, course: Course) -> ClassFolder:
    path = path.resolve()
    if path.exists() and any(path.iterdir()):
        raise BadInput(f"{path} is not empty. Give a new folder, so that nothing is overwritten.")
    for parent in filter(Path.exists, path.parents):
        status = parent.stat()
        if _others_can_write(status) and not status.st_mode & stat.S_ISVTX:
            raise BadInput(
                f"Other people can write in {parent}, so they could swap the class folder for"
                f" their own. Choose another place, or run: chmod go-w {parent}"
            )
    for missing in reversed([each for each in (path, *path.parents) if not each.exists()]):
        missing.mkdir(0o700)
        missing.chmod(0o755)  # Whatever the umask is.
    path.chmod(0o755)
    (path / "inbox").mkdir(0o700)
    (path / "inbox").chmod(INBOX_MODE)
    write_record(path / MANIFEST, 0o644, format=FORMAT, course=course.key, folder=course.own_folder)
    return open_class(path)
