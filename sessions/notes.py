"""The lecturer's second terminal."""

from classroom.lecture.speaker_notes import FOLLOW_SECONDS, SpeakerNotes
from course.progress.learner import Learner
from sessions.reader import Reader


class Notes(Reader):
    def __init__(self, learner: Learner) -> None:
        super().__init__("", {"": []})
        self._notes = SpeakerNotes(learner.state)
        self.wake()

    @property
    def wakes_in(self) -> float:
        return FOLLOW_SECONDS

    def wake(self) -> bool:
        notes = self._notes
        self.turns += notes.follow()
        self.title, self.status, self.pages = notes.heading, notes.clock, {"": notes.view}
        return True  # Its clock runs.
