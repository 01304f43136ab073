"""Small files in folders that other people can write to."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import Any

from notation.errors import BadInput

MAX_BYTES = 2_000_000


def refusal(status: os.stat_result) -> str:
    """Why a file must not be read, if it must not."""
    if stat.S_ISLNK(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_nlink > 1):
        return "it is a link"
    if not stat.S_ISREG(status.st_mode):
        return "it is not an ordinary file"
    return f"it is over {MAX_BYTES:,} bytes" if status.st_size > MAX_BYTES else ""


def read_guarded(path: Path) -> tuple[bytes, int]:
    """A file's bytes and its owner. Never follows a link, and never waits on a pipe."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    try:
        status = os.fstat(descriptor)
        if cause := refusal(status):
            raise BadInput(cause)
        return os.read(descriptor, status.st_size), status.st_uid
    finally:
        os.close(descriptor)


def read_record(path: Path, /, **types: type) -> dict[str, Any] | None:
    """A JSON object with these keys, or None if there is no such thing to be had."""
    with suppress(OSError, ValueError, RecursionError):
        record = json.loads(path.read_bytes() if os.name == "nt" else read_guarded(path)[0])
        if isinstance(record, dict) and all(isinstance(record.get(k), t) for k, t in types.items()):
            return record
    return None


def replace_file(path: Path, data: bytes, mode: int) -> None:
    """Readers see the old file or the new one, never half of either."""
    temporary = path.with_name(f".{os.urandom(16).hex()}")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(data)
        temporary.chmod(mode)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_record(path: Path, mode: int, /, **record: Any) -> None:
    replace_file(path, json.dumps(record).encode(), mode)
