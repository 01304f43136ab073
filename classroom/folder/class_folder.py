"""The class folder.

    DIR/               0755   only the lecturer writes here
      class.json       0644   the format version and the course
      homework.json    0644   the assignments
      staff.json       0644   the assistants, so that students know who reads their work
      records.json     0600   the roster, whose each work is, and students' own dates and scores
      pigeonholes/     0711   what each student alone may read: see pigeonholes.py
      served/          0700   what the lecturer's process hands in for students with no account
      server/          0700   their codes and progress: see seats.py
      live/            0755   whoever may write here may present; made when first needed
        now.json       0644   the step being presented, and its poll
      inbox/           1733   students may add files, but not list them or touch another's

Each student's file in the inbox has a random 128-bit name that only its owner knows. Only the
lecturer can list the names, so only the lecturer can open the files. No group is involved.
Assistants are let into the private parts, and into live/, by ACLs.
"""

import os
import shlex
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from classroom.folder.acls import ENTER, READ, WRITE, acls, lets_only, set_mode
from classroom.folder.files import read_kept, read_record, write_record
from classroom.folder.permissions import (
    account,
    others_can_replace_files,
    require_accounts,
)
from classroom.lecture.slide import Slide
from course.authoring.course_folder import Course
from course.new_folder import new_folder
from errors import BadInput

FORMAT = 1
MANIFEST = "class.json"
STAFF = "staff.json"
INBOX_MODE = 0o1733


class ClassManifest(msgspec.Struct, frozen=True):
    format: int
    course: str = ""
    folder: str = ""
    earlier: tuple[str, ...] = ()  # The keys of the courses that the class took before.


class Staff(msgspec.Struct, frozen=True):
    assistants: frozenset[int] = frozenset()


