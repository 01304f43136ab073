"""Unix accounts, and who else can get at a folder."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from notation.errors import BadInput

_ACCESS_ACL, _DEFAULT_ACL = "system.posix_acl_access", "system.posix_acl_default"


def require_accounts() -> None:
    if not hasattr(os, "geteuid"):
        raise BadInput(
            "Class folders need Linux or macOS. On Windows, students run baserate progress export,"
            " and baserate class report reads a folder of those files."
        )


def account(uid: int) -> str:
    import pwd

    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return f"uid {uid}"


def is_account(name: str) -> bool:
    import pwd

    try:
        return bool(pwd.getpwnam(name))
    except (KeyError, ValueError):
        return False


def acls(path: Path) -> list[str]:
    """The POSIX access control lists on a path. Only Linux has them."""
    names = []
    if hasattr(os, "listxattr"):
        with suppress(OSError):  # Not on every file system.
            names = os.listxattr(path)
    return [name for name in names if name in (_ACCESS_ACL, _DEFAULT_ACL)]


def set_mode(path: Path, mode: int) -> None:
    """Make the mode all that counts, whatever the umask, and whatever ACL was inherited."""
    for name in acls(path):
        os.removexattr(path, name)
    path.chmod(mode)


def others_can_replace_files(folder: Path) -> bool:
    status = folder.stat()
    if status.st_mode & stat.S_ISVTX:
        return False
    if status.st_mode & stat.S_IWOTH:
        return True
    if status.st_mode & stat.S_IWGRP:  # With an ACL, this bit stands for all whom it names.
        return _ACCESS_ACL in acls(folder) or not _is_personal_group(status)
    return False


def _is_personal_group(status: os.stat_result) -> bool:
    import grp

    try:
        group = grp.getgrgid(status.st_gid)
    except KeyError:
        return False
    return {group.gr_name, *group.gr_mem} == {account(status.st_uid)}
