"""From a place to the session that runs there. A front end has a screen for each kind of session.

Each kind is imported when first wanted, which keeps the first frame early.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from course.places import Place
from course.progress.learner import Learner
from display.actions import Action
from labs.catalogue import load_lab
from sessions import menus

if TYPE_CHECKING:
    from classroom.courier import Courier
    from classroom.lecture.presentation import Presentation
    from course.lessons.stepping import Stepping
    from labs.framework.lab_session import LabSession
    from sessions.joining import Joining
    from sessions.picking import Picking
    from sessions.reader import Reader
    from sessions.slide_forms import SlideForm

Session: TypeAlias = "menus.Menu | Stepping | LabSession | Reader | Picking | SlideForm | Joining"


@dataclass(frozen=True)
class Router:
    learner: Learner
    courier: "Courier | None" = None
    presentation: "Presentation | None" = None
    opens_files: bool = True  # Whether this learner may name a file of the host.

    def open(self, place: Place) -> Session:
        if self.courier:
            self.courier.attendance.mark_closed_polls()
        match place.kind:
            case "lab" | "problem lab":
                return self._lab(place)
            case "lesson" | "practice" | "exam":
                return self._steps(place)
            case "present" | "notes":
                return self._lecture(place)
            case "homework":
                from sessions.homework import open_homework

                return open_homework(place, self.courier)
            case "progress" | "formulas":
                from sessions.reader import READERS

                return READERS[place.kind](self.learner)
        return self._menu(place)

    def actions(self) -> list[Action]:
        """Those that are on offer everywhere."""
        return [Action("follow", "go to class", self.courier.presented)] if self.courier else []

    def _menu(self, place: Place) -> menus.Menu:
        if place.kind == "route":
            self.learner.switch_route()
        if place.kind == "done":
            return menus.after_lesson(self.learner, self.learner.course.lesson(place.name))
        if place.kind == "labs":
            return menus.every_lab(has_shell=self.opens_files)
        if not self.courier:
            return menus.home(self.learner)
        from sessions.homework import with_homework

        return with_homework(menus.home(self.learner), self.courier)

    def _lab(self, place: Place) -> "LabSession":
        from labs.framework.lab_session import LabSession

        if place.kind == "problem lab" and place.setup:  # Its numbers are not the learner's own.
            session = LabSession(load_lab(place.name), place.setup)
        else:
            session = self.learner.lab_session(place.name, place.setup)
        session.opens_files, session.view = self.opens_files, place.view or session.view
        return session

    def _steps(self, place: Place) -> "Stepping":
        if place.kind == "lesson" and self.courier:
            from sessions.following import ClassLesson

            return ClassLesson(self.courier.attendance, place.name, place.step, self.opens_files)
        if place.kind == "lesson":
            from course.lessons.lesson_session import LessonSession

            return LessonSession(self.learner, place.name, place.step, self.opens_files)
        if place.kind == "exam":
            from course.exam.exam_session import Exam

            return Exam(
                self.learner, place.questions, place.minutes, place.seed, topics=place.topics
            )
        from course.practice.practice_session import Practice

        return Practice(self.learner, place.topics, place.seed)

    def _lecture(self, place: Place) -> "Stepping | Reader":
        from sessions.notes import Notes
        from sessions.slides import Slides

        if place.kind == "notes":
            return Notes(self.learner)
        assert self.presentation
        return Slides(self.learner, place.name, place.step, self.presentation)
