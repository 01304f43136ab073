"""What every session owes a front end, besides something to draw."""

from collections.abc import Sequence

from display.actions import Action


class Live:
    """A front end draws a session, and passes on what the learner did. It keeps no clock itself."""

    is_over = False  # An aside has had what it asked for, so the learner goes back.

    def actions(self) -> Sequence[Action]:
        return []

    def run(self, action: Action) -> object:
        """May return a place to go to, or an aside to lay over this one, or raise BadInput."""
        return action.run()

    @property
    def wakes_in(self) -> float | None:
        """The seconds until `wake` is due, if anything can change while the learner is still."""
        return None

    def wake(self) -> bool:
        """Take in the time, the class and finished work. Whether there is anything new to draw.

        It never waits, and may be called early. Call it only between two of the learner's acts.
        """
        return False

    def leave(self) -> None:
        """Keep what is half typed, and let slow work go. The learner may yet come back."""
