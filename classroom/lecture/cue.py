"""Where the slides are, for `baserate notes`. It is private to the lecturer."""

from pathlib import Path

import msgspec

from course.progress.learner import state_home
from notation.writing import counted


class Cue(msgspec.Struct, frozen=True):
    course: str
    lesson: str
    step: str  # Empty while the route is on show.
    following: str = ""  # The title of the next slide.
    passed_over: str = ""  # That of the next step, if it is optional.
    started: float = 0  # When the first step was shown; 0 until then.
    shown: float = 0
    # In minutes, by the plan: from the start to this slide, this slide, and all that is after it.
    before: float = 0
    length: float = 0
    after: float = 0
    explanations: tuple[str, ...] = ()

    def minutes_late(self, now: float) -> float:
        """Negative if ahead. A slide may take its planned time before it adds any delay.

        >>> cue = Cue("", "", "", started=0, shown=600, before=12, length=3)
        >>> cue.minutes_late(660), cue.minutes_late(1200)
        (-2.0, 5.0)
        """
        leaving = max(now, self.shown + 60 * self.length)
        return (leaving - self.started) / 60 - self.before - self.length

    def pace(self, now: float) -> str:
        late = round(self.minutes_late(now))
        if late > 0:
            return counted(late, "{n} minute late", "{n} minutes late")
        return counted(-late, "{n} minute ahead", "{n} minutes ahead") if late else "on time"

    def ends(self, now: float) -> float:
        planned = self.before + self.length + self.after
        return self.started + 60 * (planned + self.minutes_late(now))


def cue_file(state: Path | None) -> Path:
    return (state or state_home()) / "presenting.json"
