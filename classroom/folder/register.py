"""What the lecturer has decided about who is in a class."""

from pathlib import Path

import msgspec

from classroom.folder.class_folder import ClassFolder
from classroom.folder.files import read_kept, write_record

FILE = "register.json"


class Register(msgspec.Struct, frozen=True):
    shared: frozenset[str] = frozenset()  # Accounts on which each learner has a vote.
    removed: frozenset[str] = frozenset()  # Students whose work is set aside.


def read_register(class_path: Path) -> Register:
    repair = (
        "It lists shared logins and removed students. Its owner can delete it, and name them again."
    )
    return read_kept(class_path / FILE, Register, repair)


def write_register(folder: ClassFolder, register: Register) -> None:
    write_record(folder.path / FILE, register, 0o600, folder.assistants())
