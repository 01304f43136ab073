"""POSIX access control lists, as Linux keeps them in an extended attribute."""

import os
import struct
from collections.abc import Collection
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

ACCESS, DEFAULT = "system.posix_acl_access", "system.posix_acl_default"
READ, WRITE, ENTER = 4, 2, 1

_VERSION = struct.pack("<I", 2)
_ENTRY = struct.Struct("<HHI")  # Whom it is for, their rights, and their id.
_NO_ID = 2**32 - 1


class _For(IntEnum):
    OWNER = 1
    USER = 2
    OWN_GROUP = 4
    GROUP = 8
    MASK = 16
    OTHERS = 32


def acls(path: Path) -> list[str]:
    """Which lists a path has."""
    names = []
    if hasattr(os, "listxattr"):
        with suppress(OSError):  # Not on every file system.
            names = os.listxattr(path)
    return [name for name in names if name in (ACCESS, DEFAULT)]


def set_mode(path: Path, mode: int, users: Collection[int] = (), rights: int = READ) -> None:
    """Make the mode all that counts, but for `users`, whatever the umask or an inherited ACL."""
    # The list is replaced in one step, so that the group never gets the rights of its mask.
    if users:
        group = mode >> 3 & 7
        entries = [
            (_For.OWNER, mode >> 6 & 7, _NO_ID),
            *((_For.USER, rights, uid) for uid in sorted(users)),
            (_For.OWN_GROUP, group, _NO_ID),
            (_For.MASK, group | rights, _NO_ID),
            (_For.OTHERS, mode & 7, _NO_ID),
        ]
        os.setxattr(path, ACCESS, _VERSION + b"".join(_ENTRY.pack(*each) for each in entries))
        path.chmod(mode | rights << 3)
    else:
        path.chmod(mode)
    for name in acls(path):
        if name == DEFAULT or not users:
            os.removexattr(path, name)


def lets_only(path: Path, right: int, users: Collection[int]) -> bool:
    """Whether nobody has this right but the owner and some of `users`."""
    mode = path.lstat().st_mode
    if mode & right:
        return False
    if not mode >> 3 & right:  # With a list, these bits are the most that it can give.
        return True
    if ACCESS not in acls(path):
        return False
    entries = _ENTRY.iter_unpack(os.getxattr(path, ACCESS).removeprefix(_VERSION))
    return all(
        whom in (_For.OWNER, _For.MASK) or (whom == _For.USER and uid in users)
        for whom, rights, uid in entries
        if rights & right
    )
