"""Served students in the last week of a term, with all that they have saved since the first."""

import random
from itertools import count, islice

from bench.served_class import COURSE
from classroom.cards import join
from classroom.folder.class_folder import open_class
from classroom.homework.assigning import assign
from classroom.homework.due_dates import read_due
from classroom.served.seats import Seats
from course.problems.generator import deal
from course.problems.topics import TOPICS
from course.progress.learner import Learner
from course.progress.log import Event, encode
from course.progress.storage import make_private

WEEKS, PROBLEMS, SLIDER_MOVES = 12, 200, 2000
# Each connection writes files of its own, and a phone connects again whenever it wakes.
CONNECTIONS = {"lessons": 120, "practice": 40, "labs": 40}


def _history(weeks):
    """The events of each log."""
    clock, dice = count(1.7e9, 60), random.Random(1)

    def tries(lesson, step):
        outcomes = ["wrong", "right"][dice.random() > 0.4 :]
        return [Event(next(clock), "answer", lesson, step, "0.5", each) for each in outcomes]

    lessons = []
    for lesson in COURSE:
        for step in lesson.steps * 2:  # Once in class, and once to revise.
            lessons.append(Event(next(clock), "visit", lesson.id, step.id))
            lessons += tries(lesson.id, step.id) if step.marked else []
        lessons.append(Event(next(clock), "finish", lesson.id))
    lessons += [event for week in weeks for part in week.parts for event in tries(*part)]
    problems = islice(deal(list(TOPICS), "term"), PROBLEMS)
    practice = [event for id in problems for event in tries(id.topic, id.step(0))]
    moves = ({"prevalence": f"{n % 9 + 1}%"} for n in range(SLIDER_MOVES))
    labs = [Event(next(clock), "settings", "screening", data=move) for move in moves]
    return {"lessons": lessons, "practice": practice, "labs": labs}


def _files(history):
    for log, events in history.items():
        each = len(events) / CONNECTIONS[log]
        for n in range(CONNECTIONS[log]):
            yield f"{log}/{n:03}.jsonl", encode(events[round(n * each) : round((n + 1) * each)])


def give_a_term(class_path, names):
    """Returns how many events each student now has."""
    folder, due = open_class(class_path), read_due("2027-03-15")
    weeks = [
        assign(folder, COURSE, f"Week {n}", due, COURSE.order[n::WEEKS], [f"{topic}=5"])[0]
        for n, topic in zip(range(WEEKS), TOPICS, strict=False)
    ]
    files = dict(_files(history := _history(weeks)))
    for name in names:
        learner = Learner(COURSE, name, state=Seats(class_path).work_folder(name))
        for log in history:
            make_private(learner.folder / log)
        for path, data in files.items():
            (learner.folder / path).write_bytes(data)
        join(learner, folder, served=True)
    return sum(map(len, history.values()))
