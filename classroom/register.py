"""What the lecturer has decided about who is in a class."""

import os
from pathlib import Path

import msgspec

from classroom.files import read_record, write_record
from notation.errors import BadInput

FILE = "register.json"


class Register(msgspec.Struct, frozen=True):
    shared: frozenset[str] = frozenset()  # Accounts on which each learner has a vote.
    removed: frozenset[str] = frozenset()  # Students whose work is set aside.


def read_register(class_path: Path) -> Register:
    path = class_path / FILE
    if not os.path.lexists(path):
        return Register()
    if (register := read_record(path, Register)) is None:
        raise BadInput(
            f"{path} cannot be read. It lists shared logins and removed students."
            " Its owner can delete it, and name them again."
        )
    return register


def write_register(class_path: Path, register: Register) -> None:
    write_record(class_path / FILE, register, 0o600)
