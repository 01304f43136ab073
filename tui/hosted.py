"""The app as the class server runs it, once for each student in a terminal."""

from course.places import Place
from tui.app import Baserate
from tui.terminal.guest import GuestApp


class Hosted(GuestApp, Baserate, inherit_bindings=False):
    @property
    def whereabouts(self) -> Place:
        return self.trail.whereabouts

    def hear_of_homework(self) -> None:
        def reopen_menu() -> None:
            self.trail.hear_of_homework()
            self.pages[-1].call_later(self.pages[-1].sync)

        self.call_later(self.between_keys, reopen_menu)