@dataclass(frozen=True)
class ClassFolder:
    path: Path
    owner: int
    course_key: str
    course_folder: str  # Empty for the built-in course.
    earlier_keys: tuple[str, ...] = field(default=(), compare=False)

    @property
    def inbox(self) -> Path:
        return self.path / "inbox"

    @property
    def served(self) -> Path:
        return self.path / "served"

    def make_served(self) -> None:
        self.served.mkdir(0o700, exist_ok=True)
        set_mode(self.served, 0o700, self.assistants(), READ | ENTER)

    def assistants(self) -> frozenset[int]:
        repair = "It lists the assistants. Its owner can delete it, and add them again."
        return read_kept(self.path / STAFF, Staff, repair).assistants

    def staff(self) -> list[str]:
        """The accounts that can read students' work."""
        return [account(self.owner), *sorted(map(account, self.assistants()))]

    def check_private(self) -> None:
        """Raise unless this is still the lecturer's folder, with an inbox that keeps secrets."""
        require_accounts()
        folder, inbox = self.path.lstat(), self.inbox.lstat()
        if {folder.st_uid, inbox.st_uid} != {self.owner} or not stat.S_ISDIR(inbox.st_mode):
            raise BadInput(f"{self.path} no longer belongs to {account(self.owner)}.")
        is_secret = lets_only(self.inbox, READ, self.assistants())
        if folder.st_mode & 0o022 or inbox.st_mode & INBOX_MODE != INBOX_MODE or not is_secret:
            raise BadInput(
                f"{self.path} has the wrong permissions. Its owner can run: {self._repair}"
            )

    def check_open(self) -> None:
        """Raise unless this account can hand in, and in private."""
        self.check_private()
        if not os.access(self.inbox, os.W_OK | os.X_OK):
            raise BadInput(f"You cannot write in {self.inbox}. Its owner can run: {self._repair}")

    @property
    def _repair(self) -> str:
        path, inbox = shlex.quote(str(self.path)), shlex.quote(str(self.inbox))
        modes = f"chmod 755 {path} && chmod 1733 {inbox}"
        repair = f"setfacl -b {path} {inbox} && {modes}" if acls(self.inbox) else modes
        if assistants := self.assistants():  # Adding one again mends the rights of all.
            repair += f" && baserate class staff {path} add {account(min(assistants))}"
        return repair

    def closed_doors(self) -> Iterator[str]:
        for parent in self.path.parents:
            if not parent.stat().st_mode & 0o011:
                repair = f"chmod go+x {shlex.quote(str(parent))}"
                yield f"Students cannot reach the folder through {parent}. Run: {repair}"

    def acl_warnings(self) -> Iterator[str]:
        if acls(self.inbox) and not self.assistants():
            yield f"An ACL on the inbox may lock students out. Run: {self._repair}"

    def check_course(self, course: Course) -> None:
        if course.key != self.course_key:
            flag = f"--course {self.course_folder}" if self.course_folder else "no --course"
            raise BadInput(f"The class in {self.path} takes another course. Give {flag}.")

    def set_course(self, course: Course) -> None:
        earlier = tuple(sorted({*self.earlier_keys, self.course_key}))
        manifest = ClassManifest(FORMAT, course.key, course.own_folder, earlier)
        write_record(self.path / MANIFEST, manifest, 0o644)

    @property
    def live(self) -> Path:
        return self.path / "live"

    def make_live(self) -> None:
        """Only the owner can. Whatever an existing one grants is kept."""
        if not os.path.lexists(self.live):
            self.live.mkdir(0o700)
            set_mode(self.live, 0o755)

    def _check_live(self) -> None:
        status = self.live.lstat()
        is_ours = status.st_uid == self.owner and stat.S_ISDIR(status.st_mode)
        if not is_ours or not lets_only(self.live, WRITE, self.assistants()):
            raise BadInput(
                f"Others could open and close polls in {self.live}. Its owner can delete it."
            )

    def presented(self) -> Slide | None:
        self.check_private()
        # Without a fresh listing, NFS may go on believing that a file is not there.
        if self.live not in self.path.iterdir():
            return None
        self._check_live()
        if (path := self.live / "now.json") not in self.live.iterdir():
            return None
        if slide := read_record(path, Slide):
            return slide
        raise BadInput(f"{path} cannot be read.")  # To say None would close every poll.

    def slide_age(self) -> float:
        """In seconds, by the clock of the disk. The presenter's and ours may both be wrong."""
        from tempfile import TemporaryFile

        with TemporaryFile(dir=self.inbox, prefix=".") as probe:
            return os.fstat(probe.fileno()).st_mtime - (self.live / "now.json").stat().st_mtime

    def present(self, slide: Slide) -> None:
        self.make_live()
        self._check_live()
        write_record(self.live / "now.json", slide, 0o644)

    def stop_presenting(self) -> None:
        (self.live / "now.json").unlink(missing_ok=True)


def is_class_folder(path: Path) -> bool:
    return os.path.lexists(path / MANIFEST)


def open_class(path: Path) -> ClassFolder:
    require_accounts()
    path = path.resolve()
    owner = path.stat().st_uid
    if not os.access(path, os.X_OK) or (
        is_class_folder(path) and not os.access(path / MANIFEST, os.R_OK)
    ):
        raise BadInput(f"You may not read {path}. Ask {account(owner)} to check its permissions.")
    manifest = read_record(path / MANIFEST, ClassManifest)
    if manifest is None:
        raise BadInput(
            f"{path} is not a class folder. A lecturer makes one with: baserate class new DIR"
        )
    if manifest.format != FORMAT:
        raise BadInput(f"{path} was made by a newer baserate. Upgrade this one.")
    return ClassFolder(path, owner, manifest.course, manifest.folder, manifest.earlier)


def new_class(path: Path, course: Course) -> ClassFolder:
    require_accounts()
    path = path.resolve()
    for parent in filter(Path.exists, path.parents):
        if others_can_replace_files(parent):
            raise BadInput(
                f"Other people can write in {parent}, so they could swap the class folder for"
                f" their own. Choose another place, or run: chmod go-w {parent}"
            )
    with new_folder(path) as made:
        for folder in (*reversed(made), path):
            set_mode(folder, 0o755)
        (path / "inbox").mkdir(0o700)
        set_mode(path / "inbox", INBOX_MODE)
        write_record(path / MANIFEST, ClassManifest(FORMAT, course.key, course.own_folder), 0o644)
    return open_class(path)
