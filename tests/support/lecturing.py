"""A lecturer's slides and the students who follow them, as sessions with no screens."""

import time

from classroom.lecture.presentation import Presentation
from course.progress.learner import Learner
from display.actions import action_named
from sessions.slides import Slides


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Lecturer:
    """Each act returns once the class folder has it."""

    def __init__(self, course, folder, place):
        self.folder, self.presentation = folder, Presentation(course, folder)
        self.slides = Slides(Learner(course, saving=False), *place, self.presentation)
        self.do()

    def do(self, *ids, lines=()):
        for id in ids:
            form = action_named(id, self.slides.actions()).run()
        for line in lines:
            form.enter(line)
        assert not lines or form.is_over
        shown = self.presentation._slide.shown
        until(lambda: (slide := self.folder.presented()) and slide.shown == shown)

    def wait_for(self, words):
        until(lambda: words in self.slides.headcount)
        self.slides.wake()


def follow(router):
    return router.open(router.courier.presented())


def caught_up(session):
    until(session.has_news)
    session.catch_up()
    return session
