"""Who should be in the class, and which of them a piece of work belongs to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

import msgspec

from classroom.folder.class_folder import ClassFolder
from classroom.folder.files import read_kept, write_record
from course.progress.names import usual_form

FILE = "roster.json"


class Enrolled(msgspec.Struct, frozen=True, omit_defaults=True):
    """A row of the roster, as it was written. It has at least a login, an id or an email."""

    name: str = ""
    login: str = ""
    id: str = ""
    email: str = ""
    groups: tuple[str, ...] = ()
    canvas_id: str = ""

    @property
    def key(self) -> str:
        """No other row has it."""
        return self.login or self.id or self.email


def _mailbox(row: Enrolled) -> str:
    """Where there is no login, or it is an address, the account is often the part before the @."""
    return (row.login or row.email).partition("@")[0]


class Roster:
    def __init__(self, rows: Iterable[Enrolled] = ()) -> None:
        self.rows = list(rows)
        self._keys = [self._index(attrgetter(field)) for field in ("login", "id", "email")]
        self._keys.append(self._index(_mailbox))
        self._names = self._index(attrgetter("name"))

    def _index(self, field: Callable[[Enrolled], str]) -> dict[str, list[Enrolled]]:
        index = defaultdict(list)
        for row in self.rows:
            if text := field(row):
                index[usual_form(text)].append(row)
        return index

    def with_key(self, text: str) -> Enrolled | None:
        """By login, id, email or the part before its @. None where that fits several rows."""
        return _only(text, self._keys)

    def called(self, text: str) -> Enrolled | None:
        """The same, or else by full name."""
        return _only(text, [*self._keys, self._names])


def _only(text: str, indexes: Sequence[dict[str, list[Enrolled]]]) -> Enrolled | None:
    wanted = usual_form(text)
    rows = next((index[wanted] for index in indexes if wanted in index), [])
    return rows[0] if len(rows) == 1 else None


class _Kept(msgspec.Struct, frozen=True):
    students: tuple[Enrolled, ...] = ()


def read_roster(folder: ClassFolder) -> Roster:
    """Empty if the class has none."""
    repair = "The lecturer can make it again with: baserate class roster DIR FILE"
    return Roster(read_kept(folder.path / FILE, _Kept, repair).students)


def write_roster(folder: ClassFolder, rows: Iterable[Enrolled]) -> None:
    write_record(folder.path / FILE, _Kept(tuple(rows)), 0o600, folder.assistants())
