"""A countdown for work in pairs."""

import math
import time
from dataclasses import dataclass, field

USUAL_MINUTES = 2


def minutes_and_seconds(seconds: float) -> str:
    """
    >>> minutes_and_seconds(65)
    '1:05'
    """
    return "{}:{:02}".format(*divmod(int(seconds), 60))


@dataclass(frozen=True)
class Timer:
    minutes: float
    started: float = field(default_factory=time.monotonic)

    @property
    def seconds_left(self) -> int:
        return max(math.ceil(self.started + 60 * self.minutes - time.monotonic()), 0)

    def __str__(self) -> str:
        left = self.seconds_left
        return f"{minutes_and_seconds(left)} left" if left else "Time is up"
