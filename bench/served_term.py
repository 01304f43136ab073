"""Served students in the last week of a term, with all that they have saved since the first."""

import random
import shutil
from itertools import islice

from bench.served_class import COURSE
from classroom.cards import join
from classroom.folder.class_folder import open_class
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from classroom.served.seats import Seats
from course.problems.generator import deal
from course.problems.topics import TOPICS
from server.served_learner import ServedLearner

WEEKS, PROBLEMS, SLIDER_MOVES = 12, 200, 2000
EVENTS_A_VISIT = 15  # A phone connects again whenever it wakes.


def _history(weeks):
    """Each event, after the name of its log."""
    dice = random.Random(1)

    def tries(log, lesson, step):
        for outcome in ["wrong", "right"][dice.random() > 0.4 :]:
            yield log, ("answer", lesson, step), {"text": "0.5", "outcome": outcome}

    for lesson in COURSE:
        for step in lesson.steps * 2:  # Once in class, and once to revise.
            yield "progress", ("visit", lesson.id, step.id), {}
            yield from tries("progress", lesson.id, step.id) if step.marked else ()
        yield "progress", ("finish", lesson.id), {}
    for part in (part for week in weeks for part in week.parts):
        yield from tries("progress", *part)
    for id in islice(deal(list(TOPICS), "term"), PROBLEMS):
        yield from tries("practice", id.topic, id.step(0))
    for move in range(SLIDER_MOVES):
        yield "labs", ("settings", "screening"), {"data": {"prevalence": f"{move % 9 + 1}%"}}


def give_a_term(class_path, names):
    """One student does the work, and the others get a copy. Returns the number of events."""
    folder, seats, due = open_class(class_path), Seats(class_path), read_due("2099-03-15")
    weeks = [
        assign(folder, COURSE, f"Week {n}", due, COURSE.order[n::WEEKS], [f"{topic}=5"])[0]
        for n, topic in zip(range(WEEKS), TOPICS, strict=False)
    ]

    def learner(name):
        return ServedLearner(COURSE, name, seats.work_folder(name), end=print)

    history = list(_history(weeks))
    for start in range(0, len(history), EVENTS_A_VISIT):
        first = learner("first")
        for log, event, details in history[start : start + EVENTS_A_VISIT]:
            getattr(first, log).add(*event, **details)
        first.finish()
    for other in map(learner, names):
        shutil.copytree(first.folder, other.folder, dirs_exist_ok=True)
        join(other, folder, served=True)
    return len(history)
