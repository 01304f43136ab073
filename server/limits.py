"""Every limit that the server sets. Each is above what a real class brings."""

import time
from collections.abc import Callable, Hashable
from typing import Literal

from errors import BadInput

MOST_AT_ONCE = 1000  # Students.
MOST_ENROLLED = 2000
MOST_IN_LOBBY = 1000  # Connections that have not reached the course yet.
LOGIN_SECONDS, HELLO_SECONDS = 300, 30  # For a person to sign in by SSH, and for the page to.
KEEPALIVE_SECONDS = 30  # Under the minute for which nginx lets a link be silent.
MOST_ATTEMPTS = 20  # Keys and codes, on one SSH connection.
MOST_WRONG_CODES, WRONG_CODES_A_SECOND = 200, 2  # From one address, which may be a whole class.
WRONG_CODE_SECONDS = 1
MOST_LOGINS, LOGINS_A_SECOND = 20, 0.2  # By one student.
MOST_KEYS, KEYS_A_SECOND = 1000, 100
BYTES_AS_A_KEY = 2000  # What pasted text counts for.
MOST_MESSAGE_BYTES = 100_000
WIDEST, TALLEST = 250, 100
JOB_SECONDS = 20
MOST_STORED_BYTES = 10_000_000  # Of lessons and practice.
MOST_LAB_BYTES = 4_000_000  # In one visit. At its end, only the latest settings are kept.


class Refusal(BadInput):
    """Why a student is turned away, or their visit ends. The page shows the words.

    For `id` it asks for the name or the code again, retries by itself, or offers to go on.
    """

    def __init__(self, id: Literal["name", "code", "retry", "stop", "quit"], message: str) -> None:
        super().__init__(message)
        self.id = id

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return type(self), (self.id, str(self))


def window(columns: int, rows: int) -> tuple[int, int]:
    """
    >>> window(0, 0), window(5000, 40)
    ((80, 24), (250, 40))
    """
    return min(columns or 80, WIDEST), min(rows or 24, TALLEST)


class Allowance:
    """So much at once, which comes back at a steady rate."""

    def __init__(self, most: float, a_second: float) -> None:
        self.most, self.a_second = most, a_second
        self._left, self._then = most, time.monotonic()

    @property
    def left(self) -> float:
        return min(self._left + (time.monotonic() - self._then) * self.a_second, self.most)

    def spend(self, amount: float = 1) -> bool:
        """Whether there was enough."""
        left = self.left
        if left >= amount:
            self._left, self._then = left - amount, time.monotonic()
        return left >= amount


class Allowances:
    """One for each address, or each student. Those unused for longest are forgotten."""

    KEPT = 10_000

    def __init__(self, most: float, a_second: float) -> None:
        self._size = most, a_second
        self._held: dict[Hashable, Allowance] = {}

    def of(self, who: Hashable) -> Allowance:
        allowance = self._held.pop(who) if who in self._held else Allowance(*self._size)
        self._held[who] = allowance
        if len(self._held) > self.KEPT:
            del self._held[next(iter(self._held))]
        return allowance


class Lobby:
    """When it is full the oldest connection goes, so idle ones cannot keep a student out."""

    def __init__(self) -> None:
        self._hang_ups: dict[object, Callable[[], None]] = {}

    def enter(self, connection: object, hang_up: Callable[[], None]) -> None:
        self._hang_ups[connection] = hang_up
        if len(self._hang_ups) > MOST_IN_LOBBY:
            self._hang_ups.pop(next(iter(self._hang_ups)))()

    def leave(self, connection: object) -> None:
        self._hang_ups.pop(connection, None)

    def clear(self) -> None:
        while self._hang_ups:
            self._hang_ups.popitem()[1]()
